import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from egozones.cli import main

INPUTS = Path(__file__).parent / "inputs"
CLEAN = str(INPUTS / "clean.txt")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "egozones", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "zones" in done.stdout
    assert not any(name in done.stderr for name in ("numba", "numpy", "polars"))


def test_json_is_alone_on_standard_output(capsys):
    assert main(["zones", str(INPUTS / "loops.txt"), "--json"]) == 0
    out, err = capsys.readouterr()
    expected = {"nodes": 9, "edges": 12, "total_weight": 12, "zones": 7, "max_zone": 7}
    assert json.loads(out).items() >= {**expected, "net_dep": 11 / 12}.items()
    assert "dropped 2 loops" in err


def test_out_writes_the_tables(tmp_path):
    assert main(["zones", CLEAN, "--out", str(tmp_path / "new")]) == 0
    rows = pd.read_csv(tmp_path / "new" / "memberships.tsv", sep="\t")
    assert rows.query("zone == 0").set_index("node").role.to_dict() == {1: "ego", 4: "liaison"}
    assert len(pd.read_csv(tmp_path / "new" / "nodes.tsv", sep="\t")) == 9


def test_no_output_replaces_the_input(file, capsys):
    path = file("a b\nb c\n", "nodes.tsv")
    assert main(["zones", str(path), "--out", str(path.parent)]) == 2
    assert path.read_text() == "a b\nb c\n"
    assert "is an input" in capsys.readouterr().err


def test_formulas_stay_text(file, tmp_path):
    main(["zones", str(file("=1+1,@a\n@a,-5\n-5,+x\n")), "--out", str(tmp_path)])
    nodes = pd.read_csv(tmp_path / "nodes.tsv", sep="\t").node
    assert set(nodes) == {"'=1+1", "'@a", "-5", "'+x"}


@pytest.mark.parametrize(
    "words",
    [
        ["info", "absent.txt"],
        ["info", str(INPUTS)],
        ["zones", CLEAN, "--threshold", "2"],
        ["zones", CLEAN, "--out", CLEAN],
        ["run", "absent.yaml"],
    ],
)
def test_bad_input_exits_with_2_and_a_message(words, capsys):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert "egozones: " in err


def test_cliques(tmp_path, file, capsys):
    terms = file("low\t\t1\t2\t3\t4\t5\t6\nhigh\t\t8\t9\n", "terms.gmt")
    extras = [
        "--around",
        "7",
        "--scan",
        "--statistics",
        "--annotations",
        str(terms),
        "--fdr",
        "0.5",
    ]
    assert main(["cliques", CLEAN, "-k", "3-4", "--json", "--out", str(tmp_path), *extras]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert [each["communities"] for each in summary["by_k"]] == [2, 1]
    assert pd.read_csv(tmp_path / "scan.tsv", sep="\t").largest.tolist() == [4, 4]
    assert pd.read_csv(tmp_path / "k3" / "predictions.tsv", sep="\t").term.tolist() == ["high"]
    assert (tmp_path / "k3" / "around.png").read_bytes().startswith(b"\x89PNG")


def test_a_threshold_settles_negative_weights(capsys):
    path = str(INPUTS / "negative-weight.txt")
    assert main(["cliques", path, "-k", "3", "--min-weight", "5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= {"edges": 7, "communities": 2}.items()


def test_explain(capsys):
    assert main(["explain", CLEAN, "7", "-k", "3", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["zone"] == {
        "ego": ["7"],
        "inner": list("5689"),
        "liaison": ["4"],
        "co-liaison": [],
    }
    assert found["communities"] == [list("4567"), list("789")]
    assert found["neighbours"][-1] == {"node": "4", "on": 0.4, "of": 1 / 3, "relation": "neither"}
    assert {row["ego"] for row in found["roles"]} == {"4", "5", "8"}
    assert main(["explain", CLEAN, "7"]) == 0
    assert "7 is strongly prominent" in capsys.readouterr().out


def test_explain_suggests_the_nearest_names(capsys):
    assert main(["explain", str(INPUTS / "names-with-spaces.tsv"), "unit d"]) == 2
    assert "Nearest: 'Unit D'" in capsys.readouterr().err


def test_compare(capsys, tmp_path):
    truth = str(INPUTS / "other" / "truth-lfr.dat")
    assert main(["compare", CLEAN, "--truth", truth, "--json", "--out", str(tmp_path)]) == 0
    methods = json.loads(capsys.readouterr().out)["methods"]
    assert [row["mcc"] == 1 for row in methods[:3]] == [True, False, False]
    assert pd.read_csv(tmp_path / "matches_zones.tsv", sep="\t").shared.tolist() == [7, 6]


def test_the_page_does_not_replace_the_input(file):
    path = str(file("a b\n"))
    assert main(["explore", path, "--out", path]) == 2
