"""Let each node choose its groups afresh, given the groups of all the others."""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.communities.score import (
    MOST_MEMBERSHIPS,
    Graph,
    Prices,
    count_member,
    refit,
)
from egozones.kernels.communities.state import (
    AWAKE,
    NONE,
    State,
    foresee,
    held,
    hold,
    nudge,
    row,
)

AHEAD = 20  # entries, whose groups are loaded while others are counted
SLEEP = 8  # a node wakes at one nudge for so many edges

CANDIDATE = np.dtype(
    [
        ("group", np.uint32),
        ("link", np.uint32),  # the last of the node's edges into it, in `links`; 0 for none
        ("weight", float),  # of those edges that no chosen group has taken
        ("dilution", float),  # what they lose because their far ends have several groups
        ("per_edge", float),
        ("load", float),  # what the node's whole degree would cost it
        ("fee", float),
    ]
)
LINK = np.dtype([("entry", np.uint32), ("before", np.uint32)])  # into the same candidate


class Desk(NamedTuple):
    """Room for one node's choice."""

    candidates: Array  # the groups of its neighbours; zeros when not in use
    place: Array  # each group's place among the candidates, or NONE
    links: Array  # of LINK
    chosen: Array  # the groups that it picks, best first
    pick: Array  # for each of its edges, the first pick that holds the far end


