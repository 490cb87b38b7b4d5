import json
from xml.etree import ElementTree

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest

import egozones as ez
from egozones.cli import main
from tests.graphs import FIGURE_1, edge_set
from tests.hierarchies import nested

NAMES = {1: "<script>", 2: "=1+1", 3: "a_b & 50%", 4: 'the "hub"'}
ROWS = [(str(NAMES.get(x, x)), str(NAMES.get(y, y))) for x, y in FIGURE_1]


@pytest.fixture
def out(tmp_path):
    nx.write_graphml(nx.Graph(ROWS), tmp_path / "in.graphml")
    words = ["--out", str(tmp_path), "--export", "gmt", "graphml", "gexf"]
    assert main(["zones", str(tmp_path / "in.graphml"), *words]) == 0
    return tmp_path


@pytest.mark.parametrize(("suffix", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf)])
def test_graphs_come_back_with_their_roles(out, suffix, read):
    assert edge_set(ez.read_network(out / f"network.{suffix}")) == edge_set(ez.as_network(ROWS))
    assert (
        read(out / f"network.{suffix}").nodes[NAMES[4]]["prominency_type"] == "strongly prominent"
    )
    assert read(out / f"dependencies.{suffix}")["8"]["7"]["weight"] == 0.75
    assert (
        sorted(dict(read(out / f"zone_network.{suffix}").nodes(data="members")).values())[-1] == 7
    )


@pytest.mark.parametrize("suffix", ["graphml", "gexf"])
def test_zones_come_back_from_their_attribute(out, suffix):
    assert set(ez.attribute_groups(out / f"network.{suffix}", "groups")) == set(ez.ego_zones(ROWS))


def test_igraph_reads_the_graphml(out):
    assert igraph.Graph.Read_GraphML(str(out / "dependencies.graphml")).ecount() == 13


def test_gmt_comes_back(out):
    assert list(ez.read_groups(out / "zones.gmt", ROWS)) == list(ez.ego_zones(ROWS))


def test_a_cover_goes_straight_into_networkx():
    graph, zones = nx.Graph(FIGURE_1), ez.ego_zones(FIGURE_1)
    assert nx.conductance(graph, zones.zone_of(7).members) == 1
    assert ez.export.network_graph(ez.clique_communities(graph, 3)).nodes[7]["groups"] == "0|1"


@pytest.mark.parametrize(("suffix", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf)])
def test_each_node_lists_its_zones(out, suffix, read):
    zones = ez.ego_zones(ROWS)
    for node, groups in read(out / f"network.{suffix}").nodes(data="groups"):
        assert [int(zone) for zone in groups.split("|")] == zones.groups_of(node)


@pytest.mark.parametrize("name", ["network", "dependencies", "zone_network"])
def test_gephi_mistakes_no_column_for_the_label_or_the_drawing_size(out, name):
    keys = ElementTree.parse(out / f"{name}.graphml").findall("{*}key")
    names = [key.get("attr.name") for key in keys]
    assert [key.get("id") for key in keys] == names
    assert len(set(names)) == len(names)
    assert "label" in names
    assert not {"size", "z", "r", "g", "b", "color"} & set(names)


@pytest.fixture(scope="module")
def about():
    """Two levels over a network with attributes, and a node table with awkward columns."""
    graph = nx.relabel_nodes(nx.ring_of_cliques(4, 4), str)
    nx.set_node_attributes(graph, {"0": 1.5, "1": -2.0}, "x")
    nx.set_edge_attributes(graph, 2.0, "weight")
    graph.edges["0", "1"].update(method='<b>"Y2H"</b>', score=0.5, id=7)
    fine = [[*map(str, range(start, min(start + 5, 16)))] for start in range(0, 16, 4)]
    found = nested(graph, fine, [fine[0] + fine[1], fine[2] + fine[3]])
    nodes = pd.DataFrame({"id": ["0", "1"], "symbol": ["A&1", "蛋白"], "^log FC$": [0.25, np.inf]})
    return ez.Description(found, nodes=nodes, truth={"first": fine[0]}, hits=["0"])


def written(groups, tmp_path, *formats):
    for name, write in ez.export.export_writers(groups, "communities", formats).items():
        write(tmp_path / name)
    return tmp_path


def strict_json(path):
    return json.loads(path.read_text("utf-8"), parse_constant=pytest.fail)


@pytest.mark.parametrize(("suffix", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf)])
def test_nothing_that_is_known_is_dropped(about, tmp_path, suffix, read):
    graph = read(written(about, tmp_path, suffix) / f"network.{suffix}")
    node = graph.nodes["0"]
    expected = {"label": "A&1", "input_x": 1.5, "^log FC$": 0.25, "hit": True, "group": 0}
    expected |= {"group_name": "first", "parent": 0, "level_1_groups": "0"}
    assert {name: node[name] for name in expected} == expected
    assert node["parent_name"] == about.names(1)[0]
    assert graph.nodes["1"]["^log FC$"] == np.inf
    assert "input_x" not in graph.nodes["2"]
    assert graph.nodes["4"]["group_names"] == "|".join(about.names()[:2])
    place = node["viz"]["position"] if suffix == "gexf" else node
    assert place["x"] == pytest.approx(30 * about.layout.nodes[0].real, abs=0.1)
    edge = graph.edges["0", "1"]
    assert (edge["method"], edge["score"], edge["weight"]) == ('<b>"Y2H"</b>', 0.5, 2)
    assert "score" not in graph.edges["0", "2"]


