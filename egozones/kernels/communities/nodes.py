"""Let each node weigh its neighbours' groups, given the memberships of all other nodes."""

from math import exp, inf, log
from typing import Any, NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.communities.state import (
    MOST_MEMBERSHIPS,
    NONE,
    Rows,
    Slots,
    foresee,
    held,
    note_spread,
    room,
    row,
)

DECIDE, APPLY = 1, 2
STIR = 0.05  # a node is visited once this share of its neighbours has changed
UNLIKELY = 0.2  # a membership is forgotten below this share of the node's likeliest
OPTIONS = 16  # the most groups that a node keeps in mind, for each that it is expected to have
NEGLIGIBLE = 5.0  # nats behind the best choice
PATIENCE = 12.0  # nats behind the best choice, at which no further group is tried

# A group's totals, and what a node gains or loses in nats by being in it.
GROUP = np.dtype(
    [
        ("size", float),
        ("volume", float),
        ("per_edge", float),  # gained for a unit of weight that goes to its members
        ("per_dilution", float),  # lost of that, for each nat by which an end is spread
        ("per_volume", float),  # lost for a unit of the product of the two volumes
        ("per_full_edge", float),  # gained in a dense group, where a pair is linked only once
        ("per_member", float),  # lost there for each of its members
        ("fee", float),  # lost for naming the group
        ("surroundings", float),  # what `per_edge` lacks because the group's neighbourhood is dense
    ]
)
CANDIDATE = np.dtype(
    [
        ("group", np.uint32),
        ("link", np.uint32),  # the last of its edges whose far end has other groups; 0 for none
        ("weight", float),  # of the node's edges into it that no chosen group has taken
        ("dilution", float),  # the same, times the logarithm of the far ends' spread
        ("before", float),  # the node's probability of being in it, so far
        ("load", float),  # lost for the edges that the node's whole volume should have into it
        ("crowd", float),  # lost for its other members
        ("worth", float),  # of a choice that ends with it
        ("odds", float),
    ]
)
LINK = np.dtype([("entry", np.uint32), ("previous", np.uint32), ("probability", float)])


class Prices(NamedTuple):
    """`counts[part, c]` is lost by a node with c groups, and the last column for any more."""

    groups: Array  # of GROUP
    parts: Array  # each node's part of the network
    counts: Array
    outsiders: Array  # gained in each part for a unit of volume of a node in no group
    sharing: float  # 1 if a node's groups share the terms of dense groups, and 0 if each has all


class Turns(NamedTuple):
    """The nodes in batches. A batch's nodes all decide before any of them changes."""

    order: Array
    ends: Array  # of the batches in `order`
    unrest: Array  # the change around each node since its last visit
    changes: Array  # each node's change at its last turn
    pending: Array  # the same beside `order`, until the batch is applied


class Scratch(NamedTuple):
    candidates: Array  # the groups of a node's neighbours
    place: Array  # each group's place among the candidates, or NONE
    links: Array  # of LINK
    left: Array  # the part of each of the node's edges that no chosen group has taken
    chosen: Array  # places among the candidates, best first


@adaptive_kernel
def sweep(
    first: int,
    last: int,
    steps: int,
    rows: Rows,
    state: Slots,
    decided: Slots,
    prices: Prices,
    turns: Turns,
    most_edges: int,
) -> None:
    """Give a span of the nodes their turn. Threads can share a batch's step DECIDE."""
    count, changes = len(prices.groups) if steps & DECIDE else 0, turns.pending
    scratch = Scratch(
        np.empty(count, CANDIDATE),
        np.full(count, NONE, np.int32),
        np.empty(min(most_edges * min(count, MOST_MEMBERSHIPS), len(state.slots)) + 1, LINK),
        np.empty(most_edges),
        np.empty(MOST_MEMBERSHIPS, np.int64),
    )
    for batch in range(len(turns.ends)):
        stop = max(first, min(turns.ends[batch], last))
        if steps & DECIDE:
            for turn in range(first, stop):
                soon = rows.indptr[turns.order[min(turn + 4, stop - 1)]]
                prefetch(rows.indices, soon)
                prefetch(rows.weights, soon)
                changes[turn] = 0.0
                if _is_stirred(rows, turns, turns.order[turn]):
                    foresee(rows, state, turns.order[min(turn + 1, stop - 1)])
                    node = turns.order[turn]
                    changes[turn] = _decide(rows, state, decided, prices, node, scratch)
        if steps & APPLY:
            for turn in range(first, stop):
                turns.changes[turns.order[turn]] = changes[turn]
                if changes[turn] > 0:
                    _apply(rows, state, decided, prices.groups, turns.order[turn])
        first = stop