@adaptive_kernel
def sweep(graph: Graph, state: State, prices: Prices, first: int, last: int, desk: Desk) -> int:
    """Visit the nodes of a span that are awake. Return how many changed their groups."""
    moved = 0
    for node in range(first, last):
        start, stop = row(graph, node)
        if state.nudges[node] >= min((stop - start) // SLEEP + 1, AWAKE):
            state.nudges[node] = 0
            if _is_enclosed(graph, state, node):
                continue
            found = _gather(graph, state, node, desk)
            _price(graph, state, prices, node, found, desk)
            count = _choose(graph, state, prices, node, found, desk)
            for place in range(found):
                used = desk.candidates[place]
                desk.place[used["group"]] = NONE
                used["link"], used["weight"], used["dilution"] = 0, 0.0, 0.0
            _credit_edges(graph, state, node, count, desk)
            if _differs(graph, state, node, count, desk):
                _move(graph, state, node, count, desk)
                moved += 1
    return moved


@borrowing
def _is_enclosed(graph: Graph, state: State, node: int) -> bool:
    """Return whether a node's one group has all its edges, which are enough to keep it there."""
    if state.counts[node] != 1 or graph.degrees[node] < 2:
        return False
    for entry in range(*row(graph, node)):
        if state.credit[entry] == NONE:
            return False
    return True


@borrowing
def _gather(graph: Graph, state: State, node: int, desk: Desk) -> int:
    """List the neighbours' groups as candidates, and return their number."""
    start, stop = row(graph, node)
    found, link = 0, 1
    for entry in range(start, stop):
        other, weight = graph.indices[entry], graph.weights[entry]
        foresee(state, graph.indices[min(entry + AHEAD, len(graph.indices) - 1)])
        desk.pick[entry - start] = MOST_MEMBERSHIPS
        dilution = weight * graph.log[state.counts[other]]
        for slot in range(*held(graph, state, other)):
            group = state.slots[slot]
            new = desk.place[group] == NONE  # unforeseeable, so it is used without a branch
            desk.place[group] += new * (found + 1)
            found += new
            candidate = desk.candidates[np.uint32(desk.place[group])]
            candidate["group"] = group
            prefetch(state.groups, group)
            candidate["weight"] += weight
            candidate["dilution"] += dilution
            desk.links[link]["entry"], desk.links[link]["before"] = entry, candidate["link"]
            candidate["link"] = link
            link += 1
    return found


@borrowing
def _price(graph: Graph, state: State, prices: Prices, node: int, found: int, desk: Desk) -> None:
    degree = graph.degrees[node]
    for place in range(found):
        candidate = desk.candidates[place]
        group = state.groups[candidate["group"]]
        candidate["per_edge"] = group["per_edge"] + prices.edge
        candidate["load"] = degree * group["per_product"] * group["volume"]
        candidate["fee"] = group["per_member"] + prices.membership
    for slot in range(*held(graph, state, node)):  # the node makes no pair with itself
        if desk.place[state.slots[slot]] != NONE:
            candidate = desk.candidates[desk.place[state.slots[slot]]]
            group = state.groups[state.slots[slot]]
            candidate["load"] -= degree * group["per_product"] * degree / state.counts[node]
            candidate["fee"] -= group["per_pair"]


@borrowing
def _choose(graph: Graph, state: State, prices: Prices, node: int, found: int, desk: Desk) -> int:
    """Pick candidates greedily, and return the number of picks at which the score is highest."""
    best, best_count = prices.outsider * graph.degrees[node] - prices.count[0], 0
    earned = weight = load = 0.0
    for count in range(1, min(found, MOST_MEMBERSHIPS) + 1):
        place = _best_candidate(graph, max(count, state.counts[node]), found, desk)
        if place == NONE:
            break
        pick = desk.candidates[place]
        earned += pick["weight"] * pick["per_edge"] - pick["dilution"] - pick["fee"]
        weight += pick["weight"]
        load += pick["load"]
        value = earned - weight * graph.log[count] - load / count - prices.count[count]
        if value > best:
            best, best_count = value, count
        elif value + prices.patience <= best and count >= state.counts[node]:
            break
        desk.chosen[count - 1] = pick["group"]
        _take_edges(graph, state, node, pick["link"], count - 1, desk)
    return best_count


@borrowing
def _best_candidate(graph: Graph, count: int, found: int, desk: Desk) -> int:
    """Return the place of the candidate that is worth most to a node with `count` groups."""
    best, best_place, share = -np.inf, NONE, 1 / count
    for place in range(found):
        candidate = desk.candidates[place]
        earned = candidate["weight"] * (candidate["per_edge"] - graph.log[count])
        value = earned - candidate["dilution"] - candidate["load"] * share - candidate["fee"]
        if value > best and candidate["weight"] > 0:
            best, best_place = value, place
    return best_place


@borrowing
def _take_edges(graph: Graph, state: State, node: int, link: int, pick: int, desk: Desk) -> None:
    """Give a pick the edges into it that are left, and take them from the other candidates."""
    start, _ = row(graph, node)
    while link:
        entry, link = desk.links[link]["entry"], desk.links[link]["before"]
        if desk.pick[entry - start] > pick:
            desk.pick[entry - start] = pick
            other, weight = graph.indices[entry], graph.weights[entry]
            for slot in range(*held(graph, state, other)):
                candidate = desk.candidates[np.uint32(desk.place[state.slots[slot]])]
                candidate["weight"] -= weight
                candidate["dilution"] -= weight * graph.log[state.counts[other]]


@borrowing
def _credit_edges(graph: Graph, state: State, node: int, count: int, desk: Desk) -> None:
    start, stop = row(graph, node)
    for entry in range(start, stop):
        pick, before = desk.pick[entry - start], state.credit[entry]
        group = desk.chosen[pick] if pick < count else NONE
        if group != before:
            if before != NONE:
                state.groups[before]["weight"] -= graph.weights[entry]
            if group != NONE:
                state.groups[group]["weight"] += graph.weights[entry]
            state.credit[entry] = state.credit[graph.mirror[entry]] = group


@borrowing
def _differs(graph: Graph, state: State, node: int, count: int, desk: Desk) -> bool:
    kept = 0
    for slot in range(*held(graph, state, node)):
        for pick in range(count):
            kept += 1 if desk.chosen[pick] == state.slots[slot] else 0
    return not kept == count == state.counts[node]


@borrowing
def _move(graph: Graph, state: State, node: int, count: int, desk: Desk) -> None:
    """Put the node in its first `count` picks, and nudge its neighbours across the background."""
    for slot in range(*held(graph, state, node)):
        group = state.groups[state.slots[slot]]
        count_member(group, graph.degrees[node] / state.counts[node], -1)
        state.churn[state.slots[slot]] += 1
        refit(graph, group)
    for pick in range(count):
        group = state.groups[desk.chosen[pick]]
        count_member(group, graph.degrees[node] / count, 1)
        state.churn[desk.chosen[pick]] += 1
        refit(graph, group)
    hold(graph, state, node, desk.chosen, count)
    for entry in range(*row(graph, node)):
        other = graph.indices[entry]
        if state.credit[entry] == NONE or state.counts[other] > 1:
            nudge(state, other)
