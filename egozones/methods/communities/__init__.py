"""A hierarchy of overlapping communities, by a method of our own. docs/methods.md defines it."""

from math import inf
from numbers import Integral, Real
from typing import Any

import numpy as np

from egozones.core.checks import whole
from egozones.core.cover import Cover
from egozones.core.levels import place_of_level
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.networks import as_network
from egozones.methods.communities.authors import recurring, with_one_paper_authors
from egozones.methods.communities.evidence import graph_of
from egozones.methods.communities.graph import LEAST_SIZE, Graph
from egozones.methods.communities.hierarchy import Level, default_level, find_levels, has_cycles
from egozones.methods.communities.resolution import with_resolution
from egozones.methods.communities.result import Communities


def overlapping_communities(
    network: Any, resolution: float = 1.0, seed: int = 0, level: int | None = None
) -> Communities:
    """Find the groups of nodes that are linked more densely than chance, at every scale.

    There are up to six levels, such as teams within fields. In each, a node may be in several
    groups or in none, and a random network has no groups. Weights count, but their scale does not,
    and direction is ignored. In a network made from papers, each paper counts once.

    Parameters
    ----------
    network : Network, path, graph, data frame or edges
        Anything that `as_network` takes.
    resolution : float, default 1
        At 2 the level's groups are cut into about twice as many, and at 0.5 they are merged into
        half as many. These groups are not tested against chance.
    seed : int, default 0
        It sets the order in which nodes choose their groups. The order of the input's rows and the
        number of threads change nothing.
    level : int, optional
        0 is the finest, and −1 the coarsest. The default is the finest, unless its groups are mere
        patches of much clearer ones.

    Returns
    -------
    Communities
        That level's groups, strongest first. Its `levels` holds all levels.

    Examples
    --------
    >>> import egozones as ez
    >>> from itertools import combinations
    >>> edges = [*combinations("abcde", 2), *combinations("efghi", 2)]
    >>> ["".join(sorted(group)) for group in ez.overlapping_communities(edges)]
    ['abcde', 'efghi']

    References
    ----------
    The method is egozones' own, and docs/methods.md defines it. Its model builds on Ball, Karrer
    and Newman (2011), and its test against chance on Peixoto (2014).
    """
    if not (isinstance(resolution, Real) and 0 < resolution < inf):
        raise InputError(f"The resolution must be a number above 0, not {resolution!r}.")
    whole(0, seed=seed)
    if not (level is None or isinstance(level, Integral)):
        raise InputError(f"The level must be a whole number, not {level!r}.")
    net = as_network(network)
    recurs = recurring(net.merged())
    searched = net.merged().subnetwork(recurs)
    graph = graph_of(searched, int(seed)) if searched.n_edges else None
    levels = find_levels(graph) if graph else []
    if graph and levels:
        place = default_level(levels, len(graph))
        place = place if level is None else place_of_level(level, len(levels))
        if resolution != 1:
            levels, place = with_resolution(graph.as_one(), levels, place, float(resolution))
        found = Communities.ranked([_cover(net, recurs, each) for each in levels])
        if len(found[place]):
            return found[place]
    nothing = Cover(net, np.zeros(1, np.int64), np.zeros(0, np.uint32))
    empty = Communities.ranked([(nothing, np.zeros(0))])[place_of_level(level or 0, 1)]
    empty.notes = (f"The network has no communities: {_why_none(net, graph)}.",)
    return empty


def _cover(net: Network, recurs: np.ndarray, level: Level) -> tuple[Cover, np.ndarray]:
    nodes = np.flatnonzero(recurs)[level.members.nodes]
    cover = Cover.from_pairs(net, level.members.groups, nodes, len(level.strengths))
    cover = with_one_paper_authors(cover, recurs)
    large = cover.sizes >= LEAST_SIZE
    return cover.select(large), level.strengths[large]


def _why_none(net: Network, graph: Graph | None) -> str:
    links = "edges" if net.papers is None else "papers"
    if not net.n_edges:
        return "it has no edges"
    if graph is None or not has_cycles(graph).any():
        return f"its {links} close no cycle, as in a star or a tree"
    return f"its {links} could have fallen at random, given the nodes' degrees"