@borrowing
def _is_stirred(rows: Rows, turns: Turns, node: int) -> bool:
    unrest = float(turns.unrest[node])
    if unrest < inf:
        for entry in range(*row(rows, node)):
            unrest += float(rows.weights[entry]) * float(turns.changes[rows.indices[entry]])
    stirred = unrest > STIR * rows.volumes[node]
    turns.unrest[node] = 0.0 if stirred else unrest
    return stirred


@borrowing
def _decide(
    rows: Rows, state: Slots, decided: Slots, prices: Prices, node: int, scratch: Scratch
) -> float:
    """Write a node's new memberships into `decided`, and return how much they differ."""
    found = _gather(rows, state, prices.groups, node, scratch)
    if found == 1 and rows.volumes[node] >= 2:  # a member with all its edges in one group stays
        only = scratch.candidates[0]
        if only["before"] * only["weight"] > (1 - STIR) * rows.volumes[node]:
            scratch.place[only["group"]] = NONE
            return 0.0
    total = _weigh(rows, state, prices, node, found, scratch)
    likeliest = whole = kept = 0.0
    for place in range(found):
        likeliest = max(likeliest, scratch.candidates[place]["odds"])
        whole += scratch.candidates[place]["odds"]
    most = min(room(rows, node), int(OPTIONS * max(whole / total, 1.0)))
    count, least = most + 1, UNLIKELY * max(likeliest, total - whole)
    while count > most:
        count, kept = 0, 0.0
        for place in range(found):
            candidate = scratch.candidates[place]
            if candidate["odds"] > least:
                count, kept = count + 1, kept + candidate["odds"]
            else:
                candidate["odds"] = 0.0
        least *= 1.25
    scale = max(min(whole, total) / kept, 1.0) / total if count else 0.0  # makes up for the rest
    decided.counts[node] = count
    slot, change = held(rows, decided, node)[0], 0.0
    for place in range(found):
        candidate = scratch.candidates[place]
        scratch.place[candidate["group"]] = NONE
        change += abs(candidate["odds"] * scale - candidate["before"])
        if candidate["odds"] > 0:
            decided.slots[slot]["group"] = candidate["group"]
            decided.slots[slot]["probability"] = candidate["odds"] * scale
            slot += 1
    note_spread(decided, node, kept * scale)
    return change / max(kept * scale, 1.0)


@borrowing
def _enlist(scratch: Scratch, group: int, place: int) -> None:
    scratch.place[group] = place
    new = scratch.candidates[place]
    new["group"], new["link"], new["weight"], new["dilution"] = group, 0, 0.0, 0.0
    new["before"], new["odds"], new["worth"] = 0.0, 0.0, 0.0


@borrowing
def _gather(rows: Rows, state: Slots, groups: Array, node: int, scratch: Scratch) -> int:
    """List the node's and its neighbours' groups as candidates, and return their number."""
    found, link = 0, 1
    for slot in range(*held(rows, state, node)):
        _enlist(scratch, state.slots[slot]["group"], found)
        scratch.candidates[found]["before"] = state.slots[slot]["probability"]
        found += 1
    start, stop = row(rows, node)
    for entry in range(start, stop):
        other, weight = rows.indices[entry], float(rows.weights[entry])
        first, last = held(rows, state, other)
        diluted = float(state.log_spread[other]) if last > first + 1 else 0.0
        scratch.left[entry - start] = 1.0
        for slot in range(first, last):
            group, probability = state.slots[slot]["group"], float(state.slots[slot]["probability"])
            if scratch.place[group] == NONE:
                _enlist(scratch, group, found)
                prefetch(groups, group)
                found += 1
            candidate = scratch.candidates[np.uint32(scratch.place[group])]
            candidate["weight"] += weight * probability
            if diluted > 0:
                candidate["dilution"] += weight * probability * diluted
                noted = scratch.links[link]
                noted["entry"], noted["probability"] = entry, probability
                noted["previous"], candidate["link"] = candidate["link"], link
                link += 1
    return found


