"""The communities' hierarchy, in networks of every kind."""

import json
import random
from itertools import combinations, pairwise
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

import egozones as ez
from egozones.cli import main
from tests import planted
from tests.graphs import examples
from tests.planted import best_onmi, find, from_papers, onmi

KARATE = list(nx.karate_club_graph().edges(data="weight"))
RING = [(x, y, 1) for x, y in nx.ring_of_cliques(20, 8).edges]
CLIQUES = [range(first, first + 8) for first in range(0, 160, 8)]


@pytest.fixture(scope="module")
def nested():
    return ez.generate.nested(3000, size=20, children=5, mu=0.35, levels=3, overlapping_nodes=200)


def check_hierarchy(found):
    graph, levels = found.network.merged().to_networkx(), found.levels
    assert 1 <= len(levels) <= 6 and levels[found.level] is found
    assert all(nx.is_connected(graph.subgraph(group)) for level in levels for group in level)
    assert all(levels[-1].parents == -1)
    for finer, coarser in pairwise(levels):
        assert len(coarser) < len(finer)
        for group, parent in zip(finer, finer.parents, strict=True):
            most = max(len(group & other) for other in coarser)
            assert (parent >= 0) == (2 * most > len(group))
            assert parent < 0 or len(group & coarser[parent]) == most


def test_each_planted_level_is_found_and_no_other(nested):
    found = find(nested[0])
    check_hierarchy(found)
    scores = [onmi(*pair) for pair in zip(found.levels, nested[1].levels, strict=True)]
    assert min(scores) > 0.9


def test_a_level_can_be_chosen(nested):
    levels = [list(level) for level in find(nested[0]).levels]
    for place in (0, 1, -1):
        assert list(find(nested[0], level=place)) == levels[place]
    for level in (3, -4, 0.5, "top"):
        with pytest.raises(ez.InputError, match="level"):
            find(nested[0], level=level)


@pytest.mark.parametrize("mu", [0.1, 0.4])
def test_a_network_of_one_scale_has_one_level(mu):
    assert len(find(ez.generate.lfr(2000, 15, 50, mu, 2, 1, 20, 60, 200)[0]).levels) == 1


@pytest.mark.parametrize(
    ("made", "least"),
    [
        (lambda: planted.blocks(1000, 4, 16, 0.4), 0.8),
        (lambda: planted.blocks(128, 4, 16, 0.4), 0.8),
        (lambda: planted.blocks(1000, 2, 8, 0.15), 0.75),
        (planted.correlations, 0.9),
        (planted.two_mode, 0.9),
        (planted.neighbours, 0.95),
    ],
)
def test_the_default_level_has_the_groups_of_each_kind_of_network(made, least):
    net, truth = made()
    found = find(net)
    check_hierarchy(found)
    assert onmi(found, truth) >= least


