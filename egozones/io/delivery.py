"""Put results into a folder that may hold a person's own files, and lose nothing."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.writing import sha256, write_json

Writers = dict[str, Callable[[Path], object]]  # by the file's name within the folder
LEDGER = ".egozones.json"  # for each set of files written together, their SHA-256 by name
SUPERSEDED = "superseded"


def deliver(writers: Writers, folder: Path, inputs: Iterable[str], force: bool) -> Path | None:
    """Write a set of files, replacing only what the ledger knows as ours, unless forced.

    An earlier set with files of the same names, in whichever subfolder, is moved aside whole unless
    all of it is replaced, so that no mixture is left. So is what `force` replaces. Return where to.
    """
    sources = [path for path in map(Path, inputs) if path.exists()]
    _refuse_obstacles([folder / name for name in writers], sources)
    earlier = _read_ledger(folder)
    ours = {name: digest for files in earlier for name, digest in files.items()}
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".egozones-", dir=folder) as staging:
        for name, write in writers.items():
            write(Path(staging, name))
        made = {name: sha256(Path(staging, name)) for name in writers}
        present = (name for name in made if (folder / name).exists())
        foreign = [n for n in present if sha256(folder / n) not in (ours.get(n), made[n])]
        if foreign and not force:
            raise InputError(
                f"{folder} already holds {listed(foreign)}, which egozones did not write or "
                "someone has changed. Choose another --out, or add --force to replace."
            )
        kept = [files for files in earlier if _names(made).isdisjoint(_names(files))]
        parted = [files for files in earlier if files not in kept and files.keys() - made.keys()]
        outdated = {folder / name for files in (*parted, foreign) for name in files}
        aside = _move_aside(folder, (path for path in outdated if not _is_among(path, sources)))
        for name in made:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, name).replace(folder / name)
    write_json([*kept, made], folder / LEDGER)
    return aside


def _names(files: Iterable[str]) -> set[str]:
    return {Path(file).name for file in files}


def _refuse_obstacles(paths: list[Path], inputs: list[Path]) -> None:
    for path in paths:
        if path.is_dir():
            raise InputError(f"{path} is a folder, so it cannot be written. Change --out.")
        if _is_among(path, inputs):
            raise InputError(f"{path} is an input, so it cannot be an output. Change --out.")


def _is_among(path: Path, others: list[Path]) -> bool:
    return path.exists() and any(map(path.samefile, others))


def _read_ledger(folder: Path) -> list[dict[str, str]]:
    with suppress(FileNotFoundError, ValueError, TypeError):
        return [dict(files) for files in json.loads((folder / LEDGER).read_bytes())]
    return []


def new_aside(folder: Path) -> Path:
    """Name a new place for a folder's superseded files, by the time."""
    now = f"{datetime.now():%Y-%m-%d_%H-%M-%S}"
    places = (folder / SUPERSEDED / (f"{now}_{again}" if again else now) for again in count())
    return next(place for place in places if not place.exists())


def _move_aside(folder: Path, paths: Iterable[Path]) -> Path | None:
    """Move those of a folder's files that exist into a new folder named by the time; return it."""
    inside = [p for p in paths if p.is_file() and p.resolve().is_relative_to(folder.resolve())]
    if not inside:
        return None
    aside = new_aside(folder)
    for path in inside:
        target = aside / path.relative_to(folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)
        with suppress(OSError):
            path.parent.rmdir()
    return aside
