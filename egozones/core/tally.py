"""Figures and distributions as plain numbers, small enough to store whatever the network's size."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

Summary = dict[str, Any]


def extent(name: str, values: np.ndarray) -> Summary:
    """Return `max_<name>` and `mean_<name>`, both 0 if there are no values."""
    return {f"max_{name}": values.max(initial=0).item(), f"mean_{name}": mean(values)}


def mean(values: np.ndarray) -> float:
    return float(values.mean()) if len(values) else 0.0


class Tally(NamedTuple):
    """A distribution that is counted already. The charts take one in place of its values.

    Parameters
    ----------
    values : array
        The distinct values, ascending.
    counts : array of int
        How often each occurs.

    Examples
    --------
    >>> import egozones as ez
    >>> ax = ez.plot.ccdf({"sizes": ez.plot.Tally([2, 5], [10, 1])})
    """

    values: ArrayLike
    counts: ArrayLike


def tally(values: ArrayLike) -> Tally:
    distinct, counts = np.unique(np.asarray(values), return_counts=True)
    return Tally(distinct.tolist(), counts.tolist())


def means_by_size(sizes: ArrayLike, values: ArrayLike) -> tuple[list[int], list[float]]:
    """Return each size that occurs, and the mean of the values at that size."""
    sizes = np.asarray(sizes, np.int64)
    counts, sums = np.bincount(sizes), np.bincount(sizes, np.asarray(values, float))
    present = np.flatnonzero(counts)
    return present.tolist(), (sums[present] / counts[present]).tolist()
