"""Whole runs of small studies."""

import gzip
import shutil
import sys
from pathlib import Path

import pytest

from egozones.study import ROOT
from tests.workflow.conftest import EDGES, OWN

ZONES = "results/lab/tables/zones.tsv"
BAD = {"name": "=bad", "path": "bad.txt"}


def test_a_missing_dataset_is_marked_named_and_tried_again(lab, server):
    dataset = {"file": "n.gz", "addresses": [server.url], "nodes": 9, "edges": 12}
    networks = "karate", "anobii", {"name": "late", "dataset": dataset}
    lab.environment["EGOZONES_MIRROR"] = server.url
    lab.configure(*networks)
    assert f"late (missing): {server.url}/n.gz: HTTP 404" in lab.run().stdout
    assert lab.table("zones").status.tolist() == ["ok", "missing", "missing"]
    assert lab.table("zones").zones["karate"] == 31
    assert not (lab.results / "networks/late").exists()

    server.replies["/n.gz"] = [403]
    again = lab.run()
    assert again.jobs == []
    assert "HTTP 403" in again.stdout

    lab.configure(*networks, strict=True)
    assert "no result for late." in lab.run(succeeds=False).stdout

    server.replies["/n.gz"] = [gzip.compress(EDGES.encode())]
    assert lab.run(ZONES).jobs.count("analyse_network") == 1
    assert lab.table("zones").zones["late"] == 7


def test_a_url_is_revalidated_and_its_copy_used_if_the_server_fails(lab, server):
    summary = "results/lab/networks/web/summary.json"
    server.replies["/n.txt"] = [EDGES.encode()]
    lab.configure({"name": "web", "path": f"{server.url}/n.txt"})
    lab.run(summary)
    assert (lab.run(summary).jobs, server.unchanged) == ([], 1)

    server.replies["/n.txt"] = [404]
    kept = lab.run(summary)
    assert kept.jobs == []
    assert "HTTP 404; using the copy kept in resources/downloads/" in kept.stdout

    for extra, forget in (("9 10\n", False), ("9 10\n10 11\n", True)):
        server.replies["/n.txt"] = [(EDGES + extra).encode()]
        if forget:
            shutil.rmtree(lab.folder / "resources")
        lab.run(summary)
        assert lab.summary("web")["edges"] == 12 + extra.count("\n")


def test_an_output_asked_for_alone_fails_only_if_its_network_is_faulty(lab):
    (lab.folder / "bad.txt").write_text("a b -1\n")
    lab.configure(OWN, BAD)
    for target in ("results/lab/networks/=bad/zones.tsv", ZONES):
        assert lab.run(target, succeeds=False).stdout.count("is negative") == 1
    assert "No rule to produce" in lab.run("results/lab/absent.tsv", succeeds=False).stdout
    assert not (lab.results / "networks/=bad/zones.tsv").exists()
    assert lab.run("results/lab/networks/own/zones.tsv").jobs == ["write_zones"]


def test_the_workflow_passes_snakemake_s_lint(lab):
    assert "good condition" in lab.run("--lint").stdout


def test_options_may_precede_the_study_and_a_folder_may_be_named_default(lab):
    lab.configure(OWN)
    (lab.folder / "default").mkdir()
    planned = lab.run(command=[sys.executable, "-m", "egozones", "run", "-n", "lab.yaml"])
    assert "analyse_network" in planned.jobs
    assert not (lab.folder / "results").exists()


@pytest.mark.parametrize(
    "action", ['shell: "cp {input} {output}"', 'run: shell("cp {input} {output}")']
)
def test_the_workflow_as_a_module_behind_another_rule(lab, action):
    """Beside a rule with a `run` of its own, each job has a Snakemake to itself."""
    text = (ROOT / "docs/configuration.md").read_text().split("```python\n")[1].split("```")[0]
    making = f'rule make:\n    input: "own.txt"\n    output: "edges.txt"\n    {action}\n'
    (lab.folder / "Snakefile").write_text(text + making)
    command = [sys.executable, "-m", "snakemake", "--cores", "2"]
    whole = action.startswith("shell")
    lab.run(command=command + ["count.txt"] * (not whole))
    assert (lab.folder / "count.txt").read_text().strip() == "8"
    assert not (lab.folder / "results").exists()
    if whole:
        assert (lab.folder / "groups/results/lab/report.html").exists()
        assert lab.run(command=command).jobs == []
        (lab.folder / "own.txt").write_text(EDGES + "10 11\n")
        lab.run(command=[*command, "count.txt"])
        assert (lab.folder / "count.txt").read_text().strip() == "9"


