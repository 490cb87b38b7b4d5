"""What `overlapping_communities` promises. test_communities_levels.py has the hierarchy."""

import json
import random
from itertools import combinations
from math import log

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

import egozones as ez
from egozones.cli import main
from egozones.kernels import interpreter
from tests.graphs import examples
from tests.planted import find, onmi

LESMIS = list(nx.les_miserables_graph().edges(data="weight"))


def everything(found):
    return list(found), found.strengths.tolist(), found.membership_strengths.tolist()


@pytest.fixture(scope="module")
def planted():
    return ez.generate.lfr(1000, 16, 40, 0.3, 2, 1, 20, 60, 200, weight_mu=0.2)


@pytest.mark.parametrize(
    ("degree", "mu", "overlapping", "memberships", "weight_mu", "least"),
    [
        (10, 0.3, 200, 2, None, 0.88),
        (20, 0.6, 0, 2, None, 0.95),
        (20, 0.3, 1000, 2, None, 0.95),
        (10, 0.1, 200, 6, None, 0.7),
        (40, 0.2, 2000, 3, None, 0.95),
        (20, 0.6, 400, 2, 0.2, 0.9),
        (6, 0.2, 200, 2, None, 0.7),
    ],
)
def test_planted_communities_are_found(degree, mu, overlapping, memberships, weight_mu, least):
    settings = 20, 60, overlapping, memberships
    net, truth = ez.generate.lfr(2000, degree, 50, mu, 2, 1, *settings, weight_mu=weight_mu)
    assert onmi(find(net), truth) >= least


def test_two_sparse_halves_are_found_rather_than_their_densest_parts():
    graph = nx.planted_partition_graph(2, 100, 0.16, 0.03, seed=0)
    assert onmi(find(graph), graph.graph["partition"]) > 0.8


@pytest.mark.parametrize(
    ("name", "least"), [("football", 0.78), ("yeast-collins", 0.54), ("yeast-krogan", 0.4)]
)
def test_known_groups_in_real_networks_are_found(data, name, least):
    net = ez.read_network(data / "benchmark" / name / "network.txt.gz")
    lines = pd.read_csv(data / "benchmark" / name / "truth.txt.gz", sep="|", header=None)[0]
    assert onmi(find(net), [line.split() for line in lines]) >= least


