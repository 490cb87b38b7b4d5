import csv
import json
import shlex
from pathlib import Path

import networkx as nx
import pandas as pd
import polars as pl
import pytest

import egozones as ez
from egozones.cli import main

INPUTS = Path(__file__).parents[1] / "inputs"
NUMBERED, NAMED = (ez.read_network(INPUTS / name) for name in ("clean.txt", "no-header.csv"))
FOLDER = INPUTS / "groups"
EXPECTED = list(csv.DictReader((FOLDER / "expected.tsv").read_text().splitlines(), delimiter="\t"))


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_files_as_programs_save_them(row):
    given = FOLDER / row["file"], FOLDER / row["network"]
    if row["groups"]:
        truth = ez.read_groups(*given, "columns" if "side-by-side" in row["file"] else None)
        assert [len(truth), truth.sizes.sum()] == [int(row["groups"]), int(row["memberships"])]
    else:
        with pytest.raises(ez.InputError, match=row["or_error_naming"]):
            ez.read_groups(*given)


@pytest.mark.parametrize("name", ["group-per-line.txt", "node-label.txt", "lfr.dat"])
def test_numbered_layouts(name):
    truth = ez.read_groups(INPUTS / "other" / f"truth-{name}", NUMBERED)
    assert truth.sizes.tolist() == [7, 6]
    assert ez.ego_zones(NUMBERED).best_matches(truth).mcc.tolist() == [1, 1]


