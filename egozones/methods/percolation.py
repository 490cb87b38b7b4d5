"""Run the percolation kernel: give it room as it needs it, show progress, and heed Ctrl-C."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from egozones import limits
from egozones.core.deferred import tqdm
from egozones.core.network import Network
from egozones.kernels import percolation as kernels
from egozones.kernels.groups import upward
from egozones.kernels.percolation import EVENTS, JOINED, NODES, ROOT, STOP

COUNT_FIRST_ABOVE = 4_000_000  # tree nodes; a larger search is counted before it gets its memory
NO_TURNS = np.empty(0, np.int64)


class Percolation:
    """The finished search of an undirected network, for some values of k.

    With `order`, a permutation of `net.edges()`, edges arrive one by one and `ends[i]` is the
    number of `events` once edge `order[i]` is in.
    """

    def __init__(self, net: Network, ks: Sequence[int], order: np.ndarray | None = None) -> None:
        rank = net.degrees << 32 | np.arange(net.n_nodes)
        up_ptr, up_idx = upward(net.indptr, net.indices)
        if order is None:
            roots, widest = np.sort(rank)[::-1, None] & 0xFFFFFFFF, np.diff(up_ptr).max(initial=0)
            turns = up_turns = NO_TURNS
        else:
            roots, turns, widest = _edge_roots(net, order, rank)
            up_turns = turns[rank[net.sources] < rank[net.indices]]
        wanted = np.isin(np.arange(1, min(max(ks), widest + 3) + 1), ks)
        self._graph = kernels.Graph(net.indptr, net.indices, turns, up_ptr, up_idx, up_turns)
        self._roots, self._wanted, self._widest = np.ascontiguousarray(roots), wanted, int(widest)
        limits.CLIQUES.check(self._widest**2 // 128)  # the bits of one neighbourhood, in tree rows
        self._n_roots = net.n_nodes + (0 if order is None else net.n_edges)
        self.ends = np.zeros(len(roots), np.int64)
        self._search(
            self._n_roots + net.n_edges + COUNT_FIRST_ABOVE, 4 * net.n_edges * len(ks) + 4096
        )

    def _new_tree(self, rows: int) -> np.ndarray:
        tree = np.empty((rows, 4), np.uint32)
        tree[: self._n_roots] = 0
        tree[: self._n_roots, JOINED] = np.arange(self._n_roots)
        return tree

    def _search(self, tree_rows: int, usual_events: int) -> None:
        """Search, starting again with more room if it runs out."""
        for attempt in count():
            limits.CLIQUES.check(usual_events * (4 ** (attempt - 1) - 1))
            self.tree = self._new_tree(tree_rows)
            self.events = np.empty((usual_events * 4**attempt, 3), np.int32)
            state = np.array([0 if self._wanted.any() else len(self.ends), self._n_roots, 0, 0])
            if self._run(state, self.tree, 0):
                break
            if attempt == 0:
                tree_rows = self._count() + self._widest + 1
        limits.CLIQUES.check(state[NODES] - self._n_roots)
        self.tree, self.events = self.tree[: state[NODES]], self.events[: state[EVENTS]]

    def _count(self) -> int:
        """Return the size of the whole tree, or refuse it. Counting is some ten times quicker."""
        state = np.array([0, self._n_roots, 0, 0])
        scratch = self._new_tree(self._n_roots + (len(self._wanted) + 1) * (self._widest + 1))
        self._run(state, scratch, max(limits.CLIQUES.value, 1))
        limits.CLIQUES.check(state[NODES] - self._n_roots)
        return int(state[NODES])

    def _run(self, state: np.ndarray, tree: np.ndarray, counting: int) -> bool:
        """Run the kernel on another thread, so that this one is free. Return whether it is done."""
        ends = np.empty_like(self.ends) if counting else self.ends
        work = kernels.new_work(len(self._graph.indptr) - 1, self._widest, len(self._wanted))
        arguments: Any = self._graph, self._roots, self._wanted, counting, tree, self.events, ends
        if not kernels.percolate.signatures:  # compile here, where Ctrl-C can interrupt it
            kernels.percolate(*arguments, np.array([len(ends), 0, 0, 0]), work)
        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(partial(kernels.percolate, *arguments, state, work))
            try:
                if not wait([running], 1).done:
                    _show_progress(running, state, len(ends), "counting" if counting else "joining")
            finally:
                state[STOP] = not running.done()
        running.result()
        return bool(state[ROOT] == len(ends))

    def memberships(self, k: int) -> tuple[np.ndarray, np.ndarray, int]:
        """Return what `Cover.from_pairs` takes."""
        return kernels.memberships(self.tree, self.events, k, len(self._graph.indptr) - 1)


def _edge_roots(
    net: Network, order: np.ndarray, rank: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int]:
    """Return the edges in order, the lesser end first; each entry's turn; the most candidates."""
    source, target, _ = net.edges()
    roots = np.column_stack([source, target]).astype(np.int64)[order]
    roots = np.where((rank[roots[:, 0]] < rank[roots[:, 1]])[:, None], roots, roots[:, ::-1])
    turns = Network.from_edges(net.labels, source, target, order.argsort()).weights
    assert turns is not None
    return roots, turns.astype(np.int64), net.degrees[roots[:, 0]].max(initial=0)


def _show_progress(running: Future[None], state: np.ndarray, total: int, step: str) -> None:
    """The densest nodes come first, so the bar gives no time to go: it would be far too long."""
    layout = "{desc}: {n_fmt} of {total_fmt} roots [{elapsed}]"
    with tqdm.tqdm(desc=f"{step} cliques", total=total, bar_format=layout, leave=False) as bar:
        while not wait([running], 0.2).done:
            bar.n = int(state[ROOT])
            bar.refresh()
