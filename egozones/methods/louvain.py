"""Louvain communities (Blondel et al. 2008), the partition that zones are compared with."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from egozones.core.deferred import Deferred
from egozones.core.network import Network, numbered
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
    return Partition(net, next(assignments(net, [seed], engine)))


def assignments(network: Network, seeds: Iterable[int], engine: Engine) -> Iterator[np.ndarray]:
    """Yield for each seed a community number for each node."""
    net = network.merged()
    if engine == "igraph":
        graph = net.to_igraph()
        for seed in seeds:
            with igraph_seeded(seed):
                found = graph.community_multilevel(weights="weight" if net.weighted else None)
            yield np.array(found.membership, np.int64)
    elif engine == "python-louvain":
        plain = replace(net, labels=numbered(net.n_nodes)).to_networkx()
        for seed in seeds:
            found = community_louvain.best_partition(plain, random_state=seed)
            yield np.array([found[node] for node in range(net.n_nodes)], np.int64)
    else:
        raise InputError(f"The Louvain engine is 'igraph' or 'python-louvain', not {engine!r}.")
