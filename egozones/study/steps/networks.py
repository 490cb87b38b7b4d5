"""Read, retrieve or generate a network, and store it in the form that the study analyses."""

import os
import shutil
from pathlib import Path
from typing import Any

from egozones.errors import DamagedError
from egozones.io.groups.reading import attribute_groups
from egozones.io.times.snapshots import as_snapshot
from egozones.study.datasets import retrieve
from egozones.study.downloads import UnavailableError, fetch
from egozones.study.inputs import Input
from egozones.study.status import MISSING, NoResultError, recording

Settings = dict[str, Any]


@recording
def read_network(
    record: str, reading: Settings, sources: Settings, groups: Settings, times: Any, **files: str
) -> None:
    """`files` are the paths of the `edges`, `truth` and `annotations`; `sources` their names.

    `times` has the options that cut the edges into snapshots, or lists the times of the files
    `snapshot_0`, `snapshot_1` and so on.
    """
    found = _read_edges(files, sources, reading, times)
    _read_groups(found, files, sources, groups)
    found.save(record)


@recording
def retrieve_network(
    record: str,
    download: str,
    store: str,
    urls: dict[str, str],
    dataset: Settings | None,
    reading: Settings,
    sources: Settings,
    groups: Settings,
    times: Any,
    **files: str,
) -> None:
    """Like `read_network`, with a dataset or URLs. What they give is linked into `download`."""
    Path(download).mkdir(parents=True, exist_ok=True)
    try:
        fetched = {role: fetch(url, Path(store)) for role, url in urls.items()}
        found, published = retrieve(dataset, Path(store)) if dataset else (None, [])
    except UnavailableError as error:
        raise NoResultError(MISSING, str(error)) from None
    links = [_link(path, Path(download)) for path in (*fetched.values(), *published)]
    files |= {role: str(path) for role, path in fetched.items()}
    try:
        if found:
            found.restrict(reading)
        else:
            found = _read_edges(files, sources, reading, times)
        _read_groups(found, files, sources, groups)
    except DamagedError as error:
        damaged = [path for role, path in fetched.items() if str(error).startswith(sources[role])]
        for path in (*damaged, *links) if damaged else ():  # it is no data, so it is not kept
            path.unlink(missing_ok=True)
        raise NoResultError(MISSING, str(error)) if damaged else error from None
    found.save(record)


def _link(path: Path, folder: Path) -> Path:
    link = folder / f"{len(list(folder.iterdir()))}-{path.name}"
    try:
        os.link(path, link)
    except OSError:  # the store is on another disk
        shutil.copy2(path, link)
    return link


def _read_edges(files: dict[str, str], sources: Settings, reading: Settings, times: Any) -> Input:
    def snapshot(role: str) -> Input:
        return Input.read(Path(files[role]), sources[role], reading, as_snapshot)

    if not times:
        return Input.read(Path(files["edges"]), sources["edges"], reading)
    if isinstance(times, list):
        return Input.over_time({t: snapshot(f"snapshot_{at}") for at, t in enumerate(times)})
    return Input.read_timed(Path(files["edges"]), sources["edges"], reading, times)


def _read_groups(found: Input, files: dict[str, str], sources: Settings, groups: Settings) -> None:
    for role, given in groups.items():
        if given["attribute"]:
            found.covers[role] = attribute_groups(found.network, given["attribute"])
        else:
            found.read_cover(role, Path(files[role]), sources[role], given["options"])
