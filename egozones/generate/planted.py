"""The LFR benchmark with overlapping communities (Lancichinetti and Fortunato 2009)."""

import numpy as np

from egozones.core.checks import whole
from egozones.core.cover import Cover
from egozones.core.network import Network, numbered, offsets
from egozones.core.scores import shared_groups
from egozones.generate.checks import require, size
from egozones.kernels import planted as kernels

SHORTFALL = 0.02  # the share of the inside or outside edges that may be left unplaced
FITTING_ROUNDS = 10


def lfr(
    n: int,
    mean_degree: float,
    max_degree: int,
    mu: float = 0.1,
    degree_exponent: float = 2.0,
    size_exponent: float = 1.0,
    min_size: int = 10,
    max_size: int = 100,
    overlapping_nodes: int = 0,
    memberships: int = 2,
    seed: int = 0,
    weight_mu: float | None = None,
    weight_exponent: float = 1.5,
) -> tuple[Network, Cover]:
    """Make an LFR benchmark: a network with planted communities, which may overlap.

    Degrees and community sizes follow power laws. Parameters that cannot be realised raise an
    `InputError` with the reason.

    Parameters
    ----------
    n : int
        The number of nodes.
    mean_degree : float
    max_degree : int
    mu : float, default 0.1
        The share of each node's edges that leave all its communities.
    degree_exponent, size_exponent : float, default 2 and 1
    min_size, max_size : int, default 10 and 100
        The bounds on a community's size.
    overlapping_nodes : int, default 0
        So many nodes are in several communities, over which they spread their edges evenly. A hub
        that no single community could hold is always one of them.
    memberships : int, default 2
        The number of communities of each such node.
    seed : int, default 0
    weight_mu : float, optional
        Give the same edges weights, so that this share of a node's strength leaves its communities.
    weight_exponent : float, default 1.5
        A node's strength is then close to its degree to this power.

    Returns
    -------
    Network
    Cover
        The planted communities.

    Examples
    --------
    >>> import egozones as ez
    >>> net, truth = ez.generate.lfr(1000, 10, 40, overlapping_nodes=100, memberships=3)
    >>> net.n_edges, int(truth.sizes.sum())
    (5000, 1200)

    References
    ----------
    A. Lancichinetti and S. Fortunato, "Benchmarks for testing community detection algorithms on
    directed and weighted graphs with overlapping communities", Physical Review E 80, 016118 (2009).
    """
    whole(1, n=n, max_degree=max_degree, min_size=min_size, max_size=max_size)
    whole(0, overlapping_nodes=overlapping_nodes, seed=seed)
    whole(2 if overlapping_nodes else 0, memberships=memberships)
    require(0 <= mu <= 1, "mu must be from 0 to 1")
    require(1 <= mean_degree <= max_degree < n, "1 <= mean_degree <= max_degree < n must hold")
    require(min_size <= max_size <= n, "min_size <= max_size <= n must hold")
    require(overlapping_nodes <= n, "there are more overlapping_nodes than nodes")
    if weight_mu is not None:
        possible = weight_mu == mu or (0 < weight_mu < 1 and 0 < mu < 1)
        require(possible, "weight_mu and mu must both lie between 0 and 1, or be equal")
    exponents = degree_exponent, size_exponent, weight_exponent
    require(all(0 <= value <= 20 for value in exponents), "exponents must be from 0 to 20")
    places = n + overlapping_nodes * (memberships - 1)
    size(n, max(n * mean_degree / 2, places))

    rng = np.random.default_rng(seed)
    degrees = _degrees(n, mean_degree, max_degree, degree_exponent, rng)
    inside = _rounded((1 - mu) * degrees)
    counts = _membership_counts(inside, max_size, overlapping_nodes, memberships, rng)
    sizes = _sizes(places, min_size, max_size, size_exponent, rng)
    require(len(sizes) >= counts.max(), f"only {len(sizes)} communities came out, too few to share")

    node_ptr = offsets(counts)
    node = np.repeat(np.arange(n), counts)
    rank = np.arange(places) - node_ptr[node]
    stubs = (inside[node] + rank) // counts[node]  # an even split
    largest_first = rng.permutation(n)
    largest_first = largest_first[(-stubs[node_ptr[1:] - 1][largest_first]).argsort(kind="stable")]
    community = kernels.assign(node_ptr, stubs, largest_first, sizes, rng)
    require(community.min() >= 0, "the overlapping nodes do not fit into distinct communities")

    by_community = community.argsort(kind="stable")
    groups = offsets(sizes), node[by_community], stubs[by_community]
    source, target, placed = kernels.wire(degrees, inside, node_ptr, community, *groups, rng)
    _check_placed(placed, inside.sum() // 2, "inside communities: make them larger, or mu higher")
    leaving = (degrees - inside).sum() // 2
    _check_placed(len(source) - placed, leaving, "between communities: make them smaller")
    net = Network.from_edges(numbered(n), source, target)
    planted = groups[0], groups[1].astype(np.uint32)
    if weight_mu is not None:
        net = _weighted(Cover(net, *planted), weight_mu, weight_exponent)
    return net, Cover(net, *planted)


def _weighted(truth: Cover, weight_mu: float, exponent: float) -> Network:
    net = truth.network
    source, target, _ = net.edges()
    inside = shared_groups(truth, source, target) > 0
    strengths, weights = net.degrees ** float(exponent), np.empty(len(source))
    for kind, share in ((inside, 1 - weight_mu), (~inside, weight_mu)):
        weights[kind] = _fitted(source[kind], target[kind], strengths, share)
    return Network.from_edges(net.labels, source, target, weights)


def _fitted(
    source: np.ndarray, target: np.ndarray, strengths: np.ndarray, share: float
) -> np.ndarray:
    """Scale the edges' weights by turns, until each node's sum is near its share of `strengths`.

    Some sums cannot be had, such as a hub's among small neighbours. Scaling for ever would then
    drive weights to nothing, so the rounds are few.
    """
    weights, n = np.ones(len(source)), len(strengths)
    for _ in range(FITTING_ROUNDS):
        sums = np.bincount(source, weights, n) + np.bincount(target, weights, n)
        factors = np.sqrt(strengths / np.where(sums > 0, sums, 1))
        weights *= factors[source] * factors[target]
    return weights * share * strengths.sum() / (2 * weights.sum() or 1)


def _check_placed(placed: int, wanted: int, where: str) -> None:
    enough = placed >= (1 - SHORTFALL) * wanted - 1
    require(enough, f"only {placed:,} of {wanted:,} edges fit {where}")


def _rounded(values: np.ndarray) -> np.ndarray:
    """Round each value up or down so that the total is kept."""
    return np.diff(np.floor(values.cumsum() + 0.5), prepend=0).astype(np.int64)


def _draw(values: np.ndarray, weights: np.ndarray, quantiles: np.ndarray) -> np.ndarray:
    places = (weights.cumsum() / weights.sum()).searchsorted(quantiles)
    return values[np.minimum(places, len(values) - 1)]


def _degrees(
    n: int, mean: float, largest: int, exponent: float, rng: np.random.Generator
) -> np.ndarray:
    """Draw from a power law whose lowest degree is set, and thinned, to give the asked mean."""
    values = np.arange(1, largest + 1)
    weights = values ** -float(exponent)
    excess = (weights * (values - mean))[::-1].cumsum()[::-1]  # of the law cut below each degree
    require(
        excess[0] <= 1e-9,
        f"with this exponent and max_degree, the mean degree is at least "
        f"{np.average(values, weights=weights):.2f}",
    )
    low = max(np.flatnonzero(excess <= 0), default=0)
    if values[low] < mean:
        weights[low] = excess[low + 1] / (mean - values[low])
    degrees = _draw(values[low:], weights[low:], (rng.permutation(n) + rng.random(n)) / n)
    gap = 2 * round(n * mean / 2) - degrees.sum()
    movable = np.flatnonzero(degrees < largest if gap > 0 else degrees > 1)
    degrees[movable[: abs(gap)]] += np.sign(gap)
    return degrees


def _membership_counts(
    inside: np.ndarray, max_size: int, overlapping: int, memberships: int, rng: np.random.Generator
) -> np.ndarray:
    too_large = inside >= max_size
    require(
        too_large.sum() <= overlapping and inside.max() <= max(memberships, 1) * (max_size - 1),
        f"nodes need up to {inside.max()} neighbours inside communities of at most {max_size}; "
        "raise max_size or mu, or lower max_degree",
    )
    counts = np.ones(len(inside), np.int64)
    counts[(rng.random(len(inside)) - too_large).argsort()[:overlapping]] = memberships
    return counts


def _sizes(
    total: int, least: int, most: int, exponent: float, rng: np.random.Generator
) -> np.ndarray:
    """Draw sizes that sum to `total`, largest first."""
    fewest = -(-total // most)
    require(fewest <= total // least, f"no sizes from {least} to {most} sum to {total} memberships")
    values = np.arange(least, most + 1)
    sizes = _draw(values, values ** -float(exponent), rng.random(total // least))
    sizes = sizes[: max(fewest, abs(sizes.cumsum() - total).argmin() + 1)]
    gap = total - sizes.sum()
    room = most - sizes if gap > 0 else sizes - least
    sizes += np.sign(gap) * rng.multivariate_hypergeometric(room, abs(gap))
    return np.sort(sizes)[::-1].copy()
