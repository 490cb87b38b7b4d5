"""Patterns of files.

As `path` one stands for many networks, within a list under `path` for the parts of one table, and
as `time` for one network's snapshots.
"""

import glob
import json
import re
from collections.abc import Mapping
from itertools import chain
from os.path import commonpath, expanduser
from pathlib import Path
from typing import Any

from egozones.errors import InputError
from egozones.study.names import is_url, public

NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]*[1-9]|\.0)?")
ENDINGS = re.compile(r"(\.[A-Za-z]\w*)?(\.gz|\.bz2|\.xz|\.zip)?$")


def expanded(entry: Mapping[str, Any], homes: list[Path]) -> list[Mapping[str, Any]]:
    """Return an entry for each match. What tells it from the others fills {network} in the entry.

    That is also its name, unless the entry's name has {network} in it.
    """
    pattern = entry.get("path")
    if not (isinstance(pattern, str) and _is_pattern(pattern, homes)):
        return [entry]
    named = entry if "{network}" in str(entry.get("name")) else {**entry, "name": "{network}"}
    matches = _named_matches(pattern, homes)
    return [_filled(named, name) | {"path": path} for name, path in matches.items()]


def _is_pattern(place: str, homes: list[Path]) -> bool:
    is_file = is_url(place) or any((home / place).is_file() for home in homes)
    return glob.has_magic(place) and not is_file


def with_files(entry: Any, homes: list[Path]) -> Any:
    """List a table's parts, or give each snapshot a time: its key, or else its file's name."""
    if isinstance(entry, Mapping) and isinstance(entry.get("path"), list):
        parts = (
            _named_matches(place, homes).values() if _is_pattern(place, homes) else [place]
            for place in map(str, entry["path"])
        )
        return {**entry, "path": list(dict.fromkeys(chain(*parts)))}
    time = entry.get("time") if isinstance(entry, Mapping) else None
    if isinstance(time, Mapping):  # YAML reads 2019-01-31 as a date
        time = {str(key): place for key, place in time.items()}
    elif isinstance(time, list) and time:
        time = _named_places(list(map(str, time)))
    elif isinstance(time, str) and glob.has_magic(time) and "path" not in entry:
        time = _named_matches(time, homes)
    else:
        return entry
    if all(map(NUMBER.fullmatch, time)):  # so that 0.25 comes before 0.5
        numbered = {json.loads(key): place for key, place in time.items()}
        time = numbered if len(numbered) == len(time) else time
    return {**entry, "time": time}


def _named_places(places: list[str]) -> dict[str, str]:
    names = _names([Path(public(each) if is_url(each) else each) for each in places], by_file=True)
    if len(set(names)) < len(names):
        raise InputError("time: two files have one name. Give each its time, as in {2019: a.tsv}.")
    return dict(zip(names, places, strict=True))


def _named_matches(pattern: str, homes: list[Path]) -> dict[str, str]:
    found = next(filter(None, (_matches(pattern, home) for home in homes)), None)
    if found is None:
        raise InputError(f"no file in {homes[0]} matches {pattern}.")
    names = _names(found, glob.has_magic(Path(pattern).name))
    return dict(zip(names, map(str, found), strict=True))


def _matches(pattern: str, home: Path) -> list[Path]:
    paths = (home / each for each in glob.glob(expanduser(pattern), root_dir=home, recursive=True))
    results = Path("results").resolve()
    files = (path.absolute() for path in paths if path.is_file())
    return sorted((path for path in files if not path.is_relative_to(results)), key=_natural)


def _natural(path: Path) -> list[Any]:
    """Put net2 before net10."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", str(path))]


def _names(paths: list[Path], by_file: bool) -> list[str]:
    """Return each file's name without its endings or, if all share that, its folder's."""
    telling = [path.absolute() if by_file else path.parent for path in paths]
    start = commonpath([path.parent for path in telling])
    whole = [path.relative_to(start).as_posix() for path in telling]
    short = [ENDINGS.sub("", name, count=1) or name for name in whole]
    return short if by_file and len(set(short)) == len(short) else whole


def _filled(value: Any, name: str) -> Any:
    if isinstance(value, Mapping):
        return {key: _filled(each, name) for key, each in value.items()}
    return value.replace("{network}", name) if isinstance(value, str) else value