def test_unknown_nodes_are_reported(caplog, file):
    truth = ez.read_groups(INPUTS / "other" / "truth-unknown-nodes.txt", NUMBERED)
    assert truth.sizes.tolist() == [7, 4]
    assert "98, 99" in caplog.text
    with pytest.raises(ez.InputError, match="none of the groups' nodes"):
        ez.read_groups(file("x y z\n"), NUMBERED)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a b c\nc d\n", "t.txt"),
        ("Our teams\n\na;b;c\n;;\nc;d;\n", "t.csv"),
        ("x,a,b,c\ny,c,d\n", "t.csv"),
        ("a,x\nb,x\nc,x\nc,y\nd,y\n", "t.csv"),
        ("x\ta\nx\tb\nx\tc\ny\tc\ny\td\n", "t.tsv"),
        ("Export,2024\n\nTeam,Size,Node\nx,3,a\nx,3,b\nx,3,c\ny,2,c\ny,2,d\n", "t.csv"),
        ("ComplexName,Subunits (gene name)\nx,a;b;c\ny,c;d\n", "t.csv"),
        ("a x\nb x\nc x y\nd y\n", "t.txt"),
        ("x\tabout e\ta\tb\tc\ny\te\tc\td\n", "t.GMT"),
        (
            'name,organism,genes\nx,m,"a,b,c,p,q,r,s"\ny,m,"c,d"\nz,n,"p,q"\nw,n,"r,s"\nv,n,"t,u"\n',
            "t",
        ),
        ("node,x,y\n\na,1,0\nb,1,0\n,,\nc,1,1\nd,0,1\n", "t.csv"),
        ("who,x,y\na,1,0\n\nb,1,0\nc,1,1\nd,0,1\n", "t.csv"),
        ("x: a b c\ny: c d\n", "communities"),
        ("#module 0 size: 3 bs: 0.1\na b c\n#module 1 size: 2 bs: 0.2\nc d\n", "tp"),
        ("# node module flow\na 1 0.5\nb 1 0.5\nc 1 0.25\nc 2 0.25\nd 2 0.5\n", "t.clu"),
        ("a 1 0.5\nb 1 0.5\nc 1 0.25\nc 2 0.25\nd 2 0.5\n", "t.txt"),
        ("who,likes\na,x\nb,x\nc,x;y\nd,y\ne,NA\n", "t.csv"),
        ('node,groups\na,[0]\nb,[0]\nc,"[0, 1]"\nd,[1]\ne,[]\n', "t.csv"),
        ("group,members\nx,\"['a', 'b', 'c']\"\ny,\"['c', 'd']\"\n", "t.csv"),
        ("group,member 1,member 2,member 3\nx,a,b,c\ny,c,d,\n", "t.csv"),
        ("group,members\nx,a,b,c\ny,c,d\n", "t.csv"),
        ('"who" "likes"\n"1" "a" "x"\n"2" "b" "x"\n"3" "c" "x"\n"4" "c" "y"\n"5" "d" "y"\n', "r"),
        ("x\ta\n\tb\n\tc\ny\tc\n\td\n", "t.tsv"),
        ("1,a,x\n2,b,x\n3,c,x\n4,c,y\n5,d,y\n", "t.csv"),
        (",0,1\na,True,False\nb,True,False\nc,True,True\nd,False,True\n", "t.csv"),
        ("frozenset({'a', 'b', 'c'})\nfrozenset({'c', 'd'})\n", "t.txt"),
        ("Cluster 1: a, b, c\nCluster 2: c, d\n", "t.txt"),
        ("Community 0: ['a', 'b', 'c']\nCommunity 1: ['c', 'd']\n", "t.txt"),
        ("Clustering with 4 elements\n[0] a, b, c\n[1] c, d\n", "t.txt"),
        ("a: x\nb: x\nc: x, y\nd: y\n", "t.txt"),
        ("ID,Description,pvalue,geneID\nGO:1,x,0.01,a/b/c/p/q/r/s\nGO:2,y,0.02,c/d\n", "t.csv"),
        ("group,members\nx,a b c p q r s\ny,c d\n", "t.csv"),
        ("x\t\ta,1.0\tb,1.0\tc,1.0\ny\t\tc,1.0\td,1.0\n", "t.gmt"),
        (
            "MCODE App Results\nDate: today\n\nParameters:\n  Degree Cutoff: 2\n  K-Core: 2\n\n"
            "Cluster\tScore\tNodes\tEdges\tNode IDs\n1\t3\t3\t3\ta, b, c\n2\t2\t2\t1\tc, d\n",
            "t.txt",
        ),
        (
            "Complex id;Complex name;subunits (UniProt IDs)\n1;x;a,(b,c)\n2;y;(c,d)\n",
            "corum.csv",
        ),
        (
            "Entry\tGene Names\tGene Ontology (GO)\nP1\ta\tx [GO:1]\nP2\tb\tx [GO:1]\n"
            "P3\tc\tx [GO:1]; y, or z [GO:2]\nP4\td\ty, or z [GO:2]\n",
            "uniprot.tsv",
        ),
        (
            "!gpa-version: 1.1\nDB\ta\tpart_of\tGO:1\nDB\tb\tenables\tGO:1\nDB\tc\tpart_of\tGO:1\n"
            "DB\tc\tenables\tGO:2\nDB\td\tenables\tGO:2\nDB\ta\tNOT|enables\tGO:2\n",
            "t.gpad",
        ),
        ("name,side\na,Café\nb,cafe\u0301\nc,CAFÉ.\nc,y\nd,y\n", "t.csv"),
        ("name,degree,side\na,1,x\nb,2,x\nc,2,x|y\nd,1,y\n", "t.csv"),
        ('{"communities": [["a", "b", "c"], ["c", "d"]], "overlap": true}', "cdlib.json"),
        ('{"a": [0], "b": [0], "c": [0, 1], "d": [1], "e": null}', "t.json"),
        (json.dumps([{"id": n, "group": g} for n, g in zip("abccd", "xxxyy", strict=True)]), "t"),
        (str(list(zip("abccd", "xxxyy", strict=True))), "t.txt"),
        ('{"a": [0], "b": [0], "c": [0, 1], "d": [1]}', "t.json"),
        ('[\n ["a", "b", "c"],\n ["c", "d"]\n]', "t.json"),
        (
            "#Complex ac\tRecommended name\tIdentifiers (and stoichiometry) of molecules in complex"
            "\nCPX-1\tx\ta(1)|b(0)|c(2)|CHEBI:29105(1)\nCPX-2\tx\tc(0)|d(0)\n",
            "t.tsv",
        ),
    ],
)
def test_named_layouts(file, text, name):
    assert list(ez.read_groups(file(text, name), NAMED)) == [set("abc"), set("cd")]


def test_a_workbook(tmp_path):
    pd.DataFrame({"node": [1, 2, 9], "group": [1, 1, 2]}).to_excel(tmp_path / "t.xlsx")
    assert list(ez.read_groups(tmp_path / "t.xlsx", NUMBERED)) == [{"1", "2"}, {"9"}]


def test_a_workbook_may_hold_the_network_too(tmp_path):
    with pd.ExcelWriter(path := tmp_path / "t.xlsx") as book:
        pd.DataFrame({"from": list("abc"), "to": list("bcd")}).to_excel(book, sheet_name="Edges")
        pd.DataFrame({"who": list("abcd"), "side": list("xxyy")}).to_excel(
            book, sheet_name="Groups"
        )
    assert list(ez.read_groups(path, path)) == [set("ab"), set("cd")]


