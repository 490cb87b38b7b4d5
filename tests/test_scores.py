from collections import Counter
from itertools import combinations, product
from statistics import fmean

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

import egozones as ez
from egozones.core.measures import MEASURES
from tests import reference
from tests.graphs import examples, groups_of

N = 14
PATH = ez.as_network(nx.path_graph(N))
FOR_COMPLEXES = ["mmr", "accuracy", "fraction", "precision"]


def mcc(one, other):
    return 1 if one == other else reference.mcc(one, other, N)


@settings(max_examples=80)
@given(groups_of(N), groups_of(N))
def test_scores_equal_the_definitions(both_ways, found, truth):
    assume(found and truth and any(len(group) < N for group in found))
    assert ez.as_cover(PATH, found).scores(truth) == pytest.approx(
        {
            "mcc": fmean(reference.best_scores(found, truth, mcc)),
            "f1_truth": fmean(max(reference.f1(t, f) for f in found) for t in truth),
            "f1_found": fmean(max(reference.f1(t, f) for t in truth) for f in found),
            "onmi_mcdaid": reference.overlapping_nmi(found, truth, N),
        }
    )


def test_disjoint_groups_that_hold_most_nodes_tell_of_each_other():
    found, truth = [frozenset(range(70))], [frozenset([99])]
    score = ez.as_cover(nx.path_graph(100), found).scores(truth)["onmi_mcdaid"]
    assert score == pytest.approx(reference.overlapping_nmi(found, truth, 100))
    assert score > 0


@settings(max_examples=80)
@given(groups_of(N), groups_of(N))
def test_omega_equals_the_definition(both_ways, found, truth):
    pairs = list(map(set, combinations(range(N), 2)))
    one, other = ([sum(pair <= g for g in cover) for pair in pairs] for cover in (found, truth))
    observed = np.equal(one, other).mean()
    expected = sum(n * other.count(j) for j, n in Counter(one).items()) / len(pairs) ** 2
    omega = (observed - expected) / (1 - expected) if expected < 1 else 1
    assert ez.as_cover(PATH, found).scores(truth, ["omega"]) == pytest.approx({"omega": omega})


@settings(max_examples=80)
@given(st.randoms(use_true_random=True), st.integers(1, 30), st.integers(1, 30))
def test_scores_for_complexes_equal_the_definitions(both_ways, random, n_found, n_truth):
    found, truth = (
        [set(random.sample(range(N), random.randint(1, 6))) for _ in range(count)]
        for count in (n_found, n_truth)
    )
    shared = np.array([[len(t & f) for f in found] for t in truth])
    overlap = shared**2 / np.outer(list(map(len, truth)), list(map(len, found)))
    sensitivity = shared.max(axis=1).sum() / sum(map(len, truth))
    assert ez.as_cover(PATH, found).scores(truth, FOR_COMPLEXES) == pytest.approx(
        {
            "mmr": overlap[linear_sum_assignment(overlap, maximize=True)].sum() / n_truth,
            "accuracy": (sensitivity * shared.max(axis=0).sum() / max(shared.sum(), 1)) ** 0.5,
            "fraction": (overlap.max(axis=1) > 0.25).mean(),
            "precision": (overlap.max(axis=0) > 0.25).mean(),
        }
    )


@pytest.mark.parametrize("groups", [[range(N)], [range(5), range(5, N)], [[0]]])
def test_equal_covers_score_1(groups):
    assert ez.as_cover(PATH, groups).scores(groups, MEASURES) == dict.fromkeys(MEASURES, 1)


def test_no_groups_score_0():
    assert ez.as_cover(PATH, []).scores([range(5)], MEASURES) == dict.fromkeys(MEASURES, 0)


def test_a_least_size_drops_small_and_repeated_groups_on_both_sides():
    found = ez.as_cover(PATH, [{0, 1, 2}, {2, 1, 0}, {5, 6}, {7, 8, 9}])
    truth = [{0, 1, 2}, {7, 8, 9}, {7, 8, 9}, {12}]
    assert found.scores(truth, MEASURES, min_size=3) == dict.fromkeys(MEASURES, 1)
    assert found.scores(truth, ["mmr", "precision"]) == {"mmr": 0.5, "precision": 0.75}


def test_an_unknown_measure_is_refused():
    with pytest.raises(ez.InputError, match="Did you mean 'omega'"):
        ez.as_cover(PATH, [{1}]).scores([{1}], ["omgea"])


@settings(max_examples=80)
@given(examples(), st.data())
def test_modularity_equals_the_definition(both_ways, example, data):
    assume(example.edges)
    groups, graph = data.draw(groups_of(example.n)), example.networkx
    links, parts = nx.to_numpy_array(graph), Counter(x for group in groups for x in group)
    excess = links - np.outer(links.sum(0), links.sum(0)) / links.sum()
    inside = sum(excess[x, y] / parts[x] / parts[y] for g in groups for x, y in product(g, g))
    assert ez.as_cover(example.network, groups).modularity == pytest.approx(inside / links.sum())


def test_scores_equal_those_that_other_libraries_give():
    net, truth = ez.generate.lfr(300, 8, 25, 0.3, max_size=40, overlapping_nodes=40, seed=1)
    theirs = {
        "omega": 0.048187510783120335,  # cdlib 0.4.1
        "onmi_mcdaid": 0.10888501501044218,  # cdlib, and NetworKit 11.3
        "f1_truth": 0.3782500254733227,  # NetworKit's CoverF1Similarity
        "f1_found": 0.16016300137716813,
        "accuracy": 0.4219991999024264,  # CluSim 0.4
    }
    zones = ez.ego_zones(net)
    assert zones.scores(truth, theirs) == pytest.approx(theirs, abs=1e-12)
    by_networkx = 0.016022129602072284, 0.5267092013888889  # overlapping_modularity, in 3.7
    assert (zones.modularity, truth.modularity) == pytest.approx(by_networkx, abs=1e-12)


@pytest.mark.parametrize(
    ("name", "k", "expected"),
    [
        ("yeast-collins", None, [0.216, 0.752, 0.756, 0.931, 0.548]),
        ("yeast-collins", 4, [0.390, 0.327, 0.675, 0.542, 0.787]),
        ("yeast-krogan", None, [0.228, 0.560, 0.721, 0.780, 0.459]),
        ("yeast-krogan", 3, [0.282, 0.287, 0.555, 0.433, 0.548]),
    ],
)
def test_independently_computed_scores_of_complexes(data, name, k, expected):
    net = ez.read_network(data / "benchmark" / name / "network.txt.gz")
    truth = ez.read_groups(data / "benchmark" / name / "truth.txt.gz", net, "lines")
    found = ez.clique_communities(net, k) if k else ez.ego_zones(net)
    scores = found.scores(truth, ["onmi_mcdaid", *FOR_COMPLEXES], min_size=3)
    assert list(scores.values()) == pytest.approx(expected, abs=5e-4)
