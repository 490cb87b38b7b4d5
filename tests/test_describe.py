import gzip
from dataclasses import replace
from math import comb

import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings

import egozones as ez
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.writing import write_table
from egozones.methods.table import METHODS
from tests.graphs import groups_of
from tests.hierarchies import nested

NET = ez.as_network(nx.relabel_nodes(nx.ring_of_cliques(6, 8), "n{:02}".format))
CLIQUES = [list(NET.labels[start : start + 8]) for start in range(0, 48, 8)]
FOUND = ez.as_cover(NET, CLIQUES)
A, B, C, D, E, F = CLIQUES
OBO = """format-version: 1.2

[Term]
id: GO:0032991
name: protein complex
namespace: component

[Term]
id: GO:1
name: engine
namespace: component
alt_id: GO:11
def: "What makes it go: all of it." []
is_a: GO:0032991 ! protein complex

[Term]
id: GO:2
name: piston
namespace: component
relationship: part_of GO:1 ! engine

[Term]
id: GO:3
name: driving
namespace: process

[Term]
id: GO:4
name: braking
namespace: process
relationship: regulates GO:3 ! driving

[Term]
id: GO:5
name: obsolete stopping
is_obsolete: true
replaced_by: GO:4
"""
TERMS = {
    "GO:2": A[:4],
    "GO:11": A[4:7],
    "GO:3": A,
    "GO:5": B,
    "GO:0032991": [C[0], D[0]],
    "x": C + D + E + F,
}


def test_evidence_is_taken_in_order():
    table = ez.describe(
        FOUND,
        truth={"known": A[:7], "too little": B[:2]},
        annotations={"of A": A, "of B": B, "rest": C + D + E + F},
        nodes={node: {"lab": "north" if node in A + C else "south"} for node in A + B + C + D + E},
    )
    assert table.name[:3].tolist() == ["known", "of B", "north"]
    assert table.evidence.tolist() == ["known group", "term", *["attribute"] * 3, "members"]
    assert table.fit[:2].tolist() == pytest.approx([14 / 15, 1])
    assert table.reason[0].startswith("7 of 8 members are in known")
    assert list(map(sorted, table.members)) == CLIQUES


def test_declared_options_are_keywords():
    options = DescribeOptions(truth={"known": A})
    assert ez.describe(FOUND, **options.for_description()).name[0] == "known"


def test_random_terms_and_attributes_name_nothing():
    rng = np.random.default_rng(0)
    terms = {f"term {at}": rng.choice(NET.labels, 8, replace=False) for at in range(200)}
    nodes = pd.DataFrame(rng.choice(list("abc"), (48, 20)), NET.labels).add_prefix("c")
    assert set(ez.describe(FOUND, annotations=terms, nodes=nodes).evidence) == {"members"}


@settings(max_examples=25)
@given(groups_of(8), groups_of(8))
def test_no_two_groups_have_one_name(fine, coarse):
    found = nested(nx.complete_graph(8), fine + fine, coarse + fine)
    about = ez.Description(found, truth={"same": range(5)})
    names = about.names(0) + about.names(1)
    assert len(set(names)) == len(names) == 3 * len(fine) + len(coarse)


def test_the_better_fit_keeps_the_plain_name_and_the_chosen_level_picks_first():
    found = nested(NET, [A[:6], A[:7]], [A])
    about = ez.Description(found, truth={"it": A})
    assert about.names() + about.names(1) == ["it (n02)", "it", "it (level 1)"]
    assert about.table().parent.tolist() == [0, 0]
    assert ez.describe(found.levels[1], truth={"it": A}).name.tolist() == ["it"]


def test_references_stand_as_author_and_year():
    found = ez.leiden_communities([("Palla G, 2005, NATURE, V435", "Ahn YY, 2010, NATURE")])
    assert ez.describe(found).name[0] == "Ahn YY, 2010 · Palla G, 2005"


