"""Drive the percolation search: share out its roots, give it room, and join what it finds.

docs/percolation.md explains the search, and defines the words used here.
"""

from functools import partial, reduce
from itertools import chain
from math import comb
from typing import Any

import numpy as np

from egozones import limits
from egozones.core.network import Network, offsets
from egozones.errors import LimitError
from egozones.kernels.cliques.absorbing import NO_LEAVES, UNKNOWN, absorb
from egozones.kernels.cliques.arrivals import latest_turns, triangles
from egozones.kernels.cliques.pieces import unite_all
from egozones.kernels.cliques.search import grow
from egozones.kernels.cliques.trees import Growth, Roots, locate, new_growth, new_scratch
from egozones.kernels.groups import upward
from egozones.kernels.threads import joined, spans, spread
from egozones.kernels.watch import Watch

SURVEY_ABOVE = 4096  # leaves that a tree could have, above which it is measured before it grows
FIRST_WAVE, LARGEST_WAVE = 2**15, 2**22  # rows of surveyed trees that grow together
ROOM = 2**18  # rows that a thread usually fills at a time
NONE = np.empty(0, np.int64)


class Percolation:
    """The finished search of an undirected network for its k-clique communities.

    The rows of its trees are the pieces of the union-find `joined`. `members` has rows of a piece
    and a node of its community.

    With `turns`, which number the edges and run beside `net.indices`, the edges are the roots,
    and k is at least 3. Each tree is then joined only in itself, and `links` has the rows of two
    pieces that are left to join when the first one's root arrives.
    """

    def __init__(self, net: Network, k: int, turns: np.ndarray | None = None) -> None:
        self._net, self._k, self._turns = net, k, turns
        self._rank = net.degrees << 32 | np.arange(net.n_nodes)
        self._roots = _node_roots(net) if turns is None else _edge_roots(net, turns)
        self._widths = np.diff(self._roots.ptr).astype(np.int64)
        self._widest = int(self._widths.max(initial=0))
        limits.CLIQUES.check(self._widest**2 // 128)  # the bits of one neighbourhood, in tree rows
        self._tops = np.full(len(self._widths), -1, np.int32)  # the first row of each root's tree
        self._used = self._held = 0
        self._members, self._links = [np.empty((0, 2), np.int32)], [np.empty((0, 2), np.int32)]
        self._search()
        self.joined = self._joined[: self._used]
        self.members, self.links = joined(self._members), joined(self._links)
        del self._members, self._links

    def leaves(self, faces: np.ndarray) -> np.ndarray:
        """Return the piece that each row of k − 1 nodes, which must be a clique, leads to."""
        return self._descended(faces, self._tops[self._roots_of(faces)])

    def arrivals(self) -> np.ndarray:
        """Return the root of each piece."""
        grown = np.flatnonzero(self._tops >= 0)
        grown = grown[self._tops[grown].argsort()]
        return np.repeat(grown, self._roots.rows[grown])

    def _search(self) -> None:
        """Grow the small trees at once, then the large ones in waves, but for those absorbed."""
        depth = self._k - 1 - self._roots.nodes.shape[1]
        self._fertile = self._widths >= depth  # the other roots have no face
        wide = next(
            (width for width in range(self._widest + 1) if comb(width, depth) > SURVEY_ABOVE),
            self._widest + 1,
        )
        small = np.flatnonzero(self._fertile & (self._widths < wide))
        large = np.flatnonzero(self._widths >= wide)
        if self._turns is None:
            large = large[self._rank[large].argsort()[::-1]]
        surveyed = self._survey(large) if len(large) else 0
        with Watch("joining cliques", lambda: np.mean(self._tops[self._fertile] >= 0)) as watch:
            grown = self._grow(small, self._widths[small] + 1, watch)
            self._make_room(int(self._roots.rows.sum()))
            self._held -= surveyed
            outer, wave = self._join(self._plant(grown)), FIRST_WAVE
            while len(large := self._absorb(large)):
                rows = self._roots.rows[large]
                count = rows.cumsum().searchsorted(wave) + 1
                grown = self._grow(large[:count], rows[:count], watch)
                outer = self._join([*outer, *self._plant(grown)])
                large, wave = large[count:], min(2 * wave, LARGEST_WAVE)
            self._join(outer)

    def _make_room(self, rows: int) -> None:
        if rows >= 2**31:  # rows are numbered in 32 bits
            raise LimitError("A search cannot hold 2³¹ cliques or more.")
        self._tree, self._joined = np.empty((rows, 3), np.int32), np.empty(rows, np.int32)

    def _hold(self, rows: int) -> None:
        self._held += rows
        limits.CLIQUES.check(self._held)

    def _survey(self, large: np.ndarray) -> int:
        """Return the rows of these roots' trees, or refuse them. It is far quicker than joining."""

        def survey(chosen: np.ndarray) -> None:
            stack = new_growth(len(chosen) + (self._k + 3) * (self._widest + 2), 0)
            self._run(chosen, stack, watch, survey=max(limits.CLIQUES.value - self._held, 1))
            self._hold(int(self._roots.rows[chosen].sum()))

        with Watch("counting cliques", lambda: np.mean(self._roots.rows[large] > 0)) as watch:
            watch.map(survey, large, self._widths[large] ** 2)
        return self._held

    def _run(self, chosen: np.ndarray, growth: Growth, watch: Watch, survey: int = 0) -> Any:
        scratch = new_scratch(self._net.n_nodes, self._widest, self._k)
        return grow(chosen, self._roots, self._k, survey, growth, scratch, watch.stop)

    def _grow(
        self, chosen: np.ndarray, rows: np.ndarray, watch: Watch
    ) -> list[tuple[np.ndarray, Growth]]:
        """Return runs of the chosen roots, each with its trees. `rows` estimates their sizes."""
        return list(chain(*watch.map(partial(self._grow_run, watch), chosen, rows)))

    def _grow_run(self, watch: Watch, chosen: np.ndarray) -> list[tuple[np.ndarray, Growth]]:
        grown: list[tuple[np.ndarray, Growth]] = []
        usual = min(int(self._widths[chosen].sum()) + len(chosen), ROOM)
        room = max(usual, 2 * int(self._roots.rows[chosen].max(initial=0))) + 2 * self._k
        while not watch.stop[0]:
            growth = new_growth(room, self._k)
            done, rows, members, faces = self._run(chosen, growth, watch)
            self._hold(rows)
            parts = growth.tree[:rows], growth.joined[:rows], growth.members[:members]
            grown.append((chosen[:done], Growth(*parts, growth.faces[:faces], growth.filled)))
            if not len(chosen := chosen[done:]):
                break
            if not done:
                limits.CLIQUES.check(room)
            room *= 2 if room < ROOM or not done else 1
        return grown

    def _plant(self, grown: list[tuple[np.ndarray, Growth]]) -> list[np.ndarray]:
        """Move trees into the one array of all, and return their outer faces."""
        for chosen, growth in grown:
            first, self._used = self._used, self._used + len(growth.tree)
            self._tops[chosen] = first + offsets(self._roots.rows[chosen])[:-1]
            self._tree[first : self._used] = growth.tree
            np.add(growth.joined, first, out=self._joined[first : self._used])
            growth.members[:, 0] += first
            growth.faces[:, 0] += first
            self._members.append(growth.members)
        return [growth.faces for _, growth in grown]

    def _join(self, outer: list[np.ndarray]) -> list[np.ndarray]:
        """Join leaves to their outer faces. Return the faces whose trees have yet to grow."""
        parts = [(index,) for index in range(len(outer))]
        found = spread(lambda index: self._located(outer[index]), parts) if parts else []
        for ones, others, _ in found:
            if self._turns is None:
                unite_all(self._joined, ones, others)
            else:
                self._links.append(np.column_stack([ones, others]))
        return [waiting for _, _, waiting in found if len(waiting)]

    def _located(self, faces: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the two leaves of each outer face whose tree has grown, and the other faces."""
        tops = self._tops[self._roots_of(faces[:, 1:])]
        waiting = faces[tops < 0]
        if len(waiting):
            faces, tops = faces[tops >= 0], tops[tops >= 0]
        return faces[:, 0].copy(), self._descended(faces[:, 1:], tops), waiting

    def _roots_of(self, faces: np.ndarray) -> np.ndarray:
        """Return each face's node of lowest degree, or its latest edge."""
        if self._turns is None:
            return reduce(np.minimum, map(self._rank.take, faces.T)) & 0xFFFFFFFF
        graph = self._net.indptr, self._net.indices, self._turns
        return np.asarray(latest_turns(np.ascontiguousarray(faces), *graph))

    def _descended(self, faces: np.ndarray, rows: np.ndarray) -> np.ndarray:
        marked = np.zeros(self._net.n_nodes, np.uint8)
        locate(np.ascontiguousarray(faces), self._tree, marked, rows)
        return rows

    def _absorb(self, large: np.ndarray) -> np.ndarray:
        """Put the roots that need no tree into their community, and return the others."""
        closed = large[self._roots.closed[large]]
        if self._turns is not None or not len(closed):
            return large
        sole = np.where(self._fertile, UNKNOWN, NO_LEAVES)
        trees = self._tops, self._tree, self._joined, self._used
        self._used = absorb(closed, self._roots, *trees, sole)
        absorbed = closed[self._tops[closed] >= 0]
        self._members.append(np.column_stack([self._tops[absorbed], absorbed.astype(np.int32)]))
        return large[self._tops[large] < 0]


def _roots(nodes: np.ndarray, *lists: np.ndarray) -> Roots:
    return Roots._make([nodes, *lists, np.zeros(len(nodes), np.int64), np.zeros(len(nodes), bool)])


def _node_roots(net: Network) -> Roots:
    """A node's candidates are its neighbours of higher degree."""
    up = upward(net.indptr, net.indices)
    return _roots(np.arange(net.n_nodes, dtype=np.uint32)[:, None], *up, *up, NONE)


def _edge_roots(net: Network, turns: np.ndarray) -> Roots:
    """An edge's candidates are the third nodes of the triangles that it closes."""
    up_ptr, up_idx, is_up = upward_entries(net)
    up = up_ptr, up_idx, turns[is_up]
    nodes = np.empty((net.n_edges, 2), np.uint32)
    nodes[up[2]] = np.column_stack([net.sources[is_up], up_idx])
    counts = np.zeros(net.n_edges, np.int64)
    triangles(*up, counts, np.empty(0, np.uint32))
    limits.CLIQUES.check(counts.sum() // 4)  # a triangle takes a quarter of a tree row's room
    ptr, thirds = offsets(counts), np.empty(counts.sum(), np.uint32)
    triangles(*up, ptr[:-1].copy(), thirds)
    return _roots(nodes, ptr.astype(np.uint32), thirds, *up)


def completion_turns(cliques: np.ndarray, net: Network, turns: np.ndarray) -> np.ndarray:
    """Return the turn at which each row of nodes has become a clique, or NEVER."""

    def of_span(first: int, last: int) -> np.ndarray:
        return np.asarray(latest_turns(cliques[first:last], net.indptr, net.indices, turns))

    return joined(spread(of_span, spans(len(cliques), cliques.size)))


def upward_entries(net: Network) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each edge at its end of lower degree, as `indptr`, `indices` and a mask of entries."""
    rank = net.degrees << 32 | np.arange(net.n_nodes)
    is_up = np.repeat(rank, net.degrees) < rank[net.indices]
    return offsets(is_up, np.uint32)[net.indptr], net.indices[is_up], is_up
