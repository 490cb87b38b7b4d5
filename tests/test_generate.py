from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import egozones as ez
from egozones.core.clustering import clustering
from tests.graphs import edge_set

LFR = {
    "lfr-20-500-2000": (10_000, 20, 200, 0.1, 2, 1.2, 7, 500, 2000, 5),
    "lfr-7-60-4000": (10_000, 7, 100, 0.1, 2, 1, 3, 60, 4000, 3),
}
MODELS = {
    "ER": lambda seed: ez.generate.erdos_renyi(300, 0.02, seed),
    "BA": lambda seed: ez.generate.barabasi_albert(300, 3, seed),
    "textbook BA": lambda seed: ez.generate.barabasi_albert(300, 3, seed, textbook=True),
    "TC": lambda seed: ez.generate.triadic_closure(300, 3, 0.7, seed),
    "LFR": lambda seed: ez.generate.lfr(300, 8, 30, overlapping_nodes=30, seed=seed)[0],
}


def mixing(net, truth):
    source, target, _ = net.edges()
    by_node = truth.matrix().T.tocsr()
    return np.mean(by_node[source].multiply(by_node[target]).sum(axis=1) == 0)


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_a_seed_fixes_a_simple_network(model):
    net = model(1)
    assert edge_set(net) == edge_set(model(1)) != edge_set(model(2))
    assert sum(len(edge) == 2 for edge in edge_set(net)) == net.n_edges
    assert net.labels.tolist() == list(range(300))


@pytest.mark.parametrize(
    ("make", "net_dep", "within"),
    [
        (lambda: ez.generate.barabasi_albert(10_000, 3, 1), 0.08, 0.03),
        (lambda: ez.generate.barabasi_albert(10_000, 3, 1, textbook=True), 0.005, 0.004),
        (lambda: ez.generate.triadic_closure(10_000, 3, 0.7, 1), 0.36, 0.015),
        (lambda: ez.generate.triadic_closure(10_000, 3, 0.97, 1), 0.62, 0.015),
    ],
)
def test_the_models_are_the_paper_s_variants(make, net_dep, within):
    assert ez.ego_zones(make()).net_dep == pytest.approx(net_dep, abs=within)


@pytest.mark.parametrize("setting", LFR.values(), ids=LFR)
def test_lfr_realises_what_is_asked(setting):
    n, mean_degree, max_degree, mu, _, _, least, most, overlapping, memberships = setting
    net, truth = ez.generate.lfr(*setting, seed=4)
    assert net.degrees.mean() == pytest.approx(mean_degree, rel=1e-3)
    assert 0.9 * max_degree < net.degrees.max() <= max_degree
    assert mixing(net, truth) == pytest.approx(mu, abs=1e-3)
    assert least <= truth.sizes.min() and truth.sizes.max() <= most
    assert sorted(truth.memberships) == [1] * (n - overlapping) + [memberships] * overlapping


@pytest.mark.parametrize("name", LFR)
def test_lfr_resembles_lancichinetti_s_networks(data, name):
    theirs = ez.read_network(data / "lfr" / name / "network.dat.gz")
    their_truth = ez.read_groups(data / "lfr" / name / "community.dat.gz", theirs)
    ours, truth = ez.generate.lfr(*LFR[name])
    assert len(truth) == pytest.approx(len(their_truth), rel=0.2)
    assert np.median(ours.degrees) == pytest.approx(np.median(theirs.degrees), abs=1)
    assert mixing(ours, truth) == pytest.approx(mixing(theirs, their_truth), abs=0.02)
    assert clustering(ours).mean() == pytest.approx(clustering(theirs).mean(), rel=0.25)


