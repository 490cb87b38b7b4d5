"""Run a method, be it ours, a function, a command or a file, and store its cover."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np

from egozones.analysis.support import support
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.groups.reading import read_groups
from egozones.kernels import interpreter
from egozones.methods.table import METHODS
from egozones.study import COMPILED_FROM, outside
from egozones.study.cases import Method
from egozones.study.grids import Settings
from egozones.study.method_files import groups_file
from egozones.study.names import called, public, without_paths
from egozones.study.records import (
    FAILED,
    TIMED_OUT,
    NoResultError,
    Record,
    attempt,
    first_fault,
    recording,
)
from egozones.study.stored import Stored, cover_record
from egozones.study.worker import Worker

WARM_UP_NODES = 200
_warm: set[tuple[str, bool, bool]] = set()


@recording
def find_cover(
    network: str, method: Method, values: Settings, folder: Path, timed: bool, series: str = "runs"
) -> Record:
    """Run it under each of its seeds or, for the `series` of snapshots, on each of those.

    `values` fill the placeholders of a command or a path. `timed` says that the seconds matter.
    """
    stored = Stored(network, series)
    seeds = method.seeds if series == "runs" else [method.seeds[0]] * len(stored.runs)
    with closing(Worker(apart=True)) as worker:

        def run(at: int, seed: int) -> Record:
            net = stored.network(at)
            with _as_status(folder):
                cover, seconds = _find(net, method, values | {"seed": seed}, folder, worker, timed)
            return {"seconds": seconds, "summary": Cover.summary(cover), **cover_record(cover)}

        runs = [attempt(run, at, seed) for at, seed in enumerate(seeds)]
    return {**runs[0].get("summary", {}), **first_fault(runs), "runs": runs}


@recording
def measure_support(
    network: str, cover: str, method: Method, values: Settings, folder: Path
) -> Record:
    """Run the method on thinned copies of the network, as `--support` does."""
    net, seed = Stored(network).network(), method.seeds[0]
    keywords: Any = {"found": Stored(cover).cover(net), "all_levels": True}
    seeds = count(seed + 1)
    with closing(Worker(apart=True)) as worker:

        def again(thinned: Network) -> Cover:
            return _find(thinned, method, values | {"seed": next(seeds)}, folder, worker, False)[0]

        with _as_status(folder):
            if method.ours:
                table = support(net, method.ours, **keywords, **_settings(net, method, seed))
            else:
                table = support(net, again, **keywords, seed=seed)
    return {"arrays": {name: table[name].to_numpy() for name in table}}


@contextmanager
def _as_status(folder: Path) -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise NoResultError(TIMED_OUT, str(error)) from None
    except InputError as error:
        raise NoResultError(FAILED, without_paths(str(error), folder)) from None


def _settings(net: Network, method: Method, seed: int) -> Settings:
    """Without edges, there is no weight to choose a threshold from."""
    settings = method.settings | ({"seed": seed} if "seed" in method.settings else {})
    return {key: value for key, value in settings.items() if net.n_edges or value != "auto"}


def _find(
    net: Network, method: Method, values: Settings, folder: Path, worker: Worker, timed: bool
) -> tuple[Cover, float | None]:
    """Return the cover, and the seconds that the method alone took."""
    seed = {"seed": values["seed"]}
    if method.kind == "call":
        return outside.call_function(worker, net, method, method.settings | seed, folder)
    if method.kind == "command":
        return outside.run_command(worker, net, method, values, folder)
    if method.kind == "groups":
        path = groups_file(method, values, folder)
        with called({path: public(str(path), folder)}):
            return read_groups(path, net, **method.options), None
    settings = _settings(net, method, values["seed"])
    if method.timeout:
        worker.call(f"{__name__}:_warm_up", net, method.name, settings)
        return worker.call(f"{__name__}:_ours", net, method.name, settings, timeout=method.timeout)
    if timed or net.n_edges >= COMPILED_FROM:
        _warm_up(net, method.name, settings)
    return _ours(net, method.name, settings)


def _warm_up(net: Network, name: str, settings: Settings) -> None:
    """Load a method's compiled kernels on a few nodes, so that its time is the method's own."""
    if (kind := (name, net.weighted, net.directed)) not in _warm:
        _warm.add(kind)
        interpreter.retire()
        with suppress(InputError):
            few = np.arange(net.n_nodes) < min(WARM_UP_NODES, net.n_nodes // 2)
            _ours(net.subnetwork(few), name, settings)


def _ours(net: Network, name: str, settings: Settings) -> tuple[Cover, float]:
    find, start = METHODS[name].find, perf_counter()
    return find(net, **settings), perf_counter() - start
