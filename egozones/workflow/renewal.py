"""Before a run, learn whether what a network's sources give is still what it was read from."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from egozones.core.deferred import Deferred
from egozones.errors import InputError
from egozones.study.downloads import UnavailableError, fetch, fingerprint, stored_path
from egozones.study.sources import sources
from egozones.workflow.tasks import Task

datasets: Any = Deferred("egozones.study.datasets")  # it loads the readers


def renew(task: Task, results: Path, store: Path) -> tuple[bool, list[str]]:
    """Return whether a retrieving task must run again, and why any source could not be had.

    Snakemake reruns all that follows a job, so a download is tried again here. If nothing new
    comes of it, nothing reruns.
    """
    used, problems = results / str(task.outputs["download"]), []
    urls, dataset = task.given["urls"].values(), task.settings["dataset"]
    try:
        for url in (url for url in urls if stored_path(store, url).exists()):
            try:
                fetch(url, store, revalidate=True)
            except UnavailableError as error:
                problems.append(f"{error}; using the copy kept in {stored_path(store, url)}")
        if not used.is_dir():
            return False, problems
        files = [fetch(url, store) for url in urls]
        if dataset:
            kept = _kept_copies(dataset, store)
            unchanged = kept and _same([*files, *kept], used)
            files += kept if unchanged else datasets.retrieve(dataset, store)[1]
        return not _same(files, used), problems
    except UnavailableError as error:
        return False, [*problems, str(error)]
    except InputError:  # past a limit, which the task will record
        return True, problems


def _kept_copies(dataset: dict[str, Any], store: Path) -> list[Path]:
    """Return a dataset's stored files without reading them, if they are all there."""
    for source in sources(dataset, store)[:1]:
        if all(stored_path(store, place).exists() for place in source.places):
            return [fetch(place, store) for place in source.places]
    return []


def _same(files: Iterable[Path], used: Path) -> bool:
    ours, theirs = list(files), sorted(used.glob("[0-9]*"))
    return len(ours) == len(theirs) and all(
        one.samefile(other) or fingerprint(one) == fingerprint(other)
        for one, other in zip(ours, theirs, strict=True)
    )
