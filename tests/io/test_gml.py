import networkx as nx
import pytest

import egozones as ez
from tests.graphs import edge_set


def test_what_networkx_writes(tmp_path):
    graph = nx.Graph()
    graph.add_edge('a "b" [c]', "é & #d", weight=2.5, graphics={"weight": 9})
    graph.add_node("node", graphics={"id": 7, "label": "x"})
    nx.write_gml(graph, tmp_path / "g.gml")
    net = ez.read_network(tmp_path / "g.gml")
    assert set(net.labels) == set(graph)
    assert net.total_weight == 2.5


def test_the_id_is_the_identity(file):
    nodes = 'node [ id 1 label "a" ] node [ id 2 label "a" ] node [ id 3 ]'
    net = ez.read_network(file(f"graph [ {nodes} edge [ source 1 target 2 ] ]"))
    assert set(net.labels) == {"a (1)", "a (2)", "3"}
    assert "shared label" in " ".join(net.notes)


def test_ids_and_labels_stay_as_written(file):
    nodes = r'node [ id "a" label 007 ] node [ id 2 label "the \"hub\"" ]'
    net = ez.read_network(file(f'graph [ {nodes} edge [ source "a" target 2 value 1.E-05 ] ]'))
    assert edge_set(net) == {frozenset(["007", 'the "hub"']): 1e-5}


def test_arcs_among_edges(file):
    links = [(1, 2, 2, 1), (2, 1, 3, 1), (2, 3, 4, 0)]
    edges = " ".join("edge [ source {} target {} value {} directed {} ]".format(*e) for e in links)
    net = ez.read_network(file(f"graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] {edges} ]"))
    assert edge_set(net) == {frozenset("12"): 5, frozenset("23"): 4}


def test_an_infinite_weight_needs_an_option(file):
    nodes = "node [ id 1 ] node [ id 2 ] node [ id 3 ]"
    edges = "edge [ source 1 target 2 value inf ] edge [ source 2 target 3 value 4 ]"
    path = file(f"graph [ {nodes} {edges} ]")
    with pytest.raises(ez.InputError, match=r"edge 1.*infinite_weights='largest'"):
        ez.read_network(path)
    net = ez.read_network(path, infinite_weights="largest")
    assert list(edge_set(net).values()) == [4, 4]
    assert "infinite" in " ".join(net.notes)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("node [ id 1 ] edge [ source 1", "cut off"),
        ("node [ id 1 ] edge [ source 1 target 2 ] ]", "not declared: 2"),
        ("node [ id 1 ] node [ id 1 ] ]", "two nodes"),
        ('node [ label "a" ] ]', "no id"),
        ("node [ id 1 label a b ] ]", "no value"),
    ],
)
def test_faults_are_named(file, body, message):
    with pytest.raises(ez.InputError, match=message):
        ez.read_network(file("graph [ " + body))
