"""Overlaps and nesting, compiled and not, on groups that pass a word of 64 members."""

import random

import networkx as nx
import pytest

import egozones as ez
from tests import reference


@pytest.mark.parametrize(("min_size", "nested"), [(1, True), (1, False), (64, False)])
def test_large_groups_equal_the_definitions(both_ways, split_over, min_size, nested):
    graph, pick = nx.gnp_random_graph(200, 0.1, seed=1), random.Random(1)
    sizes = [63, 64, 65, 128, 129, 200, *pick.choices([1, 2, 3, 5, 20], k=80)]
    groups = [frozenset(pick.sample(range(200), size)) for size in pick.sample(sizes, len(sizes))]
    groups += [groups[0], groups[1] & groups[2] | groups[3]]
    cover = ez.as_cover(ez.as_network(graph), groups)
    split_over(2)
    exact = reference.graph_of((x, y, 1) for x, y in graph.edges)
    table = cover.overlaps(min_size, nested, 2).iloc[:, :5]
    expected = reference.overlaps(exact, groups, min_size, nested, 2)
    assert list(table.itertuples(index=False, name=None)) == expected
    arcs = cover.nesting().iloc[:, :2]
    assert list(arcs.itertuples(index=False, name=None)) == reference.nesting(groups)
