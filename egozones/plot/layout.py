"""Seeded places for the nodes of a drawing."""

from __future__ import annotations

import numpy as np

from egozones import limits
from egozones.core.deferred import igraph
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
    boxes = np.array([np.ptp(shape, axis=0) + 0.9 for shape in shapes])
    even = np.sqrt(aspect * boxes.prod(axis=1).sum())
    corners = min(
        (_in_rows(boxes, width) for width in even * np.linspace(0.8, 1.6, 9)),
        key=lambda corners: max((corners + boxes)[:, 0].max() / aspect, -corners[:, 1].min()),
    )
    for nodes, shape, corner in zip(components, shapes, corners, strict=True):
        places[nodes] = shape - shape.min(axis=0) + corner
    return places


def _in_rows(boxes: np.ndarray, width: float) -> np.ndarray:
    """Return the lower left corners of boxes that fill rows of a width, from the top."""
    corners = []
    x = top = row_height = 0.0
    for box_width, box_height in boxes:
        if x and x + box_width > max(width, boxes[0, 0]):
            x, top, row_height = 0.0, top - row_height, 0.0
        corners.append((x, top - box_height))
        x, row_height = x + box_width, max(row_height, box_height)
    return np.array(corners)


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
    for step in range(100):
        if step % 20 == 0:  # nodes move slowly, so the near pairs are sought only now and then
            points = (places @ (1, 1j)).astype(np.complex64)
            one, other = np.triu(abs(points[:, None] - points) < 3 * gap, 1).nonzero()
        apart = places[one] - places[other]
        distance = np.linalg.norm(apart, axis=1, keepdims=True)
        push = 0.3 * apart * np.maximum(gap / distance - 1, 0)
        np.add.at(places, one, push)
        np.subtract.at(places, other, push)
    return places
