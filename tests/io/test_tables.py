"""Edge lists and matrices, as programs write them and as people type them."""

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy.io import mmwrite

import egozones as ez
from egozones.io.tables import text as splitting
from tests.graphs import edge_set

ROWS = [("a", "b", 1.5), ("b", "c", 2.0), ("a", "c", 3.0), ("c", "d", 1200.25), ("d", "e", 0.5)]
GRAPH = nx.Graph((x, y, {"weight": w}) for x, y, w in ROWS)
EXPECTED = {frozenset((x, y)): w for x, y, w in ROWS}
FRAME, MATRIX = nx.to_pandas_edgelist(GRAPH), nx.to_pandas_adjacency(GRAPH)


def typed(template, top="", bottom="", number=str):
    rows = (template.format(x=x, y=y, w=number(w), i=i) for i, (x, y, w) in enumerate(ROWS, 1))
    return top + "\n".join(rows) + "\n" + bottom


def continental(weight):
    return f"{weight:,}".translate(str.maketrans(",.", ".,"))


TEXTS = {
    "R write.csv": typed('"{i}","{x}","{y}",{w}', '"","from","to","weight"\n'),
    "R write.table": typed('"{i}" "{x}" "{y}" {w}', '"from" "to" "weight"\n'),
    "R without names": typed('"{i}","{x}","{y}",{w}', '"","V1","V2","V3"\n'),
    "Gephi": typed("{x},{y},Undirected,{i},,,{w}", "Source,Target,Type,Id,Label,timeset,Weight\n"),
    "STRING links": typed("{x} {y} {w}\n{y} {x} {w}", "protein1 protein2 combined_score\n"),
    "KONECT": typed("{x} {y} {w} 1700000000", "% sym posweighted\n% 5 5 5\n"),
    "aligned": typed("  {x}   {y}\t {w} "),
    "comments": typed("{x} {y} {w} # why\n# more", "# about\n"),
    "pipes": typed("{x}|{y}|{w}"),
    "padded": typed("{x} , {y} , {w}", "SOURCE , TARGET , WEIGHT\n"),
    "reversed": typed("{w},{y},{x}", "weight,target,source\n"),
    "unknown names": typed("{x},{y},{w}", "Kunde,Produkt,Weight\n"),
    "titles": typed("{x},{y},{w}", "My lab's network,,\nExported,2024-01-02,\n,,\nu,v,weight\n"),
    "title, no header": typed("{x} {y} {w}", "The network of our lab\n\n"),
    "gaps and total": typed("{x};{y};{w};\n;;;", "sep=;\nfrom;to;weight;\n", "Total;;1207.25;\n"),
    "continental": typed("{x};{y};{w}", "from;to;weight\n", number=continental),
    "continental, spaces": typed("{x} {y} {w}", number=continental),
    "thousands": typed('{x},{y},"{w}"', number="{:,}".format),
    "units": typed("{x},{y},{w}", "from,to,weight\n,,(kg)\n"),
    "title above a # header": typed("{x}\t{y}\t{w}", "Export\n\n#node1\tnode2\tcombined_score\n"),
    "joined files": typed("from,to,weight\n{x},{y},{w}"),
    "units, unknown names": typed("{x},{y},{w}", "p,q,weight\n,,(kg)\n"),
    "notes of several lines": typed('{x},{y},{w},"a;\nb;\nc"', "from,to,weight,note\n"),
    "markdown": typed("| {x} | {y} | {w} |", "| from | to | weight |\n|---|---|---|\n"),
    "empty column": typed("{x}\t{y}\t\t{w}", "item_a\titem_b\tnote\tscore\n"),
    "saved twice": typed("{i},{i},{x},{y},{w}", ",Unnamed: 0,p,q,weight\n"),
    "units under twins": typed("{x},{y},{w}", "hero1,hero2,count\n,,(n)\n"),
    "fenced": typed("{x},{y},{w}", "```csv\n", "```\n"),
}
WRITERS = {
    "pandas.csv": FRAME.to_csv,
    "pandas.tsv": lambda path: FRAME.to_csv(path, sep="\t", index=False),
    "unnamed.csv": pd.DataFrame(ROWS).to_csv,
    "unnamed.tsv": lambda path: pd.DataFrame(ROWS).to_csv(path, sep="\t", index=False),
    "pandas.xlsx": FRAME.to_excel,
    "offset.xlsx": lambda path: FRAME.to_excel(path, index=False, startrow=3, startcol=2),
    "matrix.csv": MATRIX.to_csv,
    "matrix.xlsx": MATRIX.to_excel,
    "matrix-top.csv": lambda path: MATRIX.to_csv(path, index=False),
    "matrix-r.txt": lambda path: MATRIX.to_csv(path, sep=" ", index_label=False),
    "matrix-shuffled.csv": MATRIX[list("edcba")].to_csv,
    "matrix-na.csv": lambda path: MATRIX.mask(np.eye(5, dtype=bool)).to_csv(path, na_rep="NA"),
    "matrix-triangle.csv": MATRIX.where(np.tri(5, dtype=bool)).to_csv,
    "matrix-totals.csv": pd.crosstab(
        *MATRIX.stack().reset_index().T.values[:2],
        MATRIX.stack().values,
        aggfunc="sum",
        margins=True,
    ).to_csv,
    "stack.csv": MATRIX.stack().reset_index().to_csv,
    "networkx.txt": lambda path: nx.write_edgelist(GRAPH, path),
    "networkx.csv": lambda path: nx.write_edgelist(GRAPH, path, delimiter=","),
    "weighted.txt.gz": lambda path: nx.write_weighted_edgelist(GRAPH, path),
    "networkx.graphml": lambda path: nx.write_graphml(GRAPH, path),
    "networkx.gexf": lambda path: nx.write_gexf(GRAPH, path),
    **{
        f"igraph.{suffix}": igraph.Graph.TupleList(ROWS, weights=True).write
        for suffix in ("graphml", "gml", "ncol")
    },
}


