"""The prices of a move: the slopes of the score's shared terms, in each stage of the search."""

from collections.abc import Callable
from math import log

import numpy as np

from egozones.kernels.communities.score import MOST_MEMBERSHIPS, Graph, Prices
from egozones.kernels.communities.state import State

Pricing = Callable[[Graph, State], Prices]

COUNTS = np.arange(MOST_MEMBERSHIPS + 1)
UNSEEN = 0.5**COUNTS  # nodes added to those with each number of groups, so that any is possible
YOUNG_LEAVING = 0.5  # a community keeps at least half of its weight
PATIENCE = 12.0  # nats; enough to pass numbers of groups that no node has yet
FORBIDDING = 30.0  # nats; more than any membership costs


def exact(graph: Graph, state: State) -> Prices:
    """Return the slopes at this cover."""
    leaving, background = _outside(graph, state)
    rarity = -np.log(np.bincount(state.counts, minlength=len(COUNTS)) + UNSEEN)
    return Prices(
        edge=log(background / leaving**2) - 1,
        outsider=leaving - 1 - log(leaving),
        membership=log(max(state.groups["size"].sum(), 1)),
        count=rarity - graph.log_factorial[: len(COUNTS)],
        patience=0.0,
    )


def growing(graph: Graph, state: State) -> Prices:
    """Return the slopes at a grown cover, since young groups' own figures would hold them back.

    That cover holds every node, and at least half of the weight.
    """
    leaving = min(_outside(graph, state)[0], YOUNG_LEAVING)
    return Prices(
        edge=-log(leaving) - 1,
        outsider=0.0,
        membership=log(max(state.groups["size"].sum(), len(state.counts))),
        count=-graph.log_factorial[: len(COUNTS)],
        patience=0.0,
    )


def spreading(graph: Graph, state: State) -> Prices:
    """Return the prices of growth, but make every node that touches a group join one."""
    prices = growing(graph, state)
    prices.count[0] = FORBIDDING
    return prices


def lenient(graph: Graph, state: State) -> Prices:
    """Return the exact prices, but with cheaper memberships where most nodes have a group.

    The best single cover omits each membership that rests on an edge or two, though most such are
    real. So up to half of the cost of naming a group is waived.
    """
    prices = exact(graph, state)
    covered = np.count_nonzero(state.counts) / len(state.counts)
    waived = max(covered - 0.5, 0) * log(len(state.groups))
    return prices._replace(membership=prices.membership - waived, patience=PATIENCE)


def _outside(graph: Graph, state: State) -> tuple[float, float]:
    """Return the share of the members' weight, and of all weight, that is credited to no group."""
    total = graph.degrees.sum() / 2
    credited, volume = state.groups["weight"].sum(), state.groups["volume"].sum()
    leaving = (volume - 2 * credited + 2) / (volume + 2)
    return float(leaving), float((total - credited + 1) / (total + 1))
