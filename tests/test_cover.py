from functools import partial

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import egozones as ez
from egozones import limits
from egozones.analysis.summary import overlaps_summary, truth_summary
from tests import reference
from tests.graphs import FIGURE_1, examples, groups_of


@st.composite
def covers(draw):
    """A graph with its zones or with arbitrary groups."""
    example = draw(examples(most=18))
    if draw(st.booleans()):
        return example, ez.ego_zones(example.network)
    return example, ez.as_cover(example.network, draw(groups_of(example.n)))


@given(covers(), st.integers(1, 5), st.booleans(), st.integers(1, 4))
def test_overlaps_equal_the_definition(case, min_size, nested, seek_from):
    example, cover = case
    table = cover.overlaps(min_size, nested, seek_from)
    expected = reference.overlaps(example.exact, list(cover), min_size, nested, seek_from)
    assert list(table.iloc[:, :5].itertuples(index=False, name=None)) == expected
    assert table.inside_size.tolist() == [len(cover[g]) if g >= 0 else 0 for g in table.inside]


@given(covers())
def test_nesting_equals_the_definition(case):
    table = case[1].nesting()
    assert list(zip(table["sub"], table["super"], strict=True)) == reference.nesting(list(case[1]))


@given(covers(), st.data())
def test_matches_equal_the_definition(both_ways, case, data):
    example, cover = case
    truth, mcc = data.draw(groups_of(example.n)), partial(reference.mcc, n=example.n)
    truth = [group for group in truth if len(group) < example.n]
    table = cover.best_matches(truth)
    assert table.mcc.tolist() == pytest.approx(reference.best_scores(list(cover), truth, mcc))
    met = table[table.match >= 0]
    for row in met.itertuples():
        assert row.mcc == pytest.approx(mcc(cover[row.match], truth[row.group]))
    unique = cover.unique_matches(truth)
    assert unique.set_index("match").mcc.to_dict() == met.groupby("match").mcc.max().to_dict()


def test_splitting_the_work_changes_nothing(split_over):
    zones = ez.ego_zones(nx.powerlaw_cluster_graph(300, 3, 0.9, seed=2))
    measures = zones.overlaps, zones.nesting, partial(zones.best_matches, list(zones)[::-1])
    whole = [measure() for measure in measures]
    split_over(3)
    assert all(measure().equals(table) for measure, table in zip(measures, whole, strict=True))


def test_mcc_does_not_overflow_on_large_networks():
    n = 400_000
    net = ez.Network.from_edges(np.arange(n).astype(object), np.array([0]), np.array([1]))
    one, other = set(range(200_000)), set(range(50_000, 260_000))
    found = ez.as_cover(net, [one]).best_matches([other]).mcc[0]
    assert found == pytest.approx(reference.mcc(one, other, n))


def test_unknown_nodes_are_reported_and_all_unknown_is_an_error(caplog):
    zones = ez.ego_zones(FIGURE_1)
    assert zones.best_matches([{7, 8, 9, 98}, {99}]).mcc.tolist() == [1, 0]
    assert "98, 99" in caplog.text
    with pytest.raises(ez.InputError, match="none of the groups' nodes"):
        zones.best_matches([{"7", "8"}])


def test_too_many_pairs_are_refused(monkeypatch):
    monkeypatch.setattr(limits.PAIRS, "value", 1000)
    with pytest.raises(ez.LimitError, match="min_size"):
        ez.ego_zones(nx.star_graph(100)).overlaps()


@pytest.mark.parametrize(
    ("name", "min_size", "expected"),
    [
        ("karate", 1, (156, 7, 7)),
        ("lesmis", 1, (334, 16, 15)),
        ("netscience", 1, (1462, 13, 11)),
        ("power", 10, (125, 12)),
        ("cond-mat", 10, (27543, 47)),
        ("facebook", 10, (26322, 42)),
        ("Email-Enron", 10, (302590, 169)),
    ],
)
def test_independently_computed_overlaps(real, name, min_size, expected):
    summary = overlaps_summary(ez.ego_zones(real(name)).overlaps(min_size))
    found = summary["overlaps"], summary["max_overlap"], summary["max_zone_in_overlap"]
    assert found[: len(expected)] == expected


def test_independently_computed_match_with_ground_truth(data, real):
    net = real("com-dblp")
    truth = ez.read_groups(data / "mirror" / "com-dblp.top5000.cmty.txt.gz", net)
    summary = truth_summary(truth, ez.ego_zones(net).unique_matches(truth))
    assert summary["matched"] == pytest.approx(4860, abs=2)  # ties between zones fall either way
    assert (round(summary["perfect_percent"], 1), round(summary["close_percent"])) == (39.7, 55)


def test_groups_are_selected_by_a_mask_and_not_by_their_numbers():
    cover = ez.as_cover(nx.path_graph(5), [{0, 1}, {2, 3, 4}])
    assert cover.select(cover.group_table()["size"] > 2).to_lists() == [[2, 3, 4]]
    assert cover.members(-1).tolist() == [2, 3, 4]
    with pytest.raises(ez.InputError, match="True or False for each of the 2 groups"):
        cover.select([1, 0])
