from xml.etree import ElementTree

import igraph
import networkx as nx
import pytest

import egozones as ez
from egozones.cli import main
from tests.graphs import FIGURE_1, edge_set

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
    assert not {"size", "x", "y", "z", "r", "g", "b", "color"} & set(names)
