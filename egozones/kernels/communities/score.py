"""A group's own part of the score, and what a change to the cover costs or earns."""

from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import borrowing

LEAST_SIZE = 3
MOST_MEMBERSHIPS = 64  # of one node; it bounds the work on a hub
NEVER = -1e9  # the worth of an edge in a group that has none

GROUP = np.dtype(
    [
        ("size", float),
        ("weight", float),  # of the edges credited to it
        ("volume", float),  # the sum of its members' shares of their degrees
        ("squares", float),  # the sum of those shares' squares
        # The slopes of its score, which `refit` keeps up to date.
        ("per_edge", float),  # gained for a unit of weight
        ("per_pair", float),  # lost for a pair of members
        ("per_product", float),  # lost for a unit of the product of two members' shares
        ("per_member", float),  # lost for a new member, whatever its edges
    ]
)


class Graph(NamedTuple):
    """A network's rows, and what stays fixed during a search."""

    indptr: Array
    indices: Array
    weights: Array  # at most 1
    mirror: Array  # the same edge's entry in the other end's row
    degrees: Array  # weighted
    chance: float  # two nodes' expected weight, over the product of their degrees
    log: Array  # of the whole numbers, with 0 for 0
    log_factorial: Array


class Prices(NamedTuple):
    """The slopes of the score's terms that all groups share."""

    edge: float  # gained for a unit of weight that leaves the background
    outsider: float  # gained for a unit of degree of a node in no group
    membership: float  # lost for a membership
    count: Array  # lost for a node, by its number of memberships
    patience: float  # a choice of groups that is this far behind the best is not extended


@borrowing
def products(volume: float, squares: float) -> float:
    """Return the sum over a group's pairs of the product of their shares."""
    return max((volume * volume - squares) / 2, 1e-18)


@borrowing
def crowding(weight: float, size: float) -> float:
    """Return the likelihood that a group gains because a pair can be linked only once."""
    pairs = size * (size - 1) / 2
    if weight >= pairs:
        return pairs
    return weight + (pairs - weight) * log(1 - weight / pairs)


@borrowing
def group_score(graph: Graph, size: float, weight: float, volume: float, squares: float) -> float:
    """Return the terms of the score that depend on one group's totals alone."""
    naming = graph.log_factorial[int(size)] - graph.log[int(size)]
    if weight <= 0:
        return naming
    lift = log(weight / (graph.chance * products(volume, squares)))
    return weight * lift + crowding(weight, size) + naming


@borrowing
def score_of(graph: Graph, group: Any) -> float:
    return group_score(graph, group["size"], group["weight"], group["volume"], group["squares"])


@borrowing
def refit(graph: Graph, group: Any) -> None:
    """Work out a group's slopes from its totals."""
    size, weight = group["size"], group["weight"]
    if weight <= 0 or size < 2:
        group["per_edge"], group["per_product"] = NEVER, 0.0
        return
    rate = weight / products(group["volume"], group["squares"])
    density = weight / (size * (size - 1) / 2 + 1)  # one pair more keeps a clique's slope finite
    fullness = -log(max(1 - density, 1e-9))
    group["per_edge"] = log(rate / graph.chance) + 1 + fullness
    group["per_pair"] = fullness - density
    group["per_product"] = rate
    group["per_member"] = size * group["per_pair"] - graph.log[int(size)]


@borrowing
def count_member(group: Any, share: float, sign: int) -> None:
    """Add a member to a group's totals or, with sign −1, take it away."""
    group["size"] += sign
    group["volume"] += sign * share
    group["squares"] += sign * share * share