def test_the_worked_example_gives_the_same_tables_on_any_number_of_cores(lab):
    lab.results, config = lab.folder / "results/example", str(ROOT / "config/example/study.yaml")
    assert len(lab.run(config, "--cores", "2").stdout.splitlines()) < 6
    tables = lab.files()
    assert lab.table("methods").loc["proteins"].method.tolist() == [
        "communities",
        "zones",
        "cliques, k = 3",
        "Louvain",
    ]
    assert "communities on proteins" in (lab.results / "report.html").read_text()
    assert (
        "P18\ttransport" in (lab.results / "networks/proteins/cliques/predictions.tsv").read_text()
    )
    assert 'href="networks/co-authors/explore.html"' in (lab.results / "report.html").read_text()
    for path, content in lab.files("*").items():
        assert str(ROOT).encode() not in content, path
        assert str(lab.folder).encode() not in content, path
    lab.run(config, "--report", "snakemake.html")
    assert "proteins_around1.png" in (lab.folder / "snakemake.html").read_text()
    shutil.rmtree(lab.results)
    lab.run(config, "--cores", "1", "--until", "write_table", "write_communities")
    assert {} != lab.files() and lab.files().items() <= tables.items()


def test_awkward_names_a_url_and_a_bad_file_beside_them(lab, server):
    name = """../<b>"it's" $(touch x) {a} & 50%"""
    server.replies["/my%20net.txt?key=secret"] = [b"$x$ =1+1\n$x$ <script>\n"]
    (lab.folder / "bad.txt").write_text("a b -1\n")
    lab.configure({"name": name, "path": f"{server.url}/my%20net.txt?key=secret"}, BAD)
    config = lab.folder / "lab.yaml"
    config.write_bytes(config.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert "=bad (failed): bad.txt: line 1: the weight -1" in lab.run(succeeds=False).stdout
    assert lab.table("zones").status.to_dict() == {name: "ok", "'=bad": "failed"}
    assert len(list((lab.results / "networks").iterdir())) == 1
    assert not list(lab.folder.rglob("x"))
    assert '<b>"' not in (lab.results / "report.html").read_text()
    assert not any(b"secret" in content for content in lab.files("*").values())


def test_faulty_known_groups_cost_only_what_is_made_of_them(lab):
    (lab.folder / "truth.txt").write_text("x y z\nu v w\n")
    lab.configure({**OWN, "ground_truth": "truth.txt", "annotations": "truth.txt", "sweep": [0.5]})
    output = lab.run(succeeds=False).stdout
    assert "own, known groups (failed): truth.txt" in output
    assert "own (failed)" not in output
    statuses = [lab.table(stem).status["own"] for stem in ("zones", "ground_truth", "methods")]
    assert statuses == ["ok", "failed", "failed"]
    written = {path.name for path in lab.files("networks/own/*")}
    tables = {"zones.tsv", "nodes.tsv", "memberships.tsv", "summary.json"}
    assert written == tables | {"map.png", "map.pdf", "explore.html"}
    assert "Its known groups could not be read" in (lab.results / "report.html").read_text()


def test_python_may_lie_in_a_folder_with_a_space(lab):
    (lab.folder / "My Projects").symlink_to(sys.prefix)
    lab.configure(OWN)
    python = lab.folder / "My Projects" / Path(sys.executable).relative_to(sys.prefix)
    lab.run(command=[python, *lab.command(ZONES)[1:]])
    assert lab.table("zones").zones["own"] == 7
