"""A cover under change: each of its moves, for all nodes or groups at once."""

from copy import copy
from math import inf
from typing import Self

import numpy as np

from egozones.core.incidence import Incidence
from egozones.core.network import offsets, pair_keys
from egozones.kernels.communities import merges, nodes, seeds, splits
from egozones.kernels.communities.score import GROUP, LEAST_SIZE, MOST_MEMBERSHIPS, Graph
from egozones.kernels.communities.state import AWAKE, NONE, PACKED, State, list_members, renumber
from egozones.kernels.communities.strengths import group_strengths, own_scores
from egozones.kernels.threads import spans, spread
from egozones.methods.communities.model import score
from egozones.methods.communities.prices import Pricing

STALE = 0.1  # a group seeks a partner again once its churn is this share of its size
SPAN = 2**16  # nodes in one call of a kernel; Ctrl-C is heard between calls


class Search:
    """Groups in a graph, at first none.

    `descent` gives, for each group that `plant` took, the one that it has become, or NONE.
    """

    def __init__(self, graph: Graph) -> None:
        n, entries = len(graph.degrees), len(graph.indices)
        self.graph, self.descent = graph, np.zeros(0, np.int32)
        self.state = State(
            counts=np.zeros(n, np.uint8),
            slots=np.empty(PACKED * n + entries, np.uint32),
            credit=np.full(entries, NONE, np.int32),
            nudges=np.zeros(n, np.uint8),
            groups=np.zeros(0, GROUP),
            churn=np.zeros(0, np.int64),
        )
        self._seeded, self._anchors = np.zeros(n, bool), np.zeros(0, np.uint32)
        self._most_edges = int(np.diff(graph.indptr).max())

    def __len__(self) -> int:
        return len(self.state.groups)

    def copy(self) -> Self:
        twin = copy(self)
        twin.state = State(*(array.copy() for array in self.state))
        return twin

    @property
    def sizes(self) -> np.ndarray:
        return self.state.groups["size"].astype(np.int64)

    def members(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the groups' `indptr` and `indices`."""
        indptr = offsets(self.sizes)
        indices = np.empty(indptr[-1], np.uint32)
        list_members(self.graph, self.state, indptr.copy(), indices)
        return indptr, indices

    def score(self) -> float:
        return score(self.graph, self.state)

    def strengths(self) -> np.ndarray:
        strengths = own_scores(self.graph, self.state)
        group_strengths(self.graph, self.state, self.graph.degrees.sum() / 2, strengths)
        return strengths

    def plant(self, groups: Incidence, order: np.ndarray) -> np.ndarray:
        """Start from the given groups in `order` that meet no earlier one, and return those.

        They are returned in ascending order, and `descent` runs beside them.
        """
        rows = groups.indptr, groups.indices
        planted = order[seeds.plant_groups(self.graph, self.state, *rows, order, self._seeded)]
        self._admit(len(planted))
        self.descent = planted.argsort() + (len(self) - len(planted))
        planted.sort()
        self._anchors = groups.indices[groups.indptr[planted]]
        return planted

    def plant_triangles(self, order: np.ndarray, least: float = 0.0) -> int:
        """Start groups from the background's triangles, and return how many. This ends a batch."""
        count = len(self)
        for first in range(0, len(order), SPAN):
            turns = order[first : first + SPAN]
            count = seeds.plant_triangles(self.graph, self.state, turns, self._seeded, least, count)
        self._seeded[:] = False
        return self._admit(count - len(self))

    def wake(self, which: np.ndarray | slice = slice(None)) -> None:
        self.state.nudges[which] = AWAKE

    def sweep(self, pricing: Pricing) -> int:
        """Let the nodes that are awake choose their groups, and return how many changed."""
        n, prices = len(self.state.counts), pricing(self.graph, self.state)
        links = min(self._most_edges * MOST_MEMBERSHIPS, len(self.graph.indices))
        desk = nodes.Desk(
            candidates=np.zeros(len(self), nodes.CANDIDATE),
            place=np.full(len(self), NONE, np.int32),
            links=np.empty(links + 1, nodes.LINK),
            chosen=np.empty(MOST_MEMBERSHIPS, np.uint32),
            pick=np.empty(self._most_edges, np.int32),
        )
        return sum(
            nodes.sweep(self.graph, self.state, prices, first, min(first + SPAN, n), desk)
            for first in range(0, n, SPAN)
        )

    def merge(self, pricing: Pricing, faint: np.ndarray | None = None) -> int:
        """Merge the best pairs, drop what is left of dying groups, and return how many merged.

        The groups of the mask `faint` merge even at a loss, if they are linked more than by chance.
        """
        faint = np.zeros(len(self), bool) if faint is None else faint
        return self._merge(pricing, faint, 0.0, len(self))

    def merge_closest(self, pricing: Pricing, most: int) -> int:
        """Merge the groups that are linked most closely, at any loss, and return how many."""
        return self._merge(pricing, np.ones(len(self), bool), -1.0, most)

    def split(self, pricing: Pricing, loss: float = 0.0) -> int:
        """Cut groups in two where that costs under `loss` for a unit of weight. Return how many."""
        wanted = np.flatnonzero(self.sizes >= 2 * LEAST_SIZE)
        bars = -loss * self.state.groups["weight"][wanted]
        return self._admit_halves(wanted[self._cut(pricing, wanted, -loss) > bars])

    def split_weakest(self, pricing: Pricing, most: int) -> int:
        """Make the cuts that lose least for their groups' weight, and return how many."""
        wanted = np.flatnonzero(self.sizes >= 2 * LEAST_SIZE)
        losses = -self._cut(pricing, wanted, inf) / self.state.groups["weight"][wanted].clip(min=1)
        chosen = wanted[losses.argsort(kind="stable")[: min(most, np.count_nonzero(losses < inf))]]
        return self._admit_halves(chosen[self._cut(pricing, chosen, -inf) > -inf])

    def drop(self, unwanted: np.ndarray) -> int:
        """Drop the groups of a mask, and return how many."""
        self._renumber(np.where(unwanted, NONE, np.arange(len(self))), unwanted)
        return int(unwanted.sum())

    def _merge(self, pricing: Pricing, faint: np.ndarray, least: float, most: int) -> int:
        count, sizes, churn = len(self), self.sizes, self.state.churn
        wanted = np.flatnonzero((churn >= STALE * sizes) | faint)
        partners, gains = np.full(count, NONE), np.zeros(count)
        heirs, gained = np.arange(count), np.zeros(count, np.int64)
        if len(wanted):
            ends = offsets(sizes[wanted])
            given = self.graph, self.state, pricing(self.graph, self.state), *self.members()
            wishes = merges.Wishes(wanted, faint, least, partners, gains)
            spread(merges.best_partners, spans(len(wanted), ends[-1], ends), *given, wishes)
            best_first = np.argsort(-gains, kind="stable")[: np.count_nonzero(gains)]
            merges.pair_off(best_first, partners, sizes, most, heirs, gained)
            churn[wanted] = np.where(gains > 0, sizes, 0)[wanted]
            churn += gained
        merged = heirs != np.arange(count)
        dying = (
            ((sizes < LEAST_SIZE) | (self.state.groups["weight"] <= 0)) & ~merged & (gained == 0)
        )
        self._renumber(np.where(dying, NONE, heirs), merged | dying)
        return int(np.count_nonzero(merged))

    def _cut(self, pricing: Pricing, wanted: np.ndarray, least: float) -> np.ndarray:
        n, gains = len(self.state.counts), np.empty(len(wanted))
        cut = splits.Cut(np.full(n, NONE, np.int8), np.empty(n, np.uint32), np.zeros(2, GROUP))
        given = self.graph, self.state, pricing(self.graph, self.state), *self.members()
        splits.split_groups(*given, wanted, cut, least, gains)
        return gains

    def _admit_halves(self, parents: np.ndarray) -> int:
        """Take in the second halves of these groups. A seed descends to its first node's half."""
        if len(parents):
            count, halves = len(self), np.full(len(self) + 1, NONE)
            halves[parents] = np.arange(count, count + len(parents))
            self.state.churn[parents] = len(self.state.counts)
            self._admit(len(parents), halves[:-1] != NONE)
            held = pair_keys(np.repeat(np.arange(len(self)), self.sizes), self.members()[1])
            asked = pair_keys(halves[self.descent], self._anchors)
            moved = held.take(held.searchsorted(asked), mode="clip") == asked
            self.descent = np.where(moved, halves[self.descent], self.descent)
        return len(parents)

    def _admit(self, new: int, changed: np.ndarray | None = None) -> int:
        """Take in the groups that a kernel has numbered after the last."""
        old = np.zeros(len(self), bool) if changed is None else changed
        self._renumber(np.arange(len(self) + new), np.append(old, np.ones(new, bool)))
        return new

    def _renumber(self, heirs: np.ndarray, changed: np.ndarray) -> None:
        if changed.any():
            kept = heirs == np.arange(len(heirs))
            count, before = np.count_nonzero(kept), len(self)
            numbers = np.append(kept.cumsum() - 1, NONE).astype(np.int32)[np.append(heirs, NONE)]
            churn, groups = np.full(len(heirs), len(self.state.counts)), np.zeros(count, GROUP)
            churn[:before] = self.state.churn
            weights = np.bincount(numbers[:before] + 1, self.state.groups["weight"], count + 1)
            groups["weight"] = weights[1:]
            self.state = self.state._replace(groups=groups, churn=churn[kept])
            self.descent = numbers[self.descent]
            renumber(self.graph, self.state, numbers, changed)
