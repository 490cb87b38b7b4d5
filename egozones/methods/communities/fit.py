"""The model fitted to a graph: each node's probable groups, and each group's totals."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from egozones.kernels.communities import groups as group_kernels
from egozones.kernels.communities import nodes as node_kernels
from egozones.kernels.communities.groups import TALLY
from egozones.kernels.communities.nodes import APPLY, DECIDE, Prices, Turns
from egozones.kernels.communities.state import NONE, PACKED, SLOT, Slots, load, unload
from egozones.kernels.threads import joined, spans, spread
from egozones.methods.communities.graph import BATCHES, Graph
from egozones.methods.communities.memberships import Memberships, sorted_by

TINY = 1e-9
TRUST = 1.1  # papers are overrated by this, or teams that write few would be merged
COUNTS = np.arange(9)  # of a node's groups; the last stands for any more

Pricing = Callable[["Fit"], Callable[[], Prices]]


class Links(NamedTuple):
    """For pairs of groups: the weight between them that no group explains, and shared nodes."""

    groups: np.ndarray
    others: np.ndarray
    weights: np.ndarray
    shared: np.ndarray


class Fit:
    """Groups in a graph, numbered from 0 in their given order. Each lies within one part.

    Each group has its `part`, its `size`, its `volume`, the sum over its `pairs` of the product of
    their volumes, and the weight `inside` it. A node gives each of its groups an equal share of
    its volume. `survey` measures `inside`, unless it is given, and also the `tallies` and `links`.

    Each part has the volume that is `covered` by groups, the share of that which is `leaving`
    them for the background, and the `background`'s share of all its volume.
    """

    def __init__(
        self,
        graph: Graph,
        memberships: Memberships,
        inside: np.ndarray | None = None,
        every_link: bool = False,
    ) -> None:
        n = len(graph)
        self.inside: np.ndarray
        self.graph, self._state, self._decided = graph, _empty_slots(graph), _empty_slots(graph)
        self._unrest, self._changes = np.full(n, np.inf, np.float32), np.zeros(n, np.float32)
        self.leaving = np.ones(len(graph.sizes))
        memberships = memberships.without_gaps()
        self.parts = np.zeros(memberships.bound, np.int32)
        self.parts[memberships.groups] = graph.parts[memberships.nodes]
        self.tallies = np.zeros(len(self), TALLY)
        self._load(memberships)
        if inside is None:
            self.survey(every_link)
        else:
            self._note(inside)

    def __len__(self) -> int:
        return len(self.parts)

    def by_part(self, values: np.ndarray | None = None) -> np.ndarray:
        """Sum a value for each group, or else count the groups, in each part."""
        return np.bincount(self.parts, values, len(self.graph.sizes)).astype(float, copy=False)

    @property
    def sharpness(self) -> np.ndarray:
        """What a unit of weight is worth in each group.

        Every pair of a paper's authors speaks for a broad and loose group. But the paper can speak
        no more for a narrow one than the odds that all its authors fall within that.
        """
        most = self.graph.sharpness[self.parts]
        if self.graph.simple:
            return most
        lift = self.inside / (self.graph.chance[self.parts] * self.pairs)
        narrow = np.log((self.graph.volumes[self.parts] / self.volumes - 0.5).clip(min=1))
        return (TRUST * narrow / np.log(lift.clip(min=1 + TINY))).clip(1, most)

    @property
    def part_sharpness(self) -> np.ndarray:
        """Its mean over each part's groups."""
        return self.by_part(self.sharpness * self.volumes) / (self.by_part(self.volumes) + TINY)

    def histogram(self) -> np.ndarray:
        """Return how many of each part's nodes have each of the COUNTS of groups."""
        expected = self.memberships.expected(len(self.graph)).clip(max=COUNTS[-1] - TINY)
        below, cells = expected.astype(np.int64), len(self.graph.sizes) * len(COUNTS)
        places, above = self.graph.parts * np.int64(len(COUNTS)) + below, expected - below
        counts = np.bincount(places, 1 - above, cells) + np.bincount(places + 1, above, cells)
        return counts.reshape(-1, len(COUNTS))

    def survey(self, every_link: bool = False) -> None:
        """Walk through all edges of the groups. By default, note only each one's closest link."""
        members = self.memberships.by_group(len(self))
        rates = (self.leaving * self.graph.chance)[self.parts]
        self.tallies, counts = np.zeros(len(self), TALLY), np.empty(len(self), np.int64)
        given = self.graph.rows, self._state, members, self.volumes, rates, self.tallies, counts
        work = spans(len(self), int(len(members.nodes) * self._edges_per_node), members.indptr)
        links = joined(spread(group_kernels.survey, work, *given, every_link))
        groups = np.arange(len(self), dtype=np.uint32).repeat(counts)
        self.links = Links(groups, links["other"].copy(), links["weight"], links["shared"])
        self._note(self.tallies["weight"])

    def sweep(self, pricing: Pricing, times: int = 2) -> np.ndarray:
        """Let the nodes choose their groups, so many times. Return each part's last change.

        A node rests until enough has changed around it.
        """
        graph = self.graph
        order = graph.order[(self.by_part() > 0)[graph.parts[graph.order]]]
        ends = np.bincount(graph.batches[order]).cumsum()
        turns = Turns(order, ends, self._unrest, self._changes, np.empty(len(order)))
        prices, share = pricing(self), self.inside / self.volumes
        for _ in range(times if len(self) else 0):
            given = graph.rows, self._state, self._decided, prices(), turns
            self._take_turns(turns, *given, int(graph.degrees.max()))
        self._count()
        self.inside = share * self.volumes
        return graph.by_part(self._changes)

    def wake(self) -> None:
        """Make every node choose at its next turn."""
        self._unrest[:] = np.inf

    def regroup(self, heirs: np.ndarray, gained: np.ndarray | float = 0.0) -> None:
        """Merge each group into its heir, or drop it for NONE. The members of those wake.

        A group that stays is its own heir. `gained` is the weight that each brings inside.
        """
        stays = heirs == np.arange(len(self))
        if stays.all():
            return
        changed = np.append(~stays, False)
        changed[heirs[~stays]] = True
        woken = self.memberships.nodes[changed[self.memberships.groups]]
        self._unrest[woken], self._changes[woken] = np.inf, 0.5
        inside = np.bincount(heirs + 1, self.inside + gained, len(self) + 1)[1:][stays]
        self.parts, self.tallies = self.parts[stays], self.tallies[stays]
        self._load(self.memberships.renamed(np.append(stays.cumsum() - 1, NONE)[heirs]))
        self._note(inside)

    def keep(self, wanted: np.ndarray) -> None:
        """Drop all groups but those of a mask."""
        self.regroup(np.where(wanted, np.arange(len(self)), NONE))

    @property
    def _edges_per_node(self) -> float:
        return len(self.graph.rows.indices) / len(self.graph)

    def _take_turns(self, turns: Turns, *given: object) -> None:
        work = int(len(turns.order) * self._edges_per_node) // BATCHES
        shares = len(spans(work, work))
        if shares == 1:
            node_kernels.sweep(0, len(turns.order), DECIDE | APPLY, *given)
            return
        for first, last in pairwise([0, *turns.ends.tolist()]):
            cuts = pairwise(first + (last - first) * share // shares for share in range(shares + 1))
            spread(node_kernels.sweep, [(*cut, DECIDE) for cut in cuts], *given)
            node_kernels.sweep(first, last, APPLY, *given)

    def _load(self, found: Memberships) -> None:
        starts, order = sorted_by(found.nodes, len(self.graph))
        load(self.graph.rows, self._state, starts, order, found.groups, found.probabilities)
        self._count()

    def _count(self) -> None:
        graph, counts = self.graph, self._state.counts
        listed = np.empty(counts.sum(dtype=np.int64), SLOT)
        unload(graph.rows, self._state, listed)
        nodes = np.arange(len(graph), dtype=np.uint32).repeat(counts)
        groups, chances = listed["group"].astype(np.int64), listed["probability"].astype(float)
        self.memberships = Memberships(nodes, groups, chances)
        shares = chances * (graph.rows.volumes / self._state.spread).repeat(counts)
        self.sizes, self.volumes, squares = (
            np.bincount(groups, values, len(self)) + TINY for values in (chances, shares, shares**2)
        )
        self.pairs = (self.volumes**2 - squares).clip(min=TINY) / 2

    def _note(self, inside: np.ndarray) -> None:
        self.inside, self.covered = inside, self.by_part(self.volumes)
        outside = self.covered - 2 * self.by_part(inside)
        by_chance = self.covered - 2 * self.graph.chance * self.by_part(self.pairs)
        self.leaving = ((outside + 1) / (by_chance.clip(min=0) + 2)).clip(1e-3, 1)
        self.background = 1 - (1 - self.leaving) * (self.covered / self.graph.volumes).clip(max=1)


def _empty_slots(graph: Graph) -> Slots:
    n = len(graph)
    slots = np.empty(PACKED * n + len(graph.rows.indices), SLOT)
    return Slots(np.empty(n, np.uint8), np.empty(n, np.float32), np.empty(n, np.float32), slots)
