"""Adjacency matrices, from files and from memory."""

from collections.abc import Hashable, Sequence

import numpy as np
import polars as pl

from egozones.core.network import pair_keys
from egozones.io.rows import Rows


def matrix_rows(
    labels: pl.Series | Sequence[Hashable], row: np.ndarray, column: np.ndarray, values: np.ndarray
) -> Rows:
    """Read a matrix's entries: directed unless it is symmetric, unweighted if all are 0 or 1."""
    filled = values != 0
    row, column, values = row[filled], column[filled], values[filled].astype(float)
    keys, mirrored = pair_keys(row, column), pair_keys(column, row)
    order, mirror = keys.argsort(), mirrored.argsort()
    symmetric = np.array_equal(keys[order], mirrored[mirror]) and np.allclose(
        values[order], values[mirror], rtol=1e-9, atol=0
    )
    if symmetric:
        upper = row <= column
        row, column, values = row[upper], column[upper], values[upper]
    weights = None if (values == 1).all() else values
    rows = Rows(labels, row, column, weights, not symmetric)
    rows.where = lambda at: f"row {row[at] + 1}, column {column[at] + 1} of the matrix"
    return rows
