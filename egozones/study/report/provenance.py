"""Which program, command and methods are behind a report."""

import json
import platform
import re
import shlex
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any

from egozones import __version__
from egozones.core.wording import listed
from egozones.study import ROOT
from egozones.study.cases import Case, Method
from egozones.study.names import public

URL = r"https?://[^\s'\"]+"
ABSOLUTE = r"""(?<![^\s'"(=])(/[^\s/'"]+){3,}"""  # not /dev/null, nor an /expression/ of awk's


def program(libraries: dict[str, str]) -> dict[str, Any]:
    versions = {"Python": platform.python_version(), **libraries}
    return {"version": __version__, "commit": _commit(), "libraries": versions}


def _commit() -> str | None:
    """Ask the checkout, or else what the installer noted of the repository that it took."""
    if (ROOT / ".git").exists():
        describe = "git", "describe", "--always", "--abbrev=40", "--exclude=*", "--dirty"
        with suppress(OSError, subprocess.CalledProcessError):
            return subprocess.check_output(describe, cwd=ROOT, text=True).strip()
    with suppress(PackageNotFoundError):
        origin = json.loads(distribution("egozones").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None


def command(files: Sequence[Path], overrides: Mapping[str, Any], folder: Path) -> str:
    """Return what runs a study from these files. A file may be a copy of one in its `folder`."""
    originals = (each if (each := folder / file.name).exists() else file for file in files)
    words = [public(str(file.resolve()), Path.cwd()) for file in originals]
    start = "egozones run" if len(words) < 2 else "snakemake --cores all --configfile"
    given = [f"{key}={_text(value, folder)}" for key, value in overrides.items()]
    return shlex.join([*start.split(), *words, *["--config"] * bool(given), *given])


def methods(cases: Iterable[Case], folder: Path) -> list[tuple[str, str, str, str, str]]:
    """List each label with its kind, target and settings, and the networks if those differ."""
    ways: dict[str, dict[tuple[str, str, str], dict[str, None]]] = defaultdict(dict)
    for case in cases:
        for method in case.scored:
            way = method.kind, _text(method.target, folder), _settings(method, folder)
            ways[method.label].setdefault(way, {})[case.entry.name] = None
    return [
        (label, *way, listed(networks, 3) * (len(own) > 1))
        for label, own in ways.items()
        for way, networks in own.items()
    ]


def _settings(method: Method, folder: Path) -> str:
    """The seeds are each network's, and stand with its settings."""
    timeout = None if method.kind == "groups" else method.timeout
    given = method.settings | method.options | {"seed": None, "timeout": timeout}
    return "; ".join(f"{key}: {_text(x, folder)}" for key, x in given.items() if x is not None)


def _text(value: Any, folder: Path) -> str:
    """Write a value as a study would, but without an address's secrets or an outside path."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    text = re.sub(URL, lambda url: public(url[0]), text.replace(f"{folder}/", ""))
    return re.sub(ABSOLUTE, lambda path: f"…/{Path(path[0]).name}", text)
