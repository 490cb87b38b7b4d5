"""The files that a method which is not ours reads."""

import glob
import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from egozones.study.cases import Case, Method
from egozones.study.names import filled

WRITTEN = {"__pycache__", ".snakemake", "results"}  # by the run itself


def values_of(case: Case, method: Method) -> dict[str, Any]:
    return case.point | method.settings | {"network": case.entry.name}


def groups_file(method: Method, values: Mapping[str, Any], folder: Path) -> Path:
    """Return the file of a `groups` method, beside the study or else in the working folder."""
    path = Path(filled(method.target, values)).expanduser()
    return path.absolute() if path.is_file() and not (folder / path).is_file() else folder / path


def method_files(case: Case, method: Method, folder: Path) -> list[str]:
    """List the file of groups for each seed, or what a function or a command `depends` on."""
    files: list[Path] = []
    for values in (values_of(case, method) | {"seed": seed} for seed in method.seeds):
        files += [groups_file(method, values, folder)] if method.kind == "groups" else []
        for name in method.depends or ():
            files += _named(filled(os.path.expandvars(name), values), folder)
    if method.kind == "call" and method.depends is not None:
        files += _module(re.split("[.:]", method.target)[0], folder)
    return list(map(str, dict.fromkeys(files)))


def _named(name: str, folder: Path) -> Iterator[Path]:
    """Yield a file, the matches of a pattern, all that a folder holds, or a program on the PATH."""
    name = os.path.expanduser(name)
    matches = [name] if (folder / name).exists() else glob.glob(name, root_dir=folder)
    for path in (folder / each for each in sorted(matches) or [shutil.which(name) or name]):
        inner = (each for each in path.rglob("*") if each.is_file())
        own = (each for each in inner if WRITTEN.isdisjoint(each.relative_to(path).parts))
        yield from sorted(own) if path.is_dir() else [path]


def _module(name: str, folder: Path) -> list[Path]:
    """List the source of the module or package that a function is in."""
    spec = PathFinder.find_spec(name, [str(folder), os.getcwd(), *sys.path])
    if spec and spec.submodule_search_locations:
        return sorted(p for top in spec.submodule_search_locations for p in Path(top).rglob("*.py"))
    return [Path(spec.origin)] if spec and spec.origin else []
