"""Whole runs of small studies."""

import gzip
import shutil
import sys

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
    assert lab.run(ZONES).jobs.count("measure_zones") == 1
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
    assert not (lab.results / "networks/=bad/zones.tsv").exists()
    assert lab.run("results/lab/networks/own/zones.tsv").jobs == ["write_zones"]


def test_the_workflow_passes_snakemake_s_lint(lab):
    assert "good condition" in lab.run("--lint").stdout


def test_options_may_precede_the_study_and_a_folder_may_be_named_default(lab):
    lab.configure(OWN)
    (lab.folder / "default").mkdir()
    planned = lab.run(command=[sys.executable, "-m", "egozones", "run", "-n", "lab.yaml"])
    assert "measure_zones" in planned.jobs
    assert not (lab.folder / "results").exists()


def test_the_workflow_as_a_module_under_a_prefix(lab):
    text = (ROOT / "docs/configuration.md").read_text()
    (lab.folder / "Snakefile").write_text(text.split("```python\n")[1].split("```")[0])
    shutil.copy(lab.folder / "own.txt", lab.folder / "edges.txt")
    command = [sys.executable, "-m", "snakemake", "--cores", "2"]
    lab.run(command=command)
    assert (lab.folder / "count.txt").read_text().strip() == "8"
    assert (lab.folder / "groups/results/lab/report.html").exists()
    assert not (lab.folder / "results").exists()
    assert lab.run(command=command).jobs == []


def test_the_worked_example_gives_the_same_tables_on_any_number_of_cores(lab):
    lab.results, config = lab.folder / "results/example", str(ROOT / "config/example/study.yaml")
    assert len(lab.run(config, "--cores", "2").stdout.splitlines()) < 6
    tables = lab.files()
    assert lab.table("methods").loc["proteins"].method.tolist()[:3] == [
        "zones",
        "cliques, k = 3",
        "Louvain",
    ]
    assert "P18\ttransport" in (lab.results / "networks/proteins/predictions.tsv").read_text()
    assert 'href="networks/co-authors/explore.html"' in (lab.results / "report.html").read_text()
    for path, content in lab.files("*").items():
        assert str(ROOT).encode() not in content, path
        assert str(lab.folder).encode() not in content, path
    lab.run(config, "--report", "snakemake.html")
    assert "proteins_around1.png" in (lab.folder / "snakemake.html").read_text()
    shutil.rmtree(lab.results)
    lab.run(config, "--cores", "1", "--until", "write_tables")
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


def test_small_networks_share_jobs_and_get_the_same_results(lab):
    (lab.folder / "bad.txt").write_text("a b -1\n")
    lab.configure(*({**OWN, "name": f"n{number}"} for number in range(7)), BAD, cliques=3)
    assert "measure_zones" not in lab.run(succeeds=False).jobs
    assert lab.table("zones").status.tolist() == ["ok"] * 7 + ["failed"]
    shared = lab.files()
    stamp = (lab.results / "networks/n1/zones.tsv").stat().st_mtime_ns

    shutil.rmtree(lab.results / "work/n0")
    shutil.rmtree(lab.results / "networks/n0")
    alone = (f"results/lab/networks/n0/{name}.tsv" for name in ("zones", "communities"))
    assert "run_batch" not in lab.run(*alone).jobs
    assert lab.files("networks/*/*.tsv").items() <= shared.items()

    lab.run(succeeds=False)
    assert lab.files() == shared
    assert (lab.results / "networks/n0/explore.html").exists()
    assert (lab.results / "networks/n1/zones.tsv").stat().st_mtime_ns == stamp
