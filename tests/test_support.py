import networkx as nx
import numpy as np
import pytest

import egozones as ez
from egozones.methods.table import METHODS
from tests.hierarchies import nested

RING = nx.ring_of_cliques(4, 8)


def recording(seen, groups=()):
    def method(net):
        seen.append(net)
        return groups

    return method


@pytest.mark.parametrize("method", METHODS)
def test_every_group_of_a_method_has_a_support(method):
    table = ez.support(RING, method, draws=3)
    assert table["size"].tolist() == METHODS[method].find(RING).sizes.tolist()
    assert table.support.between(0, 1).all()
    assert table.equals(ez.support(RING, method, draws=3))


def test_noise_has_little_support():
    noise = ez.support(nx.gnm_random_graph(200, 1000, seed=1), "leiden", draws=5).support
    assert noise.max() < 0.5 < 0.95 < ez.support(RING, "leiden", draws=5).support.min()


def test_support_is_the_mean_jaccard_index():
    answers = iter([[range(4)], [range(4)], [range(2), range(10, 20)], []])
    assert ez.support(RING, lambda _: next(answers), draws=3).support.tolist() == [0.5]


def test_a_tenth_of_the_edges_is_dropped_and_no_node():
    seen = []
    ez.support(nx.cycle_graph(100), recording(seen, [[0, 1]]), draws=2)
    assert [(net.n_nodes, net.n_edges) for net in seen] == [(100, 100), (100, 90), (100, 90)]
    assert all((net.adjacency() != net.adjacency().T).nnz == 0 for net in seen)
    assert not np.array_equal(seen[1].indices, seen[2].indices)


def test_papers_are_dropped_whole():
    rows, seen = [(f"p{paper}", 3 * paper + at) for paper in range(20) for at in range(3)], []
    ez.support(ez.as_network(rows, two_mode="full"), recording(seen, [[0, 1]]), draws=1)
    assert (len(seen[1].papers), seen[1].n_nodes, set(seen[1].degrees)) == (18, 60, {0, 2})


def test_a_group_may_come_back_at_another_level():
    found = nested(RING, [range(8)], [range(16), range(16, 32)])
    table = ez.support(
        RING, lambda net: nested(net, [range(16)], [range(8)]), 1, found=found, all_levels=True
    )
    assert table[["level", "support"]].values.tolist() == [[0, 1], [1, 1], [1, 0]]
    assert ez.Description(found, support=table).table(1).support.tolist() == [1, 0]
    with pytest.raises(ez.InputError, match="other groups"):
        ez.describe(ez.leiden_communities(RING), support=table)


@pytest.mark.parametrize("wrong", [{"draws": 0}, {"method": "leidn"}, {"kk": 3}, {"seed": -1}])
def test_refusals(wrong):
    with pytest.raises(ez.InputError):
        ez.support(RING, **wrong)


def test_groups_of_another_network_are_refused():
    with pytest.raises(ez.InputError, match="another network"):
        ez.support(RING, "leiden", found=ez.leiden_communities(nx.karate_club_graph()))


def test_a_function_s_cover_of_fewer_nodes_is_matched_by_label():
    def without_the_first_clique(net):
        return ez.leiden_communities(net.subnetwork(np.arange(net.n_nodes) >= 8))

    found = ez.as_cover(RING, [range(8), range(24, 32)])
    assert ez.support(RING, without_the_first_clique, 3, found=found).support.tolist() == [0, 1]


def test_cliques_take_what_their_own_function_takes():
    arcs = nx.DiGraph(nx.complete_graph(8))
    assert ez.support(arcs, "cliques", 2, directed_cliques=True).support.tolist() == [1]
    with pytest.raises(ez.InputError, match="one value of k"):
        ez.support(RING, "cliques", k=[3, 4])
