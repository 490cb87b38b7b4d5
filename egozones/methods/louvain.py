"""Louvain communities (Blondel et al. 2008), the partition that zones are compared with."""

from typing import Any, Literal

import numpy as np

from egozones.core.deferred import Deferred
from egozones.core.network import numbered
from egozones.core.partition import Partition
from egozones.core.seeds import igraph_seeded
from egozones.errors import InputError
from egozones.io.networks import as_network

Engine = Literal["igraph", "python-louvain"]
community_louvain = Deferred("community.community_louvain")


def louvain_communities(network: Any, seed: int = 0, engine: Engine = "igraph") -> Partition:
    """Partition a network by the Louvain method, using its weights.

    The same network and seed give the same partition, whatever the order of the input's rows.

    >>> len(louvain_communities([(1, 2), (2, 3), (1, 3), (3, 4), (4, 5), (5, 6), (4, 6)]))
    2
    """
    net = as_network(network)
    links = net.merged()
    if engine == "igraph":
        graph = links.to_igraph()
        with igraph_seeded(seed):
            found = graph.community_multilevel(weights="weight" if net.weighted else None)
        return Partition(net, np.array(found.membership, np.int64))
    if engine == "python-louvain":
        plain = links.changed(labels=numbered(net.n_nodes)).to_networkx()
        found = community_louvain.best_partition(plain, random_state=seed)
        return Partition(net, np.array([found[node] for node in range(net.n_nodes)], np.int64))
    raise InputError(f"The Louvain engine is 'igraph' or 'python-louvain', not {engine!r}.")
