"""Tables that are written from arrays, and labels that are held as numbers."""

import pickle

import networkx as nx
import numpy as np
import pytest

import egozones as ez
from egozones.core.labels import Numerals
from egozones.io import cover_tables
from egozones.io.writing import write_table

ENDS = np.array(nx.karate_club_graph().edges).T
NUMBERS = 7 * np.arange(35)
TEXTS = np.array([f"={number}\t" for number in NUMBERS], object)


def directed_cliques(net):
    return ez.clique_communities(net, 3, directed_cliques=True)


def nothing(net):
    return ez.clique_communities(net, 9)


def named(net):
    return ez.as_cover(net, {"+first": net.labels[:3], "second": net.labels[2:9]})


@pytest.mark.parametrize("find", [ez.ego_zones, directed_cliques, nothing, named])
@pytest.mark.parametrize("labels", [Numerals(NUMBERS), Numerals(NUMBERS << 40), TEXTS])
def test_written_tables_equal_the_frames(tmp_path, monkeypatch, find, labels):
    monkeypatch.setattr(cover_tables, "ROWS_AT_ONCE", 16)
    cover = find(ez.Network.from_edges(labels, *ENDS, directed=True))
    frames = cover.node_table(), cover.group_table(), cover.membership_table()
    for rows, frame in zip(("nodes", "groups", "memberships"), frames, strict=True):
        write_table(frame, tmp_path / "frame")
        cover_tables.write_cover_table(cover, rows, tmp_path / "arrays")
        assert (tmp_path / "arrays").read_text() == (tmp_path / "frame").read_text()
        assert not any(kind.kind == "u" for kind in frame.dtypes)


def test_a_cover_is_measured_on_the_network_that_it_is_given_to():
    net = ez.as_network([(1, 2, 9), (2, 3, 1), (3, 4, 9)])
    halves = ez.as_cover(net, [{1, 2}, {3, 4}])
    assert ez.as_cover(net.unweighted(), halves).modularity == pytest.approx(1 / 6)


def test_a_cover_of_another_network_is_not_taken_for_a_frame():
    zones = ez.ego_zones([(1, 2), (2, 3)])
    assert list(ez.as_cover(ez.as_network([(0, 1), (1, 2), (2, 3)]), zones)) == list(zones)


def test_numerals_are_spelt_only_when_read(tmp_path):
    whole = ez.Network.from_edges(Numerals(NUMBERS), *ENDS, ENDS[1] + 1.0, directed=True)
    net = whole.with_notes("a note").merged().largest_component()
    for cover in ez.ego_zones(net), ez.clique_communities(net, 3, 5):
        cover.summary()
        cover_tables.write_cover_table(cover, "nodes", tmp_path / "nodes")
    assert "spelt" not in vars(whole.held_labels) | vars(net.held_labels)
    assert net.labels is net.unweighted().labels
    assert pickle.loads(pickle.dumps(net)).labels.tolist() == list(map(str, NUMBERS[:34]))
