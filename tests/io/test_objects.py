from collections import Counter

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse

import egozones as ez
from tests.graphs import edge_set

ROWS = [(0, 1, 2.0), (1, 2, 0.5), (0, 2, 1.0), (2, 3, 4.0)]
EXPECTED = {frozenset(row[:2]): row[2] for row in ROWS}
GRAPH = nx.Graph((x, y, {"weight": weight}) for x, y, weight in ROWS)
FORMS = {
    "rows": ROWS,
    "networkx": GRAPH,
    "multigraph": nx.MultiGraph(GRAPH),
    "edge view": GRAPH.edges(data=True),
    "igraph": igraph.Graph.from_networkx(GRAPH),
    "sparse": nx.to_scipy_sparse_array(GRAPH),
    "triangle": sparse.triu(nx.to_scipy_sparse_array(GRAPH)),
    "dense": nx.to_numpy_array(GRAPH),
    "pandas": pd.DataFrame(ROWS),
    "named pandas": nx.to_pandas_edgelist(GRAPH)[["weight", "target", "source"]],
    "pandas matrix": nx.to_pandas_adjacency(GRAPH),
    "polars": pl.DataFrame(ROWS, schema=["a", "b", "Weight"], orient="row"),
    "keyed edges": nx.MultiGraph(GRAPH).edges(keys=True, data=True),
    "counter": Counter({(x, y): weight for x, y, weight in ROWS}).items(),
    "dict of pairs": {(x, y): weight for x, y, weight in ROWS},
    "records": [{"source": x, "target": y, "value": weight} for x, y, weight in ROWS],
    "lazy": pl.LazyFrame(ROWS, schema=["source", "target", "weight"], orient="row"),
    "indexed": nx.to_pandas_edgelist(GRAPH).set_index("source"),
    "series": nx.to_pandas_edgelist(GRAPH).set_index(["source", "target"]).weight.rename("count"),
    "shuffled matrix": nx.to_pandas_adjacency(GRAPH)[[3, 1, 0, 2]],
    "matrix with text on top": nx.to_pandas_adjacency(GRAPH).rename(columns=str),
    "matrix beside its labels": nx.to_pandas_adjacency(GRAPH).reset_index(),
    "matrix with gaps": nx.to_numpy_array(GRAPH, nonedge=np.nan),
    **{key: nx.Graph((x, y, {key: w}) for x, y, w in ROWS) for key in ("Weight", "value", "score")},
    "network": ez.as_network(ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_network(form):
    assert edge_set(ez.as_network(FORMS[form])) == EXPECTED
    assert edge_set(ez.as_network(FORMS[form], weight=None)) == dict.fromkeys(EXPECTED, 1)
    assert ez.as_network(FORMS[form], min_weight=1).n_edges == 3


def test_labels_are_the_caller_s_own_and_the_graph_is_unchanged():
    graph = nx.Graph([((0, 1), "a"), ("a", 1), (1, "1"), ("1", frozenset("xy")), (1, 1)])
    graph.add_node(2.5)
    before = graph.copy()
    assert frozenset().union(*ez.ego_zones(graph)) == set(graph)
    assert nx.utils.graphs_equal(graph, before)


def test_views_of_edges_and_small_squares_of_rows_are_edges():
    for graph in (GRAPH, nx.MultiGraph(GRAPH)):
        assert edge_set(ez.as_network(graph.edges)) == dict.fromkeys(EXPECTED, 1)
    assert ez.as_network([(0, 1), (2, 0)]).n_edges == 2
    assert not ez.as_network(nx.Graph([(0, 1, {"value": "friend"})])).weighted


@pytest.mark.parametrize("directed", [False, True])
def test_igraph_s_edges_are_those_that_it_lists(directed):
    graph = igraph.Graph(9, [(5, 1), (0, 7), (3, 2), (2, 8), (4, 4)], directed=directed)
    graph.es["weight"] = [1, 2, 3, 4, 5]
    graph.delete_edges(1)
    same = nx.DiGraph() if directed else nx.Graph()
    same.add_weighted_edges_from((*edge.tuple, edge["weight"]) for edge in graph.es)
    ours, theirs = (ez.as_network(g, directed="keep", drop_isolated=True) for g in (graph, same))
    assert nx.utils.graphs_equal(ours.to_networkx(), theirs.to_networkx())
    assert ez.as_network(igraph.Graph(3)).n_nodes == 3


def test_igraph_keeps_networkx_s_names():
    assert set(ez.as_network(igraph.Graph.from_networkx(nx.Graph(["ab"]))).labels) == {"a", "b"}


def test_correlations_are_a_matrix():
    table = pd.DataFrame({"x": [1, 2, 3, 5], "y": [2, 3, 7, 8], "z": [1, 4, 4, 9]}).corr()
    net = ez.as_network(table)
    assert list(net.labels) == ["x", "y", "z"]
    assert net.total_weight == pytest.approx(np.triu(table, 1).sum())


def test_rounding_does_not_make_a_matrix_directed():
    matrix = (nx.to_numpy_array(GRAPH) / 10).astype(np.float32)
    matrix[0, 1] = np.nextafter(matrix[0, 1], np.float32(1))
    assert ez.as_network(matrix).total_weight == pytest.approx(0.75)


def test_a_network_cannot_be_changed():
    net = ez.as_network(ROWS)
    with pytest.raises(ValueError, match="read-only"):
        net.weights[0] = 9
    net.adjacency().data[:] = 9
    assert edge_set(net) == EXPECTED


def test_direction():
    arcs = nx.DiGraph()
    arcs.add_weighted_edges_from([("a", "b", 2), ("b", "a", 2), ("b", "c", 1)])
    assert edge_set(ez.as_network(arcs)) == {frozenset("ab"): 4, frozenset("bc"): 1}
    assert edge_set(ez.as_network(arcs, directed="mutual")) == {frozenset("ab"): 4}
    assert ez.as_network(arcs, directed="keep").n_edges == 3
    assert not ez.as_network(nx.DiGraph(list(arcs.edges))).weighted


@pytest.mark.parametrize(("how", "weight"), [("sum", 9), ("max", 5), ("min", 2), ("mean", 3)])
def test_duplicates_combine_all_of_a_pair_s_rows(how, weight):
    rows = [("a", "b", 2), ("b", "a", 2), ("a", "b", 5), ("c", "c", 1)]
    assert ez.as_network(rows, duplicates=how).total_weight == weight


@pytest.mark.parametrize(
    ("graph", "options", "message"),
    [
        (42, {}, "Cannot make a network"),
        (iter(["ab", "bc"]), {}, "Rows must"),
        ([(1, 2), (2, 3, 1)], {}, "Rows must"),
        ([(1, None)], {}, "lacks a node"),
        (pd.DataFrame({"a": ["x", "y"], "b": ["y", np.nan]}), {}, "lacks a node"),
        ([(1, 2, "heavy")], {}, "must be numbers"),
        ([(1, 2, float("nan"))], {}, "row 1: the weight is missing"),
        ([(1, 2, -1)], {}, "negative"),
        ([(1, 2, 1), (2, 1, 2)], {}, "duplicates='sum'"),
        ([(1, 2)], {"min_weight": 1}, "needs weights"),
        (GRAPH, {"weight": "wieght"}, "Did you mean 'weight'"),
        (GRAPH, {"unwieghted": True}, "Did you mean 'unweighted'"),
        (GRAPH, {"directed": True}, "merge, mutual, keep"),
        (pd.DataFrame({"in": [1, 2] * 3, "out": [2] * 5 + [3]}, list("abcdef")), {}, "of nodes"),
        (nx.to_dict_of_lists(GRAPH).items(), {}, "several nodes in a cell"),
        (GRAPH.degree, {}, "not edges"),
        (GRAPH.nodes(data="club"), {}, "not edges"),
        (np.random.default_rng(0).random((9, 3)), {}, "no list of edges"),
        (GRAPH, {"two_mode": "full"}, "which nodes are papers"),
        (sparse.csr_array((2, 3)), {}, "square"),
    ],
)
def test_bad_input_is_explained(graph, options, message):
    with pytest.raises(ez.InputError, match=message):
        ez.as_network(graph, **options)