@pytest.mark.parametrize("name", TEXTS)
def test_typed_files(file, name):
    net = ez.read_network(file(TEXTS[name]))
    assert (edge_set(net), net.n_nodes) == (EXPECTED, 5)


@pytest.mark.parametrize("name", WRITERS)
def test_written_files(tmp_path, name):
    WRITERS[name](str(tmp_path / name))
    net = ez.read_network(tmp_path / name)
    assert (edge_set(net), net.n_nodes) == (EXPECTED, 5)


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("m.txt", lambda path: np.savetxt(path, MATRIX)),
        ("m.csv", pd.DataFrame(MATRIX.to_numpy()).to_csv),
        ("m.mtx", lambda path: mmwrite(path, nx.to_scipy_sparse_array(GRAPH), symmetry="general")),
    ],
)
def test_matrices_without_labels(tmp_path, name, write):
    write(tmp_path / name)
    assert sorted(edge_set(ez.read_network(tmp_path / name)).values()) == sorted(EXPECTED.values())


@pytest.mark.parametrize(
    ("text", "name", "labels", "edges"),
    [
        ("#ai,#ml\n#ml,#data\n", "n.csv", "#ai #ml #data", 2),
        ("# about\n% PERCENT\nPERCENT A\n", "n.txt", "% PERCENT A", 2),
        ("1 2\n#2 3\n3 1\n", "n.txt", "1 2 3", 2),
        ("1 +1\n1 01\n1 1.0\n-1 1\n", "n.txt", "1 +1 01 1.0 -1", 4),
        ("a b\nc d\n", "n.txt", "a b c d", 2),
        ("5'UTR,3\"disk\n5'UTR,x\n", "n.csv", "5'UTR 3\"disk x", 2),
        ("gene_a,gene_b\nTP53,MDM2\nTP53,ATM\n", "n.csv", "TP53 MDM2 ATM", 2),
        ("Actor 1\tActor 2\nAnn\tBob\nBob\tCy\n", "n.tsv", "Ann Bob Cy", 2),
        ("V1,V2\nAnn,Bob\nBob,Cy\n", "n.csv", "Ann Bob Cy", 2),
        ("a,b,2020-01-02\nb,c,2020-01-03\n", "n.csv", "a b c", 2),
        ("Mentor,Student,Since\nAnn,Bob,2020-01-02\n", "n.csv", "Ann Bob", 1),
        ("s,t\nAnn,Bob\nBob,Cy\n", "n.csv", "Ann Bob Cy", 2),
        (":START_ID,:END_ID,:TYPE\nAnn,Bob,KNOWS\n", "n.csv", "Ann Bob", 1),
        ("PARTICIPANT_A\tTYPE\tPARTICIPANT_B\tPUBMED\nAnn\tpp\tBob\t7\n", "n.sif", "Ann Bob", 1),
        ("a pp b c\nd\n", "n.SIF", "a b c d", 2),
        ("#x.py\n# GMT Fri Jan  1 09:00:00 2027\n# \na b c\nb\nd\n", "n.txt", "a b c d", 2),
        ("1 2 {}\n2 3 {}\n", "n.txt", "1 2 3", 2),
        ("A,B\nAnn,Bob\nBob,Cy\nTotal,2\n", "n.csv", "Ann Bob Cy", 2),
        ("person,friend\nann,bob\nbob,cy\n", "n.csv", "ann bob cy", 2),
        ("gene1 gene2\ngene1 gene4\n", "n.txt", "gene1 gene2 gene4", 2),
        ("gene1,gene2\nA,B\nA,-\nB,-\n", "n.csv", "A B", 1),
        ("col1,col2\nn1,n2\nn3,n4\n", "n.csv", "n1 n2 n3 n4", 2),
        ("user,friend\n" + "".join(f"{i},{i + 1}\n" for i in range(5)), "n.csv", "0 1 2 3 4 5", 5),
        ("P04637 Q00987\nP38398 Q99728\n", "n.txt", "P04637 Q00987 P38398 Q99728", 2),
        ("1 01\n1 10\n", "n.txt", "1 01 10", 2),
        (f"1 {10**19}\n1 {10**19 + 1}\n", "n.txt", f"1 {10**19} {10**19 + 1}", 2),
        (",a,b\na,False,True\nb,True,False\n", "n.csv", "a b", 1),
        ("0 1\n1 2\n", "n.txt", "0 1 2", 2),
        ("v1 v2\nv2 v3\n", "n.txt", "v1 v2 v3", 2),
        ("BP,Shell\nTotal,BP\n", "n.csv", "BP Shell Total", 2),
        ("sp|P1|A sp|P2|B\nsp|P2|B sp|P3|C\n", "n.txt", "sp|P1|A sp|P2|B sp|P3|C", 2),
    ],
)
def test_labels_stay_as_written(file, text, name, labels, edges):
    net = ez.read_network(file(text, name))
    assert (set(net.labels), net.n_edges, net.weighted) == (set(labels.split()), edges, False)


