"""The order of the search's moves, from seeds to the groups that are worth listing."""

import numpy as np

from egozones.kernels.communities.score import LEAST_SIZE
from egozones.methods.communities.prices import Pricing, exact, growing, lenient, spreading
from egozones.methods.communities.search import Search

ROUNDS = 12  # of growth, at most; each can double a group
CALM = 0.05  # growth ends with a round that has this few changes for each group
FEW = 0.1  # a share of the nodes, or of the groups
FAINT = 1.0  # nats for each member, below which a group would rather merge than stay
CLEAR = 2.0  # nats for each member, above which a group stays however strong the others are


def improve(search: Search, order: np.ndarray) -> Search:
    """Grow the seeds, try again in what they leave over, and place the doubtful nodes."""
    search.plant_triangles(order)
    _grow(search, growing)
    _split(search)
    search.drop(_weak(search))
    _settle(search)
    search = _second_attempt(search, order)
    if len(search):
        search.state.awake[:] = True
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


def _second_attempt(first: Search, order: np.ndarray) -> Search:
    """Seed the background again, and spread all groups. Return the cover that scores better.

    Where groups are sparse, their densest parts are local optima that only this can leave.
    """
    second, outsiders = first.copy(), first.state.counts == 0
    second.plant_triangles(order)
    second.state.awake[outsiders] = True
    _grow(second, spreading)
    if outsiders.mean() <= FEW and np.count_nonzero(~_weak(second)) <= len(first):
        return first
    _split(second)
    _settle(second)
    return second if second.score() > first.score() else first


def _grow(search: Search, pricing: Pricing) -> None:
    slowed = False
    for _ in range(ROUNDS):
        moved = [search.sweep(pricing) for _ in range(2)]
        faint = search.strengths() < FAINT * search.sizes if slowed else None
        merged = search.merge(pricing, faint)
        if pricing is spreading and not slowed and merged <= FEW * len(search):
            slowed = True
        elif merged + moved[-1] <= CALM * len(search):
            break


def _split(search: Search) -> None:
    if search.split(growing):
        _grow(search, growing)


def _settle(search: Search) -> None:
    search.state.awake[:] = True
    search.sweep(exact)
    search.sweep(exact)
    search.state.churn[:] += search.sizes
    search.merge(exact)
    while search.drop(_weak(search)):
        pass


def _weak(search: Search) -> np.ndarray:
    """Mark the groups that chance explains, or that are far weaker for their size than most.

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
    middle = np.sort(each[sound])[np.count_nonzero(sound) // 2]
    return ~sound | (each < min(middle / 3, CLEAR))
