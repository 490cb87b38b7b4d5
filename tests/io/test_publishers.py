"""Tables in the layouts of databases: of papers and their authors, and of proteins."""

import csv
import io
import json
from pathlib import Path

import pandas as pd
import pytest

import egozones as ez
from egozones.cli import main
from tests.graphs import edge_set

INPUTS = Path(__file__).parents[1] / "inputs"
PAPERS = [["Kira Abrel", "Milo Bontu", "Tana Corvex"], ["Kira Abrel", "Milo Bontu"], ["Lio Emsk"]]
BIOGRID = ["#BioGRID ID Interactor A", "BioGRID ID Interactor B", "Official Symbol Interactor A"]
BIOGRID += ["Official Symbol Interactor B", "Experimental System Type", "Score"]
BIOGRID += ["Organism ID Interactor A", "Organism ID Interactor B"]


def table(header, rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([header, *rows])
    return text.getvalue()


def spelt(form, between):
    def cell(authors):
        return between.join(form.format(*name.split()) for name in authors)

    return cell


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Authors,Title,Year,EID", spelt("{1}, {0[0]}.", ", ")),
        ("Authors,Title,Year,Cited by", spelt("{1} {0[0]}.", ", ")),
        ("Authors,Title,Publication,Publisher", spelt("{1}, {0}; ", "")),
        ("Authors,Title,GSRank,Publisher", lambda paper: spelt("{0[0]} {1}", ", ")(paper) + "…"),
        (
            "Authors,Title,First Author,PMID",
            lambda paper: ", ".join(paper).replace(", T", "; T") + ".",
        ),
        ("AU,TI,SO,PY", spelt("{1} {0[0]}", ";")),
        ("author,title,journal,note", spelt("{1}, {0}", " and ")),
        ("author,journal,year,type", spelt("{0} {1}", "; ")),
        (
            "authors,title,journal,note",
            lambda paper: " and ".join(", ".join(paper).rsplit(", ", 1)),
        ),
        ("authors,title,journal,note", str),
    ],
)
def test_lists_of_authors(file, header, cell):
    rows = [[cell(paper), "Editorial", "same", ""] for paper in PAPERS]
    net = ez.read_network(file(table(header.split(","), rows)), two_mode="full")
    assert (net.n_nodes, sorted(edge_set(net).values())) == (4, [1, 1, 2])


def test_a_paper_is_never_its_journal():
    rows = [(name, "J", f"T{at}") for at, paper in enumerate(PAPERS) for name in paper]
    frame = pd.DataFrame(rows, columns=["Author", "Publication", "Title"])
    assert ez.as_network(frame, two_mode="full").n_edges == 3


def test_authors_are_their_ids_or_else_their_names_in_any_case():
    by_name = pd.DataFrame({"authors": ["LEE, K; Roy, A", "Lee, K; Roy, A", "[Anonymous]"]})
    assert edge_set(ez.as_network(by_name, two_mode="full")) == {frozenset(["Lee, K", "Roy, A"]): 2}
    by_id = by_name.assign(**{"Author(s) ID": ["1;2;", "3;2;", "[No author id available]"]})
    by_id.loc[0, "authors"] = "Lee, K; Roy, Ann"
    labels = ez.as_network(by_id, two_mode="full").labels
    assert list(labels) == ["Lee, K (1)", "Lee, K (3)", "Roy, A"]


def test_scopus_s_unnamed_funding_texts_do_not_shift_the_papers(file):
    text = 'Authors,Title,Funding Text 1,Source,EID\n"A; B",T,x,y,Scopus,1\n"C; D",U,x,y,Scopus,2'
    assert ez.read_network(file(text), two_mode="full").n_edges == 2


def test_biogrid_gives_physical_interactions_within_an_organism(file):
    rows = [
        (1, 2, "A", "B", "physical", 5, 9606, 9606),
        (1, 3, "A", "-", "physical", "-", 9606, 9606),
        (2, 4, "B", "C", "genetic", -1, 9606, 9606),
        (1, 5, "A", "B", "physical", "-", 9606, 10090),
    ]
    path = file(table(BIOGRID, rows, "\t"))
    net = ez.read_network(path)
    assert edge_set(net) == {frozenset("AB"): 1}
    assert sum(note.startswith("left out 1 row") for note in net.notes) == 3
    assert edge_set(ez.read_network(path, interactions="genetic")) == {frozenset("BC"): 1}
    every = ez.read_network(path, interactions="all", between_organisms=True)
    assert list(every.labels) == ["A", "B (2)", "B (5)", "C"]


def test_mitab_needs_no_header(file):
    line = "{}\t{}" + "\t-" * 7 + "\ttaxid:1(x)\ttaxid:1(x)\t{}\t-\t-\t-\n"
    rows = [("p:A", "p:B", "MI:0915"), ("complex:x", "p:B", "MI:0915"), ("p:A", "p:C", "MI:0208")]
    net = ez.read_network(file("".join(line.format(*row) for row in rows)))
    assert list(net.labels) == ["p:A", "p:B"]


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("string-export.tsv", "STRING"),
        ("tables/default-edge-export.csv", "Cytoscape"),
        ("bibliographies/scopus_old.csv", "Scopus"),
        ("bibliographies/wos_plain.txt", "Web of Science"),
        ("bibliographies/openalex.json", "OpenAlex"),
        ("bibliographies/refs.bib", "BibTeX"),
        ("bibliographies/refs.ris", "RIS"),
        ("clean.txt", None),
    ],
)
def test_info_names_the_layout(capsys, name, layout):
    words = ["info", str(INPUTS / name), *["--two-mode=full"] * name.startswith("bib")]
    assert main([*words, "--json"]) == main(words) == 0
    summary, first, *_ = capsys.readouterr().out.splitlines()
    assert json.loads(summary)["layout"] == layout
    assert first.endswith(layout or "without edges)")


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("collins2007.txt.gz", (1622, 9074)),
        ("biogrid_test.txt.gz", (48, 24)),
        ("4932.mitab.08-28-2023.txt.zip", (1095, 926)),
    ],
)
def test_published_interactions(data, name, counts):
    net = ez.read_network(data / "biology" / name)
    assert (net.n_nodes, net.n_edges) == counts
    assert not [label for label in net.labels if label == "-" or label.startswith("complex:")]


def test_biogrid_s_oldest_layout_names_only_the_experiments(file):
    rows = ["INTERACTOR_A,INTERACTOR_B,OFFICIAL_SYMBOL_A,OFFICIAL_SYMBOL_B,EXPERIMENTAL_SYSTEM"]
    rows += ["Y1,Y2,A,B,Two-hybrid", "Y1,Y3,A,C,Dosage Rescue", "Y2,Y3,B,C,Synthetic Lethality"]
    assert list(ez.read_network(file("\n".join(rows))).labels) == ["Y1", "Y2"]