@given(st.data())
def test_lfr_ends_for_any_input_with_a_sound_network_or_a_reason(data):
    n = data.draw(st.integers(2, 120))
    most, max_degree = data.draw(st.integers(1, n)), data.draw(st.integers(1, n - 1))
    mean_degree, mu = data.draw(st.floats(1, max_degree)), data.draw(st.floats(0, 1))
    overlap = data.draw(st.integers(0, n)), data.draw(st.integers(2, 5))
    sizes = data.draw(st.integers(1, most)), most
    with suppress(ez.InputError):
        net, truth = ez.generate.lfr(n, mean_degree, max_degree, mu, 2, 1, *sizes, *overlap)
        assert net.n_edges == pytest.approx(n * mean_degree / 2, rel=0.03, abs=4)
        assert sum(len(edge) == 2 for edge in edge_set(net)) == net.n_edges
        assert net.degrees.max() <= max_degree
        assert list(map(len, truth)) == truth.sizes.tolist()


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"max_size": 20}, "neighbours inside"),
        ({"mean_degree": 1.5}, "mean degree is at least"),
        ({"min_size": 600, "max_size": 700}, "no sizes"),
        ({"min_size": 1000, "max_size": 1000}, "between communities"),
        ({"mu": 2}, "mu must"),
        ({"n": 10.5}, "whole number"),
    ],
)
def test_lfr_refuses_with_the_reason(settings, reason):
    with pytest.raises(ez.InputError, match=reason):
        ez.generate.lfr(**{"n": 1000, "mean_degree": 10, "max_degree": 50, **settings})


@pytest.mark.parametrize(("weight_mu", "exponent"), [(0.2, 1.5), (0.6, 1.0)])
def test_weighted_lfr_has_the_same_edges_and_the_strengths_asked_for(weight_mu, exponent):
    settings = {"n": 1000, "mean_degree": 20, "max_degree": 50, "mu": 0.4, "overlapping_nodes": 100}
    plain, truth = ez.generate.lfr(**settings)
    net, same = ez.generate.lfr(**settings, weight_mu=weight_mu, weight_exponent=exponent)
    assert (net.indices.tolist(), list(same)) == (plain.indices.tolist(), list(truth))
    assert same.network is net and net.weights.min() > 0
    links, together = net.adjacency().toarray(), (truth.matrix().T @ truth.matrix()).toarray()
    strengths = links.sum(axis=1)
    assert abs(strengths / net.degrees**exponent - 1).mean() < 0.02
    assert abs(links.sum(axis=1, where=together == 0) / strengths - weight_mu).mean() < 0.01


def test_generators_give_the_released_networks_compiled_or_not(both_ways):
    net, truth = ez.generate.lfr(300, 8, 25, 0.3, max_size=40, overlapping_nodes=40, seed=1)
    grown = ez.generate.triadic_closure(300, 3, 0.7, seed=1)
    arrays = net.indices, truth.indices, grown.indices, ez.random_groups(truth, 1).indices
    assert [int(array @ np.arange(len(array))) for array in arrays] == [
        434931760,
        8916751,
        187406135,
        8713724,
    ]


def test_nested_groups_keep_their_share_of_the_edges_at_each_level():
    net, truth = ez.generate.nested(6000, 10, 100, 5, mu=0.4, levels=3, level=-1)
    assert [len(level) for level in truth.levels] == [60, 12, 3] and truth.level == 2
    assert all(level.covered_share == 1 for level in truth.levels)
    assert truth.levels[0].parents.tolist() == [group // 5 for group in range(60)]
    kept = [level.embeddedness.mean() for level in truth.levels]
    assert kept == pytest.approx([0.65, 0.86, 0.96], abs=0.03)
    assert net.degrees.mean() == pytest.approx(10, rel=0.05)


def test_nested_overlaps_lie_within_one_parent():
    truth = ez.generate.nested(1000, size=20, children=5, overlapping_nodes=300)[1]
    assert np.bincount(truth.memberships).tolist() == [0, 700, 300]
    assert all(
        group <= truth.levels[1][parent] for group, parent in zip(truth, truth.parents, strict=True)
    )
    with pytest.raises(ez.InputError, match="too small"):
        ez.generate.nested(100)