def test_a_hub_does_not_lead_every_group():
    graph = nx.ring_of_cliques(4, 5)
    graph.add_edges_from((-1, node) for node in range(20))
    found = ez.as_cover(graph, [[-1, *range(start, start + 5)] for start in range(0, 20, 5)])
    assert [members[-1] for members in ez.describe(found).members] == [-1] * 4


@pytest.mark.parametrize("method", METHODS)
def test_every_method_is_described(method):
    found = METHODS[method].find(nx.karate_club_graph())
    table = ez.describe(found, hits=[0, 1, 2])
    assert list(map(frozenset, table.members)) == list(found)
    assert table.name.is_unique
    if method == "zones":
        assert [members[0] for members in table.members] == table.ego.tolist()


def test_no_groups_give_an_empty_table(file):
    given = {"annotations": TERMS, "ontology": file(OBO), "truth": [A], "hits": A}
    table = ez.describe(ez.as_cover(NET, []), nodes=dict.fromkeys(A, "x"), **given)
    assert table.empty
    assert {"name", "members", "hits_q"} < set(table)


@pytest.mark.parametrize("saved", [OBO, gzip.compress(OBO.replace("\n", "\r\n").encode())])
def test_annotations_pass_up_is_a_and_part_of_only(file, saved):
    about = ez.Description(FOUND, annotations=TERMS, ontology=file(saved))
    nodes = dict(zip(about.annotations.names, about.annotations, strict=True))
    assert nodes["engine (GO:1)"] == set(A[:7])
    assert nodes["protein complex (GO:0032991)"] == {*A[:7], C[0], D[0]}
    assert (nodes["driving (GO:3)"], nodes["braking (GO:4)"]) == (set(A), set(B))
    assert "1 not in the ontology: x" in about.notes[0]


def test_a_term_s_name_loses_its_escapes(file):
    ontology = file(OBO.replace("name: engine", r"name: engine\, \{x\}"))
    assert ez.describe(FOUND, annotations=TERMS, ontology=ontology).name[0] == "engine, {x}"


def test_a_sorted_table_of_support_still_finds_its_groups():
    support = FOUND.group_table().assign(level=0, support=np.linspace(1, 0, 6))
    table = ez.describe(FOUND, support=support.sort_values("support"))
    assert table.support.tolist() == support.support.tolist()


def test_a_complex_beats_a_process_and_nested_terms_are_left_out(file):
    about = ez.Description(FOUND, annotations=TERMS, ontology=file(OBO))
    assert about.names()[:2] == ["engine", "braking"]
    assert about.terms().query("community == 0").name.tolist() == ["engine", "driving"]


def test_a_complex_does_not_name_a_group_that_is_mostly_other_things(file):
    terms = {"GO:1": A[:7], "GO:3": A + B[:5], "x": C + D + E + F}
    found = ez.as_cover(NET, [A + B])
    assert ez.describe(found, annotations=terms, ontology=file(OBO)).name[0] == "driving"


@pytest.mark.parametrize(
    ("text", "message"),
    [("<rdf:RDF/>", "OBO file"), ("[Term]\nname: x\n", "no id"), ("[Term]\nid: HP:1\n", "none of")],
)
def test_a_wrong_ontology_is_refused(file, text, message):
    with pytest.raises(ez.InputError, match=message):
        ez.describe(FOUND, annotations=TERMS, ontology=file(text))


