"""A job's settings file: the input that makes Snakemake's test of file times tell the truth.

It holds a digest of all that shapes the job's results, and is rewritten only when that changes.
"""

import hashlib
import os
import re
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from typing import Any

import egozones
from egozones.io.writing import write_text
from egozones.study import ROOT

PACKAGE = Path(egozones.__file__).parent
# The code that only shows results. A change to it leaves the stored networks and covers standing.
SHOWING = tuple(
    f"egozones.{part}"
    for part in "cli explorer export paper plot study.figures study.outputs study.report "
    "study.scores study.tables".split()
)
CLOCK_STEP = 2  # seconds, in the coarsest file systems and archives


def digest(step: str, settings: Any, folder: Path) -> str:
    """Digest a step's code, the libraries, the limits and its settings, wherever the study lies."""
    limits = [item for item in sorted(os.environ.items()) if item[0].startswith("EGOZONES_MAX_")]
    parts = step, _code(step.startswith(SHOWING)), libraries(), limits, settings
    return hashlib.sha256(ascii(parts).replace(str(folder), "").encode()).hexdigest()


def holds(path: Path, text: str) -> bool:
    """Whether a settings file holds this digest, and still has the time that it was given.

    If it has another, the folder was copied, and no time in it can be trusted.
    """
    with suppress(FileNotFoundError, ValueError):
        held, time = path.read_text().split()
        return held == text and abs(path.stat().st_mtime - float(time)) <= CLOCK_STEP
    return False


def write(path: Path, text: str, now: float) -> None:
    write_text(f"{text} {now}\n", path)
    os.utime(path, (now, now))


@cache
def libraries() -> dict[str, str]:
    """Return the versions of all that the package needs."""
    versions: dict[str, str] = {}
    for need in requires("egozones") or ():
        with suppress(PackageNotFoundError):
            name = re.split(r"[^\w.-]", need)[0]
            versions |= {} if "extra ==" in need else {name: version(name)}
    return versions


@cache
def _code(shows: bool) -> str:
    hashed = hashlib.sha256()
    for path in sorted({*PACKAGE.rglob("*"), *ROOT.glob("workflow/rules/*")}):
        module = ".".join(path.relative_to(PACKAGE.parent).parts)
        is_code = path.suffix in (".py", ".smk", ".html", ".css", ".js")
        if is_code and (shows or not module.startswith(SHOWING)):
            hashed.update(module.encode() + path.read_bytes())
    return hashed.hexdigest()
