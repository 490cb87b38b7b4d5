"""Leiden communities (Traag, Waltman and van Eck 2019), by igraph."""

from typing import Any

import numpy as np

from egozones.core.partition import Partition
from egozones.core.seeds import igraph_seeded
from egozones.io.networks import as_network


def leiden_communities(network: Any, seed: int = 0) -> Partition:
    """Partition a network into connected communities of high modularity, using its weights.

    The same network and seed give the same partition, whatever the order of the input's rows.

    >>> len(leiden_communities([(1, 2), (2, 3), (1, 3), (3, 4), (4, 5), (5, 6), (4, 6)]))
    2
    """
    net = as_network(network)
    graph, weights = net.merged().unweighted().to_igraph(), net.merged().edges()[2]
    shares = None if weights is None else (weights / weights.max(initial=0)).tolist()
    with igraph_seeded(seed):
        found = graph.community_leiden("modularity", shares)
    return Partition(net, np.array(found.membership, np.int64))
