"""Unite groups step by step, and choose the steps that are beyond chance."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from egozones.core.network import offsets
from egozones.methods.communities.finest import louvain_seeds
from egozones.methods.communities.fit import Fit
from egozones.methods.communities.graph import Graph, rows_of
from egozones.methods.communities.score import LUCK, log_factorials, xlogy

COARSER = 0.9  # a level's entropy is at most this share of the one before
STEP = 1.5  # by which the rate that unites two groups falls each time
UNEVEN = 0.01  # nats for a link; degrees never explain heavy links exactly


class Cut(NamedTuple):
    """Each first group's union, and each union's volume and links among its first groups."""

    unions: np.ndarray
    volumes: np.ndarray
    links: np.ndarray
    steps: int = 1  # of the resolution, for which it lasts


def entropy(volumes: np.ndarray) -> float:
    """Return the nats that it takes to say in which group an edge ends."""
    shares = volumes / volumes.sum()
    return float(-xlogy(shares, shares).sum())


def best_unions(fit: Fit, count: int, most: int) -> list[np.ndarray]:
    """Return each group's union in up to `most` cuts, finest first.

    The fit has one part, and every link. Its groups after the first `count` are single nodes.
    Each time, the cut is added that saves most, times the steps for which it lasts.
    """
    cuts = _cuts(fit)
    real = slice(count or None)
    entropies = [entropy(np.bincount(cut.unions[real], fit.volumes[real])) for cut in cuts]
    chosen, saved = [0, len(cuts) - 1], {}
    for _ in range(most):
        options = [
            (fine, middle, coarse)
            for fine, coarse in pairwise(chosen)
            for middle in range(fine + 1, coarse)
            if COARSER * entropies[fine] >= entropies[middle] > entropies[coarse] / COARSER
        ]
        for option in options:
            if option not in saved:
                saved[option] = _saved(*(cuts[at] for at in option)) * cuts[option[1]].steps
        best = max(options, key=saved.__getitem__, default=None)
        if best is None or saved[best] <= 0:
            break
        chosen = sorted([*chosen, best[1]])
    return [cuts[at].unions for at in chosen[1:-1]]


def _cuts(fit: Fit) -> list[Cut]:
    """Run the Louvain method on the network of groups, at ever lower resolutions.

    The first cut has each group alone, and the last has a union for each connected component.
    """
    one, other, between, shared = fit.links
    weights = between * np.float32(fit.part_sharpness[0]) + shared
    cuts = [Cut(np.arange(len(fit)), fit.volumes, np.zeros(len(fit)))]
    if not len(weights):
        return cuts
    rate = np.quantile(weights / fit.volumes[one] / fit.volumes[other], [0.9])
    graph = _network_of_groups(fit, weights)
    while len(graph.rows.indices):
        seeds = louvain_seeds(graph, np.ones(len(graph), bool), rate).without_gaps()
        rate /= STEP
        if seeds.bound < len(graph):
            fit, last = Fit(graph, seeds, every_link=True), cuts[-1]
            links = np.bincount(seeds.groups, last.links) + fit.inside
            cuts.append(Cut(seeds.groups[last.unions], fit.volumes, links))
            graph = _network_of_groups(fit, fit.links.weights)
        else:
            cuts[-1] = cuts[-1]._replace(steps=cuts[-1].steps + 1)
    return cuts


def _network_of_groups(fit: Fit, weights: np.ndarray) -> Graph:
    indptr = offsets(np.bincount(fit.links.groups, minlength=len(fit)), np.uint32)
    rows = rows_of(indptr, fit.links.others, weights, fit.volumes)
    return Graph(rows, np.zeros(len(fit), np.int32), np.ones(1), False, fit.graph.seed)


def _saved(fine: Cut, middle: Cut, coarse: Cut) -> float:
    """Return the nats that a cut saves between two others, in the coarse unions where it saves.

    Without it, the fine unions within a coarse one are all linked at one rate. With it, each middle
    union has a rate of its own, and must list its members.
    """
    parents, inner, inner_pairs = _among_children(fine, middle)
    grandparents, outer, outer_pairs = _among_children(middle, coarse)

    def summed(values: np.ndarray) -> np.ndarray:
        return np.bincount(grandparents, values)

    def likelihood(links: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        return xlogy(links * (pairs > 1e-6), links / (pairs + 1e-9))

    links, children = summed(inner) + outer, np.bincount(parents)
    saved = summed(likelihood(inner, inner_pairs)) + likelihood(outer, outer_pairs)
    saved -= likelihood(links, summed(inner_pairs) + outer_pairs)
    orders = log_factorials(len(parents))
    saved -= orders[summed(children).astype(int)] - summed(orders[children])
    return float((saved - LUCK - UNEVEN * links).clip(min=0).sum())


def _among_children(lower: Cut, upper: Cut) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each lower union's parent, and each parent's links and pairs between its children."""
    parents = np.zeros(len(lower.volumes), np.int64)
    parents[lower.unions] = upper.unions
    links = upper.links - np.bincount(parents, lower.links)
    pairs = upper.volumes**2 - np.bincount(parents, lower.volumes**2)
    return parents, links.clip(min=0), pairs.clip(min=0)
