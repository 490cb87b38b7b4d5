"""What the benchmarks share: the networks, the clock and the table."""

import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from egozones.core.network import Network
from egozones.study.config import Dataset
from egozones.study.datasets import retrieve
from egozones.study.downloads import UnavailableError, fetch
from egozones.study.inputs import Input
from egozones.study.loading import catalogue
from egozones.study.sources import sources

STORE = Path("resources/downloads")


def _dataset(name: str) -> dict[str, Any]:
    return Dataset(**catalogue()[name]["dataset"]).model_dump()


def input_of(name: str) -> Input:
    return retrieve(_dataset(name), STORE)[0]


def network(name: str) -> Network:
    return input_of(name).network


def network_file(name: str) -> Path:
    return fetch(sources(_dataset(name), STORE)[0].places[0], STORE)


def networks() -> Iterator[tuple[str, Network]]:
    """Yield each published network of the catalogue that can be had."""
    for name, entry in catalogue().items():
        try:
            if "dataset" in entry:
                yield name, network(name)
        except UnavailableError:
            continue


def best(work: Callable[[], object], budget: float = 1.0) -> float:
    """Return the least of the times of as many runs as start within `budget` seconds."""
    times: list[float] = []
    while not times or sum(times) < budget:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run_command(*words: str, cwd: str | None = None) -> tuple[float, int]:
    """Return an `egozones` command's wall time, and the peak bytes of its largest process."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    command = [sys.executable, "-m", "egozones", *words]
    process = subprocess.Popen(command, cwd=cwd, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return time.perf_counter() - start, usage.ru_maxrss * 1024


def to_networkit(net: Network) -> Any:
    import networkit

    graph = networkit.Graph(net.n_nodes)
    source, target, _ = net.edges()
    graph.addEdges((source.astype(np.uint64), target.astype(np.uint64)))
    graph.indexEdges()
    return graph


def heading(*columns: str) -> None:
    print(f"\n{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    """Print a row of a Markdown table, with three significant digits."""
    texts = (f"{float(f'{cell:.3g}'):,g}" if isinstance(cell, float) else cell for cell in cells)
    print("|", " | ".join(map(str, texts)), "|", flush=True)
