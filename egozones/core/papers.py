"""The papers that a network of authors, keywords or references was projected from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from egozones.core.deferred import scipy
from egozones.core.ragged import take_rows


@dataclass(frozen=True, eq=False)
class Papers:
    """Paper p adds `weights[p]` to each pair of the nodes `indices[indptr[p]:indptr[p + 1]]`.

    Nodes are ascending positions, and the papers' order follows from their content. A paper may
    have a single node. Its keywords are `keywords[keyword_indices[a:b]]`, where a and b are
    `keyword_indptr[p]` and the next. If `min_weight` is above 0, lighter edges were dropped, so
    the network has fewer edges than its papers imply.
    """

    indptr: np.ndarray
    indices: np.ndarray
    weights: np.ndarray
    keyword_indptr: np.ndarray
    keyword_indices: np.ndarray
    keywords: np.ndarray
    min_weight: float = 0.0

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def sizes(self) -> np.ndarray:
        """Each paper's number of nodes."""
        return np.diff(self.indptr)

    def take(self, which: np.ndarray) -> Papers:
        """Return the papers that a mask or an array of indices picks."""
        indptr, nodes = take_rows(self.indptr, which)
        starts, words = take_rows(self.keyword_indptr, which)
        keywords = starts, self.keyword_indices[words], self.keywords
        return Papers(indptr, self.indices[nodes], self.weights[which], *keywords, self.min_weight)

    def in_order(self) -> Papers:
        """Sort the papers by their size, then by their nodes, then by their keywords."""
        nodes = _as_bytes(self.indptr, self.indices)
        words = _as_bytes(self.keyword_indptr, self.keyword_indices)
        keys = list(zip(map(len, nodes), nodes, words, strict=True))
        return self.take(np.array(sorted(range(len(keys)), key=keys.__getitem__), np.int64))

    def among(self, keep: np.ndarray) -> Papers:
        """Return the papers with only the nodes that a mask keeps. They weigh what they did."""
        kept = keep[self.indices]
        indices = (keep.cumsum() - 1).astype(np.uint32)[self.indices[kept]]
        papers = replace(self, indptr=np.append(0, kept.cumsum())[self.indptr], indices=indices)
        return papers.take(papers.sizes > 0)

    def links(self, n_nodes: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return `indptr`, `indices` and `weights` of the network that the papers imply."""
        structure = self.indices.astype(np.int32), self.indptr.astype(np.int32)
        holds, adds = (
            scipy.sparse.csr_array((values, *structure), (len(self), n_nodes))
            for values in (np.ones(len(self.indices)), self.weights.repeat(self.sizes))
        )
        pairs = holds.T.tocsr() @ adds
        pairs.sort_indices()
        rows = np.arange(n_nodes, dtype=np.int32).repeat(np.diff(pairs.indptr))
        pairs.data[rows == pairs.indices] = 0
        pairs.eliminate_zeros()
        indices = pairs.indices.astype(np.int32, copy=False).view(np.uint32)
        return pairs.indptr.astype(np.uint32), indices, pairs.data


def _as_bytes(indptr: np.ndarray, indices: np.ndarray) -> list[bytes]:
    """Return each row as bytes that sort as its numbers do."""
    data, ends = indices.astype(">u4").tobytes(), (4 * indptr).tolist()
    return [data[start:stop] for start, stop in pairwise(ends)]
