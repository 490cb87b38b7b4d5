"""Which groups a page holds."""

import networkx as nx
import pytest

import egozones as ez
from egozones.cli import main
from egozones.explorer import contents, explore, page
from egozones.explorer.contents import Contents

LESMIS = ez.as_network(nx.les_miserables_graph())


def held(methods=None, found=None, net=LESMIS, **settings):
    chosen = Contents(net, methods, found or {}, settings)
    return [(name, getattr(cover, "k", None)) for name, cover in chosen.covers], chosen.notes


def test_a_single_k_comes_first_among_the_usual_ones_and_a_list_stands_alone():
    assert held(["cliques"], k=5) == ([("cliques", k) for k in (5, 3, 4, 6)], [])
    assert held(["cliques"], k=[5]) == ([("cliques", 5)], [])


def test_found_groups_stand_in_for_a_method_or_beside_them():
    cliques = ez.clique_communities(nx.les_miserables_graph(), [3, 7])
    found = {"cliques": cliques, "truth": {"convicts": ["Brevet", "Valjean"]}}
    names, _ = held(["leiden", "cliques"], found)
    assert names == [("leiden", None), ("cliques", 3), ("cliques", 7), ("truth", None)]


def test_a_slow_k_is_left_out_unless_it_is_named(monkeypatch):
    monkeypatch.setattr(contents, "UNASKED_CLIQUE_STEPS", 0)
    names, (note,) = held(["cliques"], k=5)
    assert [k for _, k in names] == [5, 3, 4]
    assert "k = 6" in note


def test_a_slow_method_is_left_out_unless_it_is_named(monkeypatch):
    monkeypatch.setitem(contents.UNASKED_EDGES, "zones", 10)
    names, (note,) = held()
    assert ("zones", None) not in names
    assert note.startswith("Left out: zones.")
    assert held(["zones"]) == ([("zones", None)], [])


def test_a_k_without_a_threshold_leaves_the_others_in():
    two = nx.disjoint_union(nx.complete_graph(4), nx.complete_graph(4))
    nx.set_edge_attributes(two, 2, "weight")
    names, notes = held(["cliques"], net=ez.as_network(two), min_weight="auto")
    assert [k for _, k in names] == [4, 3]
    assert len(notes) == 2


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"treshold": 0.4}, "Did you mean 'threshold'"),
        ({"methods": ["zone"]}, "Did you mean 'zones'"),
        ({"node": "Cosete"}, "Nearest: 'Cosette'"),
        ({"k": 1}, "k must be"),
    ],
)
def test_wrong_options_are_refused(options, told):
    with pytest.raises(ez.InputError, match=told):
        explore(LESMIS, **options)


def test_a_large_page_stays_out_of_a_notebook(monkeypatch):
    monkeypatch.setattr(page, "INLINE_BYTES", 1000)
    assert "write(path)" in explore(LESMIS, methods=["zones"])._repr_html_()


def test_the_command_writes_the_library_s_page(file, tmp_path):
    path, out = file("a b\nb c\nc a\nc d\n"), tmp_path / "page.html"
    main(["explore", str(path), "--methods", "leiden", "cliques", "-k", "3", "--out", str(out)])
    expected = explore(path, title=path.name, methods=["leiden", "cliques"], k=3)
    assert out.read_text("utf-8") == expected.html
