"""The awkward files in tests/inputs, and files as others publish them."""

import csv
import json
from pathlib import Path

import pytest

from egozones.cli import main

INPUTS = Path(__file__).parents[1] / "inputs"
EXPECTED = [
    row | {"file": f"{folder}/{row['file']}"}
    for folder in (".", "tables", "bibliographies", "exports", "formats")
    for row in csv.DictReader(
        (INPUTS / folder / "expected.tsv").read_text().splitlines(), delimiter="\t"
    )
]
REFUSED = ("adjlist", "multiline", "tuple", "graphml", "two-mode", "--source 2 --target 3")


def info(capsys, path, *options):
    assert main(["info", str(path), "--json", *options]) == 0
    summary = json.loads(capsys.readouterr().out)
    return summary["nodes"], summary["edges"], pytest.approx(summary["total_weight"])


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_awkward_files(row, capsys):
    path, options = INPUTS / row["file"], row["options"].split()
    if row["nodes"] and row["or_error_naming"] not in REFUSED:
        expected = int(row["nodes"]), int(row["edges"]), float(row["total_weight"])
        assert info(capsys, path, *options) == expected
    else:
        assert main(["info", str(path), *options]) == 2
        message = capsys.readouterr().err
        assert row["or_error_naming"] in message.lower()
        assert path.name in message


@pytest.mark.parametrize(("counting", "total"), [("full", 12), ("fractional", 6.5)])
def test_papers_and_authors(capsys, counting, total):
    path = INPUTS / "other" / "paper-author.csv"
    assert info(capsys, path, "--two-mode", counting) == (10, 12, total)
    assert info(capsys, path, "--two-mode", counting, "--max-authors", "3")[:2] == (10, 6)
    assert main(["info", str(path)]) == 2
    assert "--two-mode" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "options", "counts"),
    [
        ("airlines.graphml", [], (235, 1297)),
        ("diseasome.gexf.gz", [], (1419, 2738)),
        ("USAir97.net", [], (332, 2126)),
        ("asoiaf-all-edges.csv", [], (796, 2823)),
        ("galFiltered.sif", [], (330, 358)),
        ("string_interactions.tsv", [], (68, 891)),
        ("co_exp_result.xlsx", ["--unweighted"], (197, 1122)),
        ("co_exp_result.xlsx", ["--min-weight", "0"], (197, 1122 - 135)),
        ("bio-dmela.mtx.gz", [], (7393, 25569)),
        ("email-Eu-core.txt.gz", ["--directed", "merge"], (1005, 16064, 16064)),
    ],
)
def test_published_files(data, capsys, name, options, counts):
    assert info(capsys, data / "other" / name, *options)[: len(counts)] == counts
