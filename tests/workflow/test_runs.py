"""Whole runs of small studies."""

import gzip
import json
import os
import shutil

from tests.graphs import FIGURE_1
from workflow import ROOT

EDGES = "".join(f"{x} {y}\n" for x, y in FIGURE_1)
OWN = {"name": "own", "path": "own.txt"}


def test_a_missing_dataset_is_marked_named_and_tried_again(lab, server):
    dataset = {"file": "n.gz", "addresses": [server.url], "nodes": 9, "edges": 12}
    networks = "karate", "anobii", {"name": "late", "dataset": dataset}
    lab.environment["EGOZONES_MIRROR"] = server.url
    lab.configure(*networks)
    assert f"late (missing): {server.url}/n.gz: HTTP 404" in lab.run().stdout
    assert lab.table("zones").status.tolist() == ["ok", "missing", "missing"]
    assert lab.table("zones").zones["karate"] == 31

    server.replies["/n.gz"] = [403]
    again = lab.run()
    assert again.jobs == []
    assert "HTTP 403" in again.stdout

    lab.configure(*networks, strict=True)
    assert "no result for late." in lab.run(succeeds=False).stdout

    server.replies["/n.gz"] = [gzip.compress(EDGES.encode())]
    assert lab.run().jobs.count("analyse") == 1
    assert lab.table("zones").zones["late"] == 7


def test_a_change_reruns_what_depends_on_it_and_only_that(lab):
    checkout = lab.folder / "checkout"
    for part in ("egozones", "workflow", "config", "profiles"):
        shutil.copytree(ROOT / part, checkout / part)
    shutil.copy(ROOT / "Snakefile", checkout)
    lab.environment["PYTHONPATH"] = str(checkout)
    own = lab.folder / "own.txt"
    own.write_text(EDGES)
    lab.configure("karate", OWN)
    lab.run()

    def planned():
        jobs = lab.run("--dry-run").jobs
        stages = ("read", "retrieve"), ("louvain",), ("analyse",), ("tabulate",)
        return [sum(map(jobs.count, rules)) for rules in stages]

    own.touch()
    assert planned() == [0, 0, 0, 0]
    for module, expected in (
        ("egozones/kernels/zones.py", [0, 0, 2, 1]),
        ("egozones/io/gml.py", [2, 2, 2, 1]),
        ("egozones/cli/info.py", [0, 0, 0, 0]),
        ("egozones/plot/charts.py", [0, 0, 0, 0]),
        ("workflow/tables.py", [0, 0, 0, 1]),
    ):
        code = (checkout / module).read_text()
        (checkout / module).write_text(code + "CHANGED = True\n")
        assert planned() == expected, module
        (checkout / module).write_text(code)
    lab.configure("karate", OWN, threshold=0.4)
    assert planned() == [0, 0, 2, 1]
    lab.configure("karate", OWN, "lesmis")
    assert planned() == [1, 1, 1, 1]

    lab.configure("karate", OWN)
    own.write_text(EDGES + "9 10\n")
    os.utime(own, (0, 0))  # as when an older version is restored
    assert lab.run().jobs.count("analyse") == 1
    assert json.loads((lab.results / "networks/own/summary.json").read_text())["nodes"] == 10

    (lab.results / "networks/karate/my notes.txt").touch()
    lab.configure(OWN)
    assert "analyse" not in lab.run().jobs
    assert [path.name for path in (lab.results / "networks/karate").iterdir()] == ["my notes.txt"]
    assert not list(lab.results.glob("figures/karate*"))


def test_the_workflow_passes_snakemake_s_lint(lab):
    assert "good condition" in lab.run("--lint").stdout


def test_the_worked_example_gives_the_same_tables_on_any_number_of_cores(lab):
    lab.results, config = (
        lab.folder / "results" / "example",
        str(ROOT / "config/example/study.yaml"),
    )
    lab.run(config, "--cores", "2")
    tables = {path: path.read_bytes() for path in lab.results.rglob("*.tsv")}
    assert lab.table("methods").loc["proteins"].method.tolist() == [
        "zones",
        "cliques, k = 3",
        "Louvain",
    ]
    assert "P18\ttransport" in (lab.results / "networks/proteins/predictions.tsv").read_text()
    assert 'href="networks/co-authors/explore.html"' in (lab.results / "report.html").read_text()
    lab.run(config, "--report", "snakemake.html")
    assert "proteins_around1.png" in (lab.folder / "snakemake.html").read_text()
    shutil.rmtree(lab.results)
    lab.run(config, "--cores", "1", "--until", "tabulate", "predict")
    assert tables == {path: path.read_bytes() for path in tables}


def test_awkward_names_a_url_and_a_bad_file_beside_them(lab, server):
    name, bad = """../<b>"it's" $(touch x) {a} & 50%""", {"name": "=bad", "path": "bad.txt"}
    server.replies["/my%20net.txt?key=secret"] = [b"$x$ =1+1\n$x$ <script>\n"]
    (lab.folder / "bad.txt").write_text("a b -1\n")
    lab.configure({"name": name, "path": f"{server.url}/my%20net.txt?key=secret"}, bad)
    config = lab.folder / "lab.yaml"
    config.write_bytes(config.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert "line 1: the weight -1 is negative" in lab.run(succeeds=False).stdout
    assert lab.table("zones").status.to_dict() == {name: "ok", "'=bad": "failed"}
    assert len(list((lab.results / "networks").iterdir())) == 2
    assert not list(lab.folder.rglob("x"))
    report = (lab.results / "report.html").read_text()
    assert "<b>" not in report
    assert "secret" not in report
