import networkx as nx
import pytest

import egozones as ez
from tests.graphs import edge_set

NODES = '<node id="a"/><node id="b"/><node id="c"/>'


def graphml(body, keys="", default="undirected"):
    return f'<graphml>{keys}<graph edgedefault="{default}">{body}</graph></graphml>'


@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_gexf])
def test_direction_attributes_and_weights_of_two_types(tmp_path, write):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from([("a & b", "é", 1), ("é", "a & b", 0.5)])
    graph.add_node("alone", team="x")
    write(graph, tmp_path / "g")
    net = ez.read_network(tmp_path / "g")
    assert edge_set(net) == {frozenset(["a & b", "é"]): 1.5}
    assert list(ez.attribute_groups(net, "team")) == [{"alone"}]


def test_a_key_s_default_and_a_nested_graph(file):
    key = '<key id="w" for="edge" attr.name="weight"><default>2</default></key>'
    inner = '<node id="d"><graph><node id="e"/><edge source="e" target="a"/></graph></node>'
    edge = '<edge source="a" target="b"><data key="w"> 5 </data></edge>'
    net = ez.read_network(file(graphml(NODES + inner + edge, key)))
    assert edge_set(net) == {frozenset("ab"): 5, frozenset("ae"): 2}


def test_gephi_leaves_out_a_weight_of_one(file):
    edges = '<edge source="a" target="b" weight="3"/><edge source="b" target="c"/>'
    text = f"<gexf><graph><nodes>{NODES}</nodes><edges>{edges}</edges></graph></gexf>"
    assert ez.read_network(file(text.encode("utf-16"))).total_weight == 4


def test_an_entity_reads_no_other_file(file):
    secret = file("hidden", "secret.txt")
    doctype = f'<!DOCTYPE graphml [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    body = graphml(
        '<node id="a"><data key="l">&x;</data></node>', '<key id="l" attr.name="label"/>'
    )
    assert ez.read_network(file(doctype + body)).labels.tolist() == ["a"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (graphml(NODES)[:-12], "cut off"),
        (graphml(NODES + '<edge source="a" target="z"/>'), "not declared: z"),
        (graphml(NODES + '<edge source="a"/>'), "edge 1"),
        ("<graphml><graph/><graph/></graphml>", "one graph"),
    ],
)
def test_faults_are_named(file, text, message):
    with pytest.raises(ez.InputError, match=message):
        ez.read_network(file(text))