@pytest.mark.parametrize(
    "text",
    [
        "id,symbol,logFC\nn00,AAA,1.5\nn01,BBB,NA\nn02,,2.5\nzz,CCC,9\n",
        "My genes;;\nsymbol;id;logFC\nAAA;n00;1,5\nBBB;n01;\n;n02;2,5\nCCC;zz;9\n",
        "symbol\tlogFC\nn00\tAAA\t1.5\nn01\tBBB\tNA\nn02\t\t2.5\nzz\tCCC\t9\n",
    ],
)
def test_a_node_table_gives_labels_and_summaries(file, text):
    about = ez.Description(FOUND, nodes=file(text), hits=["AAA", "n01"])
    assert about.labels[:4].tolist() == ["AAA", "BBB", "n02", "n03"]
    assert "3 of 48 nodes matched" in about.notes[0]
    assert "1 row matched no node" in about.notes[0]
    row = about.table().iloc[0]
    assert (row.logFC_mean, row.hits, sorted(row.members)) == (2, 2, A)
    assert "AAA" in row.member_labels


@pytest.mark.parametrize(
    "nodes",
    [
        pd.DataFrame({"kind": ["a", "a", "b"]}),
        pd.DataFrame({"node": ["2", "1", "0"], "kind": ["b", "a", "a"]}),
        pl.DataFrame({"node": [0, 1, 2], "kind": ["a", "a", "b"]}),
        pd.Series({0: "a", 1: "a", 2: "b"}, name="kind"),
        {"node": [0, 1, 2], "kind": ["a", "a", "b"]},
        [{"id": 0, "kind": "a"}, {"id": 1, "kind": "a"}, {"id": 2, "kind": "b"}],
    ],
)
def test_node_tables_in_memory(nodes):
    row = ez.describe(ez.as_cover(nx.path_graph(4), [range(4)]), nodes=nodes).iloc[0]
    assert (row.kind_top, row.kind_share) == ("a", 0.5)


def test_rows_are_joined_by_other_names_and_repeated_rows_lose_nothing(caplog):
    aliases = np.fromiter(((label.upper(),) for label in NET.labels), object)
    found = ez.as_cover(NET.changed(aliases=aliases), CLIQUES)
    table = pd.DataFrame({"gene": ["N00", "N00", "N01"], "role": list("aba"), "code": ["007"] * 3})
    row = ez.Description(found, nodes=table).node_table().iloc[0]
    assert (row.gene, row.role, row.code) == ("N00", "a; b", "007")
    about = ez.Description(found, nodes=table.assign(dose=[1.5, 2.5, 1]))
    assert about.node_table().dose[0] == "1.5; 2.5"
    assert "the rows of n00 differ" in caplog.text


def test_cells_as_people_type_them(caplog):
    cells = {"site": ["Nucleus", "nucleus."] * 4, "change": [*"1234567", "#DIV/0!"]}
    row = ez.describe(FOUND, nodes={"id": A, "dose": [*"1234567", "ca. 8"], **cells}).iloc[0]
    assert (row.site_top, row.site_share, row.change_mean) == ("Nucleus", 1, 4)
    assert "'dose' is read as text, since 'ca. 8'" in caplog.text


def test_two_columns_of_nodes_are_a_question():
    table = pd.DataFrame({"gene": A, "partner": B})
    with pytest.raises(ez.InputError, match="nodes_key='gene'"):
        ez.describe(FOUND, nodes=table)
    assert ez.Description(FOUND, nodes=table, nodes_key="gene", label="partner").labels[0] == B[0]


def test_a_gaf_file_gives_the_symbols(file):
    line = "DB\t{0}x\t{1}\t\tGO:{2}\tref\tIDA\t\tC\tname\t{0}\tgene\ttaxon:1\t2020\tDB\t\t\n"
    rows = (line.format(node, node.upper(), 1 + (node in A)) for node in NET.labels)
    about = ez.Description(FOUND, annotations=file("".join(rows)), hits=["N00"], label="symbol")
    assert (about.labels[0], about.table().hits[0]) == ("N00", 1)


