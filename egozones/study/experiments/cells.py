"""Run and score one variant on one instance, unless that very cell has been done before."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np

from egozones.analysis.comparison import cover_quality, random_scores
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.cover_tables import write_cover_table
from egozones.io.groups.reading import read_groups
from egozones.kernels import interpreter
from egozones.methods.table import METHODS
from egozones.study.experiments import outside
from egozones.study.experiments.design import Instance, Variant
from egozones.study.experiments.placeholders import named_files, results_file, values_of
from egozones.study.names import public, without_paths
from egozones.study.records import Record, StoreError, load, save
from egozones.study.status import FAILED, OK, TIMED_OUT
from egozones.study.stored import cover_parts, stored_cover

STORE = ".cells"  # in a study's work folder
WARM_UP_NODES = 200


def digest(*parts: Any) -> str:
    """Identify plain values and arrays by their content."""
    hashed = hashlib.sha256()
    for part in parts:
        raw = isinstance(part, np.ndarray)
        hashed.update(part.tobytes() if raw else json.dumps(part, default=str).encode())
    return hashed.hexdigest()[:24]


def tables_of(cell: Path) -> list[Path]:
    """List the tables in a cell's folder. It has them once a study has asked for its groups."""
    return list(cell.glob("*.tsv"))


@dataclass
class Cells:
    """`store` has a folder for each cell and scoring, named by a digest of all that shapes it.

    `code` has such a digest of each variant's code, by its label, and of the scores' under "".
    """

    store: Path
    folder: Path  # the study's
    code: dict[str, str]
    measures: list[str]
    min_size: int | None
    force: bool
    worker: outside.Worker = field(default_factory=outside.Worker)

    def found(self, instance: Instance, variant: Variant, net: Network, content: str) -> Record:
        """Return a cell's `key`, `status`, and `seconds` and `cover` or else `reason`."""
        key = digest(content, *self._identity(instance, variant))
        path = self.store / key / "groups.zip"
        cell = self._kept(path)
        if (
            cell is None
            or (cell["status"] == TIMED_OUT and cell["timeout"] != variant["timeout"])
            or (cell["status"] == OK and instance["keep_groups"] and not tables_of(path.parent))
        ):
            self._run(instance, variant, net, path)
            cell = load(path, arrays=True)
        return cell | {"key": key, "cover": stored_cover(cell, "found", net)}

    def scores(self, cell: Record, truth: Cover | None, seed: int) -> Record:
        known = () if truth is None else (truth.indptr, truth.indices)
        cover = cell["cover"]

        def measure() -> Record:
            figures = cover_quality(cover, self.min_size)
            if truth is not None:
                figures |= cover.scores(truth, self.measures, self.min_size)
                figures |= random_scores(cover, truth, self.measures, self.min_size, seed)
            return figures

        name = digest(self.code[""], self.measures, self.min_size, seed, cover.indices, *known)
        return self._remembered(self.store / cell["key"] / f"{name}.zip", measure)

    def _remembered(self, path: Path, compute: Callable[[], Record]) -> Record:
        if (record := self._kept(path)) is None:
            save(path, record := compute())
        return record

    def _kept(self, path: Path) -> Record | None:
        with suppress(StoreError):
            return None if self.force else load(path, arrays=True)
        return None

    def _identity(self, instance: Instance, variant: Variant) -> list[Any]:
        """A method that takes no seed is run once, however many repeats there are."""
        kind, target = variant["kind"], variant["target"]
        parts: list[Any] = [variant["settings"], variant["options"], self.code[variant["label"]]]
        parts += named_files(instance, variant, self.folder)
        if kind == "groups":
            parts.append(public(str(results_file(instance, variant, self.folder)), self.folder))
        elif kind == "command":
            values = values_of(instance, variant)
            parts += [value for name, value in values.items() if f"{{{name}}}" in target]
        elif kind == "call" or "seed" in METHODS[target].defaults:
            parts.append(instance["seed"])
        return parts

    def _run(self, instance: Instance, variant: Variant, net: Network, path: Path) -> None:
        print(variant["label"], "on", instance["network"], instance["point"], flush=True)
        try:
            cover, seconds = self._timed(instance, variant, net)
        except TimeoutError:
            reason = f"no answer within its timeout of {variant['timeout']:g} s."
            save(path, {"status": TIMED_OUT, "reason": reason, "timeout": variant["timeout"]})
        except InputError as error:
            save(path, {"status": FAILED, "reason": without_paths(str(error), self.folder)})
        else:
            if instance["keep_groups"]:
                plural = METHODS[variant["name"]].writes if variant["kind"] == "ours" else None
                write_cover_table(cover, "groups", path.with_name(f"{plural or 'communities'}.tsv"))
                write_cover_table(cover, "memberships", path.with_name("memberships.tsv"))
            names, arrays = cover_parts("found", cover)
            save(path, {"status": OK, "seconds": seconds, **names}, **arrays)

    def _timed(self, instance: Instance, variant: Variant, net: Network) -> tuple[Cover, Any]:
        kind, target, timeout = variant["kind"], variant["target"], variant["timeout"]
        keywords = variant["settings"] | {"seed": instance["seed"]}
        if kind == "call":
            return outside.call_function(self.worker, net, target, keywords, self.folder, timeout)
        if kind == "command":
            values = values_of(instance, variant)
            return outside.run_command(net, target, values, self.folder, timeout)
        if kind == "groups":
            path = results_file(instance, variant, self.folder)
            try:
                return read_groups(path, net, **variant["options"]), None
            except InputError as error:
                name = public(str(path), self.folder)
                raise InputError(str(error).replace(str(path), name)) from None
        keywords = {key: keywords[key] for key in METHODS[target].defaults if key in keywords}
        if timeout is None:
            _warm_up(net, target, keywords)
            return _find(net, target, keywords)
        self.worker.call(outside.STARTING_SECONDS, _warm_up, net, target, keywords)
        found: outside.Timed = self.worker.call(timeout, _find, net, target, keywords)
        return found


_warm: set[tuple[Any, ...]] = set()


def _warm_up(net: Network, name: str, keywords: dict[str, Any]) -> None:
    """Load a method's compiled kernels on a few nodes, so that its time is the method's own."""
    if (kind := (name, net.weighted, net.directed)) not in _warm:
        _warm.add(kind)
        interpreter.retire()
        with suppress(InputError):
            _find(net.subnetwork(np.arange(net.n_nodes) < WARM_UP_NODES), name, keywords)


def _find(net: Network, name: str, keywords: dict[str, Any]) -> outside.Timed:
    find, start = METHODS[name].find, perf_counter()
    return find(net, **keywords), perf_counter() - start
