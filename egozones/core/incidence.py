"""Which nodes stand in which groups, as arrays, and what each group measures on its own."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from egozones.core.network import Network, density, key_ends, pair_keys
from egozones.core.ragged import take_rows
from egozones.kernels import groups as kernels
from egozones.kernels.threads import spans, spread

AT_ONCE = 1 << 18


def occurrences(values: np.ndarray, n: int, dtype: type = np.uint32) -> np.ndarray:
    """Count each of n values. `np.bincount` would first copy them all into 64 bits."""
    counts: np.ndarray = np.zeros(n, dtype)
    for start in range(0, len(values), AT_ONCE):
        np.add.at(counts, values[start : start + AT_ONCE], dtype(1))
    return counts


def shared_counts(
    owners: np.ndarray, nodes: np.ndarray, starts: np.ndarray, holders: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each owner and group that share some of the `nodes`, and how many.

    `owners` stands beside `nodes`. Node x is in the groups `holders[starts[x]:starts[x + 1]]`.
    """
    bounds, places = take_rows(starts, nodes)
    pairs = pair_keys(owners.repeat(np.diff(bounds)), holders[places])
    pairs, counts = np.unique(pairs, return_counts=True)
    return *key_ends(pairs), counts


class Incidence:
    """A sparse groups × nodes matrix over a network.

    Group g's members are the positions `indices[indptr[g]:indptr[g + 1]]`. Measures use the
    merged network if it is directed, and count edges, not weights.
    """

    names: Sequence[str] | None = None

    def __init__(self, network: Network, indptr: np.ndarray, indices: np.ndarray) -> None:
        self.network, self.indptr, self.indices = network, indptr, indices

    def __len__(self) -> int:
        return len(self.indptr) - 1

    def members(self, group: int) -> np.ndarray:
        """Return a group's members by their positions. `cover[group]` gives their labels.

        Parameters
        ----------
        group : int
            The group's index.

        Returns
        -------
        array of int
            Places in `network.labels`.

        Examples
        --------
        >>> import egozones as ez
        >>> ez.as_cover([("a", "b"), ("b", "c")], [{"b", "c"}]).members(0).tolist()
        [1, 2]
        """
        group = range(len(self))[group]
        return self.indices[self.indptr[group] : self.indptr[group + 1]]

    @property
    def sizes(self) -> np.ndarray:
        """Each group's number of members."""
        return np.diff(self.indptr)

    @property
    def owners(self) -> np.ndarray:
        """The group that each entry of `indices` stands in."""
        return np.repeat(np.arange(len(self), dtype=np.uint32), self.sizes)

    @cached_property
    def memberships(self) -> np.ndarray:
        """The number of groups that each node belongs to."""
        return occurrences(self.indices, self.network.n_nodes, np.int64)

    def by_node(self) -> tuple[np.ndarray, np.ndarray]:
        """Internal: return `indptr` and `indices` of each node's groups, which ascend."""
        return kernels.transpose(self.indptr, self.indices, self.network.n_nodes)

    @cached_property
    def _edge_counts(self) -> np.ndarray:
        """Two rows: each group's edges inside, and the sum of its members' degrees."""
        net = self.network.merged()
        counts = np.empty((2, len(self)), np.int32)
        spread(
            kernels.edge_counts,
            spans(len(self), len(self.indices), self.indptr),
            *(self.indptr, self.indices, net.indptr, *kernels.upward(net.indptr, net.indices)),
            counts,
        )
        return counts

    @property
    def embeddedness(self) -> np.ndarray:
        """The share of each group's edge ends that stay inside it; 0 if it has none."""
        inside, ends = self._edge_counts
        shares = 2.0 * inside
        return np.divide(shares, ends, out=shares, where=ends > 0)

    @property
    def density(self) -> np.ndarray:
        """The share of each group's pairs that are linked; 0 for a single node."""
        return density(self._edge_counts[0], self.sizes)

    @property
    def first_equal(self) -> np.ndarray:
        """Internal: for each group, the first with the same members, by a hash of 128 bits."""
        hashes = [kernels.digests(self.indptr, self.indices, salt) for salt in (1, 1 << 32)]
        order, first = hashes[0].argsort(), np.empty(len(self), np.int32)
        one, other = (np.diff(each[order], prepend=~each[order[:1]]) for each in hashes)
        starts = np.flatnonzero(one | other)
        lengths = np.diff(starts, append=len(self))
        first[order] = np.minimum.reduceat(order, starts).repeat(lengths)
        return first
