"""Tell from a results folder alone what is out of date, and clear it away without losing it.

Beside a task's outputs lies a file of the settings, inputs and code that made them. That file is
rewritten only after the outputs are gone. So an output that exists is current, whatever has become
of the files' times or of the .snakemake folder.
"""

import json
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from egozones.io.delivery import move_aside
from egozones.io.writing import write_json, write_text
from egozones.study.status import listed_files
from egozones.workflow.plan import Plan
from egozones.workflow.tasks import STUDY

MANIFEST = f"work/{STUDY}/manifest.txt"  # every file that the last run could make
FORMAT_1_MANIFEST = "work/.manifest.json"  # the same, with paths that start with results/<study>


def outdated(plan: Plan, results: Path, renewed: Collection[str] = ()) -> dict[str, str]:
    """Return the new settings file's text for each task that must run again.

    `renewed` names tasks whose downloads have changed.
    """
    stale: dict[str, str] = {}
    for name, task in plan.tasks.items():
        text = json.dumps(task.statement(), indent=1, ensure_ascii=False)
        members = plan.batches.get(name.removeprefix(f"{STUDY}/"), [])
        needs = [*(plan.makers[path] for path in task.reads), *members]
        if (
            name in renewed
            or any(need.name in stale for need in needs)
            or _read(results / task.settings_file) != text
            or (members and not _all_there(results / task.writes[0]))
        ):
            stale[name] = text
    return stale


def _read(path: Path) -> str | None:
    with suppress(FileNotFoundError, ValueError):
        return path.read_text(encoding="utf-8")
    return None


def _all_there(receipt: Path) -> bool:
    with suppress(FileNotFoundError, ValueError):
        return all(map(Path.exists, listed_files([receipt])))
    return False


def clear(plan: Plan, results: Path, stale: dict[str, str]) -> Path | None:
    """Take away what is outdated or no longer the study's, then write the new settings files.

    Records are deleted. All else is moved aside, and its new folder is returned.
    """
    tasks = [plan.tasks[name] for name in stale]
    current = [*plan.makers, *(task.settings_file for task in plan.tasks.values())]
    earlier = _earlier_files(results)
    gone = {*(path for task in tasks for path in task.writes), *(set(earlier) - set(current))}
    records = {results / path for path in gone if path.startswith("work/")}
    paths = {results / path for path in gone} - records
    aside = move_aside(results, (file for path in paths for file in (path, *path.rglob("*"))))
    for path in records:
        _delete(path, results)
    if earlier != current:
        write_json(current, results / MANIFEST)
        (results / FORMAT_1_MANIFEST).unlink(missing_ok=True)
    for task in tasks:
        write_text(stale[task.name], results / task.settings_file)
    return aside


def _earlier_files(results: Path) -> list[str]:
    with suppress(ValueError):
        if text := _read(results / MANIFEST):
            return list(json.loads(text))
        paths = json.loads(_read(results / FORMAT_1_MANIFEST) or "[]")
        return [path.split("/", 2)[-1] for path in paths]
    return []


def _delete(path: Path, results: Path) -> None:
    if path.exists() and path.resolve().is_relative_to((results / "work").resolve()):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
        with suppress(OSError):
            path.parent.rmdir()
