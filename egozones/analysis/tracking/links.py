"""Which groups of one snapshot lead to which groups of the next.

Each kind of group has a rule that proposes pairs. Those that overlap most continue each other, one
to one. A group that is left over merged into, or split from, its best partner; without any, it died
or was born.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from egozones import limits
from egozones.core.cover import Cover
from egozones.core.network import distinct, key_ends, pair_keys
from egozones.kernels import tracking as kernels
from egozones.methods.zones import Zones

KINDS = ("continue", "merge", "split")
CONTINUE, MERGE, SPLIT = range(3)


class Pairs(NamedTuple):
    """Groups of the earlier and of the later cover, and their overlap among the nodes of both."""

    old: np.ndarray
    new: np.ndarray
    shared: np.ndarray
    jaccard: np.ndarray

    def select(self, which: np.ndarray) -> "Pairs":
        return Pairs(*(column[which] for column in self))


class Links(NamedTuple):
    """Pairs, each with its place in `KINDS`."""

    pairs: Pairs
    kind: np.ndarray

    def of_kind(self, kind: int) -> Pairs:
        return self.pairs.select(np.flatnonzero(self.kind == kind))


@dataclass(frozen=True)
class Step:
    """Two covers. `place` has each earlier node's later position, or one past the end."""

    before: Cover
    after: Cover
    place: np.ndarray

    @cached_property
    def earlier(self) -> tuple[np.ndarray, np.ndarray]:
        """The earlier cover's `indptr`, and its members' later positions."""
        return self.before.indptr, self.place.take(self.before.indices)

    def measured(self, old: np.ndarray, new: np.ndarray, shared: np.ndarray) -> Pairs:
        either = self.before.sizes.take(old) + self.after.sizes.take(new) - shared
        return Pairs(old, new, shared, shared / either)

    def overlapping(self) -> Pairs:
        """Return all pairs that share a node."""
        node_ptr, node_idx = self.after.by_node()
        arrays = *self.earlier, self.after.indptr, np.append(node_ptr, node_ptr[-1]), node_idx
        pairs = np.empty((3, 4 * len(self.before.indices)), np.int64)
        count = kernels.overlapping_pairs(*arrays, pairs)
        limits.PAIRS.check(count)
        if count > pairs.shape[1]:
            kernels.overlapping_pairs(*arrays, pairs := np.empty((3, count), np.int64))
        return self.measured(*pairs[:, :count])

    def parts(self, pairs: Pairs) -> tuple[np.ndarray, np.ndarray]:
        """Mark the pairs whose old group lies mostly in the new one, and the other way round."""
        twice = 2 * pairs.shared
        return twice > self.before.sizes[pairs.old], twice > self.after.sizes[pairs.new]


def by_overlap(step: Step, min_jaccard: float) -> Links:
    """Greene, Doyle and Cunningham (2010): link the groups whose Jaccard index is high enough.

    An uneven or many-way merge or split has parts that are each too small for that. So parts that
    lie mostly inside a group are linked to it too, if together they make up that share of it.
    """
    pairs = step.overlapping()
    linked = pairs.jaccard >= min_jaccard
    wholes = (pairs.new, step.after.sizes), (pairs.old, step.before.sizes)
    for part, (whole, sizes) in zip(step.parts(pairs), wholes, strict=True):
        made_up = np.bincount(whole, pairs.shared * part, len(sizes))
        linked |= part & (made_up[whole] / sizes[whole] >= min_jaccard)
    return settle(step, pairs.select(linked))


def by_egos(step: Step) -> Links:
    """Link the two zones of each node that is in both snapshots."""
    before, after = step.before, step.after
    assert isinstance(before, Zones) and isinstance(after, Zones)
    n = after.network.n_nodes
    stayed = np.flatnonzero(step.place < n)
    keys = pair_keys(before.zone_index.take(stayed), after.zone_index.take(step.place.take(stayed)))
    old, new = (ends.astype(np.int64) for ends in key_ends(distinct(keys)))
    shared = kernels.shared_members(*step.earlier, after.indptr, after.indices, n, old, new)
    return settle(step, step.measured(old, new, shared))


def settle(step: Step, pairs: Pairs, may_branch: np.ndarray | None = None) -> Links:
    """Decide which pairs continue, merge and split. `may_branch` limits the last two to some."""
    counts = len(step.before), len(step.after)
    rivals = np.bincount(pairs.old).take(pairs.old) + np.bincount(pairs.new).take(pairs.new) > 2
    contested = np.flatnonzero(rivals)
    old, new, _, jaccard = pairs.select(contested)
    order = contested[np.lexsort((new, old, -jaccard))]
    continues = ~rivals | kernels.pair_off(order, pairs.old, pairs.new, *counts)
    kind = np.where(continues, CONTINUE, -1)
    spare = order if may_branch is None else order[may_branch[order]]
    for branch, groups, count in zip((MERGE, SPLIT), pairs[:2], counts, strict=True):
        goes_on = np.zeros(count, bool)
        goes_on[groups[continues]] = True
        left_over = spare[~goes_on[groups[spare]]]
        kind[left_over[np.unique(groups[left_over], return_index=True)[1]]] = branch
    kept = np.flatnonzero(kind >= 0)
    return Links(pairs.select(kept), kind[kept])
