"""From the links between two covers to the identities of their groups, and to events."""

import numpy as np

from egozones.analysis.tracking.links import CONTINUE, MERGE, SPLIT, Links
from egozones.core.cover import Cover

EVENTS = ("birth", "death", "merge", "split", "grow", "shrink", "stay")
Columns = dict[str, np.ndarray]


def identities(covers: list[Cover], links: list[Links]) -> list[np.ndarray]:
    """Number each cover's groups. One that continues another keeps its number."""
    numbers = [np.arange(len(covers[0]))]
    used = len(covers[0])
    for cover, step in zip(covers[1:], links, strict=True):
        kept, fresh = step.of_kind(CONTINUE), np.full(len(cover), -1)
        fresh[kept.new] = numbers[-1].take(kept.old)
        born = np.flatnonzero(fresh < 0)
        fresh[born] = np.arange(used, used + len(born))
        numbers.append(fresh)
        used += len(born)
    return numbers


def step_events(
    sizes: tuple[np.ndarray, np.ndarray],
    numbers: tuple[np.ndarray, np.ndarray],
    links: Links,
    min_change: float,
) -> Columns:
    """Return a row for each event between two covers, of these groups' sizes and numbers.

    A merge or a split is one event, of the group that goes on, however many take part.
    """
    kept = links.of_kind(CONTINUE)
    before, after = sizes[0].take(kept.old), sizes[1].take(kept.new)
    change = (after - before) / before
    merged = _among(len(sizes[1]), links.pairs.new[links.kind == MERGE]).take(kept.new)
    split = _among(len(sizes[0]), links.pairs.old[links.kind == SPLIT]).take(kept.old)
    plain = ~(merged | split)
    changed = plain & (change != 0) & (abs(change) >= min_change)
    born = np.flatnonzero(~_among(len(sizes[1]), links.pairs.new))
    dead = np.flatnonzero(~_among(len(sizes[0]), links.pairs.old))
    going_on = merged, split, changed & (change > 0), changed & (change < 0), plain & ~changed
    rows = [np.flatnonzero(mask) for mask in going_on]
    counts, pairs = list(map(len, [born, dead, *rows])), np.concatenate(rows)
    none = np.zeros(len(born) + len(dead), np.int64)
    return {
        "event": np.repeat(np.arange(len(EVENTS), dtype=np.int8), counts),
        "group": np.r_[numbers[1][born], numbers[0][dead], numbers[1].take(kept.new.take(pairs))],
        "size": np.r_[sizes[1][born], none[len(born) :], after.take(pairs)],
        "previous_size": np.r_[none[: len(born)], sizes[0][dead], before.take(pairs)],
        "jaccard": np.r_[none, kept.jaccard.take(pairs)],
    }


def _among(count: int, groups: np.ndarray) -> np.ndarray:
    mask = np.zeros(count, bool)
    mask[groups] = True
    return mask
