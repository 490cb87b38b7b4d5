"""Why a node is in its communities, as data, in the terminal and in a notebook."""

import json
from itertools import combinations

import pytest
from bs4 import BeautifulSoup

import egozones as ez
from egozones.cli import main

EDGES = [*combinations("abcdef", 2), *combinations("fghij", 2), *combinations("klmno", 2)]
EDGES += [("j", "k"), ("o", "a")]
MARKUP = "<b>&amp; $x$</b>"


def tables(result):
    page = BeautifulSoup(result._repr_html_(), "html.parser")
    assert not page.find("b")
    return {
        title.text: [[cell.text for cell in row] for row in title.next_sibling("tr")]
        for title in page("h4")
    }


def test_each_membership_has_its_evidence():
    found, rows = (
        ez.overlapping_communities(EDGES),
        ez.explain(EDGES, "f")["overlapping_communities"],
    )
    assert rows == found.explain("f")
    by_size = sorted(rows, key=lambda row: len(row["members"]))
    assert ["".join(row["neighbours"]) for row in by_size] == ["ghij", "abcde"]
    assert [row["share"] for row in by_size] == pytest.approx([4 / 9, 5 / 9])
    assert [row["free_share"] for row in by_size] == [1, 1]
    assert [row["chance_share"] for row in by_size] == pytest.approx([17 / 65, 26 / 65])
    assert rows[0]["membership_strength"] > rows[1]["membership_strength"] > 0
    assert all(set(row["members"]) == found[row["community"]] for row in rows)
    assert [zone["members"] for zone in by_size[1]["zones"]] == [list("abcdef")]


def test_the_command(file, capsys):
    path = str(file("".join(f"{x} {y}\n" for x, y in [*EDGES, ("y", "z")])))
    assert main(["explain", path, "b", "--json"]) == 0
    (row,) = json.loads(capsys.readouterr().out)["overlapping_communities"]
    assert row["members"] == list("abcdef")
    assert main(["explain", path, "b"]) == 0
    text = capsys.readouterr().out
    assert "100% of its weight goes there" in text and "core        the zone of" in text
    assert main(["explain", path, "f"]) == 0
    assert "44% of its weight goes there (100% of what its other" in capsys.readouterr().out
    assert main(["explain", path, "z", "--resolution", "2", "--seed", "1"]) == 0
    assert "It is in no community" in capsys.readouterr().out


def test_notebooks_show_tables_in_which_labels_stay_text():
    edges = [tuple(MARKUP if node == "b" else node for node in edge) for edge in EDGES]
    shown = tables(ez.explain(edges, MARKUP))
    assert shown[f"Node {MARKUP}"][1][0] == "5"
    assert shown["Its communities"][1][-2:] == ["a, c, d, e, f", f"the zone of {MARKUP}"]
    assert len(shown["Dependencies"]) == 6
    (rows,) = tables(ez.removal_effects(edges, "c")).values()
    assert ["clique community", "", f"{MARKUP}, a, c, d, e, f", "changes", "6", "5"] in rows


def test_a_long_table_says_what_it_leaves_out():
    result = ez.explain([(0, leaf) for leaf in range(1, 101)], 0)
    assert "The result holds 70 more rows." in result._repr_html_()
    assert tables(result)["Its communities"] == []


def test_any_methods_can_be_explained(file, capsys):
    result = ez.explain(EDGES, "k", methods=["leiden", "cliques"])
    assert result["groups"] == {"leiden": [list("klmno")]} and "zone" not in result
    assert list(tables(result))[1:] == ["Its clique communities", "Its leiden communities"]
    path = str(file("".join(f"{x} {y}\n" for x, y in EDGES)))
    assert main(["explain", path, "k", "--methods", "louvain"]) == 0
    assert "It is in 1 Louvain community" in capsys.readouterr().out
