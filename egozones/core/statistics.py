"""The statistics of overlapping communities (Palla et al. 2005), for any cover."""

from dataclasses import dataclass

import numpy as np

from egozones.core.clustering import clustering
from egozones.core.deferred import scipy
from egozones.core.incidence import Incidence
from egozones.core.network import Network
from egozones.core.tally import Summary, mean

EXPONENTS = np.arange(1.01, 12, 0.01)[:, None]
LEAST_TAIL = 10  # groups; no exponent is fitted to fewer


@dataclass(frozen=True)
class Statistics:
    """`distributions` holds each group's size and degree, each overlap's size, and the number of
    groups of each node that has any. `figures` holds the single numbers.
    """

    distributions: dict[str, np.ndarray]
    figures: Summary


def describe(cover: Incidence, between: Network) -> Statistics:
    """`between` links the groups that share nodes. Here one within another overlaps it."""
    memberships = cover.memberships
    overlaps = np.asarray(between.edges()[2]).astype(np.int64)
    shared = np.bincount(cover.owners, memberships[cover.indices] > 1, len(cover))
    exponent, start = size_exponent(cover.sizes)
    distributions = {
        "size": cover.sizes,
        "degree": between.degrees,
        "overlap": overlaps,
        "membership": memberships[memberships > 0],
    }
    figures = {
        "mean_community_degree": mean(between.degrees),
        "community_clustering": mean(clustering(between)),
        "shared_fraction": mean(shared / np.maximum(cover.sizes, 1)),
        "max_overlap": int(overlaps.max(initial=0)),
        "max_membership": int(memberships.max(initial=0)),
        "size_exponent": exponent,
        "size_exponent_from": start,
    }
    return Statistics(distributions, figures)


def size_exponent(sizes: np.ndarray) -> tuple[float | None, int | None]:
    """Fit P(size ≥ s) ~ s^−τ, and return τ and the size from which it is fitted.

    The exponent maximises the likelihood of a discrete power law, to two decimals. The start is
    the one that leaves the least Kolmogorov-Smirnov distance (Clauset, Shalizi and Newman 2009).
    """
    values, counts = np.unique(sizes[sizes > 0], return_counts=True)
    tails, log_sums = (terms[::-1].cumsum()[::-1] for terms in (counts, counts * np.log(values)))
    starts = np.flatnonzero(tails[:-1] >= LEAST_TAIL)
    if not len(starts):
        return None, None
    zeta = scipy.special.zeta
    cost = EXPONENTS * log_sums[starts] + tails[starts] * np.log(zeta(EXPONENTS, values[starts]))
    best = EXPONENTS[cost.argmin(axis=0), 0]
    distances = [
        abs(zeta(alpha, values[at:]) / zeta(alpha, values[at]) - tails[at:] / tails[at]).max()
        for at, alpha in zip(starts, best, strict=True)
    ]
    chosen = np.argmin(distances)
    return round(float(best[chosen]) - 1, 2), int(values[starts[chosen]])