def test_teams_and_their_fields_are_found_from_papers():
    net, teams = planted.teams()
    finest, fields = find(net).levels
    assert onmi(finest, teams) > 0.75
    assert onmi(fields, {node: team // 25 for node, team in teams.items()}) > 0.9


def test_an_author_of_one_paper_joins_the_others_group():
    papers = [[*pair, 100 + 10 * pair[0] + pair[1]] for pair in combinations(range(4), 2)]
    assert list(find(from_papers([*papers, [7, 8, 9]]))) == [{a for paper in papers for a in paper}]


@pytest.mark.parametrize(
    ("papers", "authors", "size"), [(600, 600, 5), (600, 2000, 3), (100, 800, 20)]
)
def test_random_papers_make_no_teams(papers, authors, size):
    chance = random.Random(0)
    found = find(from_papers([chance.sample(range(authors), size) for _ in range(papers)]))
    assert found.levels[-1].covered_share <= 0.01


def test_noise_with_two_modes_or_with_weights_on_all_pairs_has_no_parts():
    assert not find(planted.two_mode(mu=1)[0])
    assert len(find(planted.correlations(factors=1)[0])) <= 1
    chance = random.Random(0)
    assert len(find([(*pair, chance.random()) for pair in combinations(range(80), 2)])) <= 1


@pytest.mark.parametrize("power", [1, 4, 16])
def test_heavy_tailed_weights_need_no_logarithm(power):
    net, truth = ez.generate.lfr(1000, 20, 50, 0.5, 2, 1, 20, 60, 100, weight_mu=0.3)
    source, target, weights = net.edges()
    weights = weights * np.random.default_rng(0).lognormal(sigma=0.3, size=len(weights))
    assert (
        onmi(find(type(net).from_edges(net.labels, source, target, weights**power)), truth) > 0.85
    )


@settings(max_examples=40)
@given(examples(most=20), examples(most=20))
def test_an_unrelated_component_leaves_the_finest_groups(one, other):
    def edges(example, name):
        source, target, weights = example.network.merged().edges()
        weights = np.ones(len(source)) if weights is None else weights
        return [
            (f"{name}{x:02}", f"{name}{y:02}", w)
            for x, y, w in zip(source, target, weights, strict=True)
        ]

    known = [
        (f"m{x:03}", f"m{y:03}", w)
        for x, y, w in [*KARATE, *((x + 50, y + 50, w) for x, y, w in RING)]
    ]
    after = find([*edges(one, "a"), *known, *edges(other, "z")], level=0)
    assert {group for group in after if min(group)[0] == "m"} == set(find(known, level=0))


def test_a_large_unrelated_component_leaves_them_too(nested):
    net = ez.generate.lfr(600, 10, 30, 0.4, 2, 1, 15, 40, 100)[0]
    both = nx.disjoint_union(net.to_networkx(), nested[0].to_networkx())
    assert {group for group in find(both, level=0) if max(group) < 600} == set(find(net, level=0))


def test_components_are_a_level():
    graph = nx.disjoint_union_all(
        [nx.barbell_graph(6, 0), nx.ring_of_cliques(20, 6), nx.cycle_graph(3)]
    )
    finest, components = find(graph).levels
    assert len(finest) == 23
    assert set(components) == set(map(frozenset, nx.connected_components(graph)))


def test_unrelated_edges_change_nothing():
    assert set(find([*KARATE, (100, 101, 1)])) == set(find(KARATE)) != set()
    assert onmi(find(RING + [(1000 + 2 * i, 1001 + 2 * i, 5) for i in range(80)]), CLIQUES) == 1


@pytest.mark.parametrize("weight", [4, 20, 10**6])
def test_a_heavy_hub_hides_no_group(weight):
    found = find(RING + [(999, node, weight) for node in range(160)])
    assert {group - {999} for group in found} == set(map(frozenset, CLIQUES))


@pytest.mark.parametrize("count", [20, 100])
def test_a_member_of_many_cliques_is_in_them_all(count):
    graph = nx.ring_of_cliques(300, 5)
    graph.add_edges_from((9999, 15 * clique + i) for clique in range(count) for i in range(5))
    assert len(find(graph, level=0).groups_of(9999)) == count


@pytest.mark.parametrize(("size", "tail"), [(50, 1), (4, 3), (6, 10), (10, 20)])
def test_a_clique_is_a_group_and_its_tail_is_not(size, tail):
    assert list(find(nx.lollipop_graph(size, tail))) == [set(range(size))]


@pytest.mark.parametrize(("count", "size", "shared"), [(6, 5, 1), (3, 6, 2), (5, 8, 3), (4, 10, 4)])
def test_cliques_that_overlap_in_a_chain_stay_apart(count, size, shared):
    edges, cliques = planted.chain(count, size, shared)
    assert all(onmi(find(edges, seed=seed, level=0), cliques) == 1 for seed in range(4))


def test_nearly_a_clique_is_a_group():
    graph = nx.complete_graph(30)
    graph.remove_edge(0, 1)
    assert list(find(graph)) == [set(graph)]


def test_the_seed_hardly_matters_in_the_karate_club():
    clubs = dict(nx.karate_club_graph().nodes(data="club"))
    for edges in (KARATE, [edge[:2] for edge in KARATE]):
        assert min(best_onmi(find(edges, seed=seed), clubs) for seed in range(6)) > 0.7


@settings(max_examples=60)
@given(examples(most=24))
def test_any_network_gives_a_hierarchy_at_any_resolution(example):
    for resolution in (0.5, 1, 2):
        check_hierarchy(find(example.network, resolution))


def test_cut_groups_are_connected():
    check_hierarchy(find(Path(__file__).parent / "inputs/other/thirty-nodes.txt", resolution=2))


def test_levels_reach_the_commands_and_their_files(nested, file, tmp_path, capsys):
    net, truth = nested
    path = str(file("".join(f"{x} {y}\n" for x, y in zip(*net.edges()[:2], strict=True))))
    assert main(["communities", path, "--level", "1", "--out", str(tmp_path / "out")]) == 0
    text = capsys.readouterr().out
    assert "30 communities" in text and "leading members" in text and "and 20 more" in text
    shown, levels, members = (
        pd.read_csv(tmp_path / "out" / f"{name}.tsv", sep="\t")
        for name in ("communities", "levels", "level_memberships")
    )
    assert set(shown.level) == {1} and set(shown.parent) == set(range(6))
    assert members.groupby(["level", "community"]).size().tolist() == levels["size"].tolist()

    assert main(["explain", path, "7", "--json", "--methods", "communities"]) == 0
    rows = json.loads(capsys.readouterr().out)["levels"]
    assert [row["parent"] for row in rows[-2:]] == [rows[-1]["community"], -1]
    known = str(file("".join(" ".join(map(str, g)) + "\n" for g in truth.levels[2]), "top.txt"))
    assert (
        main(["compare", path, "--truth", known, "--methods", "communities", "--level", "0"]) == 0
    )
    assert "Level 2 fits the known groups better" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("graph", "why"),
    [(nx.star_graph(9), "no cycle"), (nx.gnm_random_graph(50, 150, 0), "at random")],
)
def test_the_command_says_why_it_found_nothing(graph, why, file, capsys):
    assert main(["communities", str(file("".join(f"{x} {y}\n" for x, y in graph.edges)))]) == 0
    text = capsys.readouterr().out
    assert why in text and "egozones leiden" in text
