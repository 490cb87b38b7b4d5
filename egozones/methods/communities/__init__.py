"""Overlapping communities, by a method of our own. docs/methods.md defines it."""

from dataclasses import replace
from math import inf
from numbers import Integral, Real
from typing import Any

import numpy as np

from egozones import limits
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.errors import InputError, LimitError
from egozones.io.networks import as_network
from egozones.kernels.communities.score import LEAST_SIZE
from egozones.methods.communities.islands import with_islands
from egozones.methods.communities.model import graph_of
from egozones.methods.communities.result import Communities, Seeds
from egozones.methods.communities.schedule import improve, rescale
from egozones.methods.communities.search import Search
from egozones.methods.dependency import dependency_arcs
from egozones.methods.table import THRESHOLD
from egozones.methods.zones import Zones

DENSE = 0.9  # a zone with more than this share of its pairs linked lies within one community
ZONE_ROOM = 20  # memberships for each node and edge; past that, triangles alone are the seeds


def overlapping_communities(network: Any, resolution: float = 1.0, seed: int = 0) -> Communities:
    """Find the groups of nodes that are linked more densely than their degrees explain.

    A node may be in several groups or in none, and a random network has none. The groups come
    strongest first. Weights count, but their scale does not; direction is ignored. A `resolution`
    of 2 splits the groups into about twice as many, and one of 0.5 merges them into half as many.
    The same network and `seed` give the same groups, whatever the order of the input's rows.

    >>> from itertools import combinations
    >>> edges = [*combinations("abcde", 2), *combinations("efghi", 2)]
    >>> ["".join(sorted(group)) for group in overlapping_communities(edges)]
    ['abcde', 'efghi']
    """
    if not (isinstance(resolution, Real) and 0 < resolution < inf):
        raise InputError(f"The resolution must be a number above 0, not {resolution!r}.")
    if not (isinstance(seed, Integral) and seed >= 0):
        raise InputError(f"The seed must be a whole number of at least 0, not {seed!r}.")
    given = as_network(network)
    net = given.merged()
    if not net.n_edges:
        return Communities(given, _no_groups(net), np.zeros(0), _no_seeds(net))
    search = Search(graph_of(net))
    zones, egos = _plant_zones(search, net)
    search = improve(search, np.random.default_rng(int(seed)).permutation(net.n_nodes))
    rescale(search, float(resolution))
    found = with_islands(search.graph, Cover(net, *search.members()), search.strengths())
    return Communities(given, *found, Seeds(zones, egos, search.descent))


def _plant_zones(search: Search, net: Network) -> tuple[Cover, np.ndarray]:
    """Plant the zones that are nearly cliques, largest first. Return them, and an ego of each."""
    room = replace(limits.MEMBERSHIPS, value=ZONE_ROOM * (net.n_nodes + net.n_edges))
    try:
        zones = Zones(net, THRESHOLD.default, dependency_arcs(net, THRESHOLD.default), room)
    except LimitError:
        return _no_seeds(net)[:2]
    dense = np.flatnonzero((zones.sizes >= LEAST_SIZE) & (zones.density > DENSE))
    planted = search.plant(zones, dense[np.argsort(-zones.sizes[dense], kind="stable")])
    return zones.select(np.bincount(planted, minlength=len(zones)) > 0), zones.first_egos[planted]


def _no_groups(net: Network) -> Cover:
    return Cover(net, np.zeros(1, np.int64), np.zeros(0, np.uint32))


def _no_seeds(net: Network) -> Seeds:
    return Seeds(_no_groups(net), np.zeros(0, np.uint32), np.zeros(0, np.int32))
