import random
from fractions import Fraction

import networkx as nx
import pytest
from hypothesis import given

import egozones as ez
from egozones.core.clustering import clustering
from tests import reference
from tests.graphs import FIGURE_1, examples, thresholds


def as_dict(table):
    return {(x, y): value for x, y, value in table.itertuples(index=False)}


@given(examples() | examples(directed=True), thresholds)
def test_values_equal_the_definition(both_ways, example, threshold):
    expected = reference.dependencies(example.exact)
    assert as_dict(ez.dependencies(example.network)) == pytest.approx(expected, rel=1e-12)
    strong = ez.dependencies(example.network, float(threshold))
    assert as_dict(strong).keys() == {pair for pair in expected if expected[pair] >= threshold}


def test_figure_1():
    values = as_dict(ez.dependencies(FIGURE_1))
    assert (values[4, 7], values[7, 4]) == (1 / 3, 0.4)


@pytest.mark.parametrize("weight", [1, 0.7, 0.1])
def test_ties_count_at_any_weight(weight):
    values = ez.dependencies([(x, y, weight) for x, y in nx.karate_club_graph().edges]).dependency
    assert ((values >= 0.5).sum(), (values == 0.5).sum()) == (62, 33)


def arcs_of(rows, threshold=0.5):
    return as_dict(ez.dependencies(rows, threshold)).keys()


@pytest.mark.parametrize("scale", [1, 0.1, 7e-200])
def test_near_ties_are_told_from_ties(both_ways, scale):
    for seed in range(80):
        pick, graph = random.Random(seed), nx.gnp_random_graph(14, 0.4, seed)
        rows = [(x, y, Fraction(pick.choice(["0.001", "1", "1000"]))) for x, y in graph.edges]
        exact = reference.dependencies(reference.graph_of(rows))
        found = arcs_of([(x, y, float(weight) * scale) for x, y, weight in rows])
        assert found == {pair for pair in exact if 2 * exact[pair] >= 1}


def test_rounding_does_not_grow_with_the_degree():
    book = [(hub, page, 0.1) for hub in (0, 1) for page in range(hub + 1, 100_000)]
    tie = 100_000 / (2 * 99_999)
    assert (0, 1) in arcs_of(book, tie)
    assert (0, 1) not in arcs_of(book, tie + 1e-14)


@pytest.mark.parametrize("far", [1e50, 1e250, 1e300])
@pytest.mark.parametrize("directed", [False, True])
def test_tiny_weights_count_beside_huge_ones(both_ways, far, directed):
    pick, graph = random.Random(1), nx.gnp_random_graph(40, 0.12, 1, directed)
    rows = [(x, y, pick.choice([1 / far] * 8 + [1, far])) for x, y in graph.edges]
    exact = reference.graph_of(((x, y, Fraction(w)) for x, y, w in rows), directed=directed)
    net = ez.as_network(rows, directed="keep" if directed else None)
    expected = {pair: float(value) for pair, value in reference.dependencies(exact).items()}
    assert as_dict(ez.dependencies(net)) == pytest.approx(expected, rel=1e-14, abs=1e-300)
    assert arcs_of(net, 0.37) == {pair for pair in expected if expected[pair] >= 0.37}


def test_weights_that_no_scale_can_hold_are_refused():
    with pytest.raises(ez.InputError, match="too far apart"):
        ez.ego_zones([(1, 2, 5e-324), (2, 3, 1e308)])


@pytest.mark.parametrize("threshold", [0.1, 0.3, 0.5])
@pytest.mark.parametrize("weights", [[1], [1, 2, 3]])
@pytest.mark.parametrize("directed", [False, True])
def test_long_rows_that_stop_early_lose_no_arc(both_ways, threshold, weights, directed):
    pick = random.Random(2)
    graph = nx.random_partition_graph([40, 25, 9], 0.93, 0.03, 2, directed)
    rows = [(x, y, pick.choice(weights)) for x, y in graph.edges]
    exact = reference.dependencies(reference.graph_of(rows, directed=directed))
    options = {"directed": "keep"} if directed else {}
    found = arcs_of(ez.as_network(rows, unweighted=weights == [1], **options), threshold)
    assert found == {pair for pair in exact if exact[pair] >= threshold - 1e-12}


@given(examples())
def test_clustering_equals_networkx(both_ways, example):
    expected = nx.clustering(example.networkx)
    assert dict(enumerate(clustering(example.network))) == pytest.approx(expected)
