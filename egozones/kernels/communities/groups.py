"""Walk through each group's edges: what it holds, and which groups it is linked with."""

from math import inf, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.communities.state import Rows, Slots, foresee, held, row

TALLY = np.dtype(
    [
        ("weight", float),  # of the edges inside; an edge in several groups is split among them
        ("dilution", float),  # the same, times the logarithm of both ends' spread
        ("edges", float),  # their number
        ("kept", float),  # their weight, times both ends' shares in the group
        ("surroundings", float),  # its rate of links with other groups, averaged over those links
    ]
)
LINK = np.dtype([("other", np.uint32), ("weight", np.float32), ("shared", np.float32)])
_SUM = np.dtype([("own", float), ("weight", float), ("squares", float), ("shared", float)])


class Members(NamedTuple):
    """Group g's nodes are `nodes[indptr[g]:indptr[g + 1]]`, in ascending order."""

    indptr: Array
    nodes: Array
    probabilities: Array


@adaptive_kernel
def survey(
    first: int,
    last: int,
    rows: Rows,
    state: Slots,
    members: Members,
    volumes: Array,
    background: Array,
    tallies: Array,
    counts: Array,
    every: bool,
) -> Array:
    """Fill in the `tallies` of a span of groups, and return their links, `counts[g]` of group g.

    A link is the weight between two groups that no group explains, and the nodes that they share.
    Unless `every` link is wanted, a group has only the one farthest above its `background` rate.
    """
    sums, near = np.zeros(len(volumes), _SUM), np.empty(len(volumes) + 1, np.uint32)
    links, listed = np.empty(last - first, LINK), 0
    for group in range(first, last):
        found, tally = 0, tallies[group]
        for place in range(members.indptr[group], members.indptr[group + 1]):
            _foresee_members(rows, state, members.nodes, place)
            node, probability = members.nodes[place], float(members.probabilities[place])
            found = _visit(rows, state, node, probability, group, tally, sums, near, found)
        if listed + (found if every else 1) > len(links):
            longer = np.empty(2 * (listed + found + 1), LINK)
            for place in range(listed):
                longer[place] = links[place]
            links = longer
        before, outside, rates, best = listed, 1e-300, 0.0, -inf
        per_node = volumes[group] / max(members.indptr[group + 1] - members.indptr[group], 1) / 2
        for place in range(found):
            other, both = near[place], sums[near[place]]
            pairs = volumes[group] * volumes[other] + 1e-300
            outside += both["weight"]
            rates += (both["weight"] * both["weight"] - both["squares"]) / pairs
            excess = both["weight"] + both["shared"] * per_node - background[group] * pairs
            if every or excess / sqrt(pairs) > best:
                listed, best = (listed if every else before) + 1, excess / sqrt(pairs)
                link = links[listed - 1]
                link["other"], link["weight"] = other, both["weight"]
                link["shared"] = both["shared"]
            both["weight"], both["squares"], both["shared"] = 0.0, 0.0, 0.0
        tally["surroundings"], counts[group] = rates / outside, listed - before
    return links[:listed]


@borrowing
def _foresee_members(rows: Rows, state: Slots, nodes: Array, place: int) -> None:
    """Start to load what the next three members need. Each step tells where the next one is."""
    last = len(nodes) - 1
    prefetch(rows.indptr, nodes[min(place + 3, last)])
    for entry in row(rows, nodes[min(place + 2, last)]):
        prefetch(rows.indices, entry)
        prefetch(rows.weights, entry)
    foresee(rows, state, nodes[min(place + 1, last)])


@borrowing
def _visit(
    rows: Rows,
    state: Slots,
    node: int,
    probability: float,
    group: int,
    tally: Any,
    sums: Array,
    near: Array,
    found: int,
) -> int:
    """Count one member's edges, and return how many groups `near` lists after that."""
    spread, inside, diluted, kept, edges = float(state.spread[node]), 0.0, 0.0, 0.0, 0.0
    for slot in range(*held(rows, state, node)):
        other, own = state.slots[slot]["group"], float(state.slots[slot]["probability"])
        sums[other]["own"], both = own, min(own + probability, spread) - 1
        if other != group and both > 0:
            near[found] = other
            found += sums[other]["weight"] + sums[other]["shared"] == 0
            sums[other]["shared"] += both * 2 / max(spread, 2.0)  # c groups need c − 1 links
    for entry in range(*row(rows, node)):
        far, weight = rows.indices[entry], float(rows.weights[entry]) * probability
        (start, stop), common, fellow = held(rows, state, far), 0.0, 0.0
        for slot in range(start, stop):
            other, theirs = state.slots[slot]["group"], float(state.slots[slot]["probability"])
            common += sums[other]["own"] * theirs
            fellow += theirs if other == group else 0.0
        their_spread = float(state.spread[far]) if stop > start + 1 else 1.0
        if fellow > 0:
            credit = weight * fellow / max(common, 1.0)
            inside, kept = inside + credit, kept + weight * fellow / their_spread
            diluted += credit * float(state.log_spread[far]) if stop > start + 1 else 0.0
            edges += fellow
        if common < 0.99:
            weight *= (1 - common) / (spread * their_spread - common)
            for slot in range(start, stop):
                other = state.slots[slot]["group"]
                if other != group:
                    part = weight * float(state.slots[slot]["probability"])
                    near[found] = other
                    found += sums[other]["weight"] + sums[other]["shared"] == 0
                    sums[other]["weight"] += part
                    sums[other]["squares"] += part * part
    for slot in range(*held(rows, state, node)):
        sums[state.slots[slot]["group"]]["own"] = 0.0
    tally["weight"] += inside / 2
    tally["dilution"] += diluted
    tally["edges"] += probability * edges / 2
    tally["kept"] += kept / spread / 2
    return found


@adaptive_kernel
def pair_off(seekers: Array, partners: Array, sizes: Array, most: int, heirs: Array) -> None:
    """Merge up to `most` pairs in the given order, the smaller group into the larger.

    A group takes in several, up to twice its own size.
    """
    gained = np.zeros(len(heirs))
    for place in range(len(seekers)):
        large, small = seekers[place], partners[place]
        if sizes[large] < sizes[small]:
            large, small = small, large
        free = heirs[large] == large and heirs[small] == small and gained[small] == 0
        if most and free and gained[large] + sizes[small] <= 2 * sizes[large]:
            heirs[small], most = large, most - 1
            gained[large] += sizes[small]
