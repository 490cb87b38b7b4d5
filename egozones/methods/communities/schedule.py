"""The order of the search's moves, from seeds to the groups that are worth listing."""

import numpy as np

from egozones.methods.communities.search import LEAST_SIZE, Search

BATCHES = 2
ROUNDS = 12
CALM = 0.02
FAINT = 1 / 3
CLEAR = 2.0
SETTLINGS = 2


def improve(search: Search, order: np.ndarray) -> None:
    """Seed the background with triangles, grow all seeds, and keep the groups that hold up."""
    for batch in range(BATCHES):
        if search.plant_triangles(order) or not batch:
            _grow(search)
            if search.split():
                _grow(search)
            _settle(search)
    while search.drop(_weak(search)):
        pass


def _grow(search: Search) -> None:
    search.growing = True
    for _ in range(ROUNDS):
        moved = [search.sweep() for _ in range(2)]
        if search.merge() + moved[-1] <= CALM * len(search):
            break


def _settle(search: Search) -> None:
    search.growing = False
    for _ in range(SETTLINGS):
        search.drop(_weak(search))
        search.state.awake[:] = True
        search.sweep()
        search.sweep()
        search.merge()


def _weak(search: Search) -> np.ndarray:
    """Mark the groups that chance explains, or that are far weaker for their size than most."""
    sizes = search.sizes
    each = search.strengths() / sizes.clip(min=1)
    sound = (each > 0) & (sizes >= LEAST_SIZE)
    if sound.any() and not search.growing:
        sound &= each >= min(np.median(each[sound]) * FAINT, CLEAR)
    return ~sound
