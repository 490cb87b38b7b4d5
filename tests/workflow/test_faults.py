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
from egozones.study.records import StoreError, save
from egozones.study.stored import Stored
from egozones.workflow import job
from tests.workflow.conftest import OWN, Lab

TARGETS = "results/lab/tables/zones.tsv", "results/lab/networks/n/memberships.tsv"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("finished"))
    nx.write_edgelist(
        nx.powerlaw_cluster_graph(20_000, 3, 0.7, seed=1), lab.folder / "n.txt", data=False
    )
    lab.configure({"name": "n", "path": "n.txt"})
    lab.run(*TARGETS)
    return lab


@pytest.fixture
def undisturbed(lab, finished):
    shutil.copytree(finished.folder, lab.folder, dirs_exist_ok=True)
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
    save(path, {"status": "ok", "network": net.arrays()})
    whole = path.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            with suppress(StoreError):
                found = Stored(path).network()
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


def test_a_network_that_does_not_suit_the_cliques_settings_keeps_the_rest(lab):
    wrong = {"arcs": {"directed_cliques": True}, "weights": {"min_intensity": 2}}
    lab.configure(*({**OWN, "name": name, "cliques": wrong[name]} for name in wrong))
    assert "arcs, cliques (failed): directed_cliques needs" in lab.run(succeeds=False).stdout
    assert lab.table("cliques").status.tolist() == ["failed"] * 2
    assert len(lab.files("explore.html")) == len(lab.files("networks/*/zones.tsv")) == 2


def test_a_worker_that_is_killed_costs_one_job(tmp_path):
    log = str(tmp_path / "log")
    assert "crashed" in job.call("os:_exit", {"status": 1}, log, 1)
    assert job.call("os:getpid", {}, log, 1) is None
