"""How a network's steps ended. A step without a result still leaves a record, which says why."""

import json
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

from egozones.errors import InputError
from egozones.study.names import folder_name
from egozones.study.records import Record, load, save

OK = "ok"
MISSING = "missing"  # the data could not be had; every run tries again
FAILED = "failed"  # the input is faulty or past a limit
TIMED_OUT = "timed out"  # of a method in an experiment


class NoResultError(Exception):
    def __init__(self, status: str, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def require(path: str, arrays: bool = True) -> Record:
    """Load an earlier step's record, or pass on its lack of a result."""
    record = load(path, arrays)
    if record["status"] != OK:
        raise NoResultError(record["status"], record["reason"])
    return record


def recording(step: Callable[..., None]) -> Callable[..., None]:
    """Let a step put the reason into its `record` if it can have no result.

    So the tables can mark that network, and show the others.
    """

    @wraps(step)
    def recorded(record: str, **keywords: Any) -> None:
        try:
            step(record=record, **keywords)
        except (NoResultError, InputError) as error:
            save(record, {"status": getattr(error, "status", FAILED), "reason": str(error)})

    return recorded


class Records:
    """The records among a job's inputs, by network and step."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths: dict[str, dict[str, Path]] = {}
        for path in listed_files(paths):
            self._paths.setdefault(path.parent.name, {})[path.stem] = path

    def path(self, network: str, step: str) -> str:
        return str(self._paths[folder_name(network)][step])

    def load(self, network: str, step: str) -> Record:
        return load(self.path(network, step))

    def of(self, network: str) -> dict[str, Record]:
        """Load a network's records, by step."""
        return {
            step: load(path) for step, path in self._paths.get(folder_name(network), {}).items()
        }


def listed_files(paths: Iterable[str | Path]) -> list[Path]:
    """Return the paths, with each batch's receipt replaced by the files that the batch made."""
    files = []
    for path in map(Path, paths):
        if path.suffix == ".receipt":  # it lies in work/.study, and counts from the results
            files += [path.parents[2] / name for name in json.loads(path.read_bytes())]
        else:
            files.append(path)
    return files


def faults(records: dict[str, Record]) -> dict[str, Record]:
    """Return those of a network's records that have no result."""
    return {step: record for step, record in records.items() if record["status"] != OK}
