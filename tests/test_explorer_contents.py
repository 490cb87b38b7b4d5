"""Which groups a page holds."""

from pathlib import Path
from shutil import copy

import networkx as nx
import pytest

import egozones as ez
from egozones.cli import main
from egozones.explorer import contents, explore, page
from egozones.explorer.contents import Contents

EXAMPLE = Path(__file__).parents[1] / "config" / "example"
LESMIS = ez.as_network(nx.les_miserables_graph())


def held(methods=None, found=None, net=LESMIS, **settings):
    chosen = Contents(net, methods, found or {}, settings)
    return [(name, getattr(about.cover, "k", None)) for name, about in chosen.shown], chosen.notes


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
        ({"colour": "sise"}, "Did you mean 'size'"),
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


def test_the_command_takes_what_is_known_and_spares_those_files(tmp_path, capsys):
    files = {
        "truth": "complexes.csv",
        "annotations": "functions.gmt",
        "ontology": "functions.obo",
        "nodes": "proteins.csv",
        "hits": "hits.txt",
    }
    options = {key: str(copy(EXAMPLE / name, tmp_path)) for key, name in files.items()}
    options |= {"label": "symbol", "colour": "log_change"}
    path, out = EXAMPLE / "string_interactions.tsv", tmp_path / "page.html"
    words = ["explore", str(path), *(f"--{key}={value}" for key, value in options.items())]
    words += ["--support", "--level", "0", "--methods", "communities", "--force", "--out"]
    assert main([*words, str(out)]) == 0
    assert "24 of 24 nodes matched" in capsys.readouterr().err
    options |= {"support": True, "level": 0, "methods": ["communities"]}
    assert out.read_text("utf-8") == explore(path, title=path.name, **options).html
    assert main([*words, options["hits"]]) == 2


def test_a_description_names_the_other_methods_groups_too():
    cliques = ez.clique_communities(LESMIS, 4)
    about = ez.Description(ez.leiden_communities(LESMIS), truth={"trial": cliques[1]})
    shown = dict(Contents(LESMIS, ["cliques"], {"leiden": about}, {"k": [4]}).shown)
    assert shown["leiden"] is about
    assert shown["cliques"].names()[1] == "trial"
    with pytest.raises(ez.InputError, match="another network"):
        explore(nx.path_graph(3), found={"leiden": about})


def test_support_is_found_for_what_was_asked_and_never_guessed():
    leiden = ez.leiden_communities(LESMIS)
    chosen = Contents(LESMIS, ["cliques"], {"leiden": leiden}, {"support": True})
    assert [about.level().support is not None for _, about in chosen.shown] == [True] + 4 * [False]
    assert "the support of leiden" in chosen.notes[0]
    table = ez.support(LESMIS, "leiden", 2)
    (_, first), _ = Contents(LESMIS, ["leiden", "zones"], {}, {"support": table}).shown
    assert first.table().support.equals(table.support)
