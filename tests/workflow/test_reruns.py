"""What runs again after a change, and what becomes of the earlier results."""

import json
import os
import shutil
import tarfile
from pathlib import Path

import pandas as pd
import pytest

from egozones.cli import main
from egozones.study import ROOT
from egozones.workflow import settings
from tests.workflow.conftest import EDGES, OWN

SUMMARY = "results/lab/networks/own/summary.json"
RULES = "read_network", "find_cover", "analyse_network", "write_zones"


def test_a_change_reruns_what_depends_on_it(lab):
    checkout = lab.folder / "checkout"
    for part in ("egozones", "workflow", "config", "profiles"):
        shutil.copytree(ROOT / part, checkout / part, ignore=shutil.ignore_patterns("*.nb[ic]"))
    shutil.copy(ROOT / "Snakefile", checkout)
    lab.environment["PYTHONPATH"] = str(checkout)
    (lab.folder / "truth.txt").write_text("1 2 3 4\n5 6 7 8 9\n")
    known = {**OWN, "ground_truth": "truth.txt"}
    lab.configure(known)
    lab.run(SUMMARY)
    before = lab.files("*")

    def planned():
        jobs = lab.run("--dry-run", SUMMARY).jobs
        return [jobs.count(rule) for rule in RULES]

    for module, expected in (("kernels/zones.py", [1, 2, 1, 1]), ("plot/charts.py", [0, 0, 0, 1])):
        path = checkout / "egozones" / module
        code = path.read_text()
        path.write_text(code + "CHANGED = True\n")
        assert planned() == expected, module
        path.write_text(code)
    lab.configure(known, threshold=0.4)
    assert planned() == [0, 1, 1, 1]
    lab.configure(OWN)  # none of the inputs that are left is new
    assert planned() == [0, 0, 1, 1]
    lab.configure(known, {**OWN, "name": "twin"})
    (lab.folder / "own.txt").touch()
    assert lab.files("*") == before
    assert lab.run(SUMMARY).jobs == []


def test_the_libraries_and_the_limits_are_among_the_settings(monkeypatch):
    assert settings.libraries().keys() >= {"lxml", "fastexcel", "python-louvain", "numba"}
    digests = [settings.digest("step", {}, ROOT)]
    monkeypatch.setenv("EGOZONES_MAX_PAGE", "5")
    digests.append(settings.digest("step", {}, ROOT))
    monkeypatch.setattr(settings, "libraries", dict)
    assert len({*digests, settings.digest("step", {}, ROOT)}) == 3


def test_the_results_folder_alone_says_what_is_current(lab):
    lab.configure(OWN)
    lab.run(SUMMARY)
    shutil.rmtree(lab.folder / ".snakemake")
    assert lab.run(SUMMARY).jobs == []

    (lab.folder / "own.txt").write_text(EDGES + "9 10\n")
    os.utime(lab.folder / "own.txt", (0, 0))  # as when an older version is restored
    for path in lab.results.rglob("*"):
        os.utime(path, (2**31, 2**31))  # as if copied from a machine whose clock is wrong
    shutil.rmtree(lab.folder / ".snakemake")
    lab.run(SUMMARY, "results/lab/tables/zones.md", "--config", "threshold=0.4")
    assert lab.summary("own").items() >= {"nodes": 10, "threshold": 0.4}.items()
    assert "threshold 0.4" in (lab.results / "tables/zones.md").read_text()
    (earlier,) = lab.results.glob("superseded/*/networks/own/summary.json")
    assert json.loads(earlier.read_text())["nodes"] == 9


def test_a_copy_that_loses_the_files_times_hides_nothing_stale(lab):
    lab.configure(OWN)
    lab.run(SUMMARY)
    (lab.folder / "own.txt").write_text(EDGES + "9 10\n")
    os.utime(lab.folder / "own.txt", (2**31, 2**31))
    lab.run("results/lab/work/own/network.zip")
    for path in lab.results.rglob("*"):
        os.utime(path, (10**9, 10**9))
    lab.run(SUMMARY)
    assert lab.summary("own")["nodes"] == 10


def test_an_annotated_table_is_never_lost(lab):
    lab.configure(OWN)
    lab.run(SUMMARY)
    nodes = lab.results / "networks/own/nodes.tsv"
    for note, words in (("first", ["--forceall"]), ("second", [])):
        nodes.write_text(nodes.read_text() + note)
        if not words:
            (lab.folder / SUMMARY).unlink()
        lab.run(SUMMARY, *words)
    kept = sorted(path for path in lab.results.glob("superseded/**/*") if path.is_file())
    assert [path.read_text().split()[-1] for path in kept] == ["first", "second"]

    before = lab.files()
    lab.configure({**OWN, "threshold": 0.3})
    lab.run("--touch")
    assert lab.files() == before


def test_results_that_the_study_no_longer_has_are_moved_aside(lab):
    lab.configure(OWN, {"name": "other", "path": "other.txt"})
    shutil.copy(lab.folder / "own.txt", lab.folder / "other.txt")
    lab.run(SUMMARY, SUMMARY.replace("own", "other"))
    before = lab.files("networks/*/*")
    (lab.results / "networks/own/my notes.txt").touch()
    (lab.folder / "other.txt").write_text("a b -1\n")
    lab.configure({**OWN, "name": "renamed"}, {"name": "other", "path": "other.txt"})
    output = lab.run("results/lab/tables/zones.tsv", succeeds=False).stdout
    (aside,) = lab.results.glob("superseded/*")
    assert f"results/lab/superseded/{aside.name}" in output
    assert {path: (aside / path).read_bytes() for path in before} == before
    assert list(lab.files("networks/*/*")) == [Path("networks/own/my notes.txt")]


@pytest.mark.parametrize("version", [1, 2])
def test_the_folders_of_an_earlier_format_are_taken_up_whole(lab, version, monkeypatch):
    """Each archive has a study with its results and an --out folder, its pictures cut short."""
    with tarfile.open(Path(__file__).parent / "earlier" / f"format-{version}.tar.xz") as archive:
        archive.extractall(lab.folder, filter="data")
    earlier = {path: text for path, text in lab.files("*").items() if path.parts[0] != "work"}
    lab.run()
    (aside,) = lab.results.glob("superseded/*")
    for path, content in earlier.items():
        place = aside if (aside / path).exists() else lab.results
        assert (place / path).read_bytes() == content
    for name in ("zones.tsv", "cliques/communities.tsv"):
        old = pd.read_csv(aside / "networks/ring" / Path(name).name, sep="\t", dtype=str)
        new = pd.read_csv(lab.results / "networks/ring" / name, sep="\t", dtype=str)
        assert new[old.columns].equals(old)
        assert name != "zones.tsv" or list(new)[: old.shape[1]] == list(old)
    for gone in ("networks/ring/communities.tsv", "groups", "work/.cells"):
        assert not (lab.results / gone).exists()

    monkeypatch.chdir(lab.folder)
    earlier = {path.read_bytes() for path in Path("out").glob("k*/*")}
    force = ["--force"] * (version == 1)  # which kept no ledger
    assert main(["cliques", "ring.txt", "-k", "4-5", "--out", "out", *force]) == 0
    assert earlier <= {path.read_bytes() for path in Path("out").rglob("k*/*")}
