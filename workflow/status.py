"""How a network's jobs ended. One that has no result still has a record, which says why."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from egozones.errors import InputError
from egozones.io.writing import write_json, write_text
from workflow.store import Record, load, save

OK = "ok"
MISSING = "missing"  # the data could not be had; every run tries again
FAILED = "failed"  # the input is faulty or past a limit


class NoResultError(Exception):
    def __init__(self, status: str, reason: str) -> None:
        self.record = {"status": status, "reason": reason}


def require(path: str) -> Record:
    """Load an earlier job's record with its arrays, or pass on its lack of a result."""
    record = load(path, arrays=True)
    if record["status"] != OK:
        raise NoResultError(record["status"], record["reason"])
    return record


def load_records(files: dict[str, dict[str, str]]) -> dict[str, Record]:
    """Load the records that are given by network and then by stage."""
    return {
        name: {stage: load(path) for stage, path in paths.items()} for name, paths in files.items()
    }


def lacking(records: dict[str, Record]) -> dict[str, Record]:
    """Return each network's first record without a result, where it has one."""
    found = {
        name: [r for r in stages.values() if r["status"] != OK] for name, stages in records.items()
    }
    return {name: faults[0] for name, faults in found.items() if faults}


@contextmanager
def excused(outputs: list[str]) -> Iterator[None]:
    """If the network can have no result, write the reason into each output instead of failing."""
    try:
        yield
        return
    except NoResultError as error:
        record = error.record
    except InputError as error:
        record = {"status": FAILED, "reason": str(error)}
    for path in map(Path, outputs):
        if path.suffix == ".zip":
            save(path, record)
        elif path.suffix == ".json":
            write_json(record, path)
        else:
            write_text(f"No result: the network is {record['status']}.\n", path)