def test_a_symmetric_matrix_s_first_row_is_no_row_of_labels(tmp_path):
    matrix = np.corrcoef(np.random.default_rng(0).random((6, 9)) + np.arange(9))
    np.savetxt(tmp_path / "m.txt", matrix)
    for source in (tmp_path / "m.txt", matrix.tolist()):
        net = ez.as_network(source)
        assert (net.n_nodes, net.total_weight) == (6, pytest.approx(np.triu(matrix, 1).sum()))


@pytest.mark.parametrize("graph", [nx.balanced_tree(3, 3), nx.cycle_graph(20), nx.star_graph(20)])
def test_a_row_for_each_node_may_still_be_an_edge(file, graph):
    rows = [(v, u) for u, v in graph.edges]
    for source in (rows, file("".join(f"{u} {v}\n" for u, v in rows))):
        assert ez.as_network(source).n_edges == len(rows)


def test_lines_keep_their_numbers_across_pieces(file, monkeypatch):
    monkeypatch.setattr(splitting, "PIECE_CHARACTERS", 9)
    text = "# about\n\n" + "a  b 1\n\n \n\nb c 2\n" * 5
    assert ez.read_network(file(text)).total_weight == 3
    with pytest.raises(ez.InputError, match="line 28: the weight -1"):
        ez.read_network(file(text + "c d -1\n"))


def test_a_last_row_that_starts_like_a_total_is_an_edge(file):
    text = "from,to,weight\nAnn Wu,Bo Xi,1\nBo Xi,Cy Yu,1\nCy Yu,Ann Wu,1\nSum Li,Ann Wu,"
    assert [ez.read_network(file(text + weight)).n_edges for weight in "13"] == [4, 4]


def test_commas_within_labels_between_spaces(file):
    assert edge_set(ez.read_network(file("Lee,K Roy,A 0.5\n"))) == {
        frozenset(["Lee,K", "Roy,A"]): 0.5
    }


def test_labels_that_look_alike_stay_apart_with_a_note(file):
    net = ez.read_network(file("Ann,Bob\nBob,ANN\n"))
    assert net.n_nodes == 3
    assert "'ANN' and 'Ann'" in " ".join(net.notes)


def test_a_column_named_as_something_else_is_no_weight(file):
    path = file("from,to,year\na,b,1999\n")
    assert not ez.read_network(path).weighted
    assert ez.read_network(path, weight="YEAR").total_weight == 1999


def test_an_option_replaces_only_its_own_end(file):
    path = file("source,target,alias\na,b,c\n")
    assert list(ez.read_network(path, source="alias").labels) == ["b", "c"]
    assert list(ez.read_network(path, target="alias").labels) == ["a", "c"]


def test_tables_that_say_they_are_directed(file):
    for text in (
        "% asym positive\n1 2 3\n2 1 3\n",
        "Source,Target,Type,Weight\na,b,Directed,3\nb,a,Directed,3\n",
    ):
        assert ez.read_network(file(text)).total_weight == 6


def test_a_workbook_s_sheet_is_chosen_or_asked_for(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        FRAME.to_excel(book, sheet_name="2020")
        FRAME.head(2).to_excel(book, sheet_name="2021")
    with pytest.raises(ez.InputError, match=r"2020, 2021.*member='2020'"):
        ez.read_network(tmp_path / "book.xlsx")
    assert ez.read_network(tmp_path / "book.xlsx", member="2021").n_edges == 2


@pytest.mark.parametrize("rows", [1, 3, 30])
def test_a_first_row_of_symbols_is_an_edge_even_if_it_touches_no_other(file, rows):
    rest = "".join(f"RAL{letter} EXOC{letter}\n" for letter in map(chr, range(192, 192 + rows)))
    assert ez.read_network(file(f"CYP51A1 LSS\n{rest}")).n_edges == rows + 1
    assert ez.read_network(file(f"TF1 TF2\n{rest}")).n_edges == rows
