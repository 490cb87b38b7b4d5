"""What runs again after a change, and what becomes of the earlier results."""

import json
import os
import shutil

import pytest

from egozones.study import ROOT
from egozones.workflow import digests
from egozones.workflow.plan import Plan
from egozones.workflow.start import chosen_study
from tests.workflow.conftest import EDGES, OWN

SUMMARY = "results/lab/networks/own/summary.json"
RULES = "read_network", "partition_network", "measure_zones", "write_tables", "plot_profile"


def test_a_change_reruns_what_depends_on_it_and_only_that(lab):
    checkout = lab.folder / "checkout"
    for part in ("egozones", "workflow", "config", "profiles"):
        shutil.copytree(ROOT / part, checkout / part)
    shutil.copy(ROOT / "Snakefile", checkout)
    lab.environment["PYTHONPATH"] = str(checkout)
    lab.configure(OWN)
    lab.run()

    def planned():
        jobs = lab.run("--dry-run").jobs
        return [jobs.count(rule) for rule in RULES]

    (lab.folder / "own.txt").touch()
    for path in (*checkout.glob("egozones/**/*.py"), *checkout.glob("workflow/scripts/*.py")):
        path.write_text("# A remark.\n" + path.read_text().replace('"""Return', '"""Give'))
    assert lab.run("--dry-run").jobs == []
    for module, expected in (
        ("kernels/zones.py", [0, 0, 1, 1, 1]),
        ("io/files.py", [1, 1, 1, 1, 1]),
        ("cli/info.py", [0, 0, 0, 0, 0]),
        ("plot/charts.py", [0, 0, 0, 0, 1]),
        ("study/figures/plans.py", [0, 0, 0, 0, 1]),
        ("study/tables/typeset.py", [0, 0, 0, 1, 0]),
    ):
        path = checkout / "egozones" / module
        code = path.read_text()
        path.write_text(code + "CHANGED = True\n")
        assert planned() == expected, module
        path.write_text(code)
    lab.configure(OWN, threshold=0.4)
    assert planned() == [0, 0, 1, 1, 1]
    lab.configure(OWN, {**OWN, "name": "twin"})
    assert planned() == [1, 1, 1, 1, 1]
    lab.configure(OWN)
    assert lab.run().jobs == []


@pytest.mark.parametrize(
    ("library", "task"),
    [
        ("lxml", "karate/network"),
        ("fastexcel", "karate/network"),
        ("python-louvain", "karate/louvain"),
        ("numba", "karate/zones"),
        ("matplotlib", "karate/plot_profile"),
    ],
)
def test_a_library_that_shapes_a_result_is_among_its_settings(library, task):
    plan = Plan(chosen_study({"name": "lab", "networks": ["karate"]}))
    assert plan.tasks[task].statement()["libraries"][library] == digests.version(library)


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


@pytest.mark.parametrize("format_1", [False, True])
def test_the_results_of_a_renamed_network_are_moved_aside(lab, format_1):
    lab.configure(OWN)
    lab.run(SUMMARY)
    before = lab.files("networks/own/*")
    (lab.results / "networks/own/my notes.txt").touch()
    if format_1:  # it had no settings files, and another manifest
        shutil.rmtree(lab.results / "work/.study")
        for path in lab.results.glob("work/*/*.json"):
            path.unlink()
        made = [f"results/lab/{path}" for path in before]
        (lab.results / "work/.manifest.json").write_text(json.dumps(made))
    lab.configure({**OWN, "name": "renamed"})
    output = lab.run(SUMMARY.replace("own", "renamed")).stdout
    (aside,) = lab.results.glob("superseded/*")
    assert f"results/lab/superseded/{aside.name}" in output
    assert {path: (aside / path).read_bytes() for path in before} == before
    assert [path.name for path in (lab.results / "networks/own").iterdir()] == ["my notes.txt"]
