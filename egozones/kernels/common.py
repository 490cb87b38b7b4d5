"""Small helpers that several files of kernels use."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import borrowing

ZERO, ONE = np.uint64(0), np.uint64(1)  # with a signed 1, a node's successor would be signed too


@borrowing
def count_bits(word: int) -> int:
    """Count the bits that are set. The compiler turns this into one instruction."""
    count = 0
    while word:
        word &= word - ONE
        count += 1
    return count


@borrowing
def degree_of(ptr: Array, x: int) -> int:
    return np.int64(ptr[x + ONE] - ptr[x])


@borrowing
def rank_of(ptr: Array, x: int) -> int:
    """Order nodes by degree, and then by number."""
    return np.int64(ptr[x + ONE] - ptr[x]) << 32 | np.int64(x)


@borrowing
def spend(spent: Array, part: int, total: int) -> int:
    """Record one part's total so far, and return that of all the parts."""
    spent[part], together = total, 0
    for other in range(len(spent)):
        together += spent[other]
    return together
