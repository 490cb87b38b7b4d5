"""The model of docs/methods.md written out, and what each constant of the search is for."""

from functools import partial
from importlib import import_module
from itertools import combinations
from math import exp, log

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import egozones as ez
from egozones.kernels.communities.nodes import OPTIONS
from egozones.methods.communities import prices
from egozones.methods.communities.evidence import graph_of
from egozones.methods.communities.finest import louvain_seeds
from egozones.methods.communities.fit import Fit
from egozones.methods.communities.memberships import Memberships
from egozones.methods.communities.score import strengths
from tests.graphs import examples
from tests.planted import best_onmi, blocks, find, teams


@settings(max_examples=60)
@given(examples(most=12), st.randoms(use_true_random=False))
def test_totals_and_strengths_follow_their_definitions(example, chance):
    net = example.network.merged()
    assume(net.n_edges)
    graph, n = graph_of(net).as_one(), net.n_nodes
    groups = [set(chance.sample(range(n), chance.randint(1, n))) for _ in range(3)]
    pairs = np.array([(node, g) for g, group in enumerate(groups) for node in sorted(group)])
    fit = Fit(graph, Memberships.certain(*pairs.T))

    edges = list(zip(net.sources, net.indices, graph.rows.weights.tolist(), strict=True))
    count = [sum(node in group for group in groups) for node in range(n)]
    degree = [sum(w for x, _, w in edges if x == node) for node in range(n)]
    rate = sum(degree) / 2 / sum(x * y for x, y in combinations(degree, 2))
    for g, group in enumerate(groups):
        own = [(x, y, w) for x, y, w in edges if x < y and {x, y} <= group]
        credit = [w / sum({x, y} <= other for other in groups) for x, y, w in own]
        shares = [degree[node] / count[node] for node in group]
        inside, volume, size = sum(credit), sum(shares), len(group)
        expected, room = (
            rate * sum(x * y for x, y in combinations(shares, 2)),
            size * (size - 1) / 2,
        )
        dilution = sum(
            w * log(count[x] * count[y]) for w, (x, y, _) in zip(credit, own, strict=True)
        )
        kept = sum(w / count[x] / count[y] for x, y, w in own)
        assert (fit.inside[g], fit.volumes[g]) == pytest.approx((inside, volume), abs=1e-6)
        assert fit.tallies[g]["kept"] == pytest.approx(kept, abs=1e-6)
        if expected + 1e-3 < inside < min(room, volume / 2) - 1e-3:
            saved = inside * log(inside / expected) + inside - expected - dilution
            saved += (room - inside) * log((room - inside) / (room - expected))
            saved += (volume / 2 - inside) * log((volume - 2 * inside) / (volume - 2 * expected))
            wanted = graph.sharpness[0] * saved - size * log(n / size)
            assert strengths(fit)[g] == pytest.approx(wanted, abs=1e-4)


def test_a_node_between_two_groups_is_in_each_by_its_odds(both_ways):
    graph = nx.disjoint_union(nx.complete_graph(8), nx.complete_graph(10))
    graph.add_edges_from([(18, 0), (18, 1), (18, 8), (18, 9)])
    fit = Fit(graph_of(ez.as_network(graph)), Memberships.certain(np.arange(18), np.arange(18) > 7))
    table = prices.growing(fit, forced=True)()
    gains, losses, loads = np.transpose(
        [
            (
                2 * (g["per_edge"] + g["per_full_edge"]) - g["size"] * g["per_member"] - g["fee"],
                2 * g["per_dilution"],
                4 * g["volume"] * g["per_volume"],
            )
            for g in table.groups
        ]
    )
    alone = np.exp(gains - loads - table.counts[0, 1])
    both = exp(gains.sum() + (1 - losses.sum()) * log(2) - loads.sum() / 2 - table.counts[0, 2])
    fit.sweep(lambda _: lambda: table)
    found = fit.memberships[fit.memberships.nodes == 18]
    wanted = (alone + both) / (alone.sum() + both)
    assert found.probabilities == pytest.approx(wanted[found.groups], abs=0.1)
    assert wanted[found.groups].sum() > 0.9