def test_the_groups_of_all_levels_are_a_network(about, tmp_path):
    graph = nx.read_graphml(written(about, tmp_path, "graphml") / "group_network.graphml")
    assert [name for _, name in graph.nodes(data="label")] == about.names(0) + about.names(1)
    assert graph.edges["0-0", "0-1"] == {"weight": 1, "relation": "overlap"}
    assert graph.edges["0-3", "1-1"] == {"weight": 4, "relation": "parent"}
    assert graph.nodes["0-3"]["radius"] < graph.nodes["1-1"]["radius"]


def test_numbers_are_spelt_as_java_reads_them(tmp_path):
    graph = nx.path_graph(3)
    nx.set_node_attributes(graph, {0: np.nan, 1: -np.inf}, "share")
    nx.set_node_attributes(graph, {0: 3}, "count")
    nx.set_node_attributes(graph, 10**30, "huge")
    ez.export.write_graph(graph, tmp_path / "a.graphml")
    root = ElementTree.parse(tmp_path / "a.graphml")
    assert [d.text for d in root.findall(".//{*}data[@key='share']")] == ["NaN", "-Infinity"]
    assert [d.text for d in root.findall(".//{*}data[@key='count']")] == ["3"]
    assert root.find("{*}key[@id='huge']").get("attr.type") == "string"


def test_cx2_keeps_to_its_specification(about, tmp_path):
    blocks = strict_json(written(about, tmp_path, "cx2") / "network.cx2")
    assert (blocks[0]["CXVersion"], blocks[-1]["status"][0]["success"]) == ("2.0", True)
    aspects = {name: items for block in blocks[1:] for name, items in block.items()}
    assert all(len(aspects[each["name"]]) == each["elementCount"] for each in aspects["metaData"])
    types = {"string": str, "long": int, "double": float, "boolean": bool}
    for aspect in ("nodes", "edges"):
        declared = aspects["attributeDeclarations"][0][aspect]
        assert "id" not in declared
        for item in aspects[aspect]:
            assert all(type(v) is types[declared[name]["d"]] for name, v in item["v"].items())
    first = aspects["nodes"][0]
    assert (first["v"]["name"], first["v"]["represents"], {"x", "y"} < set(first)) == (
        "A&1",
        "0",
        True,
    )
    assert aspects["edges"][0]["v"]["input_id"] == 7


def test_ndex_reads_the_cx2(about, tmp_path):
    factory = pytest.importorskip("ndex2.cx2").RawCX2NetworkFactory()
    read = factory.get_cx2network(strict_json(written(about, tmp_path, "cx2") / "network.cx2"))
    assert (len(read.get_nodes()), len(read.get_edges())) == (16, 28)
    assert read.get_node(0)["v"]["group_name"] == "first"


def test_vosviewer_gets_named_clusters_scores_and_text_that_stays_text(about, tmp_path):
    network = strict_json(written(about, tmp_path, "vosviewer") / "vosviewer.json")["network"]
    assert network["clusters"] == [
        {"cluster": n, "label": t} for n, t in enumerate(about.names(), 1)
    ]
    item, link = network["items"][0], network["links"][0]
    assert (item["label"], item["cluster"], item["scores"]["^log FC$"]) == ("A&1", 1, 0.25)
    assert (link["source_id"], link["target_id"], link["strength"]) == (1, 2, 2)
    assert "&lt;b&gt;" in link["description"]


@pytest.mark.parametrize("graph", [nx.empty_graph(0), nx.empty_graph(2), nx.DiGraph([(1, "1")])])
def test_every_format_is_whole_without_groups(graph, tmp_path):
    found = ez.as_cover(ez.as_network(graph, directed="keep"), [])
    written(found, tmp_path, *ez.export.FORMATS)
    assert len(nx.read_graphml(tmp_path / "network.graphml")) == len(graph)
    assert nx.read_gexf(tmp_path / "network.gexf").is_directed() == graph.is_directed()
    assert len(strict_json(tmp_path / "vosviewer.json")["network"]["items"]) == len(graph)
    assert strict_json(tmp_path / "group_network.cx2")


def test_long_tables_are_written_in_parts(about, tmp_path, monkeypatch):
    whole = strict_json(written(about, tmp_path, "cx2") / "network.cx2")
    monkeypatch.setattr("egozones.export.text.ROWS_AT_ONCE", 5)
    assert strict_json(written(about, tmp_path, "cx2") / "network.cx2") == whole
