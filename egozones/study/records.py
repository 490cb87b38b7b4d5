"""What jobs hand to each other: records of plain values and arrays, each in a checksummed file.

A step that can have no result still leaves a record, whose `status` and `reason` say why. So the
tables can mark one network, and show the others.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

from egozones.core.deferred import Deferred
from egozones.errors import InputError
from egozones.io.writing import StrPath, replacing
from egozones.study.names import folder_name

npy = Deferred("numpy.lib.format")
Record = dict[str, Any]
OK = "ok"
MISSING = "missing"  # the data could not be had
FAILED = "failed"  # the input is faulty or past a limit, or another's method gave up
TIMED_OUT = "timed out"


class StoreError(Exception):
    """A record is gone or damaged. The next run makes it again."""


class NoResultError(Exception):
    def __init__(self, status: str, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def save(path: StrPath, record: Record) -> None:
    """Write a zip archive. Each array becomes a .npy file, whose name stands in record.json."""
    with replacing(path) as scratch, ZipFile(scratch, "w") as archive:

        def set_apart(array: Any) -> str:
            name = f"{len(archive.filelist)}.npy"
            with archive.open(ZipInfo(name), "w", force_zip64=True) as stream:
                npy.write_array(stream, array, allow_pickle=False)
            return name

        archive.writestr(ZipInfo("record.json"), json.dumps(record, default=set_apart))


def load(path: StrPath) -> Record:
    with _opened(path) as archive:
        record = dict(json.loads(archive.read("record.json")))
        return record | {"status": record["status"]}


def load_arrays(path: StrPath, names: Mapping[str, str]) -> dict[str, Any]:
    """Read the arrays that stood as the values of one of a record's dictionaries."""
    arrays = {}
    with _opened(path) as archive:
        for key, name in names.items():
            with archive.open(name) as stream:
                arrays[key] = npy.read_array(stream)
                stream.read()  # the checksum is tested at the end
    return arrays


@contextmanager
def _opened(path: StrPath) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except FileNotFoundError:
        raise StoreError(f"{Path(path).name} is gone. Run again to rebuild it.") from None
    except (MemoryError, PermissionError):
        raise
    except Exception:  # damage can surface as nearly any error of zipfile, json or NumPy
        Path(path).unlink(missing_ok=True)
        raise StoreError(
            f"{Path(path).name} was damaged and is deleted. Run again to rebuild it."
        ) from None


def attempt(work: Callable[..., Record], *arguments: Any, **keywords: Any) -> Record:
    """Return a function's record with its status, or else the reason why there is none."""
    try:
        return {"status": OK, **work(*arguments, **keywords)}
    except (NoResultError, InputError) as error:
        return {"status": getattr(error, "status", FAILED), "reason": str(error)}


def recording(step: Callable[..., Record]) -> Callable[..., None]:
    """Save what a step returns, or why it cannot, as its rule's output `record`."""

    @wraps(step)
    def recorded(record: str, **keywords: Any) -> None:
        save(record, attempt(step, **keywords))

    return recorded


def required(record: Record) -> Record:
    """Return an earlier step's record, or pass on its lack of a result."""
    if record["status"] != OK:
        raise NoResultError(record["status"], record["reason"])
    return record


def status_of(record: Record, of_truth: bool) -> str:
    """A record of zones may have its result, and yet lack the part on known groups."""
    return str(record.get("truth_status" if of_truth else "status", record["status"]))


def first_fault(records: Iterable[Record]) -> Record:
    """Return the status and the reason of the first that has no result; if all have, nothing."""
    lacking = (record for record in records if record["status"] != OK)
    return next(({key: record[key] for key in ("status", "reason")} for record in lacking), {})


class Records:
    """The records among a job's inputs, by their network and their name."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths: dict[str, dict[str, str]] = {}
        for path in paths:
            self._paths.setdefault(Path(path).parent.name, {})[Path(path).stem] = path

    def path(self, network: str, name: str) -> str:
        return self._paths[folder_name(network)][name]

    def load(self, network: str, name: str) -> Record:
        return load(self.path(network, name))

    def of(self, network: str) -> dict[str, Record]:
        return {name: load(path) for name, path in self._paths[folder_name(network)].items()}
