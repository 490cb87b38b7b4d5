"""Percolation in which only some k-cliques count: by their weights (CPMw) or arcs (CPMd).

A few edges are *doubtful*, so chosen that any clique without one counts. The plain search takes
the other edges, and only the cliques with a doubtful edge are listed one by one.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from egozones import limits
from egozones.core.cover import Cover
from egozones.core.network import Network, least_weight, offsets, pair_keys
from egozones.kernels import listing as kernels
from egozones.kernels.watch import Watch
from egozones.methods.percolation import upward_entries


@dataclass(frozen=True)
class Rule:
    """Which cliques count: those of this intensity, and those whose `arcs` can be ordered."""

    min_intensity: float | None = None
    arcs: Network | None = None

    @property
    def is_plain(self) -> bool:
        return self.arcs is None and not self.weighs

    @property
    def weighs(self) -> bool:
        return self.min_intensity is not None and self.min_intensity > 0


class Listed(NamedTuple):
    """Listed cliques as pieces of a percolation. The pieces are their distinct faces."""

    faces: np.ndarray  # a row of nodes for each piece
    links: np.ndarray  # rows of two pieces
    members: np.ndarray  # rows of a piece and a node
    link_cliques: np.ndarray  # the clique that each link comes from
    member_cliques: np.ndarray


class Listing:
    """A network's k-cliques under a rule. `sure` masks the entries that are not doubtful."""

    def __init__(self, net: Network, k: int, rule: Rule) -> None:
        self._net, self._k, self._rule = net, k, rule
        self._up_ptr, self._up_idx, self._is_up = upward_entries(net)
        widths = np.diff(self._up_ptr).astype(np.int64)
        self._widest = int(widths.max(initial=0))
        limits.CLIQUES.check(self._widest**2 // 4)  # one neighbourhood's cells, in tree rows
        self._roots = np.flatnonzero(widths >= k - 1)
        self._costs = widths[self._roots] ** 2
        self._doubtful = np.zeros(len(self._up_idx), bool)
        if not rule.is_plain:
            self._mark_doubtful()

    @property
    def sure(self) -> np.ndarray:
        sure = np.empty(len(self._is_up), bool)
        sure[self._is_up] = ~self._doubtful
        sure[~self._is_up] = ~self._doubtful[self._up_idx.argsort(kind="stable")]
        return sure

    def doubt_all(self) -> None:
        self._doubtful[:] = True

    def cliques(self, by_intensity: bool = False) -> tuple[np.ndarray, np.ndarray]:
        """Return the cliques that count and have a doubtful edge, and their intensities.

        `by_intensity` adds those whose intensity may differ from their least weight.
        """
        kinds = np.where(self._doubtful, np.nan, self._weights if by_intensity else 0.0)
        edges = self._edges(kinds, by_intensity or self._rule.weighs)
        counts = np.zeros(self._net.n_nodes, np.int64)
        if by_intensity or self._doubtful.any():
            self._list("counting cliques", slice(None), edges, counts, 0)
        starts, fertile = offsets(counts), counts[self._roots] > 0
        cliques, sums = self._list("listing cliques", fertile, edges, starts[:-1], starts[-1])
        return cliques, np.exp(sums / math.comb(self._k, 2)) * self._unit

    @cached_property
    def _weights(self) -> np.ndarray:
        return np.empty(0) if self._net.weights is None else self._net.weights[self._is_up]

    @property
    def _unit(self) -> float:
        """The weight whose value is 0."""
        return float(least_weight(self._rule.min_intensity)) if self._rule.weighs else 1.0

    @cached_property
    def _one_way(self) -> np.ndarray:
        if self._rule.arcs is None:
            return np.empty(0, bool)
        arcs = arcs_along(self._rule.arcs, self._net.sources[self._is_up], self._up_idx)
        return (arcs & ~arcs[:, ::-1]).ravel()

    def _edges(self, kinds: np.ndarray, weighed: bool) -> kernels.Edges:
        values = np.log(self._weights) - np.log(self._unit) if weighed else np.zeros(len(kinds))
        least = 0.0 if self._rule.weighs else -np.inf
        up = self._up_ptr, self._up_idx
        return kernels.Edges(*up, values.repeat(2), least, self._one_way, kinds.repeat(2))

    def _scratch(self) -> kernels.Scratch:
        return kernels.new_scratch(self._net.n_nodes, self._widest, self._k)

    def _mark_doubtful(self) -> None:
        edges = self._edges(np.zeros(len(self._up_idx)), self._rule.weighs)
        done: list[int] = []

        def mark(roots: np.ndarray) -> None:
            kernels.doubt(roots, edges, self._k, self._scratch(), self._doubtful, watch.stop)
            done.append(len(roots))

        with Watch("weighing cliques", lambda: sum(done) / len(self._roots)) as watch:
            watch.map(mark, self._roots, self._costs)

    def _list(
        self,
        step: str,
        chosen: np.ndarray | slice,
        edges: kernels.Edges,
        starts: np.ndarray,
        rows: int,
    ) -> tuple[np.ndarray, np.ndarray]:
        """List so many cliques of the chosen roots or, if none, count them in `starts`."""
        roots, starts = self._roots[chosen], starts.copy() if rows else starts
        found = np.empty((rows, self._k), np.int32), np.empty(rows)
        done: list[int] = []
        tried: list[int] = []

        def run(part: np.ndarray) -> None:
            budget = limits.CLIQUES.value - sum(tried)
            given = edges, starts, *found, budget, self._scratch(), watch.stop
            tried.append(kernels.list_cliques(part, *given) + (0 if rows else starts[part].sum()))
            limits.CLIQUES.check(sum(tried))
            done.append(len(part))

        with Watch(step, lambda: sum(done) / len(roots)) as watch:
            watch.map(run, roots, self._costs[chosen])
        return found


def chained(cliques: np.ndarray, n: int) -> Listed:
    """Chain cliques in the order given, keeping only what each adds to those before."""
    k = cliques.shape[1]
    keys = np.random.default_rng(0).integers(2**62, size=n)
    table = np.full(2 << len(cliques).bit_length(), -1, np.int32), np.empty(cliques.size, np.int32)
    faces, numbers = np.empty((cliques.size, k - 1), np.int32), np.empty_like(cliques)
    count = kernels.number_faces(cliques, keys, *table, faces, numbers)
    del table
    linked, named = np.empty((2, *cliques.shape), bool)
    kernels.chain(numbers, np.arange(count, dtype=np.int32), linked, named)
    linked, named = np.flatnonzero(linked), np.flatnonzero(named)
    links = np.column_stack([numbers[linked // k, 0], numbers.ravel()[linked]])
    members = np.column_stack([numbers[named // k, 0], cliques.ravel()[named]])
    return Listed(faces[:count], links, members, linked // k, named // k)


def arcs_along(arcs: Network, lower: np.ndarray, upper: np.ndarray) -> np.ndarray:
    """Return, for each pair of nodes, whether there is an arc forth, and whether one back."""
    keys = np.append(pair_keys(arcs.sources, arcs.indices), np.iinfo(np.int64).max)
    sought = np.column_stack([pair_keys(lower, upper), pair_keys(upper, lower)])
    return np.asarray(keys[keys.searchsorted(sought)] == sought)


def out_shares(cover: Cover, arcs: Network) -> tuple[np.ndarray, np.ndarray]:
    """Return the share of outgoing arcs among those inside: by node, and by entry of the cover."""
    net = cover.network
    up_ptr, upper, is_up = upward_entries(net)
    lower = net.sources[is_up]
    along = arcs_along(arcs, lower, upper)
    by_member, inside = np.zeros((len(cover.indices), 2), np.int64), np.zeros(len(upper), bool)
    kernels.count_arcs(cover.indptr, cover.indices, up_ptr, upper, along, by_member, inside)
    ends, kept = np.column_stack([lower, upper]), along & inside[:, None]
    out, into = (np.bincount(side[kept], minlength=net.n_nodes) for side in (ends, ends[:, ::-1]))
    with np.errstate(invalid="ignore"):
        return out / (out + into), by_member[:, 0] / by_member.sum(axis=1)
