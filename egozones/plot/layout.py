"""Seeded places for the nodes of a drawing."""

import igraph
import numpy as np
from scipy.spatial import KDTree

from egozones import limits
from egozones.core.network import Network
from egozones.core.seeds import igraph_seeded


def layout(net: Network, seed: int = 0, aspect: float = 1.3) -> np.ndarray:
    """Return a row (x, y) for each node. Components stand in rows, about `aspect` wide to high."""
    limits.DRAWN_NODES.check(net.n_nodes)
    graph = net.merged().unweighted().to_igraph()
    places = np.zeros((net.n_nodes, 2))
    components = sorted(graph.connected_components(), key=len, reverse=True)
    with igraph_seeded(seed):
        shapes = [_component(graph.subgraph(nodes)) for nodes in components]
    boxes = [np.ptp(shape, axis=0) + 0.9 for shape in shapes]
    width = np.sqrt(aspect * sum(box.prod() for box in boxes))
    x = y = row_height = 0.0
    for nodes, shape, box in zip(components, shapes, boxes, strict=True):
        if x and x + box[0] > max(width, boxes[0][0]):
            x, y, row_height = 0.0, y - row_height, 0.0
        places[nodes] = shape - shape.min(axis=0) + (x, y - box[1])
        x, row_height = x + box[0], max(row_height, box[1])
    return places


def _component(graph: igraph.Graph) -> np.ndarray:
    """Lay out a connected graph with edges of about unit length, its long side horizontal."""
    if graph.vcount() == 1:
        return np.zeros((1, 2))
    ends = np.array(graph.get_edgelist())
    # An edge is the longer, the less alike its ends' neighbours are. That sets groups apart.
    lengths = 0.12 + (1 - np.array(graph.similarity_jaccard(pairs=ends.tolist()))) ** 3
    if graph.vcount() <= 20 or graph.transitivity_undirected() < 0.05:  # no groups to set apart
        lengths[:] = 1
    start = graph.layout_fruchterman_reingold(weights=1 / lengths, niter=400, grid=False)
    places = np.array(graph.layout_kamada_kawai(seed=start, weights=lengths).coords)
    places -= places.mean(axis=0)
    edge = np.quantile(np.linalg.norm(places[ends[:, 0]] - places[ends[:, 1]], axis=1), 0.75)
    elbow_room = 4.5 * places.std() / np.sqrt(len(places))
    places = _spread_out(places / min(edge, elbow_room))
    return places @ np.linalg.eigh(places.T @ places)[1][:, ::-1]


def _spread_out(places: np.ndarray, gap: float = 0.4) -> np.ndarray:
    """Push apart the nodes that stand closer than the gap."""
    places = places + 1e-3 * np.sin(np.arange(places.size) ** 2).reshape(places.shape)
    for _ in range(100):
        one, other = KDTree(places).query_pairs(gap, output_type="ndarray").T
        apart = places[one] - places[other]
        distance = np.linalg.norm(apart, axis=1, keepdims=True)
        push = 0.3 * apart * (gap / distance - 1)
        np.add.at(places, one, push)
        np.subtract.at(places, other, push)
    return places
