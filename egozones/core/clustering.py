"""The clustering coefficient."""

import numpy as np

from egozones.core.incidence import Incidence
from egozones.core.network import Network


def clustering(network: Network) -> np.ndarray:
    """Return the share of each node's neighbour pairs that are linked; 0 below two neighbours."""
    net = network.merged()
    return Incidence(net, net.indptr.astype(np.int64), net.indices).density
