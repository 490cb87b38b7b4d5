import networkx as nx
import pytest

import egozones as ez
from tests.graphs import edge_set

VERTICES = '% about\n*Vertices 4\n1 "a" 0.1 0.2\n2 b\n3 "c"\n'


@pytest.mark.parametrize(
    ("links", "weights"),
    [
        ("*Arcs\n*Edges\n1 2 2\n2 3 3 c Blue", (2, 3)),
        ("*edges\n1 2 c Blue\n2 3", (1, 1)),
        ("*Arcs\n1 2 2\n2 1 2\n2 3 3", (4, 3)),
        ("*Arcs\n1 2 2\n*Edges\n2 3 3", (2, 3)),
        ("*Matrix\n0 2 0 0\n2.0 0 3 0\n0 3e0 0 0\n0 0 0 0", (2, 3)),
        ("# source target\n*Edges\n1 2 2\n\n*Links 1\n2 3 3", (2, 3)),
        ("*Edgeslist\n2 1 3\n4", (1, 1)),
        ("*Matrix\n0 2 0 0\n2 0 3 0\n0 3 0 0\n0 0 0 0", (2, 3)),
    ],
)
def test_each_way_to_list_links(file, links, weights):
    net = ez.read_network(file(VERTICES + links))
    assert set(net.labels) == {"a", "b", "c", "4"}
    assert edge_set(net) == dict(zip(map(frozenset, ["ab", "bc"]), weights, strict=True))


def test_what_networkx_writes(tmp_path):
    graph = nx.relabel_nodes(nx.les_miserables_graph(), {"Valjean": "Jean Valjean"})
    nx.write_pajek(graph, tmp_path / "g.net")
    assert edge_set(ez.read_network(tmp_path / "g.net")) == edge_set(ez.as_network(graph))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERTICES + "*Edges\n1 5", "line 7 names a node that is not declared"),
        (VERTICES + "*Edges\n1 2 NA", "'NA' is not a number"),
        (VERTICES + "*Matrix\n0 1\n1 0", "4 × 4 numbers"),
        (VERTICES + "*Edges\n1", "line 7"),
        (VERTICES + '3 "d"\n*Edges', "line 6"),
        (VERTICES, "needs"),
        ("*Vertices 99999999999\n*Edges", "limit"),
    ],
)
def test_faults_are_named(file, text, message):
    with pytest.raises(ez.InputError, match=message):
        ez.read_network(file(text))


def test_a_two_mode_matrix_has_a_row_for_each_node_of_the_first_mode(file):
    net = ez.read_network(file("*Vertices 4 2\n*Matrix\n1 2\n0 3\n"))
    assert edge_set(net) == {frozenset("13"): 1, frozenset("14"): 2, frozenset("24"): 3}
