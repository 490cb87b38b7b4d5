"""CPMw and CPMd against their literal definitions."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import egozones as ez
from egozones import limits
from egozones.methods.clique_rules import Listing, Rule


def weights_of(graph, clique):
    """Opposite arcs' weights are summed."""
    ways = 2 if graph.is_directed() else 1
    return [
        sum(graph.edges[arc]["weight"] for arc in [pair, pair[::-1]][:ways] if graph.has_edge(*arc))
        for pair in combinations(clique, 2)
    ]


def can_be_ordered(graph, clique):
    orders = permutations(clique)
    return any(all(graph.has_edge(*arc) for arc in combinations(order, 2)) for order in orders)


def k_cliques(graph, k):
    maximal = nx.find_cliques(nx.Graph(graph))
    return {part for clique in maximal for part in combinations(sorted(clique), k)}


def literal(graph, k, min_weight=0, min_intensity=0, directed_cliques=False):
    """Whole weights and a rational threshold make this exact, ties included."""
    chains = nx.utils.UnionFind()
    for clique in k_cliques(graph, k):
        weights = weights_of(graph, clique)
        if (
            min(weights) >= min_weight
            and math.prod(weights) >= Fraction(min_intensity) ** len(weights)
            and (not directed_cliques or can_be_ordered(graph, clique))
        ):
            chains.union(*combinations(clique, k - 1))
    return Counter(frozenset().union(*faces) for faces in chains.to_sets())


def figures(communities):
    sizes = sorted((len(community) for community in communities), reverse=True)
    return len(sizes), *[*sizes, 0, 0][:2]


@st.composite
def networks(draw, kind=nx.Graph):
    """Overlapping cliques, each of a usual weight. Powers of two make ties in intensity common."""
    random, n = draw(st.randoms(use_true_random=True)), draw(st.integers(7, 20))
    graph, odd = nx.empty_graph(n, kind), draw(st.sampled_from([0.05, 0.3, 1]))
    for _ in range(draw(st.integers(2, 7))):
        usual = random.choice([1, 2, 4])
        for pair in combinations(random.sample(range(n), random.randint(3, 7)), 2):
            weight = random.choice([1, 2, 3, 4, 8]) if random.random() < odd else usual
            graph.add_edge(*pair[:: -1 if random.random() < odd / 2 else 1], weight=weight)
    return graph


sizes = st.integers(2, 5)
intensities = st.sampled_from([0, 1, 1.5, 2, 2.5, 3, 4])


@settings(max_examples=150)
@given(networks(), sizes, intensities, st.sampled_from([0, 0, 2]))
def test_intense_cliques(both_ways, graph, k, intensity, weight):
    found = ez.clique_communities(graph, k, weight, intensity)
    assert Counter(found) == literal(graph, k, weight, intensity)


@settings(max_examples=150)
@given(networks(nx.DiGraph), sizes, st.sampled_from([0, 0, 2]), st.sampled_from([0, 0, 2, 3]))
def test_directed_cliques(both_ways, graph, k, weight, intensity):
    found = ez.clique_communities(graph, k, weight, intensity, directed_cliques=True)
    assert Counter(found) == literal(graph, k, weight, intensity, True)


