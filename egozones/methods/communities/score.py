"""By how many nats groups shorten the description of a graph. Each needs a fresh survey."""

import numpy as np

from egozones.methods.communities.fit import COUNTS, TINY, Fit
from egozones.methods.communities.graph import Graph

LUCK = 2.0  # nats that noise often gains
RARE_LUCK = 7.0  # and that about one random network in a thousand gains


def xlogy(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return x ln y, and 0 where x is 0. SciPy has it too, but is slow to load."""
    return x * np.log(np.maximum(y, 1e-300))


def log_factorials(most: int) -> np.ndarray:
    return np.log(np.arange(most + 1).clip(min=1)).cumsum()


def places(graph: Graph, sizes: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """Return how much weight groups could hold."""
    pairs = np.maximum(sizes * (sizes - 1) / 2, inside + 1e-6)
    return pairs if graph.simple else pairs * 1e6


def surprise(
    graph: Graph, sizes: np.ndarray, inside: np.ndarray, expected: np.ndarray
) -> np.ndarray:
    """Return the binomial log-likelihood ratio of groups' weights, or 0 if not above `expected`."""
    inside = np.maximum(inside, expected)
    room = places(graph, sizes, inside)
    return xlogy(inside, inside / expected) + xlogy(
        room - inside, (room - inside) / (room - expected)
    )


def strengths(fit: Fit) -> np.ndarray:
    """Return what each group saves, against a part without any groups."""
    graph, expected = fit.graph, fit.graph.chance[fit.parts] * fit.pairs
    outside = (fit.volumes - 2 * fit.inside).clip(min=TINY)
    saved = surprise(graph, fit.sizes, fit.inside, expected) + (fit.inside - expected).clip(min=0)
    saved += xlogy(outside, outside / np.maximum(fit.volumes - 2 * expected, outside)) / 2
    saved -= fit.tallies["dilution"]
    return fit.sharpness * saved - _naming(fit, graph.sizes)


def scores(fit: Fit) -> np.ndarray:
    """Return what all of each part's groups save together."""
    graph, named, histogram = fit.graph, fit.by_part(fit.sizes), fit.histogram()
    expected = (fit.leaving**2 / fit.background * graph.chance)[fit.parts] * fit.pairs
    own = surprise(graph, fit.sizes, fit.inside, expected) - fit.tallies["dilution"]
    saved = fit.covered * np.log(fit.leaving)
    saved += graph.volumes / 2 * (1 - fit.background - np.log(fit.background))
    naming = fit.by_part(_naming(fit, named) + np.log(fit.sizes + 1))
    naming -= xlogy(histogram, histogram / graph.sizes[:, None]).sum(axis=1)
    naming -= (histogram * log_factorials(COUNTS[-1])).sum(axis=1)
    return np.where(
        named > 0, fit.by_part(fit.sharpness * own) + fit.part_sharpness * saved - naming, 0
    )


def beyond_chance(fit: Fit, per_member: float = 0.0) -> np.ndarray:
    """Mark the groups that have a cycle, and save more than noise would.

    Lucky groups in noise hold little of its weight, so the bar falls as the groups hold more, and
    a tiny network can still pass it. k groups can be listed in any order, which saves about ln k
    on each. So it also falls with the number that pass, as in Benjamini and Hochberg's test.
    `per_member` raises it for each member.
    """
    graph = fit.graph
    unexplained = 1 - 2 * fit.by_part(fit.inside) / graph.volumes
    bar = RARE_LUCK * unexplained[fit.parts] + per_member * fit.sizes
    edges = fit.tallies["edges"] if graph.simple else fit.inside
    possible = (fit.sizes > graph.least_size - 0.5) & (edges > fit.sizes - 0.75)
    spare = np.where(possible, strengths(fit) - bar, -np.inf)
    order = np.lexsort((-spare, fit.parts))
    parts, passed = fit.parts[order], np.ones(len(fit.graph.sizes))
    ranks = np.arange(len(fit)) - parts.searchsorted(parts) + 1
    passing = spare[order] + np.log(ranks) > 0
    np.maximum.at(passed, parts[passing], ranks[passing])
    return spare + np.log(passed[fit.parts]) > 0


def merging(fit: Fit) -> tuple[np.ndarray, np.ndarray]:
    """Return for each link what a merge would save, and its standard deviations above chance."""
    graph, (one, other, between, shared) = fit.graph, fit.links
    parts, both = fit.parts[one], np.stack([one, other])
    sizes, volumes, inside, pairs = (
        x[both] for x in (fit.sizes, fit.volumes, fit.inside, fit.pairs)
    )
    rate, across = (
        (fit.leaving * graph.chance)[parts],
        volumes[0] * volumes[1],
    )
    size, common = sizes.sum(axis=0) - shared, shared * (inside / sizes).sum(axis=0)
    saved = surprise(graph, size, inside.sum(axis=0) + between, rate * (pairs.sum(axis=0) + across))
    saved -= surprise(graph, sizes, inside, rate * pairs).sum(axis=0)
    saved += common * np.log(4)  # the shared nodes no longer halve their shares
    named = np.maximum(fit.by_part(fit.sizes), graph.sizes)[parts]
    naming = xlogy(size, size) - xlogy(sizes, sizes).sum(axis=0) + shared * np.log(named / 2)
    sharpness = fit.sharpness[both].min(axis=0)
    excess = (between + common - rate * across) * np.sqrt(sharpness / (rate * across))
    return sharpness * saved + naming, excess


def _naming(fit: Fit, among: np.ndarray) -> np.ndarray:
    """Return the cost of listing each group's members, less the doubt that is left open."""
    chances = fit.memberships.probabilities
    doubt = np.bincount(fit.memberships.groups, -xlogy(chances, chances), len(fit))
    return xlogy(fit.sizes, among[fit.parts] / fit.sizes) - doubt
