"""Which networks lack results, and whether the run must fail for it."""

import json
from pathlib import Path

from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.writing import write_json, write_text
from egozones.study import status
from egozones.study.records import Record

Faults = dict[str, dict[str, Record]]  # the records without a result, by network and step


def list_faults(records: list[str], faults: str, networks: list[str]) -> None:
    found = status.Records(records)
    write_json(
        {name: lacks for name in networks if (lacks := status.faults(found.of(name)))}, faults
    )


def check_results(faults: str, report: str, passed: str, required: list[str]) -> None:
    if names := fatal(json.loads(Path(faults).read_bytes()), required):
        raise InputError(f"no result for {listed(names)}.")
    write_text("", passed)


def fatal(faults: Faults, required: list[str]) -> list[str]:
    """A faulty network fails the run. One that is only missing does if it is required."""
    return [
        name
        for name, lacks in faults.items()
        if name in required or any(lack["status"] == status.FAILED for lack in lacks.values())
    ]
