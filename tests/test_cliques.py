import re
import signal
import subprocess
import sys
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import egozones as ez
from egozones import limits
from egozones.methods import percolation
from tests.graphs import examples


def by_networkx(graph, k):
    return Counter(nx.community.k_clique_communities(graph, k))


@st.composite
def clique_rich(draw):
    """Overlapping cliques with some edges lost, so that communities touch in every way."""
    random, n = draw(st.randoms(use_true_random=True)), draw(st.integers(8, 40))
    graph, loss = nx.empty_graph(n), draw(st.sampled_from([0, 0.05, 0.2]))
    for _ in range(draw(st.integers(1, n // 2))):
        edges = nx.complete_graph(random.sample(range(n), random.randint(2, 8))).edges
        graph.add_weighted_edges_from(
            (*e, random.randint(1, 5)) for e in edges if random.random() > loss
        )
    return graph


graphs = clique_rich() | examples(most=16, weighted=True).map(lambda example: example.networkx)


@settings(max_examples=200)
@given(graphs, st.integers(2, 7))
def test_communities_equal_networkx_s(both_ways, graph, k):
    assert Counter(ez.clique_communities(graph, k)) == by_networkx(graph, k)


@settings(max_examples=30)
@given(graphs)
def test_the_scan_equals_a_fresh_search_at_every_threshold(both_ways, graph):
    scan = ez.clique_scan(graph, range(2, 8))
    assert ez.clique_scan(graph, 4).equals(scan[scan.k == 4].reset_index(drop=True))
    for weight, rows in scan.groupby("min_weight"):
        found = ez.clique_communities(graph, range(2, 8), weight)
        for row in rows.itertuples():
            sizes = [*found[row.k].sizes, 0, 0]
            assert (row.communities, row.largest, row.second) == (len(found[row.k]), *sizes[:2])
            assert row.kept_share == found[row.k].kept_share


@given(clique_rich(), st.integers(1, 5))
def test_a_threshold_keeps_the_links_that_reach_it(graph, weight):
    kept = nx.Graph((x, y) for x, y, w in graph.edges(data="weight") if w >= weight)
    assert Counter(ez.clique_communities(graph, 3, weight)) == by_networkx(kept, 3)


@pytest.mark.parametrize("k", [3, 6, 30, 71])
def test_neighbourhoods_wider_than_a_machine_word(k):
    graph = nx.gnp_random_graph(200, 0.03, seed=1)
    for start in (0, 60, 101):
        graph.update(nx.complete_graph(range(start, start + 72)))
    graph.remove_edges_from([(0, 1), (70, 90), (110, 150)])
    assert Counter(ez.clique_communities(graph, k)) == by_networkx(graph, k)


@pytest.fixture
def one_by_one(monkeypatch):
    """Treat every tree as large, so that it is surveyed and may be absorbed, and grow it alone."""
    for name in ("SURVEY_ABOVE", "FIRST_WAVE", "LARGEST_WAVE"):
        monkeypatch.setattr(percolation, name, 1)


@settings(max_examples=100)
@given(graphs, st.integers(3, 6))
def test_absorbing_roots_changes_nothing(both_ways, one_by_one, graph, k):
    assert Counter(ez.clique_communities(graph, k)) == by_networkx(graph, k)


@pytest.mark.parametrize(("k", "density"), [(3, 0.3), (4, 0.5), (4, 0.6), (5, 0.7)])
def test_absorbing_roots_of_dense_networks(one_by_one, k, density):
    graph = nx.random_partition_graph([22, 22], density, 0.03, seed=k)
    assert Counter(ez.clique_communities(graph, k)) == by_networkx(graph, k)


def test_a_dense_network_needs_few_trees():
    net = ez.as_network(nx.gnp_random_graph(600, 0.5, seed=1))
    assert ez.clique_communities(net, 4).sizes.tolist() == [600]
    assert len(percolation.Percolation(net, 4).joined) < 200_000  # of a million


@pytest.mark.parametrize("seed", range(3))
def test_threads_and_running_out_of_room_change_nothing(monkeypatch, split_over, seed):
    graph = nx.gnp_random_graph(90, 0.45, seed=seed)
    nx.set_edge_attributes(graph, {edge: sum(edge) % 4 + 1 for edge in graph.edges}, "weight")
    split_over(1)
    alone, scan = list(ez.clique_communities(graph, 7)), ez.clique_scan(graph, [5, 7])
    split_over(3)
    monkeypatch.setattr(percolation, "ROOM", 1)
    assert list(ez.clique_communities(graph, 7)) == alone
    assert ez.clique_scan(graph, [5, 7]).equals(scan)


def test_a_flood_of_maximal_cliques_is_one_community():
    assert ez.clique_communities(nx.turan_graph(60, 20), 6).sizes.tolist() == [60]


def test_too_many_cliques_are_refused(monkeypatch):
    monkeypatch.setattr(limits.CLIQUES, "value", 10**6)
    with pytest.raises(ez.LimitError, match="higher min_weight or a smaller k"):
        ez.clique_communities(nx.gnp_random_graph(400, 0.7, seed=1), 9)


def test_long_work_shows_progress_and_stops_on_ctrl_c(tmp_path, monkeypatch):
    nx.write_edgelist(nx.gnp_random_graph(500, 0.7, seed=1), tmp_path / "dense.txt", data=False)
    monkeypatch.setenv(limits.CLIQUES.variable, "1e15")
    command = [sys.executable, "-m", "egozones", "cliques", tmp_path / "dense.txt", "-k", "12"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("cliques:" in line for line in process.stderr)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()


def test_no_fitting_threshold_shows_the_scan():
    triangle = [(1, 2, 1.0), (2, 3, 2.0), (1, 3, 3.0)]
    with pytest.raises(ez.InputError, match=r"(?s)no threshold.*kept_share"):
        ez.clique_communities(triangle, 3, "auto")


@pytest.mark.parametrize(("k", "weight"), [(1, None), (2.5, None), ([], None), (3, "x"), (3, 1)])
def test_bad_parameters_are_refused(k, weight):
    with pytest.raises(ez.InputError):
        ez.clique_communities([(1, 2)], k, weight)


@pytest.mark.parametrize("name", ["dolphins", "football", "protein"])
def test_communities_equal_cfinder_s(data, name):
    folder = data / "cfinder" / "output" / name
    net = ez.read_network(folder / "graph", unweighted=True)
    files = {int(path.parent.name[2:]): path for path in folder.glob("k=*/communities")}
    for k, found in ez.clique_communities(net, files).items():
        lines = re.findall(r"^\d+: (.*)", files[k].read_text(), re.MULTILINE)
        assert Counter(found) == Counter(frozenset(line.split()) for line in lines)


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("as-22july06", [308, 29, 8, 4]),
        ("Email-Enron", [1889, 2584, 1728, 1342]),
        ("com-dblp", [50982, 47307, 27075, 14112]),
        ("facebook", [16, 54]),
    ],
)
def test_counts_equal_the_c_programs(real, name, counts):
    found = ez.clique_communities(real(name, whole=True), range(3, 3 + len(counts)))
    assert list(map(len, found.values())) == counts


def test_the_word_network_s_thresholds(data):
    net = ez.read_network(data / "cfinder" / "word_association_graph_DSF.txt.gz", directed="merge")
    fixed, auto = (ez.clique_communities(net, 4, weight) for weight in (0.025, "auto"))
    assert (len(fixed), fixed.network.n_edges, *fixed.sizes[:2]) == (695, 31923, 160, 85)
    assert (len(auto), auto.min_weight, *auto.sizes[:2]) == (667, 0.016, 680, 590)
    assert round(auto.kept_share, 2) == 0.67
