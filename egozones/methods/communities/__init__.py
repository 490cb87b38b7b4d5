"""Overlapping communities, by a method of our own. docs/communities.md defines it."""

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
from egozones.methods.communities.islands import with_islands
from egozones.methods.communities.model import graph_of
from egozones.methods.communities.result import Communities
from egozones.methods.communities.schedule import improve
from egozones.methods.communities.search import LEAST_SIZE, Search
from egozones.methods.dependency import dependency_arcs
from egozones.methods.table import THRESHOLD
from egozones.methods.zones import Zones


def overlapping_communities(network: Any, resolution: float = 1.0, seed: int = 0) -> Communities:
    """Find the groups of nodes that are linked more densely than their degrees explain.

    A node may be in several groups or in none, and a random network has none. The groups come
    strongest first. Weights count, but their scale does not; direction is ignored. A `resolution`
    above 1 gives smaller groups, and one below 1 larger ones. The same network and `seed` give
    the same groups, whatever the order of the input's rows.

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
    nothing = Cover(net, np.zeros(1, np.int64), np.zeros(0, np.uint32))
    if not net.n_edges:
        return Communities(given, nothing, np.zeros(0), nothing, nothing.indices)
    search = Search(graph_of(net, resolution))
    seed_zones, egos = _plant_zones(search, net)
    improve(search, np.random.default_rng(int(seed)).permutation(net.n_nodes))
    found = with_islands(search.graph, Cover(net, *search.members()), search.strengths())
    return Communities(given, *found, seed_zones, egos)


def _plant_zones(search: Search, net: Network) -> tuple[Cover, np.ndarray]:
    room = replace(limits.MEMBERSHIPS, value=20 * (net.n_nodes + net.n_edges))
    try:
        zones = Zones(net, THRESHOLD.default, dependency_arcs(net, THRESHOLD.default), room)
    except LimitError:
        return Cover(net, np.zeros(1, np.int64), np.zeros(0, np.uint32)), np.zeros(0, np.uint32)
    dense = np.flatnonzero((zones.sizes >= LEAST_SIZE) & (zones.density > 0.9))
    planted = np.sort(search.plant(zones, dense[np.argsort(-zones.sizes[dense], kind="stable")]))
    return zones.select(np.isin(np.arange(len(zones)), planted)), zones.first_egos[planted]
