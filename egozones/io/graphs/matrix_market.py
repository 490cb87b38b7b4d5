"""Matrix Market files, read by SciPy. Nodes are named by their rows, from 1."""

from __future__ import annotations

import io
import re

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.core.deferred import pl, scipy
from egozones.core.labels import Numerals
from egozones.errors import InputError
from egozones.io.matrix import matrix_rows
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows

NUMBER = r"[-+]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[de][-+]?[0-9]+)?|inf|infinity|nan)"
LINE = rf"(?i)^\s*(?:%.*|{NUMBER}|[0-9]+\s+[0-9]+(?:\s+{NUMBER})*)?\s*$"


def read_matrix_market(text: str, options: ReadOptions) -> Rows:
    data = _standard(text)
    last = data[-1000:].rstrip().rpartition(b"\n")[2].split()
    try:
        n, columns, entries, _, field, _ = scipy.io.mminfo(io.BytesIO(data))
        if n != columns or field == "complex":
            raise InputError(f"a network needs a square, real matrix, not {n} × {columns} {field}.")
        if (
            field == "pattern"
            and options.reads_weights
            and entries
            and len(last) > 2
            and b"%" not in last[0]
        ):
            raise InputError(
                "its first line says 'pattern', yet its entries have values. Write 'real' there, "
                f"or pass {option('unweighted', True)}."
            )
        limits.NODES.check(n)
        if entries > len(data):
            raise InputError(f"it declares {entries:,} entries but holds fewer; is it cut off?")
        matrix = scipy.sparse.coo_array(scipy.io.mmread(io.BytesIO(data), spmatrix=False))
    except InputError:
        raise
    except (ValueError, OverflowError) as error:
        raise InputError(f"this is no valid Matrix Market file ({error}).") from None
    return matrix_rows(Numerals(np.arange(1, n + 1)), matrix.row, matrix.col, matrix.data)


def _standard(text: str) -> bytes:
    """SciPy cuts a number short at the first character that it does not expect, so leave none."""
    lines = pl.Series([text]).str.split("\n").explode()
    for at in (~lines.str.contains(LINE)).arg_true()[:1]:
        raise InputError(
            f"line {at + 1}: {lines[at][:40]!r} is not a row, a column and "
            "a number with a decimal point."
        )
    banner, _, body = text.lstrip().partition("\n")
    if size := re.search(r"(?m)^%+ *((\d+) +\2 +(\d+)) *\n(?!%)", body):  # a size as a comment
        if int(size[3]) == len(body[size.end() :].strip().split("\n")):
            body = body[size.start(1) :]
    # Network Repository's banners have a single %, and some call real numbers integers.
    banner = re.sub("^%+matrixmarket", "%%MatrixMarket", banner.lower()).replace("integer", "real")
    body = body.replace("D", "e").replace("d", "e").replace("+", "")  # Fortran's +2.5D+02
    return f"{banner}\n{body}\n".encode()
