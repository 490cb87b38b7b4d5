"""Cut in two the groups that score better so."""

from typing import NamedTuple

from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.communities.score import Graph, Prices, count_member, score_of
from egozones.kernels.communities.state import NONE, State, held, row

PASSES = 3  # over a group's members, to improve a cut


class Cut(NamedTuple):
    """Two halves of the group in hand."""

    side: Array  # 0 or 1 for its members, and NONE for all other nodes
    queue: Array
    halves: Array  # of GROUP


@adaptive_kernel
def split_groups(
    graph: Graph,
    state: State,
    prices: Prices,
    indptr: Array,
    members: Array,
    wanted: Array,
    cut: Cut,
    was_split: Array,
) -> None:
    """Try to cut each wanted group. Second halves are numbered after the last group."""
    new = len(state.groups)
    for turn in range(len(wanted)):
        group = wanted[turn]
        own = members[indptr[group] : indptr[group + 1]]
        _halve(graph, state, group, own, cut)
        for _ in range(PASSES):
            if not _improve(graph, state, group, own, cut):
                break
        if _apart(graph, state, prices, group, own, cut) > score_of(graph, state.groups[group]):
            _divide(graph, state, group, own, new, cut)
            was_split[group] = True
            new += 1
        for place in range(len(own)):
            cut.side[own[place]] = NONE


@borrowing
def _share(graph: Graph, state: State, node: int) -> float:
    return graph.degrees[node] / state.counts[node]


@borrowing
def _halve(graph: Graph, state: State, group: int, own: Array, cut: Cut) -> None:
    """Put on side 1 the half of the members that a search from the first reaches soonest."""
    for place in range(len(own)):
        cut.side[own[place]] = 0
    cut.queue[0], cut.side[own[0]] = own[0], 1
    place, reached = 0, 1
    while place < reached < len(own) // 2:
        for entry in range(*row(graph, cut.queue[place])):
            other = graph.indices[entry]
            if state.credit[entry] == group and cut.side[other] == 0 and reached < len(own) // 2:
                cut.queue[reached], cut.side[other] = other, 1
                reached += 1
        place += 1
    for side in range(2):
        half = cut.halves[side]
        half["size"] = half["weight"] = half["volume"] = half["squares"] = 0.0
    for place in range(len(own)):
        count_member(cut.halves[cut.side[own[place]]], _share(graph, state, own[place]), 1)


@borrowing
def _improve(graph: Graph, state: State, group: int, own: Array, cut: Cut) -> bool:
    """Move each member to the side where its weight passes the group's rate by more."""
    rate, moved = state.groups[group]["per_product"] / graph.resolution, False
    for place in range(len(own)):
        node, side = own[place], cut.side[own[place]]
        share, here, there = _share(graph, state, node), cut.halves[side], cut.halves[1 - side]
        pull = rate * share * (here["volume"] - share - there["volume"])
        for entry in range(*row(graph, node)):
            if state.credit[entry] == group:
                across = cut.side[graph.indices[entry]] != side
                pull += graph.weights[entry] if across else -graph.weights[entry]
        if pull > 0:
            count_member(here, share, -1)
            count_member(there, share, 1)
            cut.side[node], moved = 1 - side, True
    return moved


@borrowing
def _apart(graph: Graph, state: State, prices: Prices, group: int, own: Array, cut: Cut) -> float:
    """Return the halves' scores, less what the edges between them earned in the whole."""
    lost = 0.0
    for place in range(len(own)):
        node, side = own[place], cut.side[own[place]]
        for entry in range(*row(graph, node)):
            if state.credit[entry] != group:
                continue
            if cut.side[graph.indices[entry]] == side:
                cut.halves[side]["weight"] += graph.weights[entry] / 2
            else:
                lost += graph.weights[entry] * (prices.edge / 2 - graph.log[state.counts[node]])
    if min(cut.halves[0]["size"], cut.halves[1]["size"]) < 3:
        return -1e300
    return score_of(graph, cut.halves[0]) + score_of(graph, cut.halves[1]) - lost


@borrowing
def _divide(graph: Graph, state: State, group: int, own: Array, new: int, cut: Cut) -> None:
    """Move side 1 to the group `new`. `renumber` credits its edges."""
    for place in range(len(own)):
        node = own[place]
        if cut.side[node] == 1:
            for slot in range(*held(graph, state, node)):
                if state.slots[slot] == group:
                    state.slots[slot] = new
            for entry in range(*row(graph, node)):
                if state.credit[entry] == group:
                    state.credit[entry] = state.credit[graph.mirror[entry]] = NONE
