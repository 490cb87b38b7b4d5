"""What the methods' commands say and write about their groups."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import egozones as ez
from egozones.cli import find, main
from egozones.study import ROOT

NETWORK = "string_interactions.tsv"
KNOWN = {"annotations": "functions.gmt", "ontology": "functions.obo", "nodes": "proteins.csv"}
KNOWN |= {"hits": "hits.txt"}
OPTIONS = [f"--{name}={path}" for name, path in KNOWN.items()]


@pytest.fixture(autouse=True)
def example(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "config/example", tmp_path / "example"))


def table(name):
    return pd.read_csv(f"out/{name}.tsv", sep="\t")


def test_the_table_is_the_library_s_and_the_printout_leads_with_the_hits(capsys):
    assert main(["leiden", NETWORK, *OPTIONS, "--support", "--seed", "2", "--out", "out"]) == 0
    found, support = ez.leiden_communities(NETWORK, 2), ez.support(NETWORK, "leiden", seed=2)
    expected, written = ez.describe(found, support=support, **KNOWN), table("communities")
    assert list(written) == list(expected)
    assert written["name"].tolist() == expected["name"].tolist()
    assert written.support.tolist() == pytest.approx(expected.support.tolist())
    for column in ("members", "member_labels"):
        assert written[column].str.split("; ").tolist() == expected[column].tolist()
    assert list(table("nodes"))[:5] == ["node", "degree", "membership", "label", "hit"]
    printed = capsys.readouterr()
    assert printed.out.split("hits_q  name\n")[1].splitlines()[0].endswith("repair  [term]")
    assert "24 of 24 nodes matched" in printed.err


def test_each_k_has_its_own_support_at_the_chosen_threshold():
    words = ["cliques", NETWORK, "-k", "3-4", "--min-weight", "auto", "--support", "--out", "out"]
    assert main(words) == 0
    for k in (3, 4):
        expected = ez.support(NETWORK, "cliques", k=k, min_weight="auto").support.tolist()
        assert table(f"k{k}/communities").support.tolist() == pytest.approx(expected)


def test_every_file_is_written_without_groups():
    words = ["cliques", NETWORK, "-k", "12", *OPTIONS, "--support", "--out", "out"]
    assert main([*words, "--export", "cx2", "vosviewer"]) == 0
    assert table("communities").empty and table("terms").empty
    assert Path("out/map.pdf").exists()


def test_the_walk_through_s_predictions():
    words = ["cliques", NETWORK, "-k", "3", "--min-weight", "auto", "--out", "out"]
    assert main([*words, "--annotations", "functions.gmt"]) == 0
    predicted = dict(table("predictions")[["node", "term"]].values)
    assert {"P18": "transport", "P24": "splicing"}.items() <= predicted.items()


def test_members_stay_text():
    Path("n.txt").write_text("=a\t=b\n=b\t=c\n=a\t=c\n")
    assert main(["leiden", "n.txt", "--out", "out"]) == 0
    assert table("communities")[["name", "members"]].values.tolist() == [
        ["'=a · =b", "'=a; =b; =c"]
    ]


@pytest.mark.parametrize(
    ("words", "named"),
    [([], False), (["--names"], True), (["--hits", "hits.txt", "--nodes", "proteins.csv"], True)],
)
def test_very_many_zones_are_named_on_request(words, named, monkeypatch, capsys):
    monkeypatch.setattr(find, "UNASKED_ZONES", 3)
    assert main(["zones", NETWORK, *words, "--out", "out"]) == 0
    assert ("name" in table("zones")) == Path("out/map.png").exists() == named
    assert ("only with --names" in capsys.readouterr().out) != named


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--colour", "sise"], "--colour sise: no such column"),
        (["--ontology", "functions.obo"], "--ontology needs --annotations"),
        (["--annotations", "hits.txt", "--nodes", "proteins.csv"], "pass it as --hits"),
    ],
)
def test_a_refusal_writes_nothing(words, message, capsys):
    assert main(["leiden", NETWORK, *words, "--out", "out"]) == 2
    assert message in capsys.readouterr().err
    assert not list(Path().glob("out/*"))


def test_a_table_of_nodes_is_never_replaced(capsys):
    shutil.copy("proteins.csv", "nodes.tsv")
    assert main(["leiden", NETWORK, "--nodes", "nodes.tsv", "--out", ".", "--force"]) == 2
    assert "is an input" in capsys.readouterr().err
