"""Find the pairs of groups that score better as one."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.communities.score import Graph, Prices, group_score, score_of
from egozones.kernels.communities.state import NONE, State, foresee, held, row

CONTENDER = 0.5  # a partner has at least this share of the most weight that leads to any group
LAST_RESORT = 1e-6  # scales an attraction to less than any gain that matters

UNION = np.dtype(
    [
        ("group", np.uint32),
        ("between", float),  # the weight of the background's edges between the two
        ("shared", float),  # the weight that the nodes in both give to each
        ("earned", float),  # by those edges, and by the nodes in both
        # What the nodes in both add to the sums of the two groups' totals.
        ("size", float),
        ("volume", float),
        ("squares", float),
    ]
)


class Unions(NamedTuple):
    """The groups that touch the one in hand."""

    rows: Array  # of UNION; zeros when not in use
    place: Array  # each group's place in `rows`, or NONE
    count: Array  # one number: the rows in use


class Wishes(NamedTuple):
    """The groups that seek a partner, and what each group finds."""

    seekers: Array
    faint: Array  # marks the groups that would merge with each other at a loss,
    least_attraction: float  # if they attract each other more than this
    partners: Array
    gains: Array  # 0 for a group without a partner


@adaptive_kernel
def best_partners(
    first: int,
    last: int,
    graph: Graph,
    state: State,
    prices: Prices,
    indptr: Array,
    members: Array,
    wishes: Wishes,
) -> None:
    """Find for a span of the seekers the group that each would gain most by merging with."""
    count = len(state.groups)
    unions = Unions(np.zeros(count, UNION), np.full(count, NONE, np.int32), np.zeros(1, np.int64))
    for turn in range(first, last):
        group, unions.count[0] = wishes.seekers[turn], 0
        for place in range(indptr[group], indptr[group + 1]):
            soon = members[min(place + 3, len(members) - 1)]
            prefetch(graph.indices, graph.indptr[soon])
            prefetch(state.credit, graph.indptr[soon])
            prefetch(graph.weights, graph.indptr[soon])
            inside = _add_edges(graph, state, prices, members[place], unions)
            if state.counts[members[place]] > 1:
                _add_shared(graph, state, prices, members[place], group, inside, unions)
        _pick_partner(graph, state, group, unions, wishes)
        for place in range(unions.count[0]):
            used = unions.rows[place]
            unions.place[used["group"]] = NONE
            used["between"] = used["shared"] = used["earned"] = 0.0
            used["size"] = used["volume"] = used["squares"] = 0.0


@borrowing
def _pick_partner(graph: Graph, state: State, group: int, unions: Unions, wishes: Wishes) -> None:
    one, most = state.groups[group], 0.0
    alone = score_of(graph, one)
    for place in range(unions.count[0]):
        most = max(most, unions.rows[place]["between"] + unions.rows[place]["shared"])
    for place in range(unions.count[0]):
        union = unions.rows[place]
        faint = wishes.faint[group] and wishes.faint[union["group"]]
        if faint or union["between"] + union["shared"] >= CONTENDER * most:
            other = state.groups[union["group"]]
            gain = _merged(graph, one, other, union) - alone
            if faint:
                attraction = _attraction(graph, one, other, union) - wishes.least_attraction
                gain = max(gain, LAST_RESORT * attraction)
            if gain > wishes.gains[group]:
                wishes.partners[group], wishes.gains[group] = union["group"], gain


@borrowing
def _place_of(group: int, unions: Unions) -> int:
    new = unions.place[group] == NONE  # unforeseeable, so it is used without a branch
    unions.place[group] += new * (unions.count[0] + 1)
    unions.count[0] += new
    place = np.uint32(unions.place[group])
    unions.rows[place]["group"] = group
    return place


@borrowing
def _add_edges(graph: Graph, state: State, prices: Prices, node: int, unions: Unions) -> float:
    """Count a member's edges in the background. Return the weight of its others."""
    inside, price = graph.degrees[node], prices.edge - graph.log[state.counts[node]]
    start, stop = row(graph, node)
    for entry in range(start, stop):
        foresee(state, graph.indices[entry])
    for entry in range(start, stop):
        if state.credit[entry] == NONE:
            other, weight = graph.indices[entry], graph.weights[entry]
            inside -= weight
            earned = weight * (price - graph.log[state.counts[other]])
            for slot in range(*held(graph, state, other)):
                union = unions.rows[_place_of(state.slots[slot], unions)]
                union["between"] += weight
                union["earned"] += earned
    return inside


@borrowing
def _add_shared(
    graph: Graph, state: State, prices: Prices, node: int, own: int, inside: float, unions: Unions
) -> None:
    """Count a member that would have one membership fewer, and so a larger share in the rest."""
    count = state.counts[node]
    old, new = graph.degrees[node] / count, graph.degrees[node] / (count - 1)
    saved = prices.membership + prices.count[count] - prices.count[count - 1]
    saved += inside * (graph.log[count] - graph.log[count - 1])
    load = -_load(state.groups[own], old)
    for slot in range(*held(graph, state, node)):
        load += _load(state.groups[state.slots[slot]], old)
    for slot in range(*held(graph, state, node)):
        if state.slots[slot] != own:
            union = unions.rows[_place_of(state.slots[slot], unions)]
            rest = load - _load(state.groups[state.slots[slot]], old)
            union["earned"] += saved - (new - old) * rest
            union["shared"] += old
            union["size"] -= 1
            union["volume"] += new - 2 * old
            union["squares"] += new * new - 2 * old * old


@borrowing
def _load(group: Any, share: float) -> float:
    """Return what a group loses for a unit of a member's share."""
    return group["per_product"] * (group["volume"] - share)


@borrowing
def _merged(graph: Graph, one: Any, other: Any, union: Any) -> float:
    """Return the score of two groups as one, less what `other` scores on its own."""
    size = one["size"] + other["size"] + union["size"]
    weight = one["weight"] + other["weight"] + union["between"]
    volume = one["volume"] + other["volume"] + union["volume"]
    squares = one["squares"] + other["squares"] + union["squares"]
    whole = group_score(graph, size, weight, volume, squares) + union["earned"]
    return whole - score_of(graph, other)


@borrowing
def _attraction(graph: Graph, one: Any, other: Any, union: Any) -> float:
    """Return the weight between two groups that chance does not explain, for their volumes.

    It is above −1.
    """
    product = one["volume"] * other["volume"]
    return (union["between"] + union["shared"] - graph.chance * product) / sqrt(product)


@adaptive_kernel
def pair_off(
    order: Array, partners: Array, sizes: Array, most: int, heirs: Array, gained: Array
) -> None:
    """Merge at `most` so many groups with their partners in `order`, the smaller into the larger.

    A gain holds only while both stay much the same. So a group takes in a second one only if all
    that it has `gained` stays within half of its size.
    """
    for turn in range(len(order)):
        small, large = order[turn], partners[order[turn]]
        if sizes[small] > sizes[large]:
            small, large = large, small
        free = heirs[small] == small and heirs[large] == large and not gained[small]
        fits = not gained[large] or 2 * (gained[large] + sizes[small]) <= sizes[large]
        if free and fits and most:
            heirs[small] = large
            gained[large] += sizes[small]
            most -= 1
