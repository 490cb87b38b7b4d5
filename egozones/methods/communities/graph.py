"""The network as the model sees it: in parts, each of which is fitted as if it stood alone."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from egozones.core.network import offsets
from egozones.kernels.communities import pieces as kernels
from egozones.kernels.communities.groups import Members
from egozones.kernels.communities.state import Rows
from egozones.kernels.threads import joined, spans, spread
from egozones.methods.communities.memberships import Memberships, sorted_by

BATCHES = 16  # with fewer, too many neighbours decide at once
RUN_EVERY, LONGEST_RUN = 4096, 32  # a run grows by a node for so many in its part, up to this
LEAST_SIZE = 3


@dataclass(frozen=True, eq=False)
class Graph:
    """No edge joins two `parts`, which are numbered from 0.

    In a `simple` graph no pair weighs more than 1; in any other, weights are counts.
    `sharpness[part]` is what a unit of weight is worth there, against one unweighted edge.
    """

    rows: Rows
    parts: np.ndarray
    sharpness: np.ndarray
    simple: bool
    seed: int

    def __len__(self) -> int:
        return len(self.parts)

    def by_part(self, values: np.ndarray | None = None) -> np.ndarray:
        """Sum a value for each node, or else count the nodes, in each part."""
        return np.bincount(self.parts, values, len(self.sharpness))

    @property
    def least_size(self) -> int:
        """The fewest nodes that can close a cycle, and so be a group."""
        return 3 if self.simple else 2

    @cached_property
    def sizes(self) -> np.ndarray:
        return self.by_part()

    @cached_property
    def volumes(self) -> np.ndarray:
        """Each part's volume, which is twice its weight, but never 0."""
        return self.by_part(self.rows.volumes).clip(min=1e-12)

    @cached_property
    def chance(self) -> np.ndarray:
        """In each part, two nodes' expected weight over the product of their volumes."""
        pairs = self.volumes**2 - self.by_part(self.rows.volumes**2)
        return self.volumes / pairs.clip(min=1e-12)

    @cached_property
    def degrees(self) -> np.ndarray:
        return np.diff(self.rows.indptr)

    @cached_property
    def batches(self) -> np.ndarray:
        """A random batch for each node, drawn by its place within its own part.

        In a large part, runs of nodes share a batch, so that their data are loaded together.
        """
        starts, order = sorted_by(self.parts, len(self.sizes))
        places = np.empty(len(self), np.int64)
        places[order] = np.arange(len(self)) - starts[:-1].repeat(self.sizes)
        places //= (1 + self.sizes // RUN_EVERY).clip(max=LONGEST_RUN)[self.parts]
        draws = np.random.default_rng(self.seed).random(self.sizes.max())
        return (draws * BATCHES).astype(np.uint8)[places]

    @cached_property
    def order(self) -> np.ndarray:
        """The nodes, batch by batch."""
        return sorted_by(self.batches, BATCHES)[1]

    def as_one(self) -> Graph:
        """Return the same graph as a single part."""
        if len(self.sharpness) == 1:
            return self
        sharpness = np.average(self.sharpness, weights=self.volumes, keepdims=True)
        return replace(self, parts=np.zeros_like(self.parts), sharpness=sharpness)

    def within(self, groups: Members) -> Graph:
        """Return a graph with a part for each group, whose node i is `groups.nodes[i]`."""
        indptr, nodes, _ = groups
        degrees, count = np.empty(len(nodes), np.uint32), len(indptr) - 1
        given = self.rows, indptr, nodes, degrees
        indices, weights = zip(
            *spread(kernels.induce, spans(count, len(nodes), indptr), *given), strict=True
        )
        return replace(
            self,
            rows=rows_of(offsets(degrees, np.uint32), joined(indices), joined(weights)),
            parts=np.arange(count, dtype=np.int32).repeat(np.diff(indptr)),
            sharpness=self.sharpness[self.parts[nodes[indptr[:-1]]]],
        )

    def pieces(self, found: Memberships) -> tuple[Memberships, np.ndarray]:
        """Return the groups' connected pieces, and the group that each comes from."""
        indptr, nodes, _ = found.without_gaps().by_group()
        numbers = number_pieces(self.rows, indptr, nodes)
        origins = np.empty(numbers.max(initial=-1) + 1, np.int64)
        origins[numbers] = np.arange(len(indptr) - 1).repeat(np.diff(indptr))
        return Memberships.certain(nodes, numbers), origins

    def connected(self, found: Memberships) -> Memberships:
        """Return each group's largest connected piece, if that is large enough for a group."""
        pieces, origins = self.pieces(found)
        sizes, largest = np.bincount(pieces.groups), np.full(len(origins), self.least_size)
        np.maximum.at(largest, origins, sizes)
        return pieces[(sizes == largest[origins])[pieces.groups]]


def number_pieces(rows: Rows, indptr: np.ndarray, nodes: np.ndarray) -> np.ndarray:
    """Number the connected pieces of groups. Return the piece of each entry of `nodes`."""
    roots = np.empty(len(nodes), np.int32)
    spread(kernels.pieces, spans(len(indptr) - 1, len(nodes), indptr), rows, indptr, nodes, roots)
    return ((roots == np.arange(len(roots))).cumsum(dtype=np.int32) - 1)[roots]


def row_sums(indptr: np.ndarray, values: np.ndarray) -> np.ndarray:
    sums, filled = np.zeros(len(indptr) - 1), np.flatnonzero(np.diff(indptr))
    sums[filled] = np.add.reduceat(values, indptr[filled], dtype=float)
    return sums


def rows_of(
    indptr: np.ndarray, indices: np.ndarray, weights: np.ndarray, volumes: np.ndarray | None = None
) -> Rows:
    """Pack a network for the kernels. By default a node's volume is the sum of its weights."""
    weights = np.ascontiguousarray(weights, np.float32)
    volumes = row_sums(indptr, weights) if volumes is None else volumes
    rows = Rows(*(array.view() for array in (indptr, indices, weights, volumes)))
    for array in rows:
        array.flags.writeable = False  # or Numba would compile each kernel for both kinds
    return rows
