"""After any fault, the next runs end with an undisturbed run's results, or say what to do."""

import os
import random
import resource
import shutil
import signal
import subprocess
from contextlib import suppress

import networkx as nx
import pytest
from filelock import FileLock

import egozones as ez
from egozones.io.writing import write_table
from egozones.study.inputs import Input
from egozones.study.records import StoreError, load
from egozones.study.stored import stored_network
from egozones.workflow.plan import Plan
from egozones.workflow.start import chosen_study
from tests.workflow.conftest import OWN

TARGETS = "results/lab/tables/zones.tsv", "results/lab/networks/n/memberships.tsv"


@pytest.fixture
def undisturbed(lab):
    nx.write_edgelist(
        nx.powerlaw_cluster_graph(20_000, 3, 0.7, seed=1), lab.folder / "n.txt", data=False
    )
    lab.configure({"name": "n", "path": "n.txt"})
    lab.run(*TARGETS)
    return lab.files()


def test_a_run_killed_at_any_step(lab, undisturbed):
    shutil.rmtree(lab.results)
    pick = random.Random(0)
    for _ in range(3):
        settings = {
            "cwd": lab.folder,
            "env": lab.environment,
            "start_new_session": True,
            "text": True,
        }
        with subprocess.Popen(lab.command(*TARGETS), stderr=subprocess.PIPE, **settings) as run:
            next((line for line in run.stderr if "Running" in line), None)
            with suppress(subprocess.TimeoutExpired):
                run.wait(pick.uniform(0.2, 2))
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
        assert lab.files().items() <= undisturbed.items()
    lab.run(*TARGETS)
    assert lab.files() == undisturbed


def test_a_second_run_is_refused_while_the_first_is_at_work(lab):
    lab.configure(OWN)
    (lab.results / "work").mkdir(parents=True)
    with FileLock(lab.results / "work" / ".lock"):
        assert "another run is writing" in lab.run(succeeds=False).stdout


def test_a_full_disk(lab, undisturbed):
    (lab.results / "networks/n/memberships.tsv").unlink()
    full = subprocess.run(
        lab.command(*TARGETS),
        cwd=lab.folder,
        env=lab.environment,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    assert full.returncode
    assert "File too large" in full.stderr
    assert lab.files().items() < undisturbed.items()
    assert not list(lab.results.rglob("*.part"))
    lab.run(*TARGETS)
    assert lab.files() == undisturbed


def test_a_damaged_intermediate(lab, undisturbed):
    path = lab.results / "work/n/network.zip"
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    (lab.results / "networks/n/memberships.tsv").unlink()
    assert "was damaged and is deleted. Run again" in lab.run(*TARGETS, succeeds=False).stdout
    lab.run(*TARGETS)
    assert lab.files() == undisturbed


def test_no_damage_to_a_stored_network_goes_unnoticed(tmp_path):
    net, path = ez.as_network([("a", "b", 2.0), ("b", "c", 3.0)]), tmp_path / "network.zip"
    Input(net).save(path)
    whole = path.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            with suppress(StoreError):
                found = stored_network(load(path, arrays=True))
                assert nx.utils.graphs_equal(found.to_networkx(), net.to_networkx())


def test_a_failed_write_leaves_the_old_file(tmp_path):
    class Unprintable:
        def __str__(self):
            raise OSError("no room")

    path = tmp_path / "nodes.tsv"
    path.write_text("old")
    table = ez.ego_zones([(1, 2)]).node_table().assign(node=[Unprintable(), 1])
    with pytest.raises(OSError, match="no room"):
        write_table(table, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("cliques", [{"directed_cliques": True}, {"min_intensity": 2}])
def test_a_network_that_does_not_suit_the_cliques_settings_keeps_its_page(lab, cliques):
    study = {"name": "lab", "folder": lab.folder, "networks": [OWN], "cliques": cliques}
    lab.perform(Plan(chosen_study(study)), "network", "cliques", "write_explorer")
    assert load(lab.results / "work/own/cliques.zip")["status"] == "failed"
    assert (lab.results / "networks/own/explore.html").exists()
