"""Valid but unusual files of the graph formats."""

import csv
from pathlib import Path

import pytest

import egozones as ez

FOLDER = Path(__file__).parents[1] / "inputs" / "formats"
EXPECTED = list(csv.DictReader((FOLDER / "expected.tsv").read_text().splitlines(), delimiter="\t"))


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_unusual_files(row):
    if not row["nodes"]:
        with pytest.raises(ez.InputError, match=row["or_error_naming"]):
            ez.read_network(FOLDER / row["file"])
        return
    net = ez.read_network(FOLDER / row["file"])
    expected = [float(row[name]) for name in ("nodes", "edges", "total_weight")]
    assert [net.n_nodes, net.n_edges, net.total_weight] == pytest.approx(expected)


@pytest.mark.parametrize("entry", ["2 1 2,5", "2 1 2.5.1", "2 1.5 3", "2 1 7kg"])
def test_matrix_market_cuts_no_number_short(file, entry):
    with pytest.raises(ez.InputError, match=r"line 3.*number"):
        ez.read_network(file(f"%%MatrixMarket matrix coordinate real general\n2 2 1\n{entry}\n"))


def test_a_pattern_with_values_needs_a_decision(file):
    text = "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1 +2.5D+02\n"
    with pytest.raises(ez.InputError, match=r"'real'.*unweighted=True"):
        ez.read_network(file(text))
    assert ez.read_network(file(text), unweighted=True).total_weight == 1
    assert ez.read_network(file(text.replace("pattern", "real"))).total_weight == 250
