"""When kernels are compiled, where the machine code is kept, and that the way changes nothing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import egozones
from egozones.kernels import interpreter

COUNT_COMPILATIONS = """
import numpy as np
from egozones.kernels.groups import upward
upward(np.zeros(1, np.uint32), np.zeros(10**6, np.uint32))
print(len(upward.compiled.stats.cache_misses))
"""


def start(code, folder=None, **variables):
    environment = {key: value for key, value in os.environ.items() if "NUMBA" not in key}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-B", "-c", code]
    return subprocess.Popen(command, cwd=folder, env=environment | variables, **pipes)


def output(code, folder=None, **variables):
    job = start(code, folder, **variables)
    out, err = job.communicate()
    assert job.returncode == 0, err
    return out.split()


def test_a_small_network_needs_no_numba():
    code = """
import sys, egozones as ez
for rows in [(1, 2), (2, 3), (1, 3), (3, 4)], [(1, 2, 0.5), (2, 3, 2)]:
    ez.ego_zones(rows).summary()
print("numba" in sys.modules)
"""
    assert output(code) == ["False"]


def test_many_small_calls_use_up_the_allowance(monkeypatch):
    monkeypatch.setattr(interpreter, "allowance", 0.01)
    total = interpreter.timed(lambda n: sum(range(n)))
    results = [interpreter.attempt(total, (100,)) for _ in range(100_000)]
    assert (results[0], results[-1]) == (4950, interpreter.DECLINED)


@pytest.mark.parametrize("stored", [False, True])
def test_the_reserve_is_only_for_kernels_that_would_need_compiling(monkeypatch, stored):
    monkeypatch.setattr(interpreter, "allowance", interpreter.RESERVE + 0.001)
    total = interpreter.timed(lambda n: sum(range(n)))
    result = interpreter.attempt(total, (10**6,), lambda: stored)
    assert result == (interpreter.DECLINED if stored else 499_999_500_000)
    assert interpreter.attempt(total, (100,), lambda: False) == 4950


def endless(pair, rng):
    for _ in range(10**15):
        pair[0][0] += rng.random()


def overflowing(pair, rng):
    pair[0][0] = rng.random()
    return pair[1][0] + pair[1][0]


@pytest.mark.parametrize("function", [endless, overflowing])
def test_a_call_that_is_stopped_leaves_no_trace(monkeypatch, function):
    monkeypatch.setattr(interpreter, "allowance", 0.01)
    pair, rng = (np.zeros(1), np.full(1, 200, np.uint8)), np.random.default_rng(1)
    assert interpreter.attempt(interpreter.timed(function), (pair, rng)) is interpreter.DECLINED
    assert (pair[0][0], rng.random()) == (0, np.random.default_rng(1).random())


def test_counts_pass_the_range_of_a_byte(both_ways):
    book = [(hub, page) for hub in (0, 1) for page in range(hub + 1, 700)]
    zones = egozones.ego_zones(book)
    assert zones.zone_of(0).egos == {0, 1}
    assert zones.embeddedness[0] == 1


def test_jobs_that_start_together_compile_once_even_if_the_package_is_read_only(tmp_path):
    package = tmp_path / "egozones"
    shutil.copytree(Path(egozones.__file__).parent, package, ignore=lambda *_: ["__pycache__"])
    (package / "kernels" / "__pycache__").touch()  # not even root can make a folder here
    homes = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "HOME": str(tmp_path)}
    jobs = [start(COUNT_COMPILATIONS, tmp_path, **homes) for _ in range(3)]
    results = [(out, "compiling" in err) for out, err in (job.communicate() for job in jobs)]
    assert sorted(results) == [("0\n", False), ("0\n", False), ("1\n", True)]


def test_a_later_process_compiles_nothing_unless_an_imported_file_has_changed(tmp_path):
    package = tmp_path / "own"
    package.mkdir()
    (package / "__init__.py").write_text('"""Kernels in three files."""')
    head = "from egozones.kernels import adaptive_kernel, inlined\n"
    (package / "middle.py").write_text(
        f"{head}from own.base import STEP\n@inlined\ndef step(x): return x + STEP"
    )
    (package / "top.py").write_text(
        f"{head}from own import middle\n@adaptive_kernel\ndef twice(x): return 2 * middle.step(x)"
    )
    code = """
from own.top import twice as f
print(int(f._is_stored), f.compiled(1), len(f.compiled.stats.cache_hits))
"""
    for step, expected in (1, ["0", "4", "0"]), (1, ["1", "4", "1"]), (2, ["0", "6", "0"]):
        (package / "base.py").write_text(f"STEP = {step}")
        assert output(code, tmp_path, PYTHONPATH=str(Path(egozones.__path__[0]).parent)) == expected


def test_users_of_one_cache_folder_share_no_file(tmp_path):
    for user in 1001, 1002:
        code = f"import os; os.getuid = lambda: {user}{COUNT_COMPILATIONS}"
        assert output(code, NUMBA_CACHE_DIR=str(tmp_path)) == ["1"]
    assert len(list(tmp_path.rglob("*.nbi"))) == 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_kernels_and_their_threads_work_after_a_fork():
    code = """
import multiprocessing, numpy as np, egozones as ez
from egozones.core.network import numbered
def count(n):
    strip = np.arange(n - 2)
    net = ez.Network.from_edges(numbered(n), np.r_[strip, strip], np.r_[strip + 1, strip + 2])
    return len(ez.ego_zones(net)), len(ez.clique_communities(net, 3))
here = [count(n) for n in (9, 50_000)]
multiprocessing.set_start_method("fork")
with multiprocessing.Pool(2) as pool:
    print(pool.map_async(count, (9, 50_000)).get(100) == here)
"""
    assert output(code, NUMBA_NUM_THREADS="2") == ["True"]


def test_threads_follow_numbas_settings_and_leave_the_start_method_open():
    code = """
import multiprocessing, numpy as np, egozones as ez
from egozones.core.network import numbered
from egozones.kernels.threads import thread_count
path = np.arange(50_000)
ez.ego_zones(ez.Network.from_edges(numbered(len(path)), path[:-1], path[1:]))
print(multiprocessing.get_start_method(allow_none=True), thread_count())
import numba
numba.set_num_threads(2)
print(thread_count())
"""
    assert output(code, NUMBA_NUM_THREADS="3") == ["None", "3", "2"]
