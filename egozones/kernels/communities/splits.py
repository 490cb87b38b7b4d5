"""Cut in two the groups that score better so."""

from math import inf
from typing import NamedTuple

from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.communities.score import LEAST_SIZE, Graph, Prices, count_member, score_of
from egozones.kernels.communities.state import NONE, State, held, row

PASSES = 3  # over a group's members, to improve a cut
ROUNDING = 1e-6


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
    least: float,
    gains: Array,
) -> None:
    """Write what a cut of each wanted group gains, and make those that gain more than `least`.

    That is for each unit of the group's weight. Second halves are numbered after the last group.
    """
    new = len(state.groups)
    for turn in range(len(wanted)):
        group = wanted[turn]
        own = members[indptr[group] : indptr[group + 1]]
        _halve(graph, state, group, own, cut)
        for _ in range(PASSES):
            if not _improve(graph, state, group, own, cut):
                break
        gains[turn] = _gain(graph, state, prices, group, own, cut)
        if gains[turn] > least * state.groups[group]["weight"]:
            _divide(graph, state, group, own, new, cut)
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
    rate, moved = state.groups[group]["per_product"], False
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
def _gain(graph: Graph, state: State, prices: Prices, group: int, own: Array, cut: Cut) -> float:
    """Return the change of the score, or −∞ if the cut is no thinner than the whole."""
    whole, one, other, lost = state.groups[group], cut.halves[0], cut.halves[1], 0.0
    for place in range(len(own)):
        node, side = own[place], cut.side[own[place]]
        for entry in range(*row(graph, node)):
            if state.credit[entry] != group:
                continue
            if cut.side[graph.indices[entry]] == side:
                cut.halves[side]["weight"] += graph.weights[entry] / 2
            else:
                lost += graph.weights[entry] * (prices.edge / 2 - graph.log[state.counts[node]])
    across = whole["weight"] - one["weight"] - other["weight"]
    expected = whole["per_product"] * one["volume"] * other["volume"]
    if min(one["size"], other["size"]) < LEAST_SIZE or across > expected - ROUNDING:
        return -inf
    return score_of(graph, one) + score_of(graph, other) - lost - score_of(graph, whole)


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
                    state.groups[group]["weight"] -= graph.weights[entry]
