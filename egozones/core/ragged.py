"""Rows of different lengths, held as a sparse matrix holds them: all entries, and their starts."""

import numpy as np


def take_rows(indptr: np.ndarray, which: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the `indptr` of the rows that a mask or indices pick, and their entries' places."""
    starts = indptr[:-1][which].astype(np.int64)
    sizes = indptr[1:][which] - starts
    taken = np.append(0, sizes.cumsum())
    return taken, (starts - taken[:-1]).repeat(sizes) + np.arange(taken[-1])