@pytest.mark.parametrize(("n", "degree"), [(100, 10), (100, 50), (2000, 2), (2000, 5), (1000, 30)])
def test_nothing_is_found_in_erdos_renyi_networks(n, degree):
    for seed in range(3):
        graph = nx.gnm_random_graph(n, n * degree // 2, seed)
        assert find(graph).covered_share <= 0.01
        weights = np.random.default_rng(seed).lognormal(size=len(graph.edges))
        edges = [(*edge, weight) for edge, weight in zip(graph.edges, weights, strict=True)]
        assert find(edges).covered_share <= 0.01


def test_small_random_networks_have_no_lucky_groups():
    assert not any(find(nx.gnm_random_graph(60, 100, seed)) for seed in range(60))


def test_two_small_cliques_that_share_a_node_are_both_found():
    assert set(find(nx.windmill_graph(2, 4))) == {frozenset({0, 1, 2, 3}), frozenset({0, 4, 5, 6})}


@pytest.mark.parametrize(("count", "size"), [(18, 4), (40, 5), (300, 6), (1000, 5)])
def test_a_hub_is_in_each_of_its_cliques(count, size):
    found = find(nx.windmill_graph(count, size))
    assert len(found) == len(found.groups_of(0)) == count


def test_a_node_is_in_more_groups_than_the_search_has_room_for():
    windmill = np.array(nx.windmill_graph(300, 4).edges)
    clique = np.transpose(np.triu_indices(910, 1)) + windmill.max()
    assert (3 * 300) ** 2 < 2 * len(clique)
    assert len(find(np.vstack([windmill, clique]), level=0).groups_of(0)) >= 299


@pytest.mark.parametrize(("exponent", "least"), [(2.1, 1), (2.1, 5), (2.5, 3), (3, 2)])
def test_nothing_is_found_in_configuration_models(exponent, least):
    for seed in range(3):
        draws = np.random.default_rng(seed).pareto(exponent - 1, 2000) + 1
        degrees = np.minimum(least * draws, 500).astype(int)
        degrees[0] += degrees.sum() % 2
        graph = nx.Graph(nx.configuration_model(degrees.tolist(), seed=seed))
        assert find(graph).covered_share <= 0.01


@pytest.mark.parametrize(
    "graph",
    [nx.Graph(), nx.empty_graph(4), nx.path_graph(2), nx.star_graph(50), nx.balanced_tree(3, 4)],
)
def test_stars_trees_and_empty_networks_have_no_groups(graph):
    found = find(graph)
    assert everything(found) == ([], [], []) == everything(find(graph, resolution=2))
    assert found.group_table().empty and found.membership_table().empty


@pytest.mark.parametrize("size", [3, 4, 10, 60])
@pytest.mark.parametrize("resolution", [0.5, 1, 2])
def test_one_clique_is_one_group(size, resolution):
    assert list(find(nx.complete_graph(size), resolution)) == [set(range(size))]


@pytest.mark.parametrize(("count", "size"), [(200, 4), (30, 3), (2, 3)])
def test_cliques_in_a_ring_stay_apart(count, size):
    found = find(nx.ring_of_cliques(count, size) if count > 2 else nx.barbell_graph(size, 0))
    assert set(found) == {frozenset(range(x, x + size)) for x in range(0, count * size, size)}


def test_nodes_may_stay_outside():
    graph = nx.gnm_random_graph(500, 1500, 0)
    graph.add_edges_from(combinations(range(12), 2))
    assert list(find(graph)) == [set(range(12))]


@settings(max_examples=100)
@given(examples(most=24, directed=True))
def test_any_network_gives_distinct_ranked_groups(example):
    for resolution in (0.5, 1, 3):
        found = find(example.network, resolution)
        assert len(set(found)) == len(found) and all(found.sizes >= 3)
        assert found.strengths.tolist() == sorted(found.strengths, reverse=True)
        assert np.isfinite(found.strengths).all() and all(found.membership_strengths >= 0)


def test_weights_alone_can_make_the_groups():
    for part in (lambda node: node // 10, lambda node: node % 4):
        edges = [(x, y, 5 if part(x) == part(y) else 1) for x, y in combinations(range(40), 2)]
        groups = {frozenset(x for x in range(40) if part(x) == i) for i in range(4)}
        assert set(find(edges)) == groups


@pytest.mark.parametrize("factor", [1e-200, 0.001, 3.7, 1e200])
def test_the_scale_of_the_weights_changes_nothing(planted, factor):
    for net in (planted[0], ez.as_network(LESMIS)):
        source, target, weights = net.edges()
        scaled = type(net).from_edges(net.labels, source, target, weights * factor)
        assert everything(find(scaled)) == everything(find(net))


def test_equal_weights_are_no_weights():
    equal, plain = [(x, y, 0.3) for x, y, _ in LESMIS], [(x, y) for x, y, _ in LESMIS]
    assert everything(find(equal)) == everything(find(plain))


def test_a_seed_fixes_the_result_whatever_the_rows_and_threads(planted, split_over):
    edges = list(planted[0].to_networkx().edges(data="weight"))
    expected = everything(find(edges, seed=5))
    shuffled = [(y, x, weight) for x, y, weight in random.Random(0).sample(edges, len(edges))]
    for threads in (1, 3):
        split_over(threads)
        assert everything(find(shuffled, seed=5)) == expected


def test_compiled_and_uncompiled_kernels_agree(monkeypatch):
    results = []
    for allowance in (np.inf, 0):
        monkeypatch.setattr(interpreter, "allowance", allowance)
        results.append([everything(find(LESMIS, resolution)) for resolution in (0.5, 1, 2)])
        assert interpreter.allowance == allowance
    assert results[0] == results[1]


def test_resolution_multiplies_the_number_of_groups(planted):
    covers = [find(planted[0], resolution) for resolution in (0.25, 0.5, 1, 2, 4)]
    count = len(covers[2])
    assert list(map(len, covers)) == [round(count * 2.0**power) for power in range(-2, 3)]
    assert np.all(np.diff([cover.sizes.mean() for cover in covers]) < 0)
    assert all(any(group <= larger for larger in covers[1]) for group in covers[2])
    assert all(any(part <= group for group in covers[2]) for part in covers[3])


def test_a_low_resolution_finds_the_upper_level_of_a_hierarchy():
    chances = [
        [0.8 if i == j else 0.08 if i // 4 == j // 4 else 0.003 for j in range(16)]
        for i in range(16)
    ]
    graph = nx.stochastic_block_model([15] * 16, chances, seed=0)
    for resolution, size in ((1, 15), (0.25, 60)):
        level = [range(first, first + size) for first in range(0, 240, size)]
        assert onmi(find(graph, resolution), level) > 0.9


@pytest.mark.parametrize(
    "setting",
    [{"resolution": value} for value in (0, -1, np.nan, np.inf, "2")]
    + [{"seed": value} for value in (-1, 0.5, None)],
)
def test_a_senseless_setting_is_refused(setting):
    with pytest.raises(ez.InputError, match=next(iter(setting))):
        find(LESMIS, **setting)


def test_a_membership_s_strength_compares_its_free_share_with_chance():
    graph = ez.generate.lfr(300, 12, 20, 0.2, 2, 1, 20, 30, 60)[0].to_networkx()
    found = find(graph)
    assert found.memberships.max() > 1
    for row in found.membership_table().itertuples():
        near, group = set(graph[row.node]), found[row.community]
        elsewhere = set().union(*(other for other in found if row.node in other)) - group
        free = len(near - elsewhere)
        share = len(near & group) / free
        chance = sum(graph.degree[v] for v in group - {row.node}) / (2 * graph.size() - len(near))
        pairs = (share, chance), (1 - share, 1 - chance)
        assert row.share == pytest.approx(len(near & group) / len(near))
        assert row.strength == pytest.approx(free * sum(p * log(p / q) for p, q in pairs if p))


def test_a_group_names_the_zones_at_its_core():
    net = ez.as_network(nx.ring_of_cliques(8, 5))
    found, zones = find(net), ez.ego_zones(net)
    for group, members in enumerate(found):
        ((ego, zone),) = found.grown_from(group).items()
        assert zone == zones.zone_of(ego).members == members
    coarse = find(net, resolution=0.5)
    for group, members in enumerate(coarse):
        assert frozenset().union(*coarse.grown_from(group).values()) == members
    fine = find(LESMIS, resolution=2)
    seeds = [zone for group in range(len(fine)) for zone in fine.grown_from(group).values()]
    assert seeds and len(set(seeds)) == len(seeds)


def test_the_commands_take_communities(file, tmp_path, capsys):
    path, out = str(file("".join(f"{x} {y} {w}\n" for x, y, w in LESMIS))), tmp_path / "out"
    found = find(LESMIS)
    terms = str(
        file("".join(f"T{i}\t-\t" + "\t".join(g) + "\n" for i, g in enumerate(found)), "t.gmt")
    )
    options = ["--export", "gmt", "graphml", "gexf", "--annotations", terms]
    assert main(["communities", path, "--json", "--out", str(out), *options]) == 0
    assert json.loads(capsys.readouterr().out)["communities"] == len(found)
    groups, memberships, enriched = (
        pd.read_csv(out / f"{name}.tsv", sep="\t")
        for name in ("communities", "memberships", "enriched_terms")
    )
    assert groups.strength.tolist() == pytest.approx(found.strengths, rel=1e-3)
    assert memberships.strength.tolist() == pytest.approx(found.membership_strengths, rel=1e-3)
    assert not enriched.empty
    assert set(ez.read_groups(next(out.glob("*.gmt")), found.network)) == set(found)
    assert main(["compare", path, "--truth", terms, "--methods", "communities", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["methods"][0]["mcc"] == pytest.approx(1)
    assert main(["explore", path, "--out", str(tmp_path / "page.html")]) == 0


def test_statistics_and_plots_take_communities():
    found = find(LESMIS)
    plain = ez.as_cover(found.network, list(found))
    assert repr(found.statistics()) == repr(plain.statistics())
    node = min(found[0])
    assert node in {text.get_text() for text in ez.plot.communities_around(found, node).texts}
