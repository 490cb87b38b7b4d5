"""Structural dependency of a node on its neighbour (Kudelka et al. 2019, Definitions 1 and 2)."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np

from egozones.core.deferred import pd
from egozones.core.network import Network, pair_keys
from egozones.errors import InputError
from egozones.io.networks import as_network
from egozones.kernels import dependency as kernels
from egozones.kernels.threads import joined, spans, spread

TOLERANCE = 1e-9  # a weighted dependency this far below the threshold is a tie


def dependencies(network: Any, threshold: float | None = None) -> pd.DataFrame:
    """Return D(source, target) for every node and each of its neighbours.

    D(x, y) is the share of x's total weight that reaches y, directly or by a common neighbour v,
    which passes on w(x, v) w(v, y) / (w(x, v) + w(v, y)). With a threshold, only the pairs that
    reach it are listed: the arcs of the dependency network.

    >>> dependencies([("a", "b"), ("b", "c")]).dependency.tolist()
    [1.0, 0.5, 0.5, 1.0]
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
    into = net.reversed()
    sums, strength, _ = _numerators(net, into, 0.0)
    across = sums[into.indices.argsort(kind="stable")]
    values = (across if net.directed else across + sums) / np.repeat(strength, net.degrees)
    if not net.weighted:
        return values
    short = values.round(6)  # so that a tie reads 0.5 and not 0.49999999999999994
    return np.where(abs(values - short) < 1e-14 * values, short, values)


def dependency_arcs(net: Network, threshold: float) -> np.ndarray:
    """Return a row (x, y) of positions for each x that depends on y."""
    if not (isinstance(threshold, (float, Real)) and 0 <= threshold <= 1):
        raise InputError(f"The threshold must be a number from 0 to 1, not {threshold!r}.")
    into, undirected = net.reversed(), not net.directed
    if net.weights is not None:
        sums, _, needed = _numerators(net, into, float(threshold) - TOLERANCE)
        return kernels.weighted_arcs(into.indptr, into.indices, undirected, needed, sums)
    parts = spans(net.n_nodes, len(net.indices), into.indptr)
    rows = into.indptr, into.indices, net.indptr, net.indices
    return joined(spread(kernels.unweighted_arcs, parts, *rows, undirected, *_ratio(threshold)))


@lru_cache(maxsize=64)
def _ratio(threshold: float) -> tuple[int, int]:
    """Return the fraction that a float stands for: 0.1 is 1/10, and 1 / 3 is 1/3."""
    return Fraction(str(threshold)).limit_denominator(10**9).as_integer_ratio()


def _numerators(net: Network, into: Network, share: float) -> tuple[np.ndarray, ...]:
    """Return the numerators, the strengths, and that share of each strength."""
    out_weights = _scaled(net)
    in_weights = _scaled(into) if net.directed else out_weights
    strength = kernels.strengths(net.indptr, out_weights)
    needed, sums = strength * share, np.empty(len(net.indices))
    spread(
        kernels.numerators,
        spans(net.n_nodes, len(net.indices), into.indptr),
        *(into.indptr, into.indices, in_weights, net.indptr, net.indices, out_weights),
        *(not net.directed, strength, needed, sums),
    )
    return sums, strength, needed


def _scaled(net: Network) -> np.ndarray:
    """Return the weights, times a power of two if their sums could overflow or lose digits."""
    weights = net.weights
    if weights is not None and 1e-150 < weights.max(initial=0) < 1e150:
        return weights
    if weights is None:
        weights = np.ones(len(net.indices))
    else:
        weights = np.ldexp(weights, 400 - np.frexp(weights.max(initial=0))[1])
    weights.flags.writeable = False  # as a Network's are, so that one compilation serves
    return weights