@pytest.mark.parametrize(
    "text",
    [
        "n00\nn01\nn02\nn08\nzz\n",
        '"gene"\r\n"n00"\r\n"n01"\r\n"n02"\r\n"n08"\r\n"n08"\r\n',
        "n00, n01, n02, n08",
        "n00 n01 n02 n08",
        "gene,p\nn00,0.1\nn01,0.1\nn02,0.1\nn08,0.1\n",
        "gene,note\nn00,strong\nn01,\nn02,weak\nn08,weak\n",
        "n00\t2.3\nn01\t1.1\nn02\nn08\n",
        "n00\N{NO-BREAK SPACE}\nn01\nn02\nn08\nno such gene\n",
        "['n00', 'n01', 'n02', 'n08']",
    ],
)
def test_hits_are_tested_against_the_network(file, text):
    table = ez.describe(FOUND, hits=file(text))
    p = sum(comb(4, k) * comb(44, 8 - k) for k in (3, 4)) / comb(48, 8)
    assert table.hits.tolist() == [3, 1, 0, 0, 0, 0]
    assert (table.hits_p[0], table.hits_q[0]) == pytest.approx((p, 6 * p))
    assert table.hits_rank[:2].tolist() == [1, 2]


def test_no_hit_is_lost_in_a_line_of_several(file):
    with pytest.raises(ez.InputError, match="one hit on each line"):
        ez.describe(FOUND, hits=file("n00, n01\nn02\n"))
    found = ez.as_cover([("bees", "wild bees"), ("bees", "moths")], [["bees", "moths"]])
    assert ez.describe(found, hits=file("moths\nhoney bees\n")).hits.tolist() == [1]


@pytest.mark.parametrize("marks", [("TRUE", "FALSE"), ("yes", "no"), ("up", "NS")])
def test_a_table_that_marks_some_rows_as_no_hit_is_refused(file, marks):
    found = ez.as_cover(nx.path_graph("abcdefgh"), [list("abcd"), list("efgh")])
    with pytest.raises(ez.InputError, match="only the hits"):
        ez.describe(found, hits=file("gene,hit\na,{}\nb,{}\n".format(*marks)))


def test_hits_may_be_truth_values_by_node():
    given = {"n00": True, "n01": False, "n02": None}
    for hits in (given, pd.Series(given, dtype="boolean"), NET.labels == "n00"):
        assert ez.describe(FOUND, hits=hits).hits.sum() == 1


def test_a_missing_symbol_is_no_label_and_a_gene_id_is_a_name():
    symbols = ["AAA", "BBB", *["NA"] * 5, "-"]
    nodes = pd.DataFrame({"id": A, "symbol": symbols, "ENTREZID": range(7157, 7165)})
    about = ez.Description(FOUND, nodes=nodes, hits=[7157, 7158])
    assert about.labels[:8].tolist() == ["AAA", "BBB", *A[2:]]
    assert about.table().hits[0] == 2
    assert "ENTREZID_mean" not in about.table()


def test_a_hit_list_is_no_annotation(file, caplog):
    for annotations in (
        A,
        {"hits": A},
        file("\n".join(A)),
        file("\t".join(["h", "-", *A]), "h.gmt"),
    ):
        with pytest.raises(ez.InputError, match="pass it as hits"):
            ez.describe(FOUND, annotations=annotations)
    assert ez.enriched_terms(FOUND, {"hits": A}).empty
    assert "pass it as hits" in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hits": ["zz"]}, "^none of the hits"),
        ({"hits": pd.DataFrame({"up": A, "down": B})}, "one hit on each line"),
        ({"hits": []}, "none of the hits"),
        ({"hits": np.ones(3, bool)}, "each of the 48 nodes"),
        ({"hits": pd.DataFrame({"gene": NET.labels, "p": 0.5})}, "only the hits"),
        ({"nodes": pd.DataFrame({"gene": ["zz"], "p": 0.5})}, "no row names a node"),
        ({"ontology": "go.obo"}, "needs annotations"),
        ({"label": "symbol"}, "no such column"),
        ({"colour": "sise"}, "'size'"),
        ({"hit": A}, "'hits'"),
        ({"fdr": 5}, "at most 1"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ez.InputError, match=message):
        ez.describe(FOUND, **options)


