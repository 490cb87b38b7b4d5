from pathlib import Path

import pandas as pd
import pytest

import egozones as ez

INPUTS = Path(__file__).parents[1] / "inputs"
NUMBERED, NAMED = (ez.read_network(INPUTS / name) for name in ("clean.txt", "no-header.csv"))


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
    ],
)
def test_named_layouts(file, text, name):
    assert list(ez.read_groups(file(text, name), NAMED)) == [set("abc"), set("cd")]


def test_a_workbook(tmp_path):
    pd.DataFrame({"node": [1, 2, 9], "group": [1, 1, 2]}).to_excel(tmp_path / "t.xlsx")
    assert list(ez.read_groups(tmp_path / "t.xlsx", NUMBERED)) == [{"1", "2"}, {"9"}]


def test_a_partition_follows_its_pajek_file_s_order(file):
    net = ez.read_network(file('*Vertices 3\n1 "z"\n2 "a"\n3 "m"\n*Edges\n1 2\n'))
    assert set(ez.read_groups(file("*Vertices 3\n1\n2\n1\n", "t"), net)) == {
        frozenset("zm"),
        frozenset("a"),
    }


def test_pairs_of_numbers_need_a_layout(file):
    path = file("1 2\n3 2\n5 6\n")
    with pytest.raises(ez.InputError, match="--layout"):
        ez.read_groups(path, NUMBERED)
    assert [len(ez.read_groups(path, NUMBERED, layout)) for layout in ("lines", "pairs")] == [3, 2]


def test_published_groups(data, real):
    net = ez.read_network(data / "other" / "email-Eu-core.txt.gz")
    assert len(ez.read_groups(data / "other" / "email-Eu-core-department-labels.txt", net)) == 42
    assert len(ez.attribute_groups(real("football"), "value")) == 12
    amazon = data / "mirror" / "com-amazon.top5000.cmty.txt.gz"
    assert len(ez.read_groups(amazon, real("com-amazon"))) == 5000
