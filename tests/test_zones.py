import json
import multiprocessing
import random
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import egozones as ez
from egozones import limits
from tests import reference
from tests.graphs import FIGURE_1, examples, roles, thresholds


@given(examples() | examples(directed=True), thresholds)
def test_zones_and_roles_equal_the_definitions(both_ways, example, threshold):
    zones = ez.ego_zones(example.network, float(threshold))
    expected = reference.zones(example.exact, threshold)
    assert roles(zones) == expected
    assert len(zones) == len(expected)
    assert all(node in zones.zone_of(node).egos for node in range(example.n))


@given(examples() | examples(directed=True), thresholds)
def test_node_table_equals_the_definitions(both_ways, example, threshold):
    zones = ez.ego_zones(example.network, float(threshold))
    types = reference.dependency_types(example.exact, threshold)
    expected = reference.zones(example.exact, threshold)
    for row in zones.node_table().to_dict("records"):
        node = row["node"]
        for name in ("ow_dep", "ow_indep", "tw_dep", "tw_indep"):
            assert row[name] == types[node][name]
        assert row["prominency"] == reference.prominency(types[node])
        assert row["liaisonship"] == sum(node in zone[2] for zone in expected)
        assert row["co_liaisonship"] == sum(node in zone[3] for zone in expected)
        assert row["membership"] == sum(node in frozenset().union(*zone) for zone in expected)
    ends = sum(counts.total() for counts in types.values())
    independent = sum(counts["tw_indep"] for counts in types.values())
    assert zones.net_dep == pytest.approx(1 - independent / ends if ends else 0)


@given(examples(), thresholds)
def test_zone_table_equals_the_definitions(both_ways, example, threshold):
    zones = ez.ego_zones(example.network, float(threshold))
    groups = list(zones)
    for group, row in zip(groups, zones.zone_table().itertuples(), strict=True):
        assert group == zones.zone_of(row.ego).members == zones[row.zone]
        assert row.embeddedness == pytest.approx(reference.embeddedness(example.exact, group))
        assert row.density == pytest.approx(reference.density(example.exact, group))
        assert row.alternative == (groups.count(group) > 1)


@given(examples(weighted=True), st.sampled_from([1e-300, 1e-7, 0.1, 3, 1e12, 1e306]), st.randoms())
def test_row_order_labels_and_weight_scale_change_nothing(both_ways, example, scale, random):
    names = [f"n{number}" for number in random.sample(range(100), example.n)]
    rows = [(names[y], names[x], float(weight) * scale) for x, y, weight in example.edges]
    random.shuffle(rows)
    expected = reference.graph_of((names[x], names[y], w) for x, y, w in example.edges)
    zones = ez.ego_zones(rows)
    assert roles(zones) == reference.zones(expected, Fraction(1, 2))
    assert list(zones) == list(ez.ego_zones(sorted(rows)))


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("threshold", ["1/2", "1/5"])
def test_splitting_the_work_changes_nothing(both_ways, split_over, weighted, threshold):
    pick = random.Random(1)
    graph = nx.powerlaw_cluster_graph(400, 3, 0.8, seed=1)
    rows = [(x, y, Fraction(pick.randint(1, 4 if weighted else 1))) for x, y in graph.edges]
    net, threshold = ez.as_network(rows, unweighted=not weighted), Fraction(threshold)
    whole = ez.ego_zones(net, float(threshold))
    assert roles(whole) == reference.zones(reference.graph_of(rows), threshold)
    for count in (1, 2, 7):
        split_over(count)
        split = ez.ego_zones(net, float(threshold))
        assert np.array_equal(split.indices, whole.indices)
        assert split.zone_table().equals(whole.zone_table())


def count_zones(net):
    return len(ez.ego_zones(net))


@pytest.mark.filterwarnings("ignore:.*fork")
def test_threads_survive_a_fork():
    net = ez.as_network(nx.path_graph(50_000))
    assert count_zones(net) == 1
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(count_zones, [net]).get(60) == 1


