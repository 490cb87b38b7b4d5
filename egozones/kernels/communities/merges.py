"""Find the pairs of groups that score better as one."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.communities.score import Graph, Prices, group_score, score_of
from egozones.kernels.communities.state import NONE, State, held, row

LAST_RESORT = 1e-6  # scales an attraction to less than any gain that matters

UNION = np.dtype(
    [
        ("group", np.int32),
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

    rows: Array  # of UNION
    place: Array  # each group's place in `rows`, or NONE
    count: Array  # one number: the rows in use


@adaptive_kernel
def best_partners(
    graph: Graph,
    state: State,
    prices: Prices,
    indptr: Array,
    members: Array,
    wanted: Array,
    faint: Array,
    least_attraction: float,
    unions: Unions,
    partners: Array,
    gains: Array,
) -> None:
    """Write, for each wanted group, the one that it would gain most by merging with, if any.

    Failing that, a `faint` group takes the faint one that attracts it most, if enough.
    """
    for turn in range(len(wanted)):
        group, unions.count[0] = wanted[turn], 0
        for place in range(indptr[group], indptr[group + 1]):
            inside = _add_edges(graph, state, prices, members[place], unions)
            if state.counts[members[place]] > 1:
                _add_shared(graph, state, prices, members[place], group, inside, unions)
        alone = score_of(graph, state.groups[group])
        for place in range(unions.count[0]):
            union = unions.rows[place]
            one, other = state.groups[group], state.groups[union["group"]]
            unions.place[union["group"]] = NONE
            gain = _merged(graph, one, other, union) - alone
            if faint[group] and faint[union["group"]]:
                attraction = _attraction(graph, one, other, union)
                gain = max(gain, LAST_RESORT * (attraction - least_attraction))
            if gain > gains[group] and union["group"] != group:
                partners[group], gains[group] = union["group"], gain


@borrowing
def _place_of(group: int, unions: Unions) -> int:
    if unions.place[group] == NONE:
        unions.place[group], new = unions.count[0], unions.rows[unions.count[0]]
        new["group"], new["shared"] = group, 0.0
        new["between"] = new["earned"] = new["size"] = new["volume"] = new["squares"] = 0.0
        unions.count[0] += 1
    return unions.place[group]


@borrowing
def _add_edges(graph: Graph, state: State, prices: Prices, node: int, unions: Unions) -> float:
    """Count a member's edges in the background. Return the weight of its others."""
    inside, price = graph.degrees[node], prices.edge - graph.log[state.counts[node]]
    for entry in range(*row(graph, node)):
        if state.credit[entry] == NONE:
            other, weight = graph.indices[entry], graph.weights[entry]
            inside -= weight
            for slot in range(*held(graph, state, other)):
                union = unions.rows[_place_of(state.slots[slot], unions)]
                union["between"] += weight
                union["earned"] += weight * (price - graph.log[state.counts[other]])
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
