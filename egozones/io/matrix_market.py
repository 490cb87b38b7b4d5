"""Matrix Market files, read by SciPy. Nodes are named by their rows, from 1."""

import io
import re

import polars as pl

from egozones import limits
from egozones.errors import InputError
from egozones.io.matrix import matrix_rows
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows


def read_matrix_market(text: str, _options: ReadOptions) -> Rows:
    from scipy.io import mminfo, mmread
    from scipy.sparse import coo_array

    # Network Repository's banners have a single %. SciPy needs the last line ended.
    data = re.sub(r"(?i)\A\s*%+MatrixMarket", "%%MatrixMarket", text, count=1).encode() + b"\n"
    try:
        n, columns, entries, _, field, _ = mminfo(io.BytesIO(data))
        if n != columns or field == "complex":
            raise InputError(f"a network needs a square, real matrix, not {n} × {columns} {field}.")
        limits.NODES.check(n)
        if entries > len(data):
            raise InputError(f"it declares {entries:,} entries but holds fewer; is it cut off?")
        matrix = coo_array(mmread(io.BytesIO(data), spmatrix=False))
    except InputError:
        raise
    except (ValueError, OverflowError) as error:
        raise InputError(f"this is no valid Matrix Market file ({error}).") from None
    return matrix_rows(pl.int_range(1, n + 1, eager=True), matrix.row, matrix.col, matrix.data)
