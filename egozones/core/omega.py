"""The Omega index (Collins and Dent 1988): the adjusted Rand index for overlapping groups.

Two covers agree on a pair of nodes if they put it in equally many groups. Only pairs that share a
group are visited, and nodes that have the same groups are visited as one, so a giant community
costs little.
"""

import numpy as np

from egozones.core.incidence import Incidence
from egozones.core.network import Network, numbered, offsets, pair_keys
from egozones.kernels.threads import spans, spread
from egozones.kernels.together import count_pairs


def omega_index(one: Incidence, other: Incidence) -> float:
    n = one.network.n_nodes
    total = n * (n - 1) // 2
    sparser, denser = map(_by_node, sorted((one, other), key=lambda c: (c.sizes**2.0).sum()))
    kinds = denser.first_equal
    own, in_both, equal = _pair_counts(sparser, pair_keys(sparser.first_equal, kinds), denser)
    counts = own.tolist(), _pair_counts(denser, kinds)[0].tolist()
    apart = [total - sum(count) for count in counts]
    observed = int(equal.sum()) + sum(apart) - total + int(in_both.sum())
    expected = apart[0] * apart[1] + sum(a * b for a, b in zip(*counts, strict=False))
    return (observed * total - expected) / (total**2 - expected) if expected < total**2 else 1.0


def _by_node(cover: Incidence) -> Incidence:
    """Return the incidence turned round: a row for each node, which holds its groups."""
    none = np.empty(0, np.uint32)
    return Incidence(Network.from_edges(numbered(len(cover)), none, none), *cover.by_node())


def _pair_counts(
    groups: Incidence, kinds: np.ndarray, others: Incidence | None = None
) -> np.ndarray:
    """Return the rows of `count_pairs`, visiting one node of each kind."""
    _, firsts, copies = np.unique(kinds, return_index=True, return_counts=True)
    stands_for = np.zeros(len(kinds), np.int64)
    stands_for[firsts] = copies
    kept = np.repeat(stands_for > 0, groups.sizes)
    few = Incidence(groups.network, offsets(kept)[groups.indptr], groups.indices[kept])
    second = (few.indptr, few.indices[:0]) if others is None else (others.indptr, others.indices)
    arrays = *few.by_node(), few.indptr, few.indices, *second, stands_for
    parts = spans(len(few), len(few.indices), few.indptr)
    return np.sum(spread(count_pairs, parts, *arrays, int(few.sizes.max(initial=0))), axis=0)
