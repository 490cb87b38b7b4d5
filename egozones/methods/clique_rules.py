"""Percolation in which only some k-cliques count: by their weights (CPMw) or arcs (CPMd).

A few edges are *doubtful*, so chosen that any clique without one counts. The plain search takes
the other edges, and only the cliques with a doubtful edge are listed one by one.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from egozones import limits
from egozones.core.cover import Cover
from egozones.core.network import Network, least_weight, pair_keys
from egozones.kernels.cliques.arcs import count_arcs
from egozones.kernels.cliques.doubt import doubt
from egozones.kernels.cliques.faces import chain, hash_faces, number_faces
from egozones.kernels.cliques.listing import list_cliques, new_scratch
from egozones.kernels.cliques.neighbourhoods import Edges, new_around
from egozones.kernels.threads import joined, spans, spread
from egozones.kernels.watch import Watch
from egozones.methods.percolation import upward_entries

T = TypeVar("T")

ROOM = 2**22  # cliques that a thread lists without counting them first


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
        self._widths = np.diff(self._up_ptr).astype(np.int64)
        self._widest = int(self._widths.max(initial=0))
        limits.CLIQUES.check(self._widest**2 // 4)  # one neighbourhood's cells, in tree rows
        self._roots = np.flatnonzero(self._widths >= k - 1)
        self._spent = 0.0  # the cliques listed or tried so far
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

    def cliques(
        self, by_intensity: bool = False, thin: bool = False
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the cliques that count and have a doubtful edge.

        `by_intensity` adds those whose intensity may differ from their least weight, and gives the
        intensities too. `thin` leaves out many that add nothing to the communities.
        """
        kinds = np.where(self._doubtful, np.nan, self._weights if by_intensity else 0.0)
        edges = self._edges(kinds, by_intensity or self._rule.weighs)
        thin = thin and self._rule.arcs is None and self._k > 2
        wanted = slice(None if by_intensity or self._doubtful.any() else 0)
        parts = self._on_roots("listing cliques", partial(self._list, edges, thin), wanted)
        cliques, sums = zip(*parts, strict=True)
        means = joined(sums) / math.comb(self._k, 2) if by_intensity else np.empty(0)
        return joined(cliques), np.exp(means) * self._unit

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

    def _edges(self, kinds: np.ndarray, weighed: bool) -> Edges:
        values = np.log(self._weights) - np.log(self._unit) if weighed else np.zeros(len(kinds))
        least = 0.0 if self._rule.weighs else -np.inf
        up = self._up_ptr, self._up_idx
        return Edges(*up, values.repeat(2), least, self._one_way, kinds.repeat(2))

    def _on_roots(self, step: str, work: Callable[..., T], wanted: slice = slice(None)) -> list[T]:
        """Return `work(roots, around, stop)` for runs of the roots."""
        roots, done = self._roots[wanted], [0]

        def run(part: np.ndarray) -> T:
            result = work(part, new_around(self._net.n_nodes, self._widest), watch.stop)
            done.append(len(part))
            return result

        with Watch(step, lambda: sum(done) / len(roots)) as watch:
            return watch.map(run, roots, self._widths[roots] ** 2)

    def _mark_doubtful(self) -> None:
        edges = self._edges(np.zeros(len(self._up_idx)), self._rule.weighs)
        self._on_roots(
            "weighing cliques",
            lambda roots, *rest: doubt(roots, edges, self._k, self._doubtful, *rest),
        )

    def _list(
        self, edges: Edges, thin: bool, roots: np.ndarray, *rest: Any
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the roots' cliques and sums. Very many are counted before they get their room."""
        of_width = np.bincount(self._widths[roots]).tolist()
        most = sum(count * math.comb(width, self._k - 1) for width, count in enumerate(of_width))

        def attempt(room: int, budget: int) -> tuple[np.ndarray, np.ndarray, int, int]:
            cliques, sums = np.empty((room, self._k), np.int32), np.empty(room)
            given = roots, edges, thin, cliques, sums, budget, new_scratch(self._widest, self._k)
            found, tried = list_cliques(*given, *rest)
            return cliques, sums, found, tried

        budget = int(limits.CLIQUES.value - self._spent)
        cliques, sums, found, tried = attempt(min(most, ROOM), budget)
        self._spent += found * max(self._k / 4, 1) + tried  # in tree rows
        limits.CLIQUES.check(self._spent)
        if found > len(cliques):
            cliques, sums, _, _ = attempt(found, budget)
        return cliques[:found], sums[:found]


def _numbered_faces(cliques: np.ndarray, n: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the distinct faces, and the number of each clique's face without each of its nodes."""
    k, slots = cliques.shape[1], 2 << len(cliques).bit_length()
    keys, numbers = np.random.default_rng(0).integers(slots, size=n), np.empty_like(cliques)
    spread(hash_faces, spans(len(cliques), cliques.size), cliques, keys, numbers)
    heads, marks = np.full(slots, -1, np.int32), np.zeros(n, np.uint8)
    faces = np.empty((min(cliques.size, 4 * limits.CLIQUES.value // k), k), np.int32)
    count = number_faces(cliques, heads, marks, faces, numbers)
    limits.CLIQUES.check(count * k / 4)  # in tree rows, which hold four numbers
    return faces[:count, :-1].copy(), numbers


def chained(cliques: np.ndarray, n: int) -> Listed:
    """Chain cliques in the order given, keeping only what each adds to those before."""
    k, (faces, numbers) = cliques.shape[1], _numbered_faces(cliques, n)
    linked, named = np.empty((2, *cliques.shape), bool)
    chain(numbers, np.arange(len(faces), dtype=np.int32), linked, named)
    linked, named = np.flatnonzero(linked), np.flatnonzero(named)
    links = np.column_stack([numbers[linked // k, 0], numbers.ravel()[linked]])
    members = np.column_stack([numbers[named // k, 0], cliques.ravel()[named]])
    return Listed(faces, links, members, linked // k, named // k)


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
    count_arcs(cover.indptr, cover.indices, up_ptr, upper, along, by_member, inside)
    ends, kept = np.column_stack([lower, upper]), along & inside[:, None]
    out, into = (np.bincount(side[kept], minlength=net.n_nodes) for side in (ends, ends[:, ::-1]))
    with np.errstate(invalid="ignore"):
        return out / (out + into), by_member[:, 0] / by_member.sum(axis=1)
