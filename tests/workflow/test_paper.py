"""The paper's study, and the rules by which its claims are judged."""

import shutil
import subprocess

import pandas as pd
import pytest

import egozones as ez
from egozones.paper.teaching import FIGURE_4
from egozones.paper.verdicts import Claim
from egozones.study.tables.typeset import Typeset


def test_the_whole_paper_is_made_from_an_empty_mirror(lab):
    output = lab.run().stdout
    assert "com-dblp (missing)" in output
    assert len(output.splitlines()) <= 40
    lab.results = lab.folder / "results" / "paper"
    for folder, count, suffixes in (("table", 18, "tsv md tex"), ("figure", 26, "pdf png")):
        for suffix in suffixes.split():
            stems = sorted(
                path.stem.split("_")[0]
                for path in lab.results.glob(f"{folder}s/{folder}*.{suffix}")
            )
            assert stems == [f"{folder}{number:02}" for number in range(1, count + 1)]
    assert lab.table("table05").max_overlap[["karate", "lesmis"]].tolist() == [7, 16]
    assert lab.table("table11").status.value_counts().to_dict() == {"missing": 16, "ok": 2}
    claims = pd.read_csv(lab.results / "reproduction.tsv", sep="\t").set_index("claim").verdict
    assert len(claims) >= 60
    assert claims["karate: largest overlap"] == "reproduced"
    assert claims["Karate zones nested in overlaps"] == "differs"
    assert claims["power: mean degree"] == "no data"
    assert lab.run().jobs == []


@pytest.mark.parametrize(
    ("published", "values", "verdict"),
    [
        ("4.218", [4.2186], "reproduced"),
        ("4.219", [4.2186], "reproduced"),
        ("4.217", [4.2186], "differs"),
        ("7", [8], "differs"),
        ("0.50", [0.47, 0.49, 0.52, 0.53], "within spread"),
        ("0.60", [0.47, 0.49, 0.52, 0.53], "differs"),
        (None, [(True, "")] * 2, "reproduced"),
        (None, [(False, ""), (True, "")], "within spread"),
        (None, [(False, "")] * 2, "differs"),
    ],
)
def test_verdicts(published, values, verdict):
    assert Claim("", "", published, lambda value: value).judge(values)["verdict"] == verdict


def test_figure_4_has_the_roles_in_its_caption():
    zones = ez.ego_zones(FIGURE_4)
    zone, nodes = zones.zone_of("Ego"), zones.node_table().set_index("node")
    assert (zone.liaisons, zone.co_liaisons) == ({"Liaison"}, {"Co-liaison 1", "Co-liaison 2"})
    assert (len(zone.inner), len(nodes) - len(zone)) == (5, 4)
    assert nodes.ow_indep["Liaison"] == nodes.degree["Liaison"]
    weak = nodes.index[nodes.prominency_type == "weakly prominent"]
    assert set(weak) == {"Ego", "Co-liaison 1", "Co-liaison 2", "a"}


AWKWARD = ["a_b & 50%", "$x$", "<script>", r"\input{x} #~^", "[a|b]", "Zoë 网络"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
@pytest.mark.parametrize("document", ["table", "paper"])
def test_latex_compiles_alone_and_within_a_document(tmp_path, document):
    table = Typeset("T", "MCC > 0.9", ["Network", "Share, %"], [[name, "–"] for name in AWKWARD])
    (tmp_path / "table.tex").write_text(table.latex())
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\begin{document}\input{table}\newpage More.\end{document}"
    )
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", document]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert {"table": b"(1 page", "paper": b"(2 pages"}[document] in done.stdout


def test_markdown_keeps_text_as_text():
    text = Typeset("T", "", ["Network"], [[name] for name in AWKWARD]).markdown()
    assert all(
        part in text for part in (r"a\_b &amp; 50%", r"\$x\$", "&lt;script&gt;", r"\[a\|b\]")
    )