@borrowing
def _weigh(
    rows: Rows, state: Slots, prices: Prices, node: int, found: int, scratch: Scratch
) -> float:
    """Give each candidate the odds that the node is in it, and return the odds of all choices.

    The node picks one group after another, each time the best. The choices that count are no
    group, and each run of picks followed by any one further group. A choice of c groups is worth
    gain − loss · ln c − load / c, each summed over its groups, less the price of having c.
    """
    volume, spread, part = rows.volumes[node], float(state.spread[node]), prices.parts[node]
    for place in range(found):
        candidate = scratch.candidates[place]
        group = prices.groups[candidate["group"]]
        others = group["volume"] - candidate["before"] * volume / spread
        candidate["load"] = volume * others * group["per_volume"]
        candidate["crowd"] = (group["size"] - candidate["before"]) * group["per_member"]
    best, total, previous = prices.outsiders[part] * volume - prices.counts[part, 0], 1.0, -inf
    gains = losses = loads = 0.0  # of the picks so far
    for count in range(1, min(found, MOST_MEMBERSHIPS) + 1):
        logarithm = log(count)
        gains += logarithm  # the same groups could have been picked in any order
        price = prices.counts[part, min(count, prices.counts.shape[1] - 1)]
        likely, log_likely = max(count, spread), max(logarithm, float(state.log_spread[node]))
        top, pick, merit, picked = -inf, NONE, -inf, (0.0, 0.0, 0.0)
        for place in range(found):
            candidate = scratch.candidates[place]
            candidate["worth"] = -inf
            if candidate["weight"] > 1e-9:
                gain, loss, load = _terms(candidate, prices)
                worth = gains + gain - (losses + loss) * logarithm - (loads + load) / count - price
                candidate["worth"], top = worth, max(top, worth)
                if gain - loss * log_likely - load / likely > merit:
                    pick, merit = place, gain - loss * log_likely - load / likely
                    picked = gain, loss, load
        if pick == NONE or (top < min(best - PATIENCE, previous) and count >= spread):
            break
        if count == 1:  # in no group, the node would still lie in this one's neighbourhood
            first = scratch.candidates[pick]
            best -= first["weight"] * prices.groups[first["group"]]["surroundings"]
        if top > best - NEGLIGIBLE:
            total = _add_odds(total, best, max(best, top), count - 1, found, scratch)
        best, previous, scratch.chosen[count - 1] = max(best, top), top, pick
        gains, losses, loads = gains + picked[0], losses + picked[1], loads + picked[2]
        _take_edges(rows, state, node, pick, scratch)
    return total


@borrowing
def _terms(candidate: Any, prices: Prices) -> tuple[float, float, float]:
    """Return a candidate's gain, loss and load."""
    group, weight = prices.groups[candidate["group"]], candidate["weight"]
    dense = weight * group["per_full_edge"] - candidate["crowd"]
    gain = weight * group["per_edge"] - candidate["dilution"] * group["per_dilution"] - group["fee"]
    load = candidate["load"] - dense * prices.sharing
    return gain + dense * (1 - prices.sharing), weight * group["per_dilution"], load


@borrowing
def _add_odds(
    total: float, before: float, best: float, picks: int, found: int, scratch: Scratch
) -> float:
    """Add the choices of one length. All odds are relative to the best choice so far."""
    scale, added = exp(before - best), 0.0
    for place in range(found):
        candidate = scratch.candidates[place]
        candidate["odds"] *= scale
        if candidate["worth"] > best - NEGLIGIBLE:
            odds = exp(candidate["worth"] - best)
            candidate["odds"] += odds
            added += odds
    for pick in range(picks):
        scratch.candidates[scratch.chosen[pick]]["odds"] += added
    return total * scale + added


@borrowing
def _take_edges(rows: Rows, state: Slots, node: int, pick: int, scratch: Scratch) -> None:
    """Let a pick explain its edges, so that the far ends' other groups no longer can."""
    start, link = row(rows, node)[0], scratch.candidates[pick]["link"]
    while link:
        entry, taken = np.int64(scratch.links[link]["entry"]), scratch.links[link]["probability"]
        other, before = rows.indices[entry], scratch.left[entry - start]
        after, link = max(before - taken, 0.0), scratch.links[link]["previous"]
        scratch.left[entry - start] = after
        for slot in range(*held(rows, state, other)):
            probability = float(state.slots[slot]["probability"])
            lost = float(rows.weights[entry]) * (min(probability, before) - min(probability, after))
            candidate = scratch.candidates[np.uint32(scratch.place[state.slots[slot]["group"]])]
            candidate["weight"] -= lost
            candidate["dilution"] -= lost * float(state.log_spread[other])
    scratch.candidates[pick]["weight"] = 0.0


@borrowing
def _count(rows: Rows, state: Slots, groups: Array, node: int, sign: int) -> None:
    """Add a node to its groups' totals or, with sign −1, take it away."""
    share = rows.volumes[node] / float(state.spread[node])
    for slot in range(*held(rows, state, node)):
        group, probability = state.slots[slot]["group"], float(state.slots[slot]["probability"])
        groups[group]["size"] += sign * probability
        groups[group]["volume"] += sign * probability * share


@borrowing
def _apply(rows: Rows, state: Slots, decided: Slots, groups: Array, node: int) -> None:
    _count(rows, state, groups, node, -1)
    state.counts[node], state.spread[node] = decided.counts[node], decided.spread[node]
    state.log_spread[node] = decided.log_spread[node]
    for slot in range(*held(rows, state, node)):
        state.slots[slot] = decided.slots[slot]
    _count(rows, state, groups, node, 1)