@pytest.mark.parametrize("k", [3, 4, 5])
@pytest.mark.parametrize("intensity", [2, 3, 4, 5])
def test_stand_ins_shorten_the_list_and_change_nothing(both_ways, k, intensity):
    for seed in range(4):
        random, graph = np.random.default_rng(seed), nx.gnp_random_graph(15, 0.85, seed)
        for x, y in graph.edges:
            graph.edges[x, y]["weight"] = 2 ** int(random.integers(2 + (x + y) // 10))
        found = ez.clique_communities(graph, k, min_intensity=intensity)
        assert Counter(found) == literal(graph, k, min_intensity=intensity)
    listing = Listing(found.network, k, Rule(2))
    assert len(listing.cliques(thin=True)[0]) < len(listing.cliques()[0])


@settings(max_examples=50)
@given(networks(), sizes, st.sampled_from([0.1, 0.7, 1e-200, 3e200]))
def test_scaling_the_weights_breaks_no_tie(graph, k, factor):
    scaled = [(x, y, weight * factor) for x, y, weight in graph.edges(data="weight")]
    found = ez.clique_communities(scaled, k, min_intensity=2 * factor)
    assert Counter(found) == literal(graph, k, min_intensity=2)


@settings(max_examples=40)
@given(networks(nx.DiGraph), sizes, st.booleans())
def test_the_scan_of_intensities(both_ways, graph, k, directed):
    scan = ez.clique_scan(graph, k, min_intensity="auto", directed_cliques=directed)
    counted = (c for c in k_cliques(graph, k) if not directed or can_be_ordered(graph, c))
    products = sorted({math.prod(weights_of(graph, clique)) for clique in counted}, reverse=True)
    intensities = [product ** (1 / math.comb(k, 2)) for product in products]
    covers = [literal(graph, k, 0, each * (1 - 1e-9), directed) for each in intensities]
    states = [figures(cover.elements()) for cover in covers]
    shown = [at for at, state in enumerate(states) if [state] != states[at + 1 : at + 2]]
    assert scan.min_intensity.tolist() == pytest.approx([intensities[at] for at in shown])
    assert list(scan.iloc[:, 2:5].itertuples(index=False)) == [states[at] for at in shown]
    balanced = [at for at, (_, largest, second) in enumerate(states) if largest <= 2 * second]
    if balanced:
        found = ez.clique_communities(graph, k, None, "auto", directed)
        assert Counter(found) == covers[balanced[-1]]
    else:
        with pytest.raises(ez.InputError, match="no threshold"):
            ez.clique_communities(graph, k, None, "auto", directed)


@settings(max_examples=60)
@given(networks(nx.DiGraph), sizes, st.sampled_from([0, 2, 3]), st.booleans())
def test_the_scan_of_weights_under_a_rule(graph, k, intensity, directed):
    for row in ez.clique_scan(graph, k, None, intensity, directed).itertuples():
        expected = literal(graph, k, row.min_weight, intensity, directed)
        assert (row.communities, row.largest, row.second) == figures(expected.elements())


@settings(max_examples=30)
@given(networks(nx.DiGraph))
def test_shares_of_outgoing_arcs(both_ways, graph):
    found = ez.clique_communities(graph, 3, directed_cliques=True)

    def share(node, others):
        out, into = (len(others & set(ends[node])) for ends in (graph.succ, graph.pred))
        return out / (out + into) if others else np.nan

    for row in found.membership_table().itertuples():
        assert row.out_share == share(row.node, found[row.community])
    for row in found.node_table().itertuples():
        fellows = set().union(*(community for community in found if row.node in community))
        np.testing.assert_equal(row.out_share, share(row.node, fellows))


def test_threads_change_nothing(split_over):
    graph = nx.gnp_random_graph(40, 0.3, seed=1, directed=True)
    nx.set_edge_attributes(graph, {arc: sum(arc) % 4 + 1 for arc in graph.edges}, "weight")
    split_over(3)
    assert Counter(ez.clique_communities(graph, 4, None, 3, True)) == literal(graph, 4, 0, 3, True)


@pytest.mark.parametrize(
    ("odd_weight", "intensity", "expected"),
    [(2, 2, [100]), (2, 3.5, []), (1.9, 1.95, [100]), (1e-99, 2, [100])],
)
def test_weights_settle_a_large_clique_at_once(monkeypatch, odd_weight, intensity, expected):
    monkeypatch.setattr(limits.CLIQUES, "value", 10**4)
    edges = [(x, y, 2 + (x * y % 7) / 7) for x, y in combinations(range(100), 2)]
    edges[1234] = (*edges[1234][:2], odd_weight)
    assert ez.clique_communities(edges, 12, min_intensity=intensity).sizes.tolist() == expected


@pytest.mark.parametrize(
    ("weight", "expected"),
    [
        (lambda x, y: 0.9 if x == 0 else 10, [100]),
        (lambda x, y: 0.1 if y == x + 50 else 10, [100]),
        (lambda x, y: 2 if y == x + 50 else 0.1, []),
        (lambda x, y: 0.9 + (7 * x + 13 * y + x * y) % 91 / 10 if x * y % 7 else 3, [100]),
    ],
)
def test_scattered_odd_weights_leave_a_large_clique_settled(monkeypatch, weight, expected):
    monkeypatch.setattr(limits.CLIQUES, "value", 10**5)
    edges = [(x, y, weight(x, y)) for x, y in combinations(range(100), 2)]
    assert ez.clique_communities(edges, 12, min_intensity=1).sizes.tolist() == expected


def test_equal_weights_settle_a_large_clique_in_the_scan(monkeypatch):
    monkeypatch.setattr(limits.CLIQUES, "value", 10**6)
    edges = [(x, y, 0.1) for x, y in combinations(range(60), 2)]
    edges += [(x, y, 0.3) for x, y in combinations(range(59, 99), 2)]
    found = ez.clique_communities(edges, 12, min_intensity="auto")
    assert (found.min_intensity, found.sizes.tolist()) == (0.1, [60, 40])


@pytest.mark.parametrize("mutual", [0, 0.3, 1])
def test_arcs_settle_a_large_clique_at_once(monkeypatch, mutual):
    monkeypatch.setattr(limits.CLIQUES, "value", 10**4)
    random = np.random.default_rng(0)
    arcs = list(combinations(random.permutation(100).tolist(), 2))
    arcs += [arc[::-1] for arc in arcs if random.random() < mutual]
    assert ez.clique_communities(arcs, 12, directed_cliques=True).sizes.tolist() == [100]


def test_a_cycle_of_four_cannot_be_ordered_though_its_triangles_can():
    arcs = [(1, 2), (2, 3), (3, 4), (4, 1), (1, 3), (3, 1), (2, 4), (4, 2)]
    found = ez.clique_communities(arcs, [3, 4], directed_cliques=True)
    assert (len(found[3]), len(found[4])) == (1, 0)


def test_too_many_cliques_in_doubt_are_refused(monkeypatch):
    monkeypatch.setattr(limits.CLIQUES, "value", 10**5)
    edges = [(x, y, 1 + x * y % 5) for x, y in combinations(range(80), 2)]
    with pytest.raises(ez.LimitError, match="smaller k"):
        ez.clique_communities(edges, 10, min_intensity=2.5)


@pytest.mark.parametrize(
    ("network", "keywords", "message"),
    [
        ([(1, 2)], {"min_intensity": 1}, "no weights"),
        ([(1, 2)], {"min_intensity": "auto"}, "no weights"),
        ([(1, 2, 1)], {"min_intensity": "high"}, "number or 'auto'"),
        ([(1, 2, 1)], {"min_intensity": math.nan}, "number or 'auto'"),
        ([(1, 2, -1)], {"min_intensity": 1}, "negative"),
        ([(1, 2, 1)], {"min_intensity": "auto", "min_weight": "auto"}, "Only one"),
        (nx.path_graph(3), {"directed_cliques": True}, "directed='keep'"),
    ],
)
def test_refusals_name_the_cause(network, keywords, message):
    with pytest.raises(ez.InputError, match=message):
        ez.clique_communities(network, 3, **keywords)


@pytest.mark.parametrize("threshold", [0.5, "auto"])
def test_an_empty_network_and_a_huge_k(threshold):
    empty = ez.as_network([(1, 2, 1)], min_weight=2)
    assert not ez.clique_communities(empty, 3, min_intensity=0.5, directed_cliques=True)
    scan = ez.clique_scan([(1, 2, 1)], 10**12, min_intensity=threshold)
    assert not scan.communities.any()
