"""Put the search and the listed cliques together: into a cover, or a history over thresholds."""

from typing import NamedTuple

import numpy as np

from egozones.core.cover import Cover
from egozones.core.network import Network, least_weight, pair_keys
from egozones.kernels.cliques.arrivals import NEVER, replay
from egozones.kernels.cliques.pieces import number_communities, unite_all
from egozones.methods.clique_rules import Listing, Rule, chained
from egozones.methods.percolation import Percolation, completion_turns


def percolate(net: Network, k: int, rule: Rule) -> Cover:
    """Return the communities of the k-cliques that count, in any order."""
    k = _capped(k, net)
    if rule.is_plain:
        search = Percolation(net, k)
        joined, members = search.joined, search.members
    else:
        joined, members = _percolate_by_rule(net, k, rule)
    scratch = np.full(len(joined), -1, np.int32), np.full(net.n_nodes, -1, np.int32)
    count, kept = number_communities(joined, members, *scratch)
    return Cover.from_pairs(net, members[:kept, 0], members[:kept, 1], count)


def _capped(k: int, net: Network) -> int:
    """Return a k that finds the same, but is not so large as to waste memory."""
    return min(k, int(np.sqrt(2 * net.n_edges)) + 3)


def _percolate_by_rule(net: Network, k: int, rule: Rule) -> tuple[np.ndarray, np.ndarray]:
    """Return a union-find of the search's pieces and the listed ones, and their members."""
    listing = Listing(net, k, rule)
    listed, sure = (
        chained(listing.cliques(thin=True)[0], net.n_nodes),
        net.keep_entries(listing.sure),
    )
    search = Percolation(sure, k)
    first = len(search.joined)
    joined = _with_pieces(search.joined, len(listed.faces))
    at_once = np.zeros(len(sure.indices), np.int64)
    shared = np.flatnonzero(completion_turns(listed.faces, sure, at_once) < NEVER)
    unite_all(joined, (first + shared).astype(np.int32), search.leaves(listed.faces[shared]))
    unite_all(joined, first + listed.links[:, 0], first + listed.links[:, 1])
    listed.members[:, 0] += first
    return joined, np.concatenate([search.members, listed.members])


def _with_pieces(joined: np.ndarray, more: int) -> np.ndarray:
    return np.append(joined, np.arange(len(joined), len(joined) + more, dtype=np.int32))


class Events(NamedTuple):
    """Rows of two pieces that are linked, or of a piece and a member, and when each holds."""

    rows: np.ndarray
    levels: np.ndarray  # the highest threshold
    are_links: bool


def history(net: Network, k: int, rule: Rule, by_intensity: bool) -> tuple[np.ndarray, np.ndarray]:
    """Lower a threshold through the weights, or the cliques' intensities, of a weighted network.

    Return the thresholds, and for each the number of communities and the two largest sizes. An
    intensity is left out if the next has the same figures.
    """
    k = _capped(k, net)
    if rule.is_plain and not by_intensity and k > 2:
        turns, levels = _turns(net)
        search = Percolation(net, k, turns)
        joined, events = search.joined, _search_events(search, levels)
    else:
        joined, events, levels = _events_by_rule(net, k, rule, by_intensity)
    distinct = np.unique(levels)[::-1]
    thresholds = distinct[distinct < least_weight(np.append(np.inf, distinct[:-1]))]
    sizes = _replayed(events, joined, thresholds, net.n_nodes)
    if by_intensity:
        last = np.diff(sizes, axis=0, append=-1).any(axis=1)
        thresholds, sizes = thresholds[last], sizes[last]
    return np.array([float(f"{threshold:.13g}") for threshold in thresholds]), sizes


def _replayed(events: list[Events], joined: np.ndarray, stops: np.ndarray, n: int) -> np.ndarray:
    levels = np.concatenate([each.levels for each in events])
    order = (-levels).argsort(kind="stable")
    rows = np.concatenate([each.rows for each in events], dtype=np.int32).take(order, axis=0)
    are_links = np.concatenate([np.full(len(each.rows), each.are_links) for each in events])
    ends = (-levels[order]).searchsorted(-least_weight(stops), side="right")
    return np.asarray(replay(rows, are_links[order], ends, joined, n))


def _edges(net: Network) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    source, target, weights = net.edges()
    assert weights is not None
    return source, target, weights


def _turns(net: Network) -> tuple[np.ndarray, np.ndarray]:
    """Number the edges, the heaviest first. Return each entry's number and each number's weight."""
    source, target, weights = _edges(net)
    order = (-weights).argsort(kind="stable")
    turns = Network.from_edges(net.held_labels, source, target, order.argsort()).weights
    assert turns is not None
    return turns.astype(np.int64), weights[order]


def _search_events(search: Percolation, weights: np.ndarray) -> list[Events]:
    levels = weights[search.arrivals()]
    return [
        Events(search.links, levels[search.links[:, 0]], True),
        Events(search.members, levels[search.members[:, 0]], False),
    ]


def _events_by_rule(
    net: Network, k: int, rule: Rule, by_intensity: bool
) -> tuple[np.ndarray, list[Events], np.ndarray]:
    """Return the search's pieces and the listed ones, their events, and the levels to stop at."""
    listing = Listing(net, k, rule)
    if k == 2:  # the search takes no edges then, because no face has one to be its root
        listing.doubt_all()
    sure, (cliques, levels) = net.keep_entries(listing.sure), listing.cliques(by_intensity)
    if not by_intensity:
        turns, weights = _turns(net)
        levels = weights[completion_turns(cliques, net, turns)]
    order = (-levels).argsort()
    cliques, levels = cliques.take(order, axis=0), levels[order]
    listed = chained(cliques, net.n_nodes)

    turns, weights = _turns(sure)
    search = Percolation(sure, max(k, 3), turns)
    first = len(search.joined)
    arrivals = completion_turns(listed.faces, sure, turns)
    shared = np.flatnonzero((arrivals >= 0) & (arrivals < NEVER))
    leaves = np.column_stack([first + shared, search.leaves(listed.faces[shared])])
    listed.members[:, 0] += first
    events = [
        Events(leaves, weights[arrivals[shared]], True),
        Events(first + listed.links, levels[listed.link_cliques], True),
        Events(listed.members, levels[listed.member_cliques], False),
        *_search_events(search, weights),
    ]
    stops = np.append(levels, _even_intensities(sure, k)) if by_intensity else _edges(net)[2]
    return _with_pieces(search.joined, len(listed.faces)), events, stops


def _even_intensities(net: Network, k: int) -> np.ndarray:
    """Return the weights that some k-clique has on all its edges.

    Each node gets a copy for each of its weights, so that only those cliques are left.
    """
    source, target, weights = _edges(net)
    distinct, kind = np.unique(weights, return_inverse=True)
    copies, ends = np.unique(
        [pair_keys(kind, source), pair_keys(kind, target)], return_inverse=True
    )
    apart = Network.from_edges(copies, *ends.reshape(2, -1))
    return distinct[copies[Percolation(apart, k).members[:, 1]] >> 32]