def test_figure_1():
    zones = ez.ego_zones(FIGURE_1)
    assert sorted(map(sorted, zones)) == [
        [1, 2, 3, 4, 5, 6, 7], [1, 4], [2, 4], [3, 4], [4, 5, 6, 7], [4, 5, 6, 7, 8, 9], [7, 8, 9]
    ]  # fmt: skip
    assert zones.zone_of(5).egos == {5, 6}


def test_karate_roles_in_the_captions():
    zones = ez.ego_zones([(x + 1, y + 1) for x, y in nx.karate_club_graph().edges])
    nodes = zones.node_table().set_index("node")
    assert nodes.prominency[[32, 6, 7, 14, 28]].round(3).tolist() == [1, 0.667, 0.667, 0, 0]
    assert zones.zone_of(9).members == zones.zone_of(31).members
    assert zones.zone_of(31).co_liaisons == {9, 33}
    assert len(zones) == 31
    assert len(ez.ego_zones(nx.karate_club_graph())) == 32  # NetworkX's copy has weights


def test_a_tiny_weight_counts_beside_a_huge_one():
    rows = [
        ("x", "a", 10**18),
        *(("x", v, 1) for v in "bcdefghy"),
        *(("y", v, 1) for v in "bcdefgh"),
    ]
    rows += [("y", v, Fraction(1, 100)) for v in "klm"]
    exact = reference.graph_of((x, y, Fraction(weight)) for x, y, weight in rows)
    assert roles(ez.ego_zones(rows)) == reference.zones(exact, Fraction(1, 2))


def test_quadratic_memberships_are_exact_below_the_limit_and_refused_above(monkeypatch):
    rising = ez.as_network([(i, i + 1, i + 1.0) for i in range(500)])
    assert sorted(ez.ego_zones(rising).sizes) == [*range(2, 501), 501]
    monkeypatch.setattr(limits.MEMBERSHIPS, "value", 100_000)
    with pytest.raises(ez.LimitError, match="100,000 zone memberships"):
        ez.ego_zones(rising)


@pytest.mark.parametrize("threshold", [-0.1, 1.5, float("nan"), "0.5", None])
def test_a_bad_threshold_is_refused(threshold):
    with pytest.raises(ez.InputError, match="threshold"):
        ez.ego_zones(FIGURE_1, threshold)


def test_an_unknown_node_gets_the_nearest():
    with pytest.raises(KeyError, match="Nearest: 'Cosette'"):
        ez.ego_zones(nx.les_miserables_graph()).zone_of("Cosete")


@pytest.mark.parametrize("name", ["karate", "lesmis", "netscience", "football", "power"])
def test_zones_equal_the_authors_program(data, real, name):
    lines = (data / "authors" / f"{name}.jsonl").read_text().splitlines()
    keys = "egos", "inner", "liaisons", "co_liaisons"
    expected = {tuple(frozenset(zone[key]) for key in keys) for zone in map(json.loads, lines)}
    assert roles(ez.ego_zones(real(name))) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("power", {"zones": 4120, "max_zone": 24, "net_dep": 0.6606, "mean_tw_indep": 0.9059}),
        ("cond-mat", {"zones": 10711, "max_zone": 91, "net_dep": 0.6186}),
        ("facebook", {"zones": 3788, "max_zone": 1017, "net_dep": 0.0951}),
        ("Email-Enron", {"zones": 28704, "max_zone": 1371, "net_dep": 0.3333}),
        ("as-22july06", {"mean_tw_indep": 1.383}),
        ("com-amazon", {"mean_outer": 1.995}),
        ("football", {"trivial_zones": 108, "max_zone": 3}),
    ],
)
def test_independently_computed_values(real, name, expected):
    summary = ez.ego_zones(real(name)).summary()
    assert {key: summary[key] for key in expected} == pytest.approx(expected, abs=5e-4)
