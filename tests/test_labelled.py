"""Groups in memory, in the forms that other libraries give them."""

from types import SimpleNamespace

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest

import egozones as ez

NAMED, NUMBERED = ez.as_network(nx.path_graph("abcdef")), ez.as_network(nx.path_graph(6))
VECTOR = [1, 1, 1, 0, 0, None]
FORMS = {
    "sets": lambda nodes: [set(nodes[3:5]), set(nodes[:3])],
    "generators": lambda nodes: (iter(part) for part in (nodes[3:5], nodes[:3])),
    "names": lambda nodes: {0: nodes[3:5], 1: nodes[:3]},
    "vector": lambda _: VECTOR,
    "array": lambda _: np.array(VECTOR, float),
    "node to group": lambda nodes: dict(zip(nodes, VECTOR, strict=True)),
    "items": lambda nodes: dict(zip(nodes, VECTOR, strict=True)).items(),
    "pairs": lambda nodes: zip(nodes, "yyyxx", strict=False),
    "node to groups": lambda nodes: dict(zip(nodes, [[1], [1], {1}, [0], [0], []], strict=True)),
    "series": lambda nodes: pd.Series(VECTOR, nodes, "Int64")[::-1],
    "column": lambda _: pd.Series(VECTOR),
    "series of lists": lambda nodes: pd.Series(nodes).groupby(VECTOR).apply(list),
    "polars series": lambda _: pl.Series(VECTOR),
    "frame": lambda nodes: pd.DataFrame({"gene": nodes, "complex": VECTOR}),
    "groups first": lambda nodes: pl.DataFrame({"complex": VECTOR, "gene": nodes}).lazy(),
    "indexed frame": lambda nodes: pd.DataFrame({"complex": VECTOR}, nodes),
    "one-hot": lambda nodes: pd.get_dummies(pd.Series(VECTOR, nodes)),
    "filtered frame": lambda nodes: pd.DataFrame({"gene": nodes, "complex": VECTOR}).iloc[
        [4, 0, 2, 3, 1]
    ],
    "grouped": lambda nodes: pd.Series(nodes).groupby(VECTOR),
    "records": lambda nodes: [{"id": n, "set": g} for n, g in zip(nodes, VECTOR, strict=True)],
    "rows": lambda nodes: list(map(list, zip(nodes, "yyyxx", strict=False))),
    "another network's cover": lambda nodes: ez.as_cover(nx.path_graph(nodes[:5]), VECTOR[:5]),
    "cdlib": lambda nodes: SimpleNamespace(communities=[nodes[3:5], nodes[:3]]),
}


@pytest.mark.parametrize("net", [NAMED, NUMBERED], ids=["named", "numbered"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_groups(net, form):
    nodes = net.labels.tolist()
    cover = ez.as_cover(net, FORMS[form](nodes))
    assert sorted(cover, key=len) == [set(nodes[3:5]), set(nodes[:3])]
    assert ez.compare({"same": cover}, FORMS[form](nodes))["mcc"].tolist() == [1]


def test_a_cover_comes_back_from_its_table():
    cover = ez.as_cover(NUMBERED, [{0, 1, 2}, {2, 3}, {1, 3}])
    assert list(ez.as_cover(NUMBERED, cover.membership_table())) == list(cover)


def test_igraph_s_clusterings_go_by_name():
    graph = igraph.Graph.Ring(4)
    graph.vs["name"] = [3, 0, 2, 1]
    assert list(ez.as_cover(graph, igraph.VertexClustering(graph, [0, 0, 1, 1]))) == [
        {3, 0},
        {2, 1},
    ]
    assert list(ez.as_cover(graph, igraph.VertexCover(graph, [[0, 1], [1]]))) == [{3, 0}, {0}]


def test_an_index_of_evenly_spaced_numbers_still_names_the_nodes():
    backwards = pd.Series(list("xxyyyy"), range(5, -1, -1))
    assert list(ez.as_cover(NUMBERED, backwards)) == [{4, 5}, {0, 1, 2, 3}]
    assert list(ez.as_cover(NUMBERED, pd.get_dummies(list("xxyyyy")))) == [{0, 1}, {2, 3, 4, 5}]


def test_nodes_may_be_tuples():
    grid, rows = nx.grid_2d_graph(2, 2), [((0, 0), (0, 1)), ((1, 0), (1, 1))]
    for groups in (rows, dict(enumerate(rows)), {node: node[0] for node in grid}):
        assert list(ez.as_cover(grid, groups)) == list(map(set, rows))


def test_a_vector_follows_the_graph_it_is_given_with():
    graph, vector = nx.path_graph([2, 0, 3, 1]), ["x", "x", "y", "y"]
    assert list(ez.as_cover(graph, vector)) == [{2, 0}, {3, 1}]
    with pytest.raises(ez.InputError, match=r"dict\(zip\(nodes, vector\)\)"):
        ez.ego_zones(graph).scores(vector)
    assert ez.as_cover(graph, vector).scores(dict(zip(graph, vector, strict=True)))["mcc"] == 1


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        ({0: [1, 2], 1: [0, 2], 2: [0, 1]}, "nodes to their groups"),
        ({0: ["1", "2"], 1: ["3"]}, "nodes to their groups"),
        ([0, 0, 1], "each of the 6 nodes"),
        (range(6), "set or a list"),
        ([{0, 1}, 2], "set or a list"),
        (nx.community.girvan_newman(nx.path_graph(6)), "set or a list"),
        (np.eye(6, 2), "matrix"),
        ("truth.txt", "read_groups"),
        (pd.DataFrame({"node": range(6), "a": VECTOR, "b": list("xxyyzz")}), "node, a, b"),
    ],
)
def test_what_is_in_doubt_is_refused(groups, message):
    with pytest.raises(ez.InputError, match=message):
        ez.as_cover(NUMBERED, groups)
