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


@given(examples())
def test_clustering_equals_networkx(both_ways, example):
    expected = nx.clustering(example.networkx)
    assert dict(enumerate(clustering(example.network))) == pytest.approx(expected)
