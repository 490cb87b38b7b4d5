"""What a network keeps of its input: papers, two kinds of node, other names and attributes."""

import io
import random

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest

import egozones as ez
from egozones.core.aliases import find_nodes
from tests.graphs import edge_set

CHANCE = random.Random(0)
ROWS = [(p, f"a{a}") for p in range(60) for a in CHANCE.sample(range(70), CHANCE.randint(1, 5))]
CUTS = [
    {},
    {"min_weight": 0.5},
    {"largest_component": True},
    {"max_authors": 3},
    {"unweighted": True},
]


def restored(net):
    np.savez(stream := io.BytesIO(), **net.arrays())
    return ez.Network.restored(np.load(io.BytesIO(stream.getvalue())))


def same(one, other):
    one, other = one.arrays(), other.arrays()
    return one.keys() == other.keys() and all(one[k].tobytes() == other[k].tobytes() for k in one)


@pytest.mark.parametrize("options", CUTS, ids=str)
def test_papers_imply_the_network_whatever_is_cut(options):
    net = ez.as_network(ROWS, two_mode="fractional", **options)
    part = net.subnetwork(np.arange(net.n_nodes) % 3 > 0)
    for each in (net, part, restored(part), ez.as_network(net, drop_isolated=True)):
        assert edge_set(each.projected(each.papers)) == edge_set(each)
    shuffled = random.Random(1).sample([(-paper, author) for paper, author in ROWS], len(ROWS))
    assert same(ez.as_network(shuffled, two_mode="fractional", **options), net)
    assert net.keep_entries(net.indices >= 0).papers is None


def test_some_papers_are_counted_as_all_were():
    net = ez.as_network(ROWS, two_mode="fractional")
    fewer = ez.as_network(ROWS, two_mode="fractional", max_authors=3)
    assert edge_set(net.projected(net.papers.take(net.papers.sizes <= 3))) == edge_set(fewer)


def test_both_kinds_of_node_stay_and_equal_ids_stay_apart(file):
    path = file("userId,movie_id,weight\n1,1,4\n1,2,3\n3,2,5\n")
    net = ez.read_network(path, two_mode="keep")
    assert list(net.labels) == ["movie:1", "movie:2", "user:1", "user:3"]
    assert (list(net.attributes["kind"]), net.total_weight) == (["movie"] * 2 + ["user"] * 2, 12)
    assert set(ez.as_cover(net, [["user:1", "2"]])[0]) == {"user:1", "movie:2"}
    groups = file("user,taste\n1,x\n3,x\n", "groups.csv")
    assert ez.read_groups(groups, net, results=True).to_lists() == [["user:1", "user:3"]]
    with pytest.raises(ez.InputError, match="1 may be movie:1 or user:1"):
        ez.as_cover(net, [["1", "2"]])
    assert list(ez.as_network([("u", 1), ("v", 1)], two_mode="keep").labels) == [1, "u", "v"]


def test_a_two_mode_table_in_its_usual_forms(file):
    ratings = file("userId,movieId,rating,timestamp\n1,1,4.5,964982703\n1,2,3,964982704\n")
    assert ez.read_network(ratings, two_mode="keep").total_weight == 7.5
    matrix = file(",x,y\na,1,1\nb,0,1\nc,1,0\n")
    assert ez.read_network(matrix, format="matrix", two_mode="keep").n_edges == 4
    assert edge_set(ez.read_network(matrix, format="matrix", two_mode="full")) == {
        frozenset("xy"): 1
    }


def test_minus_one_among_groups_from_zero_is_no_group(file):
    net = ez.as_network(nx.path_graph("abcde"))
    text = "node,cluster\na,0\nb,0\nc,1\nd,1\ne,-1\n"
    for cover in (ez.as_cover(net, np.array([0, 0, 1, 1, -1])), ez.read_groups(file(text), net)):
        assert cover.to_lists() == [["a", "b"], ["c", "d"]]
    assert len(ez.as_cover(net, [1, 1, -1, -1, -1])) == 2


def test_parallel_edges_add_up():
    graph = nx.MultiGraph(["ab", "ab", "bc"])
    for each in (graph, igraph.Graph.from_networkx(graph)):
        assert edge_set(ez.as_network(each)) == {frozenset("ab"): 2, frozenset("bc"): 1}
        assert not ez.as_network(each, unweighted=True).weighted
    assert not ez.as_network(nx.MultiGraph(["ab", "bc"])).weighted


