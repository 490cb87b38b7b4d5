"""Covers without overlap."""

from collections.abc import Mapping
from typing import Self

import numpy as np

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.scores import edge_shares
from egozones.core.tally import Summary


class Partition(Cover):
    """A Cover with each node in exactly one community, as Leiden and Louvain give it.

    Attributes
    ----------
    assignment : array of int
        The community of each of `network.labels`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.leiden_communities(nx.ring_of_cliques(2, 4)).assignment.tolist()
    [0, 0, 0, 0, 1, 1, 1, 1]
    """

    def __init__(self, network: Network, assignment: np.ndarray) -> None:
        _, firsts, codes = np.unique(assignment, return_index=True, return_inverse=True)
        self.assignment = firsts.argsort().argsort()[codes]
        nodes = np.arange(network.n_nodes)
        cover = Cover.from_pairs(network, self.assignment, nodes, len(firsts))
        super().__init__(network, cover.indptr, cover.indices)

    def arrays(self) -> dict[str, np.ndarray]:
        return {"assignment": self.assignment}

    @classmethod
    def restored(cls, network: Network, arrays: Mapping[str, np.ndarray]) -> Self:
        return cls(network, arrays["assignment"])

    @property
    def modularity(self) -> float:
        """Newman's weighted modularity, which needs no search for the groups that ends share."""
        source, target, shares = edge_shares(self)
        one, other = self.assignment[source], self.assignment[target]
        ends = np.bincount(one, shares, len(self)) + np.bincount(other, shares, len(self))
        return float(shares[one == other].sum() - ((ends / 2) ** 2).sum())

    def summary(self) -> Summary:
        return super().summary() | {"modularity": self.modularity}
