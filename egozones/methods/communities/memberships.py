"""Lists of which node is in which group, and how probably."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from egozones.kernels.communities.groups import Members
from egozones.kernels.groups import transpose


def sorted_by(keys: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Sort keys below `count` in linear time. Return where each value starts, and the order."""
    return transpose(np.arange(len(keys) + 1), keys.astype(np.uint32, copy=False), count)


@dataclass(frozen=True)
class Memberships:
    """Three columns. The groups' numbers may have gaps."""

    nodes: np.ndarray
    groups: np.ndarray
    probabilities: np.ndarray

    @staticmethod
    def certain(nodes: np.ndarray, groups: np.ndarray) -> Memberships:
        return Memberships(nodes.astype(np.uint32), groups.astype(np.int64), np.ones(len(nodes)))

    def __len__(self) -> int:
        return len(self.nodes)

    def __getitem__(self, which: np.ndarray | slice) -> Memberships:
        return Memberships(self.nodes[which], self.groups[which], self.probabilities[which])

    def __add__(self, other: Memberships) -> Memberships:
        """Return the groups of both, the other's numbered after these."""
        return Memberships(
            np.append(self.nodes, other.nodes),
            np.append(self.groups, other.groups + self.bound),
            np.append(self.probabilities, other.probabilities),
        )

    @property
    def bound(self) -> int:
        """One more than the highest number of a group."""
        return int(self.groups.max(initial=-1)) + 1

    def without_gaps(self) -> Memberships:
        return replace(self, groups=((np.bincount(self.groups) > 0).cumsum() - 1)[self.groups])

    def renamed(self, heirs: np.ndarray) -> Memberships:
        """Give each group the number of its heir, or drop it if that is negative."""
        groups = heirs[self.groups]
        return replace(self, groups=groups)[groups >= 0]

    def expected(self, n: int) -> np.ndarray:
        """Return each of n nodes' expected number of groups."""
        return np.bincount(self.nodes, self.probabilities, n)

    def likely(self, n: int) -> Memberships:
        """Keep what is more likely than not, and the best group of a node that likely has one."""
        best = np.zeros(n)
        np.maximum.at(best, self.nodes, self.probabilities)
        least = np.where(self.expected(n) > 0.5, np.minimum(best, 0.5), np.inf)
        keep = self.probabilities >= least[self.nodes]
        return Memberships.certain(self.nodes[keep], self.groups[keep])

    def by_group(self, count: int = 0) -> Members:
        """List the members of each group, and of at least `count` groups."""
        indptr, order = sorted_by(self.groups, max(self.bound, count))
        return Members(indptr, self.nodes[order], self.probabilities[order])
