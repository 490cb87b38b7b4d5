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
HUMAN = "taxid:9606(Homo sapiens)"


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
        ("Authors,Title,First Author,PMID", lambda paper: spelt("{1} {0[0]}", ", ")(paper) + "."),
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
    assert list(ez.read_network(file(text), map="authors", where="EID == 2").labels) == ["C", "D"]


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


def mitab(*rows):
    line = "{}\t{}\t{}\t-\t{}" + "\t-" * 4 + "\t{}\t{}\t-\t-\t-\t-\n"
    return "".join(line.format(*row, *["-", "-", HUMAN, HUMAN][len(row) - 2 :]) for row in rows)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("taxid:559292", "taxid:4932", True),
        (
            'taxid:1("Bacillus subtilis (strain 168)")',
            "taxid:2(b)|taxid:2(Bacillus subtilis)",
            True,
        ),
        ("taxid:1(Human herpesvirus 4)", "taxid:2(Human herpesvirus 8)", False),
        (HUMAN, "taxid:10090(mouse)", False),
    ],
)
def test_a_strain_is_its_species(file, one, other, alike):
    text = mitab(("p:A", "p:B"), ("p:C", "p:D", "-", "-", one, other))
    assert ez.read_network(file(text)).n_edges == 1 + alike


@pytest.mark.parametrize("other", ["mirbase:MI01", "intact:CPX-1", "refseq:NR_1", "ensembl:ENST01"])
def test_ids_show_what_is_no_protein(file, other):
    assert ez.read_network(file(mitab(("p:A", "ensembl:ENSP01"), ("p:A", other)))).n_nodes == 2


def test_mitab_s_scores_can_be_the_weights(file):
    scores = "intact-miscore:0.6", "author score:7|intact-miscore:0.4|x:1", "mint-score:0.5"
    lines = (mitab(("p:A", f"p:{at}"))[:-2] + score for at, score in enumerate(scores))
    net = ez.read_network(file("\n".join(lines)), weight=15, min_weight=0.45)
    assert sorted(net.edges()[2]) == [0.5, 0.6]


def test_groups_find_proteins_by_their_other_names(file):
    aliases = "uniprotkb:TP53(gene name)|uniprotkb:MDM2(gene name synonym)"
    text = mitab(
        ("uniprotkb:P04637-2", "uniprotkb:P38398", "intact:EBI-1", aliases),
        ("DIP-1N|uniprotkb:Q00987", "uniprotkb:P38398", "-", "uniprotkb:MDM2(gene name)"),
        ("DIP-1N", "uniprotkb:Q99728"),
    )
    net = ez.read_network(file(text))
    portal = "#Complex ac\tRecommended name\tExpanded participant list\n"
    portal += "CPX-1\tone\tP04637(4)|Q00987(1)\nCPX-2\ttwo\tP38398-3(1)|Q99728(1)\n"
    expected = [["P04637-2", "Q00987"], ["P38398", "Q99728"]]
    for groups in (portal, "one\tTP53\tMDM2\ntwo\tP38398\tQ99728\n"):
        found = ez.read_groups(file(groups, "groups.tsv"), net).to_lists()
        assert [[label.removeprefix("uniprotkb:") for label in some] for some in found] == expected


def test_string_s_ids_meet_plain_ones(file):
    groups = file("ORF\tComplex\nYAL001C\tx\nYBR123C\tx\nYDR362C\ty\nYGR047C\ty\n", "groups.tsv")
    assert list(ez.read_groups(groups, INPUTS / "exports/string_download.txt").sizes) == [2, 2]


def test_biogrid_s_symbols_meet_systematic_names(data):
    net = ez.read_network(data / "biology/biogrid_test.txt.gz")
    assert ez.as_cover(net, [["YBR054W", "P38604"]]).to_lists() == [["ERG7", "YRO2"]]


@pytest.mark.parametrize(
    "names", ["name,interaction", "shared name,Score", "name,weight", "SUID,name,interaction"]
)
def test_cytoscape_s_edge_table_may_have_few_columns(file, names):
    cells = {"name": "{} (pp) {}", "shared name": "{} (pp) {}", "interaction": "pp"}
    line = ",".join(cells.get(name, "1") for name in names.split(","))
    text = "\n".join([names, line.format("a", "b"), line.format("b", "c")])
    assert set(edge_set(ez.read_network(file(text)))) == {frozenset("ab"), frozenset("bc")}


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
        ("biogrid_test.txt.gz", (44, 22)),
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