def test_keywords_of_its_papers_name_a_team():
    rows = [(f"paper {p}", f"{'abcd'[p % 4]}{a}") for p in range(32) for a in range(3)]
    net = ez.as_network(rows, two_mode="full")
    words = np.array(["common", "graph", "graphs", "maps", "other"], object)
    own = [[0, 1, 2, 3] if first == 0 else [0, 4] for first in net.papers.indices[::3]]
    indptr, indices = np.cumsum([0, *map(len, own)]), np.concatenate(own)
    papers = replace(net.papers, keywords=words, keyword_indptr=indptr, keyword_indices=indices)
    table = ez.describe(ez.leiden_communities(net.changed(papers=papers)))
    assert table.name[:2].tolist() == ["graph · maps", "b0 · b1"]
    assert table.reason[0].startswith("8 of its 8 papers")
    found = ez.as_cover(net.changed(papers=papers), [["a0", "a1"], ["a0", "a1", "a2"]])
    assert ez.describe(found).evidence.tolist() == ["members", "keywords"]


def test_a_keyword_on_few_of_its_papers_does_not_name_a_team():
    rows = [(f"paper {p}", f"{p % 20}-{a}") for p in range(2000) for a in range(2)]
    net = ez.as_network(rows, two_mode="full")
    indices = (np.arange(2000) < 4).astype(np.uint32)
    words = {"keyword_indptr": np.arange(2001), "keywords": np.array(["all", "rare"], object)}
    papers = replace(net.papers, keyword_indices=indices, **words)
    assert set(ez.describe(ez.leiden_communities(net.changed(papers=papers))).evidence) == {
        "members"
    }


def test_yeast_complexes_get_their_names(data):
    folder = data / "biology"
    net = ez.read_network(folder / "collins2007.txt.gz")
    complexes = ez.read_groups(folder / "CYC2008_complex.tab.txt.gz", net)
    files = folder / "gene_association.sgd.gz", folder / "gene_ontology.1_2.obo.gz"
    found = ez.as_cover(net, list(complexes))
    table = ez.describe(found, annotations=files[0], ontology=files[1], hits=["BET3", "TRS20"])
    trapp = complexes.names.index("TRAPP complex")
    assert (table.name[trapp], table.hits_q.idxmin()) == ("TRAPP complex", trapp)


def test_a_parent_takes_neither_the_name_of_a_part_nor_a_vague_term():
    fine = [range(start, start + 10) for start in range(0, 60, 10)]
    found = nested(nx.path_graph(400), fine, [range(20), range(20, 40), range(40, 60)], [range(60)])
    terms = {"a": fine[0], "b": fine[2], "whole": range(20, 40), "c": fine[4], "all": range(400)}
    terms["vague"] = [*range(41, 60), *range(200, 300)]
    about = ez.Description(found, annotations=terms | {"c": range(40, 44)})
    assert about.level(1).names[:2] == ["a and others", "whole"]
    assert about.table(1).evidence.tolist()[:2] == ["child", "term"]
    assert about.level(1).names[2] == "c and others"


def test_a_loosely_fitting_known_group_yields_to_a_better_term():
    found = ez.as_cover(nx.path_graph(99), [range(20)])
    terms = {"ribosome": range(20), "other": range(20, 99)}
    for members, name in {range(10): "large subunit", range(7, 24): "ribosome"}.items():
        truth = {"large subunit": members}
        assert ez.describe(found, truth=truth, annotations=terms).name[0] == name


def test_a_column_s_name_stays_text_in_a_spreadsheet(tmp_path):
    table = ez.describe(FOUND, nodes=pd.DataFrame({"id": A, "-log10(p)": 1.5}))
    write_table(table.drop(columns="members"), tmp_path / "groups.tsv")
    assert "'-log10(p)_mean" in pd.read_csv(tmp_path / "groups.tsv", sep="\t")
