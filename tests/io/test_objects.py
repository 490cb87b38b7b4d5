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
        (["ab", "bc"], {}, "Rows must"),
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
        (sparse.csr_array((2, 3)), {}, "square"),
    ],
)
def test_bad_input_is_explained(graph, options, message):
    with pytest.raises(ez.InputError, match=message):
        ez.as_network(graph, **options)
