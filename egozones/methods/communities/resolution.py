"""Merge or cut a level's groups until there are as many as a user asks for."""

from dataclasses import replace

import numpy as np

from egozones.kernels.communities.groups import pair_off
from egozones.methods.communities.finest import louvain_seeds
from egozones.methods.communities.fit import Fit
from egozones.methods.communities.graph import LEAST_SIZE, Graph
from egozones.methods.communities.hierarchy import Level, level_of
from egozones.methods.communities.memberships import Memberships
from egozones.methods.communities.score import merging


def with_resolution(
    graph: Graph, levels: list[Level], place: int, resolution: float
) -> tuple[list[Level], int]:
    """Rescale one level. Return it among those that are still finer or coarser, and its place."""
    chosen = _rescaled(graph, levels[place], resolution)
    finer = [level for level in levels[:place] if chosen.is_coarser_than(level)]
    coarser = [level for level in levels[place + 1 :] if level.is_coarser_than(chosen)]
    return [*finer, chosen, *coarser], len(finer)


def _rescaled(graph: Graph, level: Level, resolution: float) -> Level:
    """Return `resolution` times as many connected groups, as far as that is possible.

    Each smaller group lies within a larger one, also between any two resolutions.
    """
    count, found = len(level.strengths), level.members
    wanted = max(round(min(resolution * count, len(found))), 1)
    if wanted > count:
        members = found.by_group()
        inner = graph.within(members)
        seeds = louvain_seeds(inner, np.ones(len(inner), bool), inner.chance)
        found = _merged(inner, inner.pieces(seeds)[0], wanted)
        found = replace(found, nodes=members.nodes[found.nodes])
    elif wanted < count:
        found = _merged(graph, found, wanted)
    fit = Fit(graph, found)
    return level_of(fit, np.ones(len(fit), bool))


def _merged(graph: Graph, found: Memberships, wanted: int) -> Memberships:
    """Merge the groups that are too small, and then those that are linked most closely."""
    fit = Fit(graph, found)
    while True:
        one, other, *_ = fit.links
        order, heirs = np.argsort(-merging(fit)[1], kind="stable"), np.arange(len(fit))
        small = order[fit.sizes[one[order]] < LEAST_SIZE]
        order, most = (small, len(fit)) if len(small) else (order, len(fit) - wanted)
        if most <= 0 or not len(order):
            return fit.memberships
        pair_off(one[order], other[order], fit.sizes, most, heirs)
        fit.regroup(heirs)
        fit.survey()