def test_a_partition_follows_its_pajek_file_s_order(file):
    net = ez.read_network(file('*Vertices 3\n1 "z"\n2 "a"\n3 "m"\n*Edges\n1 2\n'))
    assert set(ez.read_groups(file("*Vertices 3\n1\n2\n1\n", "t"), net)) == {
        frozenset("zm"),
        frozenset("a"),
    }


def test_pairs_of_numbers_need_a_layout(file):
    path = file("1 2\n3 2\n5 6\n")
    with pytest.raises(ez.InputError, match="layout='lines'"):
        ez.read_groups(path, NUMBERED)
    assert [len(ez.read_groups(path, NUMBERED, layout)) for layout in ("lines", "pairs")] == [3, 2]


def test_published_groups(data, real):
    net = ez.read_network(data / "other" / "email-Eu-core.txt.gz")
    assert len(ez.read_groups(data / "other" / "email-Eu-core-department-labels.txt", net)) == 42
    assert len(ez.attribute_groups(real("football"), "value")) == 12
    amazon = data / "mirror" / "com-amazon.top5000.cmty.txt.gz"
    assert len(ez.read_groups(amazon, real("com-amazon"))) == 5000


@pytest.mark.parametrize(
    "text",
    [
        '"","name","membership"\n"1",7,1\n"2",8,1\n"3",1,2\n"4",2,2\n"5",3,2\n',
        "community,node\n1,7\n1,8\n2,1\n2,2\n2,3\n",
        "side,who\n1,7\n1,8\n2,1\n2,2\n2,3\n",
        "0: 7 8\n1: 1 2 3\n",
        "[7, 8]\n[1, 2, 3]\n",
        "{np.int64(7), np.int64(8)}\n{np.int64(1), np.int64(2), np.int64(3)}\n",
        "Community 1: 7 8\nCommunity 2: 1 2 3\n",
    ],
)
def test_other_numbers_are_not_taken_for_nodes(file, text):
    assert list(ez.read_groups(file(text), NUMBERED)) == [set("78"), set("123")]


def gaf(*rows):
    line = (
        "DB\tID{0}\t{0}\t{1}\tGO:000000{2}\tref\tIDA\t\t{3}\tname\t{4}\tprotein\ttaxon:1\t1\tDB\n"
    )
    return "!gaf-version: 2.2\n" + "".join(line.format(*row) for row in rows)


def test_annotations_match_symbols_or_synonyms_and_skip_not(file):
    path = file(
        gaf(
            ("a", "enables", 1, "F", "e"),
            ("B1", "enables", 1, "F", "B2|b"),
            ("c", "NOT|enables", 1, "F", ""),
            ("c", "part_of", 2, "C", ""),
            ("d", "part_of", 2, "C", ""),
            ("Z", "part_of", 2, "C", "a"),  # another gene's symbol
        )
    )
    terms = ez.read_groups(path, NAMED)
    assert dict(zip(terms.names, terms, strict=True)) == {
        "GO:0000001": set("ab"),
        "GO:0000002": set("cd"),
    }
    assert list(ez.read_groups(path, NAMED, "pairs", where="Aspect == C")) == [set("cd")]


@pytest.mark.parametrize(
    ("name", "network", "names"),
    [
        ("subunit-lists.txt", "symbols", ["TFIIIC complex", "TRAPP complex", "OCA4 homodimer"]),
        ("number-and-name.tsv", "orfs", ["TFIIIC", "TRAPP"]),
    ],
)
def test_groups_keep_their_names(name, network, names):
    assert ez.read_groups(FOLDER / name, FOLDER / f"network-{network}.tsv").names == names


def test_rows_are_filtered_after_their_group_is_filled_down(file):
    path = file("set,gene,year\nx,a,1\n,b,2\n,c,2\ny,a,1\n,d,2\n,e,2\n")
    assert list(ez.read_groups(path, NAMED, where="year > 1")) == [set("bc"), set("de")]


@pytest.mark.parametrize(
    "fields", [("Physics", "Applied", "Applied Physics"), ("1 2", "1 3", "2 3")]
)
def test_a_name_with_spaces_is_one_group(file, fields):
    rows = (f"{node},{field}\n" for node, field in zip("abcdef", fields * 2, strict=True))
    assert ez.read_groups(file("name,field\n" + "".join(rows)), NAMED).names == list(fields)


