"""Run a method that is not ours. It sees nodes as the numbers from 0, and has a time limit."""

from __future__ import annotations

import inspect
import os
import random
import re
import shlex
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TYPE_CHECKING, Any

import numpy as np

from egozones.core.cover import Cover, cover_of
from egozones.core.network import Network, numbered
from egozones.errors import InputError
from egozones.study.names import filled, without_paths
from egozones.study.worker import Worker

if TYPE_CHECKING:
    from egozones.study.cases import Method

STARTING_SECONDS = 300  # for a function's imports, which do not count against its limit
BROKEN_PIPE = 141  # the status of a program whose reader had enough, as `head` soon has
# A command fails as soon as any of its programs does, in a pipe or a list too.
STRICTLY = f"""set -E -o pipefail
trap 'for s in "${{PIPESTATUS[@]}}"; do ((s == 0 || s == {BROKEN_PIPE})) || exit $s; done' ERR
"""


def call_function(
    worker: Worker, net: Network, method: Method, keywords: dict[str, Any], folder: Path
) -> tuple[Cover, float]:
    bare = Network(numbered(net.n_nodes), net.indptr, net.indices, net.weights, net.directed)
    worker.call(f"{__name__}:_import", method.target, folder, timeout=STARTING_SECONDS)
    indptr, indices, seconds = worker.call(
        f"{__name__}:_call", bare, method.target, keywords, timeout=method.timeout
    )
    return Cover(net, indptr, indices), seconds


def _import(target: str, folder: Path) -> None:
    sys.path[:0] = [place for place in (str(folder), os.getcwd()) if place not in sys.path]
    _guarded(resolve_name, target)


def _call(net: Network, target: str, keywords: dict[str, Any]) -> tuple[Any, Any, float]:
    """The keyword `seed` seeds Python and NumPy, and goes to a function that takes one."""
    function, graph = resolve_name(target), net.to_networkx()
    random.seed(keywords["seed"])
    np.random.seed(keywords["seed"])
    if "seed" not in inspect.signature(function).parameters:
        keywords = {key: value for key, value in keywords.items() if key != "seed"}

    def groups() -> Any:
        found = function(graph, **keywords)
        found = getattr(found, "communities", found)  # cdlib's NodeClustering
        return list(found) if isinstance(found, Iterator) else found

    start = perf_counter()
    found = _guarded(groups)
    seconds = perf_counter() - start
    cover = _guarded(_whole_cover, net, found)
    return cover.indptr, cover.indices, seconds


def _guarded(function: Callable[..., Any], *arguments: Any) -> Any:
    """Whatever another's code raises is that method's failure, and not the study's."""
    try:
        return function(*arguments)
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        print(without_paths(traceback.format_exc(), Path.cwd()), flush=True)
        raise InputError(f"{type(error).__name__}: {error}") from None


def _whole_cover(net: Network, groups: Any) -> Cover:
    if groups is None:
        raise InputError("it returned None, not groups.")
    cover = cover_of(net, groups)
    if unknown := [note for note in cover.notes if "not in the network" in note]:
        raise InputError(f"its groups name {unknown[0]}.")
    return cover.select(cover.sizes > 0)


def run_command(
    worker: Worker, net: Network, method: Method, values: dict[str, Any], folder: Path
) -> tuple[Cover, float]:
    """Write the edges, run the command in the study's folder, and read its groups."""
    with TemporaryDirectory(prefix="egozones-") as scratch, closing(worker):
        edges, groups, output = (Path(scratch, name) for name in ("edges.tsv", "groups.txt", "log"))
        _write_edges(net, edges)
        plain_name = re.sub(r"[^\w.-]|^-", "_", values["network"])  # safe within any quotes
        values = values | {"network": plain_name, "edges": edges, "groups": groups}
        script = f"exec > {shlex.quote(str(output))} 2>&1\n{STRICTLY}"
        script += filled(method.target, values, shlex.quote)
        worker.call("os:chdir", folder)
        start = perf_counter()
        status = worker.call("subprocess:call", ["bash", "-c", script], timeout=method.timeout)
        seconds = perf_counter() - start
        if status not in (0, BROKEN_PIPE) or not groups.is_file():
            said = output.read_text(errors="replace").replace(f"{scratch}/", "").strip()
            print(without_paths(said, folder))
            ending = f"exited with status {status}" if status else "wrote no {groups}"
            last_line = re.sub(r"^bash: (-c: )?line \d+: ", "", said.rpartition("\n")[2])
            raise InputError(f"the command {ending}. {last_line[:300]}".strip())
        return _read_groups(net, groups), seconds


def _write_edges(net: Network, path: Path) -> None:
    columns = [column.tolist() for column in net.edges() if column is not None]
    with path.open("w") as stream:
        stream.writelines("\t".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


def _read_groups(net: Network, path: Path) -> Cover:
    owners: list[int] = []
    nodes: list[int] = []
    count = 0
    for number, line in enumerate(path.read_text(errors="replace").splitlines(), 1):
        words = line.partition("#")[0].replace(",", " ").split()
        for word in words:
            if not (word.isdecimal() and int(word) < net.n_nodes):
                raise InputError(
                    f"line {number} of its groups has {word[:30]!r}, which is no node."
                )
        nodes += map(int, words)
        owners += [count] * len(words)
        count += bool(words)
    return Cover.from_pairs(net, np.array(owners, np.int64), np.array(nodes, np.int64), count)
