"""A cover under change: each of its moves, for all nodes or groups at once."""

import numpy as np

from egozones.core.incidence import Incidence
from egozones.core.network import offsets
from egozones.kernels.communities import merges, nodes, seeds, splits
from egozones.kernels.communities.score import GROUP, MOST_MEMBERSHIPS, Graph, Prices
from egozones.kernels.communities.state import NONE, State, list_members, renumber
from egozones.kernels.communities.strengths import group_strengths
from egozones.methods.communities.model import prices_of

LEAST_SIZE = 3
SPAN = 2**16  # nodes in one call of a kernel; Ctrl-C is heard between calls


class Search:
    """Groups in a graph, at first none. `growing` chooses the prices; see `prices_of`."""

    def __init__(self, graph: Graph) -> None:
        n, entries = len(graph.degrees), len(graph.indices)
        self.graph, self.growing = graph, True
        self.state = State(
            counts=np.zeros(n, np.uint8),
            slots=np.empty(entries, np.int32),
            credit=np.full(entries, NONE, np.int32),
            awake=np.zeros(n, bool),
            groups=np.zeros(0, GROUP),
        )
        self._seeded = np.zeros(n, bool)
        self._most_edges = int(np.diff(graph.indptr).max())

    def __len__(self) -> int:
        return len(self.state.groups)

    @property
    def prices(self) -> Prices:
        return prices_of(self.graph, self.state, self.growing)

    @property
    def sizes(self) -> np.ndarray:
        return self.state.groups["size"].astype(np.int64)

    def members(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the groups' `indptr` and `indices`."""
        indptr = offsets(self.sizes)
        indices = np.empty(indptr[-1], np.uint32)
        list_members(self.graph, self.state, indptr.copy(), indices)
        return indptr, indices

    def strengths(self) -> np.ndarray:
        return group_strengths(self.graph, self.state, self.graph.degrees.sum() / 2)

    def plant(self, groups: Incidence, order: np.ndarray) -> np.ndarray:
        """Start from the given groups in `order` that meet no earlier one, and return those."""
        rows = groups.indptr, groups.indices
        planted = order[seeds.plant_groups(self.graph, self.state, *rows, order, self._seeded)]
        self._admit(len(planted))
        return planted

    def plant_triangles(self, order: np.ndarray) -> int:
        """Start groups from the background's triangles, and return how many. This ends a batch."""
        count = len(self)
        for first in range(0, len(order), SPAN):
            turns = order[first : first + SPAN]
            count = seeds.plant_triangles(self.graph, self.state, turns, self._seeded, count)
        self._seeded[:] = False
        return self._admit(count - len(self))

    def sweep(self) -> int:
        """Let the nodes that are awake choose their groups, and return how many changed."""
        n, prices = len(self.state.counts), self.prices
        links = min(self._most_edges * MOST_MEMBERSHIPS, len(self.graph.indices))
        desk = nodes.Desk(
            candidates=np.empty(len(self), nodes.CANDIDATE),
            place=np.full(len(self), NONE, np.int32),
            links=np.empty((links, 2), np.int32),
            chosen=np.empty(MOST_MEMBERSHIPS, np.int32),
            pick=np.empty(self._most_edges, np.int32),
        )
        return sum(
            nodes.sweep(self.graph, self.state, prices, first, min(first + SPAN, n), desk)
            for first in range(0, n, SPAN)
        )

    def merge(self) -> int:
        """Merge the best pairs, drop what is left of dying groups, and return how many merged."""
        count = len(self)
        partners, gains = np.full(count, NONE), np.zeros(count)
        unions = merges.Unions(
            np.empty(count, merges.UNION), np.full(count, NONE, np.int32), np.zeros(1, np.int64)
        )
        given = self.graph, self.state, self.prices, *self.members()
        merges.best_partners(*given, np.arange(count), unions, partners, gains)
        heirs, merged = np.arange(count), np.zeros(count, bool)
        best_first = np.argsort(-gains, kind="stable")[: np.count_nonzero(gains)]
        merges.pair_off(best_first, partners, heirs, merged)
        dying = ~merged & ((self.sizes < LEAST_SIZE) | (self.state.groups["weight"] <= 0))
        self._renumber(np.where(dying, NONE, heirs), merged | dying)
        return int(merged.sum()) // 2

    def split(self) -> int:
        """Cut groups in two where that pays, and return how many."""
        n, was_split = len(self.state.counts), np.zeros(len(self), bool)
        cut = splits.Cut(np.full(n, NONE, np.int8), np.empty(n, np.uint32), np.zeros(2, GROUP))
        wanted = np.flatnonzero(self.sizes >= 2 * LEAST_SIZE)
        given = self.graph, self.state, self.prices, *self.members()
        splits.split_groups(*given, wanted, cut, was_split)
        return self._admit(int(was_split.sum()), was_split)

    def drop(self, unwanted: np.ndarray) -> int:
        """Drop the groups of a mask, and return how many."""
        self._renumber(np.where(unwanted, NONE, np.arange(len(self))), unwanted)
        return int(unwanted.sum())

    def _admit(self, new: int, changed: np.ndarray | None = None) -> int:
        """Take in the groups that a kernel has numbered after the last."""
        old = np.zeros(len(self), bool) if changed is None else changed
        self._renumber(np.arange(len(self) + new), np.append(old, np.ones(new, bool)))
        return new

    def _renumber(self, heirs: np.ndarray, changed: np.ndarray) -> None:
        if changed.any():
            kept = heirs == np.arange(len(heirs))
            numbers = np.append(kept.cumsum() - 1, NONE).astype(np.int32)
            self.state = self.state._replace(groups=np.zeros(kept.sum(), GROUP))
            renumber(self.graph, self.state, numbers[heirs], changed)