def test_a_vector_must_be_stated(file):
    path, net = file("2\n2\n0\n0\n"), ez.as_network([(0, 1), (1, 2), (2, 3)])
    with pytest.raises(ez.InputError, match="layout='vector'"):
        ez.read_groups(path, net)
    assert list(ez.read_groups(path, net, "vector")) == [{0, 1}, {2, 3}]
    with pytest.raises(ez.InputError, match="each of the 4 nodes"):
        ez.read_groups(file("1 1 0"), net, "vector")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("graph [ node [ id 1 ] ]", "--attribute"),
        ("*Vertices 2\n*Edges\n1 2\n", "--attribute"),
        ("1 0 0\n" * 3 + "0 1 1\n" * 3, "only"),
        ("node,community\n1.0,1\n2.0,1\n3.0,2\n", "labels such as '1.0'"),
    ],
)
def test_other_files_give_no_groups(file, text, cause):
    with pytest.raises(ez.InputError, match=cause):
        ez.read_groups(file(text), NUMBERED)


@pytest.mark.parametrize("name", ["gephi-people.csv", "one-hot.csv", "cytoscape-default.csv"])
@pytest.mark.parametrize("read", [pd.read_csv, pl.scan_csv])
def test_a_frame_reads_as_its_file(name, read):
    path, net = FOLDER / name, FOLDER / "network.txt"
    assert list(ez.read_groups(read(path), net)) == list(ez.read_groups(path, net))


def test_a_frame_may_have_its_nodes_in_the_index():
    frame = pd.read_csv(FOLDER / "several-traits.csv", index_col=0)
    truth = ez.read_groups(frame, FOLDER / "network.txt", group_column="faculty")
    assert truth.names == ["law", "arts", "maths"]


def test_an_attribute_may_list_several_groups(tmp_path):
    graph = nx.path_graph("abcd")
    for node, groups in zip(graph, ([0], [0], [0, 1], [1]), strict=True):
        graph.nodes[node].update(groups=groups, own=node, same=1)
    nx.write_gml(graph, path := tmp_path / "g.gml")
    assert list(ez.attribute_groups(path, "groups")) == [set("abc"), set("cd")]
    for name in ("own", "same"):
        with pytest.raises(ez.InputError, match="gives no groups"):
            ez.attribute_groups(path, name)


def test_gephi_s_node_table_gives_the_groups_of_its_network(file, real):
    net = real("football")
    rows = enumerate(zip(net.labels, net.attributes["value"], strict=True))
    text = "Id,Label,timeset,value\n" + "".join(f"{at},{n},,{v}\n" for at, (n, v) in rows)
    assert list(ez.read_groups(file(text), net)) == list(ez.attribute_groups(net, "value"))


def test_a_program_may_find_little(file):
    for text, sizes in [("a b c\n", [3]), ("a\nb\nc\n", [1, 1, 1])]:
        assert ez.read_groups(file(text), NAMED, "lines").sizes.tolist() == sizes
        assert ez.read_groups(file(text), NAMED, results=True).sizes.tolist() == sizes


def test_labels_with_spaces_among_many_single_nodes(file):
    net = ez.as_network([("A a", "B b"), ("C c", "D d")])
    assert ez.read_groups(file("A a\tB b\nC c\nD d\n"), net, "lines").sizes.tolist() == [2, 1, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((FOLDER / "several-traits.csv").read_text(), "3 columns could give"),
        ((FOLDER / "side-by-side.csv").read_text(), "several columns hold nodes"),
        ("name,department,gender\nArlo,x,m\nBex,x,f\nCato,y,f\nDova,y,m\n", "2 columns"),
        ("name,side,a,b\nArlo,x,1,0\nBex,x,0,0\nCato,y,1,1\nDova,y,0,1\nHux,y,0,0\n", "3 columns"),
        ("Arlo,x,m\nBex,x,f\nCato,y,f\nDova,y,m\n", "2 columns"),
        ("Arlo Bex\nCato Dova\n", "several ways"),
        ("Arlo,x\nBex,x\nCato,x\n", "only one group"),
        ("Id,Label\nArlo,A\nBex,B\nCato,C\n", "single node"),
        ("node,group\nArlo,x\n" + "".join(f"n{i},y\n" for i in range(11)), "only 1 of its 12"),
        ("name,department,cluster\nArlo,x,1\nBex,x,2\nCato,y,2\nDova,y,1\n", "2 columns"),
        ("name,degree\nArlo,3\nBex,2\nCato,3\nDova,2\n", "no column gives"),
        ("Arlo Bex 0.5\nBex Cato 0.25\n", "several ways"),
        ("name,score\nArlo,0.5\nBex,0.5\nCato,0.1\nDova,0.1\n", "no column gives"),
    ],
)
def test_every_piece_of_advice_works(file, capsys, text, cause):
    path, network = file(text, "groups.txt"), FOLDER / "network.txt"
    command = ["compare", str(network), "--truth", str(path), "--methods", "zones", "--json"]
    assert main(command) == 2
    message = capsys.readouterr().err
    assert cause in message
    ways = [line.partition(", pass ")[2] for line in message.splitlines() if "To read" in line]
    assert ways
    for way in ways:
        assert main([*command, *shlex.split(way)]) == 0
        assert json.loads(capsys.readouterr().out)["truth_sizes"]


