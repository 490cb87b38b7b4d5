"""Structural dependency of a node on its neighbour (Kudelka et al. 2019, Definitions 1 and 2)."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.deferred import pd
from egozones.core.network import Network, pair_keys
from egozones.errors import InputError
from egozones.io.networks import as_network
from egozones.kernels import dependency as kernels
from egozones.kernels.threads import joined, spans, spread

# A weighted dependency this share below the threshold is a tie. Counted in roundings of 2⁻⁵³, the
# error is at most 4 from the weights, 20 from the numerator, 2 from the strength, 3 from the test.
TOLERANCE = 32 * 2.0**-53


def dependencies(network: Any, threshold: float | None = None) -> pd.DataFrame:
    """Return how much each node depends on each of its neighbours.

    The dependency of x on y is the share of x's total weight that reaches y, directly or by a
    common neighbour v, which passes on w(x, v) w(v, y) / (w(x, v) + w(v, y)).

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    threshold : float, optional
        List only the pairs that reach it, which are the arcs of the dependency network.

    Returns
    -------
    DataFrame
        A row for each `source` and `target`, with the `dependency` of the first on the second.

    Examples
    --------
    >>> import egozones as ez
    >>> ez.dependencies([("a", "b"), ("b", "c")])
      source target  dependency
    0      a      b         1.0
    1      b      a         0.5
    2      b      c         0.5
    3      c      b         1.0

    References
    ----------
    M. Kudelka, E. Ochodkova, S. Zehnalova and J. Plesnik, "Ego-zones: non-symmetric dependencies
    reveal network groups with large and dense overlaps", Applied Network Science 4 (2019).
    """
    net = as_network(network)
    source, target, values = net.sources, net.indices, dependency_values(net)
    if threshold is not None:
        arcs = dependency_arcs(net, threshold)
        kept = np.isin(pair_keys(source, target), pair_keys(*arcs.T), assume_unique=True)
        source, target, values = source[kept], target[kept], values[kept]
    ends = {"source": net.labels[source], "target": net.labels[target]}
    return pd.DataFrame({**ends, "dependency": values}).infer_objects()


def dependency_values(net: Network) -> np.ndarray:
    """Return the dependency at each entry of `net.indices`."""
    pieces, strength = _weighted_arcs(net, 0.0)
    arcs, numerators = map(joined, zip(*pieces, strict=True))
    values = numerators[pair_keys(*arcs.T).argsort()] / np.repeat(strength, net.degrees)
    if not net.weighted:
        return values
    short = values.round(6)  # so that a tie reads 0.5 and not 0.49999999999999994
    return np.where(abs(values - short) <= TOLERANCE * short, short, values)


def dependency_arcs(net: Network, threshold: float) -> np.ndarray:
    """Return a row (x, y) of positions for each x that depends on y."""
    if not (isinstance(threshold, (float, Real)) and 0 <= threshold <= 1):
        raise InputError(f"The threshold must be a number from 0 to 1, not {threshold!r}.")
    if net.weighted:
        pieces, _ = _weighted_arcs(net, float(threshold) * (1 - TOLERANCE))
        return joined([arcs for arcs, _ in pieces])
    into = net.reversed()
    parts = spans(net.n_nodes, len(net.indices), into.indptr)
    rows = into.indptr, into.indices, net.indptr, net.indices, not net.directed
    return joined(spread(kernels.unweighted_arcs, parts, *rows, *_ratio(threshold)))


@lru_cache(maxsize=64)
def _ratio(threshold: float) -> tuple[int, int]:
    """Return the fraction that a float stands for: 0.1 is 1/10, and 1 / 3 is 1/3."""
    return Fraction(str(threshold)).limit_denominator(10**9).as_integer_ratio()


def _weighted_arcs(net: Network, share: float) -> tuple[list[Any], np.ndarray]:
    """Return each span's arcs and numerators that reach a share of strength, and the strengths."""
    net = net.changed(weights=_scaled(net))
    into, strength = net.reversed(), _strengths(net)
    pieces = spread(
        kernels.weighted_arcs,
        spans(net.n_nodes, len(net.indices), into.indptr),
        *(into.indptr, into.indices, into.weights, net.indptr, net.indices, net.weights),
        *(not net.directed, strength, _strengths(into) if net.directed else strength, share),
    )
    return pieces, strength


def _strengths(net: Network) -> np.ndarray:
    totals = np.empty(net.n_nodes)
    parts = spans(net.n_nodes, len(net.indices) // 8, net.indptr)
    spread(kernels.strengths, parts, net.indptr, net.weights, totals)
    return totals


def _scaled(net: Network) -> np.ndarray:
    """Return the weights, times a power of two if their sums could overflow or lose digits."""
    weights = np.ones(len(net.indices)) if net.weights is None else net.weights
    lightest, heaviest = weights.min(initial=1), weights.max(initial=1)
    if 1e-280 < lightest and heaviest < 1e280:
        return weights
    shift = 1020 - len(weights).bit_length() - np.frexp(heaviest)[1]
    if np.ldexp(lightest, shift) < np.finfo(float).smallest_normal:
        raise InputError(
            f"The weights run from {lightest:.3g} to {heaviest:.3g}, too far apart to calculate "
            f"with. Bring them closer, or use {option('unweighted', True)}."
        )
    return np.ldexp(weights, shift)
