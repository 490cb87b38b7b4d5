"""Which program wrote a report."""

import json
import platform
import subprocess
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from typing import Any

from egozones import __version__
from egozones.study import ROOT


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