def test_a_command_s_advice_names_the_option_for_the_groups(tmp_path, capsys):
    with pd.ExcelWriter(tmp_path / "t.xlsx") as book:
        for sheet in ("one", "two"):
            pd.DataFrame({"node": list("abcd"), "group": list("xxyy")}).to_excel(
                book, sheet_name=sheet
            )
    command = ["compare", str(INPUTS / "no-header.csv"), "--truth", str(tmp_path / "t.xlsx")]
    assert main(command) == 2
    assert "--group-member" in capsys.readouterr().err
    assert main([*command, "--group-member", "two", "--methods", "zones"]) == 0


@pytest.mark.parametrize(
    ("network", "name", "groups", "memberships"),
    [
        ("collins2007", "CYC2008_complex.tab.txt.gz", 306, 1369),
        ("TAP_core", "CYC2008_complex.tab.txt.gz", 349, 1246),
        ("collins2007", "gene_association.goa_yeast.1.gaf.gz", 17, 98),
    ],
)
def test_published_complexes_and_terms(data, network, name, groups, memberships):
    truth = ez.read_groups(data / "biology" / name, data / "biology" / f"{network}.txt.gz")
    assert (len(truth), truth.sizes.sum()) == (groups, memberships)


@pytest.mark.parametrize(
    "text",
    [
        "[[1]]\n[1] 1 2\n[3] 3\n\n[[2]]\n[1] 4 5\n",
        '$`1`\n[1] "1" "2" "3"\n\n$right\n[1] "4" "5"\n',
        ',0\n0,"[1, 2, 3]"\n1,"[4, 5]"\n',
        "Cluster 1\n1 2 3\nCluster 2\n4 5\n",
        "left=1,2,3\nright=4,5\n",
        "1:1 2 3\n2:4 5\n",
    ],
)
def test_what_stands_before_the_members_is_no_member(file, text):
    net = ez.read_network(file("1 2\n2 3\n3 4\n4 5\n"))
    assert ez.read_groups(file(text, "groups.txt"), net).to_lists() == [list("123"), list("45")]


@pytest.mark.parametrize(
    "groups",
    [
        {"name": list("abcd"), "club": [1, 1, 2, 2]},
        {node: {"club": club} for node, club in zip("abcd", "xxyy", strict=True)},
    ],
)
def test_dictionaries_of_columns_and_of_attributes(groups):
    assert ez.as_cover(nx.path_graph("abcd"), groups).to_lists() == [list("ab"), list("cd")]


@pytest.mark.parametrize("name", ["", "c{} "])
def test_a_group_s_size_is_no_member(file, name):
    lines = [name.format(at) + line for at, line in enumerate(["3 1 5 6", "2 7 8", "2 4 9"])]
    assert ez.read_groups(file("\n".join(lines)), NUMBERED).sizes.tolist() == [3, 2, 2]


@pytest.mark.parametrize("count", ["2", f"{NUMBERED.n_nodes} 2"])
def test_a_first_line_that_counts_the_groups_is_a_question(file, count):
    path = file(f"{count}\n1 5 6\n4 7 8 9\n")
    with pytest.raises(ez.InputError, match="may count the groups") as error:
        ez.read_groups(path, NUMBERED)
    assert "layout='lines', header=True" in str(error.value)
    assert ez.read_groups(path, NUMBERED, "lines", header=True).sizes.tolist() == [3, 4]
    assert len(ez.read_groups(path, NUMBERED, "lines")) == 3
