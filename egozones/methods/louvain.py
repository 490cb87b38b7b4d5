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

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    seed : int, default 0
        The same seed gives the same partition, whatever the order of the input's rows.
    engine : {"igraph", "python-louvain"}, default "igraph"
        The library that does the work. igraph is much faster.

    Returns
    -------
    Partition
        A Cover with each node in one group.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.louvain_communities(nx.ring_of_cliques(2, 4)).to_lists()
    [[0, 1, 2, 3], [4, 5, 6, 7]]

    References
    ----------
    V. D. Blondel, J.-L. Guillaume, R. Lambiotte and E. Lefebvre, "Fast unfolding of communities in
    large networks", Journal of Statistical Mechanics, P10008 (2008).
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
