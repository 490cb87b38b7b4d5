"""A network entry whose `path` is a pattern stands for one entry for each file that matches."""

import glob
import re
from collections.abc import Mapping
from os.path import commonpath, expanduser
from pathlib import Path
from typing import Any

from egozones.errors import InputError
from egozones.study.names import is_url

ENDINGS = re.compile(r"(\.[A-Za-z]\w*)?(\.gz|\.bz2|\.xz|\.zip)?$")


def expanded(entry: Mapping[str, Any], homes: list[Path]) -> list[Mapping[str, Any]]:
    """Name each match by what tells it from the others. That name fills {network} in its groups."""
    pattern = entry.get("path")
    if not isinstance(pattern, str) or is_url(pattern) or not glob.has_magic(pattern):
        return [entry]
    if any((home / pattern).is_file() for home in homes):
        return [entry]
    found = next(filter(None, (_matches(pattern, home) for home in homes)), None)
    if found is None:
        raise InputError(f"no file in {homes[0]} matches {pattern}.")
    return [
        {
            **{key: _filled(value, name) for key, value in entry.items()},
            "name": name,
            "path": str(path),
        }
        for path, name in zip(found, _names(found, glob.has_magic(Path(pattern).name)), strict=True)
    ]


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
    telling = paths if by_file else [path.parent for path in paths]
    start = commonpath([path.parent for path in telling])
    whole = [path.relative_to(start).as_posix() for path in telling]
    short = [ENDINGS.sub("", name, count=1) or name for name in whole]
    return short if by_file and len(set(short)) == len(short) else whole


def _filled(value: Any, name: str) -> Any:
    if isinstance(value, Mapping):
        return {key: _filled(each, name) for key, each in value.items()}
    return value.replace("{network}", name) if isinstance(value, str) else value
