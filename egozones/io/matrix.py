"""Adjacency matrices, from files and from memory."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from egozones.core.network import pair_keys
from egozones.io.rows import Rows


def matrix_rows(
    labels: Sequence[Any], row: np.ndarray, column: np.ndarray, values: np.ndarray
) -> Rows:
    """Read a matrix's entries: directed unless it is symmetric, unweighted if all are 0 or 1.

    NaN is no edge, as NetworkX and R write it.
    """
    filled = (values != 0) & (values == values)
    row, column, values = row[filled], column[filled], values[filled].astype(float)
    keys, mirrored = pair_keys(row, column), pair_keys(column, row)
    order, mirror = keys.argsort(), mirrored.argsort()
    symmetric = np.array_equal(keys[order], mirrored[mirror]) and _equal(
        values[order], values[mirror]
    )
    if symmetric:
        upper = row <= column
        row, column, values = row[upper], column[upper], values[upper]
    weights = None if (values == 1).all() else values
    rows = Rows(labels, row, column, weights, not symmetric)
    rows.where = lambda at: f"row {row[at] + 1}, column {column[at] + 1} of the matrix"
    return rows


def _equal(one: np.ndarray, other: np.ndarray) -> bool:
    """Counts must be equal. Other numbers may differ by what rounding in 32 bits does to them."""
    if np.array_equal(one, other) or (one == one.round()).all():
        return np.array_equal(one, other)
    return np.allclose(one, other, rtol=1e-5, atol=1e-6 * np.median(abs(one)))
