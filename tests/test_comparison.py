import json
from statistics import fmean, stdev

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import egozones as ez
from egozones.analysis.comparison import agreement, neighbourhoods
from egozones.cli import main
from tests import reference
from tests.graphs import examples, groups_of

N = 14
PATH = ez.as_network(nx.path_graph(N))


@given(groups_of(N), groups_of(N, most=3))
def test_unions_equal_the_greedy_definition(both_ways, groups, communities):
    assume(all(len(community) < N for community in communities))
    table = ez.as_cover(PATH, groups).unions(communities, most=4)
    expected = [score for c in communities for score in reference.greedy_union(groups, c, N, 4)]
    assert table.mcc.tolist() == pytest.approx(expected)


@given(examples(), st.integers(0, 9))
def test_random_groups_are_connected_seeded_and_of_the_same_sizes(both_ways, example, seed):
    zones = ez.ego_zones(example.network)
    random = list(ez.random_groups(zones, seed))
    assert list(map(len, random)) == zones.sizes.tolist()
    assert all(nx.is_connected(example.networkx.subgraph(group)) for group in random)
    assert random == list(ez.random_groups(zones, seed))


def test_a_group_larger_than_any_component_is_still_filled():
    cover = ez.as_cover(nx.empty_graph(5), [range(4)])
    assert len(ez.random_groups(cover)[0]) == 4


def test_planted_communities_beat_the_baseline():
    net, truth = ez.generate.lfr(500, 8, 25, max_size=40)
    row = ez.compare({"planted": truth}, truth).iloc[0]
    assert (row.mcc, row.f1_found, row.onmi_mcdaid) == pytest.approx((1, 1, 1))
    assert row.random_onmi_mcdaid < 0.5
    curve = ez.union_curve(ez.ego_zones(net), truth, most=5)
    assert curve.mcc.is_monotonic_increasing
    assert curve.mcc.iloc[-1] > curve.mcc.iloc[0]


def test_the_controls_are_several_draws_and_each_node_with_its_neighbours():
    graph = nx.karate_club_graph()
    graph.add_node(34)
    zones, truth = ez.ego_zones(graph), [range(17), range(17, 34)]
    row = ez.compare({"zones": zones}, truth, seed=3, measures=["mmr"], draws=4).iloc[0]
    drawn = [ez.random_groups(zones, seed).scores(truth, "mmr")["mmr"] for seed in range(3, 7)]
    assert (row.random_mmr, row.random_mmr_sd) == pytest.approx((fmean(drawn), stdev(drawn)))
    control = neighbourhoods(graph)
    assert list(control) == [{node, *graph[node]} for node in range(34)]
    assert (row.neighbours_groups, row.neighbours_mmr) == (34, control.scores(truth, "mmr")["mmr"])
    assert row.onmi_mcdaid == zones.scores(truth)["onmi_mcdaid"]  # MMR alone would reward surplus


def test_covers_are_compared_without_truth():
    halves, whole = ez.as_cover(PATH, [range(7), range(7, N)]), ez.as_cover(PATH, [range(7)])
    covers = {"halves": halves, "again": halves, "half": whole}
    assert ez.compare(covers).covered_share.tolist() == [1, 1, 0.5]
    assert agreement(covers).onmi_mcdaid.tolist()[0] == 1
    assert agreement(covers, ["fraction"]).fraction.tolist() == [1, 1, 1]


def test_other_libraries_groups_are_compared_as_they_come():
    graph = nx.barbell_graph(5, 0)
    found = {"networkx": nx.community.k_clique_communities(graph, 3)}
    truth = (set(side) for side in (range(5), range(5, 10)))
    assert ez.compare(found, truth, network=graph).mcc.tolist() == [1]


def test_vectors_follow_the_graph_s_own_order_of_nodes():
    graph = nx.Graph(["dc", "cb", "ba"])
    found = {"vector": [0, 0, 0, 1], "sets": [set("dcb"), {"a"}]}
    assert ez.compare(found, [7, 7, 7, 8], network=graph).f1_found.tolist() == [1, 1]


@pytest.fixture
def command(file):
    network = file("a b\nb c\na c\nc d\nd e\ne f\nd f\n")
    groups = file("a b c\nd e f\n", "groups.txt")
    return ["compare", str(network), "--truth", str(groups)], groups


def test_the_command_scores_other_programs_groups_under_safe_names(command, tmp_path, capsys):
    words, groups = command
    out = tmp_path / "out"
    words += ["--methods", "leiden", "--groups", f"../my mcl={groups}", "--measures", "omega"]
    assert main([*words, "--json", "--out", str(out)]) == 0
    rows = json.loads(capsys.readouterr().out)["methods"]
    assert [(row["method"], row["omega"]) for row in rows] == [("leiden", 1), ("../my mcl", 1)]
    names = {"scores.tsv", "agreement.tsv", "matches_leiden.tsv", "matches__my_mcl.tsv"}
    assert {path.name for path in tmp_path.rglob("*.tsv")} == names


def test_the_command_refuses_a_name_that_is_taken(command, capsys):
    words, groups = command
    assert main([*words, "--groups", f"Zones={groups}"]) == 2
    assert "Rename" in capsys.readouterr().err