def test_attributes_survive_every_route_and_cut(tmp_path):
    graph = nx.Graph(
        [("c", "b", {"kind": "x", "n": 2}), ("b", "a", {"n": 3}), ("y", "z", {"n": 4})]
    )
    nx.set_node_attributes(graph, {"a": 0.5, "b": 2.0}, "mass")
    nx.write_graphml(graph, tmp_path / "n.graphml")
    for source in (graph, igraph.Graph.from_networkx(graph), tmp_path / "n.graphml"):
        net = restored(ez.as_network(source, largest_component=True))
        assert net.edge_attributes["n"].tolist() == [3, 3, 2, 2]
        assert net.edge_attributes["kind"].tolist() == [None, None, "x", "x"]
        np.testing.assert_equal(net.attributes["mass"], [0.5, 2, np.nan])


def test_rows_that_differ_give_an_edge_all_their_values():
    rows = [("a", "b", "y2h", "07"), ("b", "a", "apms", "07"), ("b", "c", "y2h", "8")]
    net = ez.as_network(pd.DataFrame(rows, columns=["from", "to", "method", "code"]))
    assert net.edge_attributes["method"].tolist() == ["apms|y2h", "apms|y2h", "y2h", "y2h"]
    assert net.edge_attributes["code"].tolist() == ["07", "07", "8", "8"]
    assert ez.as_network([("a", "b", 2)]).edge_rows is None


def test_labels_of_any_kind_are_stored(file):
    for net in (ez.as_network(nx.grid_2d_graph(2, 2)), ez.read_network(file("1 2\n2 3\n"))):
        assert restored(net).labels.tolist() == net.labels.tolist()
        assert same(restored(net), net)


def test_a_name_of_several_nodes_finds_them_only_if_they_are_isoforms():
    net = ez.as_network([("uniprotkb:P04637", "uniprotkb:P04637-2"), ("x", "y")])
    aliases = np.fromiter([("TP53",), ("TP53",), ("X1", "both"), ("both", "x")], object)
    names = ["TP53", "P04637-2", "P04637-9", "both", "X1", "y"]
    found = np.transpose(find_nodes(net.changed(aliases=aliases), names)).tolist()
    assert found == [[0, 0], [0, 1], [1, 1], [2, 0], [2, 1], [4, 2], [5, 3]]
    assert find_nodes(net.changed(aliases=aliases), ["X1", "x"])[0].tolist() == [1]


@pytest.mark.parametrize(
    "options",
    [
        {"header": 0},  # which in pandas means that there is one
        {"header": "infer"},
        {"unweighted": "false"},
        {"skip": "1"},
        {"delimiter": 9},
        {"min_weight": "0.5"},
        {"max_authors": "3", "two_mode": "full"},
    ],
    ids=str,
)
def test_an_option_of_the_wrong_type_is_refused(file, options):
    with pytest.raises(ez.InputError, match=f"{next(iter(options))} must be"):
        ez.read_network(file("from,to\na,b\n"), **options)


def test_a_network_cannot_be_given_other_weights():
    net = ez.as_network([{"from": 1, "to": 2, "weight": 3, "calls": 4}])
    with pytest.raises(ez.InputError, match="when you read it"):
        ez.as_network(net, weight="calls")


def test_an_empty_list_of_files_is_no_network():
    with pytest.raises(ez.InputError, match="list of paths"):
        ez.read_network([])


def test_a_tilde_is_the_home_folder(file, monkeypatch):
    monkeypatch.setenv("HOME", str(file("a b\nb c\nc d\n", "edges.txt").parent))
    file("a b c\nb c d\n", "groups.txt")
    assert len(ez.read_groups("~/groups.txt", ez.read_network("~/edge*.txt"))) == 2


def test_printed_groups_beside_labels_that_are_tuples(file):
    graph = nx.Graph([("a", "b"), ("b", "c"), ("c", (0, 1))])
    found = ez.read_groups(file('[["a", "b"], ["b", "c"]]'), graph)
    assert found.to_lists() == [["a", "b"], ["b", "c"]]


def test_read_network_takes_an_object_too():
    assert ez.read_network([("a", "b", 2), ("b", "c", 1)], min_weight=2).n_edges == 1
