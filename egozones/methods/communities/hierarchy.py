"""All the levels of a graph, and the one to show by default."""

from functools import partial
from typing import NamedTuple

import numpy as np

from egozones.kernels.communities.state import NONE
from egozones.kernels.threads import side_by_side
from egozones.methods.communities import prices
from egozones.methods.communities.dendrogram import COARSER, best_unions, entropy
from egozones.methods.communities.finest import finest
from egozones.methods.communities.fit import Fit
from egozones.methods.communities.graph import Graph
from egozones.methods.communities.hubs import with_hubs
from egozones.methods.communities.memberships import Memberships
from egozones.methods.communities.score import beyond_chance, strengths

MOST_LEVELS = 6
MOST = 0.8  # of the weight, which clear groups keep to themselves
NEARLY = 0.9


class Level(NamedTuple):
    """Groups numbered from 0, and their shares of the network's volume.

    A group has `kept` the weight between its members, who each give it their share of themselves.
    """

    members: Memberships
    strengths: np.ndarray
    volumes: np.ndarray
    kept: np.ndarray

    @property
    def modularity(self) -> float:
        return float((self.kept - self.volumes**2).sum())

    def is_coarser_than(self, finer: "Level", share: float = COARSER) -> bool:
        """Return whether it has fewer and larger groups, and at most this share of the entropy."""
        count, before = len(self.volumes), len(finer.volumes)
        larger = len(self.members) * before > len(finer.members) * count
        return count < before and larger and entropy(self.volumes) <= share * entropy(finer.volumes)


def level_of(fit: Fit, wanted: np.ndarray) -> Level:
    """Take the groups of a mask from a fit of certain memberships in one part."""
    members = fit.memberships[wanted[fit.memberships.groups]].without_gaps()
    volumes, kept = (x[wanted] / fit.graph.volumes for x in (fit.volumes, 2 * fit.tallies["kept"]))
    return Level(members, strengths(fit)[wanted], volumes, kept)


def find_levels(graph: Graph) -> list[Level]:
    """Return the levels, finest first. A graph without groups has none."""
    cyclic, found = has_cycles(graph), finest(graph)
    bare = cyclic & (np.bincount(graph.parts[found.nodes], minlength=len(cyclic)) == 0)
    found = (found + _whole_components(graph, bare)).without_gaps()
    outsiders = np.flatnonzero(cyclic[graph.parts] & (found.expected(len(graph)) == 0))
    whole, count = graph.as_one(), found.bound
    fit = Fit(whole, found + Memberships.certain(outsiders, outsiders), every_link=True)
    levels = [level_of(fit, np.arange(len(fit)) < count)] if count else []
    top = _components(graph, cyclic, found)
    members, inside = fit.memberships, fit.inside
    cuts = best_unions(fit, count, MOST_LEVELS - len(levels) - len(top))
    del fit
    for level in side_by_side(partial(_refined, whole, members, inside), cuts, len(graph)):
        if len(level.members) and all(level.is_coarser_than(finer) for finer in levels[-1:]):
            levels.append(level)
    for level in top:
        if all(level.is_coarser_than(finer, 1) for finer in levels[-1:]):
            levels.append(level)
    return [level._replace(members=with_hubs(graph, level.members)) for level in levels]


def default_level(levels: list[Level], n: int) -> int:
    """Choose the finest level of a graph of n nodes, unless its groups are patches of clear ones.

    Of the levels that keep MOST of the weight in their groups, the clearest has the highest
    modularity times the square of that share. The finest must have NEARLY its modularity, for the
    share of the nodes that it covers. So a few dense groups, such as complexes, stay the default.
    """
    kept = np.array([level.kept.sum() for level in levels])
    modularities = np.array([level.modularity for level in levels]) * (kept >= MOST)
    clearest = int((modularities * kept**2).argmax())
    covered = np.count_nonzero(levels[0].members.expected(n)) / n
    return clearest if levels[0].modularity < NEARLY * covered * modularities[clearest] else 0


def has_cycles(graph: Graph) -> np.ndarray:
    """Mark the parts that are more than a tree of edges, or of papers."""
    ends = graph.by_part(graph.degrees) if graph.simple else graph.volumes
    return ends > 2 * graph.sizes - 1


def _whole_components(graph: Graph, bare: np.ndarray) -> Memberships:
    """Make a group of each component of a mask that is small, or mostly a near-clique.

    Such a component has nothing within it to be compared with. Small means at most √(2m) nodes in a
    network of m edges. In a larger one, the group is the nodes with over half the highest degree.
    """
    highest = np.zeros(len(bare), graph.degrees.dtype)
    np.maximum.at(highest, graph.parts, graph.degrees)
    small = graph.sizes**2 <= len(graph.rows.indices)
    wanted = bare[graph.parts] & (small[graph.parts] | (graph.degrees > highest[graph.parts] / 2))
    found = Memberships.certain(np.flatnonzero(wanted), graph.parts[wanted])
    members, parts = found.without_gaps().by_group(), np.unique(found.groups)
    inner = graph.within(members)
    ends, sizes = inner.by_part(inner.degrees), inner.sizes
    dense = (ends > 2 / 3 * sizes * (sizes - 1)) & (2 * ends > graph.by_part(graph.degrees)[parts])
    return graph.connected(found[np.isin(found.groups, parts[small[parts] | dense])])


def _components(graph: Graph, cyclic: np.ndarray, found: Memberships) -> list[Level]:
    """Return the level of the components that hold a group or are beyond chance, if several do."""
    if np.count_nonzero(cyclic) < 2:
        return []
    nodes = np.flatnonzero(cyclic[graph.parts])
    fit = Fit(graph.as_one(), Memberships.certain(nodes, graph.parts[nodes]))
    wanted = beyond_chance(fit) | np.isin(np.flatnonzero(cyclic), graph.parts[found.nodes])
    return [level_of(fit, wanted)] if np.count_nonzero(wanted) > 1 else []


def _refined(graph: Graph, members: Memberships, inside: np.ndarray, unions: np.ndarray) -> Level:
    """Unite groups, but not where the union is within chance. Then let the nodes choose again."""
    fit = Fit(graph, members.renamed(unions))
    sound = beyond_chance(fit)
    apart = ~sound[unions] & (np.bincount(members.groups) > 1)
    found = members.renamed(np.where(sound[unions], unions, NONE)).without_gaps()
    found += members[apart[members.groups]]
    fit = Fit(graph, found, np.append(fit.inside[sound], inside[apart]))
    fit.sweep(prices.exact, times=1)
    fit = Fit(graph, graph.connected(fit.memberships.likely(len(graph))))
    return level_of(fit, beyond_chance(fit))
