"""Which records have no result, what to say of that, and whether the run must fail for it."""

import json
from pathlib import Path
from typing import NamedTuple

from egozones.core.wording import joined, listed
from egozones.errors import InputError
from egozones.io.writing import write_json, write_text
from egozones.study.cases import Case
from egozones.study.config import Study
from egozones.study.records import MISSING, OK, Record, load


class Fault(NamedTuple):
    case: Case
    name: str  # of the record
    status: str
    reason: str
    is_fatal: bool
    parts: list[str]  # the options at fault, if the record has the result of the others


def faults(study: Study, cases: dict[str, Case], records: dict[str, Record]) -> list[Fault]:
    """List the faults among some records, which are given by "network/name".

    Missing data is fatal only in a strict study. In an experiment, a method's failure is a finding.
    """
    found, tolerated = [], ("snapshots-", *["cover-", "support-"] * study.is_experiment)
    for case in cases.values():
        on_request = case.entry.dataset and not case.entry.dataset.addresses
        for name in case.records:
            record = records.get(f"{case.folder}/{name}", {})
            if (status := record.get("status", OK)) != OK:
                required = study.strict and not on_request
                fatal = required if status == MISSING else not name.startswith(tolerated)
                reason = " ".join(record["reason"].splitlines())
                found.append(Fault(case, name, status, reason, fatal, record.get("faulty", [])))
    return found


def lacking(found: list[Fault]) -> list[tuple[str, str]]:
    """List the records and the parts that have no result, each after its network's folder."""
    return [(fault.case.folder, name) for fault in found for name in (fault.name, *fault.parts)]


def fault_lines(
    study: Study, found: list[Fault], downloads: dict[str, list[str]], failures: dict[str, str]
) -> list[str]:
    """Give each cause once. `downloads` has this run's problems, and `failures` its failed jobs."""
    lines: dict[tuple[str, str], str] = {}
    for case, name, status, reason, _, parts in found:
        problems = downloads.get(f"{case.folder}/{name}")
        latest = problems.pop() if problems and status == MISSING else reason
        if not (study.is_experiment and name.startswith("cover-")):  # the scores sum those up
            subject = joined(parts) if parts else case.subject(name)
            what = case.label + f", {subject}" * (name != "network")
            lines.setdefault((case.folder, reason), f"{what} ({status}): {latest}")
    said, logs = {reason for _, reason in lines}, {why: log for log, why in failures.items()}
    return [
        *lines.values(),
        *(f"{name.partition('/')[0]}: {line}" for name in downloads for line in downloads[name]),
        *(f"{why} (see {log})" for why, log in logs.items() if why not in said),
    ]


def list_faults(records: list[str], listing: str, study: Study, cases: dict[str, Case]) -> None:
    loaded = {f"{path.parent.name}/{path.stem}": load(path) for path in map(Path, records)}
    found = faults(study, cases, loaded)
    fatal = list({fault.case.label: None for fault in found if fault.is_fatal})
    write_json({"lacking": lacking(found), "fatal": fatal}, listing)


def check_results(listing: str, report: str, passed: str) -> None:
    if names := json.loads(Path(listing).read_bytes())["fatal"]:
        raise InputError(f"no result for {listed(names)}.")
    write_text("", passed)