def test_a_clique_is_one_seed():
    graph = graph_of(ez.as_network(nx.complete_graph(40)))
    assert len(set(louvain_seeds(graph, np.ones(40, bool), graph.chance).groups)) == 1


def test_a_node_keeps_few_of_many_equal_options():
    """Or else the work on an edge would grow with the square of their number."""
    graph = graph_of(ez.as_network(nx.complete_bipartite_graph(40, 40)))
    fit = Fit(graph, Memberships.certain(np.arange(80), np.arange(80) % 40))
    fit.sweep(partial(prices.growing, forced=True), times=1)
    assert len(fit.memberships) <= OPTIONS * fit.memberships.expected(80).clip(min=1).sum()


def lfr(degree, mu, overlapping, memberships, least=20, most=60):
    return ez.generate.lfr(2000, degree, 50, mu, 2, 1, least, most, overlapping, memberships)


def karate():
    graph = nx.karate_club_graph()
    clubs = dict(graph.nodes(data="club"))
    return min(best_onmi(find(list(graph.edges), seed=seed), clubs) for seed in range(6)) > 0.7


def finds(made, least):
    net, truth = made
    return best_onmi(find(net), truth) >= least


def has_levels(made, count):
    return len(find(made[0]).levels) == count


def sparse_noise_is_empty():
    return not any(find(nx.gnm_random_graph(30, 90, seed)) for seed in range(40))


NEEDS = {
    "finest.FEW": (1, lambda: finds(blocks(1000, 4, 16, 0.4), 0.8)),
    "finest.CLEAR": (0, karate),
    "finest.LUCK": (0, karate),
    "finest.FRINGE": (1, lambda: finds(blocks(1000, 4, 16, 0.4), 0.8)),
    "prices.FORBIDDING": (0, lambda: finds(blocks(1000, 4, 16, 0.4), 0.8)),
    "prices.YOUNG_LEAVING": (1, lambda: finds(lfr(40, 0.2, 2000, 4), 0.4)),
    "prices.LENIENCE": (0, lambda: finds(lfr(10, 0.1, 200, 6, 10, 50), 0.75)),
    "score.RARE_LUCK": (0, sparse_noise_is_empty),
    "fit.TRUST": (1, lambda: finds(teams(papers=1500), 0.45)),
    "graph.BATCHES": (1, lambda: finds(blocks(2000, 4, 16, 0.45, seed=3), 0.6)),
    "dendrogram.UNEVEN": (
        0,
        lambda: has_levels(ez.generate.lfr(4000, 20, 50, 0.3, 2, 1, 200, 800, 400, seed=104), 1),
    ),
}


@pytest.mark.parametrize("name", NEEDS)
def test_each_constant_is_needed(name, monkeypatch):
    without, holds = NEEDS[name]
    module, constant = name.split(".")
    assert holds()
    monkeypatch.setattr(import_module(f"egozones.methods.communities.{module}"), constant, without)
    assert not holds()


def test_the_split_finds_groups_that_their_parents_swallow(monkeypatch):
    made = ez.generate.nested(3000, 22, 25, 4, 0.4, 3)
    assert finds(made, 0.9)
    monkeypatch.setattr("egozones.methods.communities.finest._split", lambda _, found: found)
    assert not finds(made, 0.9)


def test_hangers_on_stay_out_of_protein_complexes(data, monkeypatch):
    folder = data / "benchmark/yeast-collins"
    net = ez.read_network(folder / "network.txt.gz")
    truth = ez.read_groups(folder / "truth.txt.gz", net, layout="lines")
    before = sum(best_onmi(find(net, seed=seed), truth) for seed in range(5))
    monkeypatch.setattr(prices, "RELIEF", 1)
    assert sum(best_onmi(find(net, seed=seed), truth) for seed in range(5)) < before
