"""Turn a network's weights, or its papers, into the evidence that the model counts."""

from dataclasses import replace

import numpy as np

from egozones.core.network import Network, pair_keys
from egozones.core.papers import Papers
from egozones.methods.communities.graph import Graph, number_pieces, row_sums, rows_of

GRID = 1024  # logarithms are rounded to its inverse, so that the weights' scale changes nothing
FAINTEST = 1e-4


def graph_of(net: Network, seed: int = 0) -> Graph:
    """Prepare an undirected network that has a node. Its connected components are the parts."""
    rows = rows_of(net.indptr, net.indices, np.ones(len(net.indices), np.float32))
    parts = number_pieces(rows, np.array([0, net.n_nodes]), np.arange(net.n_nodes, dtype=np.uint32))
    graph = Graph(rows, parts, np.ones(parts.max() + 1), True, seed)
    if net.papers is not None:
        return _by_papers(graph, net, net.papers)
    return graph if net.weights is None else _by_weights(graph, net.weights)


def _by_papers(graph: Graph, net: Network, papers: Papers) -> Graph:
    """Count a paper of n authors as the n − 1 edges that it takes to connect them.

    The sharpness is that at which each pair would count as an edge.
    """
    papers = papers.take(papers.sizes > 1)
    indptr, indices, weights = replace(papers, weights=2 / papers.sizes).links(net.n_nodes)
    if len(indices) > len(net.indices):
        implied = pair_keys(np.arange(net.n_nodes).repeat(np.diff(indptr)), indices)
        weights = weights[implied.searchsorted(pair_keys(net.sources, net.indices))]
    homes, count = graph.parts[papers.indices[papers.indptr[:-1]]], len(graph.sizes)
    edges, squares = (
        np.bincount(homes, x, count) for x in (papers.sizes - 1, 2 - 2 / papers.sizes)
    )
    rows = rows_of(net.indptr, net.indices, weights)
    return replace(graph, rows=rows, sharpness=(edges + 1) / (squares + 1), simple=False)


def _by_weights(graph: Graph, weights: np.ndarray) -> Graph:
    """Count an edge that is heavy for its two ends as 1, and a lighter one as a part of that.

    The denser the part, the more an edge must weigh to count at all, and to count in full. Where
    all pairs are linked, an ordinary weight says nothing.
    """
    indptr, indices = graph.rows[:2]
    density = graph.volumes / (graph.sizes * (graph.sizes - 1.0) + 1)

    def mean(values: np.ndarray) -> np.ndarray:
        return graph.by_part(row_sums(indptr, values)) / graph.volumes

    def by_edge(of_parts: np.ndarray) -> np.ndarray:
        return of_parts[graph.parts].repeat(graph.degrees)

    logs = np.log(weights)
    logs = ((logs - by_edge(mean(logs))) * GRID).round() / GRID
    around = graph.degrees.repeat(graph.degrees) + graph.degrees[indices]
    for _ in range(2):  # each pass halves what is left of the nodes' own levels
        sums = row_sums(indptr, logs)
        logs -= (sums.repeat(graph.degrees) + sums[indices]) / around
    heavy = np.exp((mean(np.abs(logs)) * (1 + density)).clip(max=700))
    weights = (np.exp(logs.clip(max=700)) - by_edge(density)) / by_edge(heavy - density)
    weights = weights.clip(FAINTEST, 1)
    # Parts of edges vary less than whole ones, so they tell more. But the weights of a dense
    # network, such as correlations, are not independent.
    sharpness = ((mean(weights) + 1e-9) / (mean(weights**2) + 1e-9)) ** (1 - 2 * density).clip(
        min=0
    )
    return replace(graph, rows=rows_of(indptr, indices, weights), sharpness=sharpness)
