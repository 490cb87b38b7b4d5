"""The score of docs/methods.md, written out pair by pair, against the search's running totals."""

from collections import Counter
from itertools import combinations
from math import factorial, log

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings

import egozones as ez
from egozones.kernels.communities import merges
from egozones.methods.communities.model import graph_of
from egozones.methods.communities.prices import exact, growing, lenient, spreading
from egozones.methods.communities.search import Search
from tests.graphs import examples


def xlog(x, y):
    return x * log(x / y) if x > 1e-9 else 0.0


def crowding(weight, size):
    pairs = size * (size - 1) / 2
    return min(weight, pairs) + xlog(pairs - weight, pairs)


class Literal:
    """Takes from a search only the members of each group, and the group of each edge."""

    def __init__(self, net, search):
        ends = list(zip(net.sources.tolist(), net.indices.tolist(), strict=True))
        self.weight = dict(zip(ends, search.graph.weights.tolist(), strict=True))
        self.credit = dict(zip(ends, search.state.credit.tolist(), strict=True))
        self.groups = [set(part.tolist()) for part in members(search)]
        self.nodes = range(net.n_nodes)
        self.degree = [sum(w for (x, _), w in self.weight.items() if x == v) for v in self.nodes]
        self.count = [sum(v in group for group in self.groups) for v in self.nodes]
        self.total = sum(self.degree) / 2
        pairs = combinations(self.degree, 2)
        self.chance = self.total / sum(one * other for one, other in pairs)

    def edges(self, g):
        return [(x, y) for (x, y), group in self.credit.items() if group == g and x < y]

    def inside(self, g):
        return sum(self.weight[edge] for edge in self.edges(g))

    def volume(self, g):
        return sum(self.degree[v] / self.count[v] for v in self.groups[g])

    def own(self, g):
        shares = [self.degree[v] / self.count[v] for v in self.groups[g]]
        expected = self.chance * sum(one * other for one, other in combinations(shares, 2))
        weight, size = self.inside(g), len(shares)
        diluted = sum(
            self.weight[x, y] * log(self.count[x] * self.count[y]) for x, y in self.edges(g)
        )
        crowded = crowding(weight, size) - crowding(expected, size)
        return xlog(weight, expected) - diluted + crowded + log(factorial(size - 1))

    def outside(self, groups):
        weight, volume = sum(map(self.inside, groups)), sum(map(self.volume, groups))
        return xlog(volume - 2 * weight, volume) - xlog(self.total - weight, self.total)

    def strength(self, g):
        n, size = len(self.nodes), len(self.groups[g])
        return self.own(g) + self.outside([g]) - log(factorial(n) // factorial(n - size))

    def score(self):
        every = range(len(self.groups))
        counts = log(factorial(len(self.nodes)))
        counts -= sum(log(factorial(nodes)) for nodes in Counter(self.count).values())
        names = log(factorial(sum(self.count))) - log(factorial(len(self.groups)))
        names -= sum(log(factorial(count)) for count in self.count)
        return sum(map(self.own, every)) + self.outside(every) - counts - names


def members(search):
    indptr, indices = search.members()
    return np.split(indices, indptr[1:-1]) if len(search) else []


def seeded(net):
    search = Search(graph_of(net))
    search.plant_triangles(np.arange(net.n_nodes))
    return search


def check_after_every_move(net):
    search = seeded(net)
    moves = [
        lambda: search.sweep(growing),
        lambda: search.merge(growing),
        lambda: search.plant_triangles(np.arange(net.n_nodes)),
        lambda: search.sweep(spreading),
        lambda: search.merge_closest(exact, 2),
        lambda: search.split(exact),
        lambda: search.split_weakest(exact, 2),
        lambda: search.sweep(exact),
        lambda: len(search) and search.sweep(lenient),
    ]
    for move in moves:
        move()
        search.drop(search.sizes < 3)
        literal = Literal(net, search)
        for (x, y), group in literal.credit.items():
            shared = [g for g, nodes in enumerate(literal.groups) if {x, y} <= nodes]
            assert group == literal.credit[y, x] and group in (shared or [-1])
        strengths = [literal.strength(g) for g in range(len(search))]
        assert search.strengths().tolist() == pytest.approx(strengths, abs=1e-6)
        assert search.score() == pytest.approx(literal.score(), abs=1e-6)


@settings(max_examples=60)
@given(examples(most=20))
def test_the_totals_give_the_literal_score(example):
    assume(example.edges)
    check_after_every_move(example.network)


@pytest.mark.parametrize("weight_mu", [None, 0.2])
def test_the_literal_score_of_overlapping_groups(weight_mu, both_ways):
    net, _ = ez.generate.lfr(120, 12, 20, 0.2, 2, 1, 12, 25, 40, 3, weight_mu=weight_mu)
    check_after_every_move(net)


def test_the_groups_that_are_returned_have_their_literal_strengths():
    net = ez.as_network(nx.ring_of_cliques(6, 5))
    found, search = ez.overlapping_communities(net), Search(graph_of(net))
    search.plant(found, np.arange(len(found)))
    literal = Literal(net, search)
    assert found.strengths.tolist() == pytest.approx([literal.strength(g) for g in range(6)])


def test_the_gains_of_merges_and_cuts_are_near_the_changes_of_the_literal_score():
    net, truth = ez.generate.lfr(300, 12, 20, 0.2, min_size=20, max_size=30)
    whole = Search(graph_of(net))
    whole.plant(truth, np.arange(len(truth)))
    parts = whole.copy()
    cut = parts._cut(exact, np.array([0]), -np.inf)[0]
    parts._admit_halves(np.array([0]))
    change = Literal(net, parts).score() - Literal(net, whole).score()
    count, gains = len(parts), np.zeros(len(parts))
    given = parts.graph, parts.state, exact(parts.graph, parts.state), *parts.members()
    partners = np.full(count, -1)
    wishes = merges.Wishes(np.array([0]), np.zeros(count, bool), 0.0, partners, gains)
    merges.best_partners(0, 1, *given, wishes)
    assert change < -50 and partners[0] == count - 1
    assert [cut, -gains[0]] == pytest.approx([change, change], rel=0.1)


def test_a_light_edge_counts_as_a_part_of_one():
    net = ez.as_network([(0, 1, 6), (1, 2, 3), (2, 0, 6), (2, 3, 12)])
    heavy = sorted([72 / 12, 45 / 9, 189 / 21, 144 / 12])[2]
    assert graph_of(net).weights == pytest.approx(np.minimum(net.weights / heavy, 1), abs=1e-6)
