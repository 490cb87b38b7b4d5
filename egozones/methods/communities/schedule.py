"""The order of the search's moves, from seeds to the groups that are worth listing."""

from math import log

import numpy as np

from egozones.kernels.communities.score import LEAST_SIZE
from egozones.methods.communities.model import upper_median
from egozones.methods.communities.prices import Pricing, exact, growing, lenient, spreading
from egozones.methods.communities.search import Search

ROUNDS = 12  # of growth, at most; each can double a group
FEW = 0.05  # a share of the groups
STILL = 0.01  # a share of the memberships
CLEAR = 2.0  # nats for each member; a group with fewer is faint
FAR_WEAKER = 1 / 3  # than the median group, for each member
RICH = 2.0  # triangles on one edge; more are seldom left over by chance
FRINGE = 0.006  # of the weight, for each nat that a member of the median group gains
WIDEST_FRINGE = 0.1
LUCK = log(1000)  # nats that about one random network in a thousand gains
CUT_LOSS = 0.15  # nats for a unit of weight, which halves regain once they can share nodes
PRUNING_LOSS = 0.03  # of the score; where weak groups hold more, they are sparse and not spurious


def improve(search: Search, order: np.ndarray) -> Search:
    """Grow the seeds, try again in what they leave over, and place the doubtful nodes."""
    search.plant_triangles(order)
    _grow(search, growing)
    _split(search)
    search.drop(_weak(search))
    _settle(search)
    _prune(search)
    if _may_be_sparse(search):
        search = max(search, _spread(search.copy(), order), key=Search.score)
    else:
        _fill_in(search, order)
    if not _stands_out(search):
        search.drop(np.ones(len(search), bool))
    if len(search):
        search.wake()
        search.sweep(lenient)
        search.drop(search.sizes < LEAST_SIZE)
    return search


def rescale(search: Search, resolution: float) -> None:
    """Merge or split at the least loss, until there are `resolution` times as many groups."""
    wanted = max(round(min(resolution * len(search), len(search.state.counts))), 1)
    while wanted < len(search):
        if not search.merge_closest(exact, len(search) - wanted):
            return
    while 0 < len(search) < wanted:
        if not search.split_weakest(exact, wanted - len(search)):
            return


def _may_be_sparse(search: Search) -> bool:
    """Return whether the nodes outside all groups weigh more than a fringe of strong groups."""
    if not len(search):
        return True
    fringe = min(FRINGE * upper_median(search.strengths() / search.sizes), WIDEST_FRINGE)
    return bool(np.average(search.state.counts == 0, weights=search.graph.degrees) > fringe)


def _stands_out(search: Search) -> bool:
    """Return whether the cover as a whole is past chance.

    Noise has a few groups that gain s nats in about one network of e^s. But they hold little of
    its weight, so the bar falls as the groups hold more, and a tiny network can still pass it.
    """
    held = 2 * search.state.groups["weight"].sum() / search.graph.degrees.sum()
    return bool(search.score() > (1 - held) * LUCK)


def _fill_in(search: Search, order: np.ndarray) -> None:
    """Seed the background again, for groups whose nodes all have others."""
    before = search.state.counts.copy()
    if search.plant_triangles(order, RICH):
        _grow(search, growing)
        search.wake(search.state.counts != before)
        search.sweep(exact)
        _prune(search)


def _spread(search: Search, order: np.ndarray) -> Search:
    """Seed the background again, spread the groups over all nodes, and let them settle.

    Where groups are sparse, their densest parts are local optima that only this can leave.
    """
    search.wake(search.state.counts == 0)
    search.plant_triangles(order)
    _grow(search, spreading)
    search = _join_faint(search)
    _split(search)
    _settle(search)
    search.drop(search.sizes < LEAST_SIZE)
    pruned = search.copy()
    _prune(pruned)
    return search if pruned.score() < (1 - PRUNING_LOSS) * search.score() else pruned


def _join_faint(search: Search) -> Search:
    """Merge faint groups at a loss, as long as regrowth makes up for it or the score is below 0."""
    score = search.score()
    for _ in range(ROUNDS):
        trial = search.copy()
        if not trial.merge(spreading, trial.strengths() < CLEAR * trial.sizes):
            break
        _grow(trial, spreading)
        before, score = score, trial.score()
        if score <= before and before > 0:
            break
        search = trial
    return search


def _grow(search: Search, pricing: Pricing) -> None:
    for _ in range(ROUNDS):
        moved, merged = _sweep_twice(search, pricing), search.merge(pricing)
        if merged <= FEW * len(search) and moved <= STILL * search.sizes.sum():
            break


def _sweep_twice(search: Search, pricing: Pricing) -> int:
    """Return how many nodes moved in the second sweep, which is needless if none did before."""
    return search.sweep(pricing) and search.sweep(pricing)


def _split(search: Search) -> None:
    if search.split(growing, CUT_LOSS):
        _grow(search, growing)


def _settle(search: Search) -> None:
    search.wake()
    _sweep_twice(search, exact)
    search.state.churn[:] += search.sizes  # the prices have changed for every pair
    search.merge(exact)


def _prune(search: Search) -> None:
    while search.drop(_weak(search)):
        pass


def _weak(search: Search) -> np.ndarray:
    """Mark the groups that chance explains, and the faint ones that are far weaker than most.

    R groups can be named in any order, which saves about log R on each.
    """
    sizes, strengths = search.sizes, search.strengths()
    ranked = -np.sort(-strengths[sizes >= LEAST_SIZE])
    savings = np.log(np.arange(len(ranked)) + 1)
    passing = np.flatnonzero(ranked + savings > 0)
    if not len(passing):
        return np.ones(len(search), bool)
    each = (strengths + savings[passing[-1]]) / sizes.clip(min=1)
    sound = (each > 0) & (sizes >= LEAST_SIZE)
    return ~sound | (each < min(FAR_WEAKER * upper_median(each[sound]), CLEAR))
