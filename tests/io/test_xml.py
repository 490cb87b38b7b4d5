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


def test_a_key_s_default_hides_no_other_key_of_its_name(file):
    keys = '<key id="i" attr.name="weight"><default>1</default></key>'
    keys += '<key id="f" attr.name="weight"/>'
    edges = '<edge source="a" target="b"><data key="f">2.5</data></edge>'
    edges += '<edge source="b" target="c"/>'
    assert ez.read_network(file(graphml(NODES + edges, keys))).total_weight == 3.5


@pytest.mark.parametrize(
    "text",
    [
        graphml(
            f'{NODES}<edge source="a" target="b" weight="2" directed="true"/>'
            '<edge source="b" target="c" weight="3"/>'
        ),
        f'<gexf><graph><nodes>{NODES}</nodes><edges><edge source="a" target="b" weight="2" '
        'type="directed"/><edge source="b" target="c" weight="3"/></edges></graph></gexf>',
    ],
)
def test_an_edge_among_arcs_keeps_its_weight(file, text):
    assert edge_set(ez.read_network(file(text))) == {frozenset("ab"): 2, frozenset("bc"): 3}


def test_values_stay_with_their_edges(file):
    edges = f'<edge source="a" target="b"/><edge source="b" target="c">{attvalues(4, 4)}</edge>'
    net = ez.read_network(file(gexf(NODES, edges, "edge", "weight")))
    assert edge_set(net) == {frozenset("ab"): 1, frozenset("bc"): 4}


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
    with pytest.raises(ez.InputError, match="'x' not defined"):
        ez.read_network(file(doctype + body))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (graphml(NODES)[:-12], "cut off"),
        (graphml(NODES + '<edge source="a" target="z"/>'), "not declared: z"),
        (graphml(NODES + '<edge source="a"/>'), "edge 1"),
        (graphml(NODES + "<hyperedge/>"), "hyperedges"),
        (graphml("<node>" * 300 + "</node>" * 300), "faulty"),
        ("<graphml><graph/><graph/></graphml>", "one graph"),
    ],
)
def test_faults_are_named(file, text, message):
    with pytest.raises(ez.InputError, match=message):
        ez.read_network(file(text))


def gexf(nodes, edges, kind="node", title="team"):
    keys = f'<attributes class="{kind}"><attribute id="k" title="{title}"/></attributes>'
    return f"<gexf><graph>{keys}<nodes>{nodes}</nodes><edges>{edges}</edges></graph></gexf>"


def attvalues(*values):
    items = (f'<attvalue for="k" value="{v}" start="{at}"/>' for at, v in enumerate(values))
    return f"<attvalues>{''.join(items)}</attvalues>"


def test_values_stay_with_their_nodes(file):
    key = '<key id="t" for="node" attr.name="team"/>'
    inner = '<graph><node id="b"><data key="t">inner</data></node></graph>'
    body = f'<node id="a">{inner}<data key="t">outer</data></node>'
    assert ez.read_network(file(graphml(body, key))).attributes["team"].tolist() == [
        "outer",
        "inner",
    ]
    net = ez.read_network(
        file(gexf(f'<node id="a">{attvalues("x", "x")}</node><node id="b"/>', ""))
    )
    assert net.attributes["team"].tolist() == ["x", None]


def test_what_changes_over_time_is_not_taken_for_one_value(file):
    assert not ez.read_network(file(gexf(f'<node id="a">{attvalues(1, 2)}</node>', ""))).attributes
    edges = f'<edge source="a" target="b">{attvalues(2, 5)}</edge><edge source="b" target="c"/>'
    path = file(gexf(NODES, edges, "edge", "Weight"))
    with pytest.raises(ez.InputError, match=r"over time.*unweighted=True"):
        ez.read_network(path)
    assert ez.read_network(path, unweighted=True).n_edges == 2
    assert ez.read_network(file(gexf(NODES, edges, "edge", "mood"))).n_edges == 2


def test_yed_s_labels(file):
    shape = '<y:ShapeNode xmlns:y="y"><y:NodeLabel>Ann<y:Model/></y:NodeLabel>'
    shape += "<y:NodeLabel>second</y:NodeLabel></y:ShapeNode>"
    body = f'<node id="a"><data key="d6">\n{shape}</data></node><node id="b"/>'
    key = '<key for="node" id="d6" yfiles.type="nodegraphics"/>'
    net = ez.read_network(file(graphml(body, key)))
    assert (net.labels.tolist(), net.attributes) == (["Ann", "b"], {})


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.replace('"', "'"),
        lambda text: text.replace(" ", "\n\t").replace("=", " = "),
        lambda text: text.replace(">2.5<", "><![CDATA[2]]><!-- <node id='z'/> -->.5<"),
        lambda text: text.replace("&gt;", ">").replace("é", "&#233;"),
        lambda text: ('<?xml version="1.0" encoding="latin1"?>' + text).encode("latin1"),
        lambda text: '<!DOCTYPE graphml [<!ENTITY w "2.5">]>' + text.replace("2.5", "&w;"),
        lambda text: "<!-- by hand -->\r\n" + text.replace("><", ">\r\n<"),
    ],
)
def test_every_spelling_of_xml_reads_alike(file, respell):
    body = '<node id="é/&gt;"/><node id="b"/><edge id="e" source="b" target="é/&gt;">'
    text = graphml(body + '<data key="w">2.5</data></edge>', '<key id="w" attr.name="weight"/>')
    assert edge_set(ez.read_network(file(respell(text)))) == {frozenset(["é/>", "b"]): 2.5}
