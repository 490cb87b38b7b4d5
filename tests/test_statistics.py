from statistics import fmean

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import egozones as ez
from egozones.core.statistics import size_exponent
from tests.graphs import groups_of


@given(groups_of(12, most=10), st.just(nx.path_graph(12)))
def test_statistics_equal_the_definitions(groups, graph):
    found = ez.as_cover(graph, groups).statistics()
    between = nx.empty_graph(len(groups))
    pairs = nx.complete_graph(len(groups)).edges
    between.add_edges_from((a, b) for a, b in pairs if groups[a] & groups[b])
    counts = [sum(node in group for group in groups) for node in graph]
    assert {name: sorted(values) for name, values in found.distributions.items()} == {
        "size": sorted(map(len, groups)),
        "degree": sorted(degree for _, degree in between.degree),
        "overlap": sorted(len(groups[a] & groups[b]) for a, b in between.edges),
        "membership": sorted(filter(None, counts)),
    }
    if groups:
        shared = fmean(fmean(counts[node] > 1 for node in group) for group in groups)
        assert found.figures["shared_fraction"] == pytest.approx(shared)
        assert found.figures["community_clustering"] == pytest.approx(
            nx.average_clustering(between)
        )


def test_the_exponent_of_a_known_law_is_recovered():
    sizes = np.random.default_rng(0).zipf(2.4, 50_000)
    assert size_exponent(sizes)[0] == pytest.approx(1.4, abs=0.03)
    assert size_exponent(np.array([4, 4, 5])) == (None, None)


@pytest.mark.parametrize(
    ("name", "k", "expected", "memberships"),
    [
        ("protein-protein_graph_DIP_yeast_core.txt", 4, (82, 1.54, 0.17, 0.26), {"Zds1p": 3}),
        ("co-authorship_graph_cond-mat_large.txt.gz", 6, (2439, 12.09, 0.44, 0.58), {}),
        ("word_association_graph_USF.txt.gz", 4, (692, 8.19, 0.52, 0.57), {"GOLD": 4, "PLAY": 3}),
    ],
)
def test_the_networks_of_palla_et_al(data, name, k, expected, memberships):
    found = ez.clique_communities(data / "cfinder" / name, k)
    figures = found.statistics().figures
    keys = "mean_community_degree", "community_clustering", "shared_fraction"
    assert (len(found), *(round(figures[key], 2) for key in keys)) == expected
    assert {node: len(found.groups_of(node)) for node in memberships} == memberships
