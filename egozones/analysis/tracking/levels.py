"""Which level of each snapshot's hierarchy to follow."""

from collections.abc import Sequence

import numpy as np

from egozones.analysis.tracking.links import Step
from egozones.core.cover import Cover


def at_level(cover: Cover, level: int) -> Cover:
    """Return a level, or the nearest that there is: snapshots differ in their number of levels."""
    levels = cover.levels
    return levels[max(-len(levels), min(level, len(levels) - 1))]


def steady_levels(covers: Sequence[Cover], places: Sequence[np.ndarray]) -> list[Cover]:
    """Choose levels of one scale, since a change of scale would show as merges or splits.

    The snapshot whose groups are of middling size keeps its level. From there outward, each takes
    the level most like the last one chosen, or its own among equals. `places` are those of `Step`.
    """
    chosen = list(covers)
    filled = [at for at, cover in enumerate(covers) if len(cover)]
    if not filled or all(len(cover.levels) == 1 for cover in covers):
        return chosen
    anchor = sorted(filled, key=lambda at: covers[at].sizes.mean())[(len(filled) - 1) // 2]
    for at in (*range(anchor + 1, len(covers)), *range(anchor - 1, -1, -1)):
        levels = [covers[at], *covers[at].levels]
        if at > anchor:
            steps = [Step(chosen[at - 1], level, places[at - 1]) for level in levels]
        else:
            steps = [Step(level, chosen[at + 1], places[at]) for level in levels]
        chosen[at] = levels[int(np.argmax(list(map(_likeness, steps))))]
    return chosen


def _likeness(step: Step) -> float:
    """Sum, over both covers, the mean over memberships of their group's best Jaccard index."""
    pairs, total = step.overlapping(), 0.0
    for groups, cover in ((pairs.old, step.before), (pairs.new, step.after)):
        best = np.zeros(len(cover))
        np.maximum.at(best, groups, pairs.jaccard)
        total += best @ cover.sizes / max(cover.sizes.sum(), 1)
    return total
