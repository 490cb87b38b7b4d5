from itertools import combinations, pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

import egozones as ez
from egozones.analysis.description.circles import map_of
from egozones.analysis.description.colouring import NEUTRAL
from egozones.plot.map import DPI, PAGE
from tests.hierarchies import nested


def hierarchy(sizes, seed=0):
    """Groups along a cycle that each share a node with the next, in parents of four."""
    starts = np.cumsum([0, *sizes])
    graph = nx.cycle_graph(int(starts[-1]) + 5)
    graph.add_edges_from(
        np.random.default_rng(seed).integers(len(graph), size=(len(graph), 2)).tolist()
    )
    fine = [range(start, stop + 1) for start, stop in pairwise(starts)]
    coarse = [set().union(*fine[at : at + 4]) for at in range(0, len(fine) - 3, 4)]
    return nested(graph, fine, coarse, [set().union(*coarse[:2])] if coarse else [])


def check_circles(layout):
    circles = layout.table().assign(place=lambda t: t.x + 1j * t.y)
    circles["family"] = np.where(circles.parent < 0, -1, circles.level * 10**6 + circles.parent)
    for _, family in circles.groupby("family"):
        places, radii = family.place.to_numpy(), family.radius.to_numpy()
        gaps = abs(places[:, None] - places) - radii[:, None] - radii
        assert (gaps[np.triu_indices(len(family), 1)] > 0).all()
    outer = circles.set_index(["level", "community"])
    for child in circles.query("parent >= 0").itertuples():
        parent = outer.loc[child.level + 1, child.parent]
        assert abs(child.place - parent.place) + child.radius <= parent.radius + 1e-6


@settings(max_examples=30)
@given(st.lists(st.sampled_from([1, 2, 3, 10, 300]), max_size=40), st.integers(0, 9))
def test_circles_lie_apart_and_within_their_parents(sizes, seed):
    check_circles(ez.Description(hierarchy(sizes, seed)).layout_of_levels())


def test_crowds_stand_in_rings_and_nodes_in_their_groups(both_ways, monkeypatch):
    monkeypatch.setattr("egozones.analysis.layout.MOST_PACKED", 3)
    about = ez.Description(hierarchy(range(1, 40)))
    layout, home = about.layout, about.level().leading.home
    check_circles(layout)
    assert layout.radii[0] ** 2 == pytest.approx(about.cover.sizes)
    inside = abs(layout.nodes[:, None] - layout.centres[0]) < layout.radii[0]
    assert np.array_equal(np.where(inside.any(axis=1), inside.argmax(axis=1), -1), home)
    assert len(set(layout.nodes.round(3))) == len(home)


def test_linked_groups_stand_near_each_other():
    cliques = np.random.default_rng(0).permutation(300).reshape(60, 5).tolist()
    edges = [pair for clique in cliques for pair in combinations(clique, 2)]
    edges += [(cliques[at][0], cliques[at + 30][0]) for at in range(30)]
    places = ez.Description(ez.as_cover(edges, cliques)).layout.centres[0]
    assert abs(places[:30] - places[30:]).mean() < abs(places[:, None] - places).mean() / 2


def drawn(groups, **options):
    figure = Figure(tuple(PAGE), DPI)
    FigureCanvasAgg(figure)
    return ez.plot.group_map(groups, figure.add_axes((0, 0, 1, 1)), **options)


def fills(ax, count):
    discs = next(each for each in ax.collections if len(each.get_offsets()) == count)
    return [to_hex(colour).upper() for colour in discs.get_facecolors()]


@pytest.mark.parametrize("count", [1, 10, 150, 1300])
def test_texts_stay_on_the_page_and_apart(count):
    found = hierarchy(np.random.default_rng(0).zipf(2, count).clip(max=60) + 2)
    words = ["regulation of a very long process " * 4, "Рибосома", "$x$", "W" * 60]
    about = ez.Description(found, truth={f"{words[n % 4]} {n}": g for n, g in enumerate(found)})
    ax = drawn(about)
    boxes = [text.get_window_extent().padded(-6) for text in ax.texts]
    assert all(Bbox.union([box, ax.figure.bbox]).bounds == ax.figure.bbox.bounds for box in boxes)
    assert not [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])]
    assert min(text.get_fontsize() for text in ax.texts) >= 7
    assert ("1,200 of 1,300" in " ".join(t.get_text() for t in ax.texts)) == (count > 1200)


def test_a_few_groups_and_their_parents_are_all_named():
    about = ez.Description(hierarchy([9] * 8))
    texts = " ".join(" ".join(text.get_text() for text in drawn(about).texts).split())
    assert [name for name in about.names(0) + about.names(1) if name not in texts] == []


def test_colours_follow_the_hits_or_a_column():
    found = ez.as_cover(nx.ring_of_cliques(3, 8), [range(8), range(8, 16), range(16, 24)])
    nodes = {
        n: {"change": n // 8 - 1.0 + 0.01, "kind": "a" if n < 16 else "bcd"[n % 3]}
        for n in range(24)
    }
    about = ez.Description(found, hits=range(8, 15), nodes=nodes)
    assert [fill == NEUTRAL for fill in fills(drawn(about), 3)] == [False, True, True]  # hits first
    first, second, mixed = fills(drawn(about, colour="kind"), 3)
    assert first == second != mixed == NEUTRAL
    _, down, up = fills(drawn(about, colour="change"), 3)
    assert (down[1:3] < down[5:], up[1:3] > up[5:]) == (True, True)  # blue, and red


@pytest.mark.parametrize("groups", [[], [[]], [[0, 1]]])
def test_files_are_as_wide_as_a_journal_page(groups, tmp_path):
    ez.plot.write_map(ez.as_cover(nx.path_graph(3), groups), tmp_path / "a.png", tmp_path / "a.pdf")
    assert Image.open(tmp_path / "a.png").width == pytest.approx(180 / 25.4 * 300, abs=1)
    assert b"/Type3" not in (tmp_path / "a.pdf").read_bytes()


def test_the_network_of_communities_has_a_node_for_each():
    found = ez.clique_communities(nx.les_miserables_graph(), 4)
    ax = ez.plot.community_network(found, Figure().subplots())
    linked = found.sizes[found.overlap_network().degrees > 0]
    assert ax.collections[-1].get_sizes().argsort().tolist() == linked.argsort().tolist()
    assert len(ax.collections[0].get_paths()) == found.overlap_network().n_edges


def test_the_key_names_a_hundred_groups_in_full():
    found = hierarchy([9] * 100)
    truth = {f"nucleolar complex {n}x": group for n, group in enumerate(found)}
    texts = " ".join(
        " ".join(t.get_text() for t in drawn(ez.Description(found, truth=truth)).texts).split()
    )
    assert [name for name in truth if name not in texts] == []


def test_groups_rich_in_hits_lead_the_key():
    found = hierarchy([9] * 100)
    truth = {f"nucleolar complex {n}x": group for n, group in enumerate(found)}
    texts = [t.get_text() for t in drawn(ez.Description(found, truth=truth, hits=found[70])).texts]
    assert next(t for t in texts if t.startswith("nucleolar complex")) == "nucleolar complex 70x"


def test_zones_that_repeat_larger_ones_stay_off_the_map():
    zones, seen = ez.ego_zones(nx.les_miserables_graph()), set()
    kept = map_of(ez.Description(zones)).groups.index
    assert zones.sizes.argmax() == kept[0] and len(kept) < len(zones) / 3
    for zone in kept:
        assert 2 * len(zones[zone] - seen) >= len(zones[zone])
        seen |= zones[zone]
