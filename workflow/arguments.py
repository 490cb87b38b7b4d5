"""The command line of a job."""

import hashlib
import json
import os
import re
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from egozones.io.writing import write_text
from workflow import ROOT
from workflow.digests import code_digest, fingerprint
from workflow.download import is_url

SETTINGS = Path(".snakemake", "jobs")


def command(python: str) -> str:
    """Return the shell command of every rule."""
    runner = shlex.join([python, str(ROOT / "workflow" / "run_job.py")])
    return runner.replace("{", "{{").replace("}", "}}") + " {log:q} {threads} {params.job:q}"


def job(module: str, files: Iterable[str] = (), /, **settings: Any) -> list[str]:
    """Return a job's arguments: its module, and a file of its settings.

    The file is named by a digest of the settings, the job's code, its `files` and the limits. So
    a change to any of them changes the job's parameters, and Snakemake runs it again.
    """
    text = json.dumps(settings)
    state = [
        text,
        code_digest(f"workflow.jobs.{module}"),
        [place if is_url(place) else fingerprint(place) for place in files],
        sorted(item for item in os.environ.items() if item[0].startswith("EGOZONES_MAX_")),
    ]
    path = SETTINGS / f"{hashlib.sha256(str(state).encode()).hexdigest()[:20]}.json"
    if not path.exists() or path.read_bytes() != text.encode():
        write_text(text, path)
    return [module, path.as_posix()]


def rule_name(verb: str, subject: str) -> str:
    """Return an identifier that no other subject shares."""
    return (
        verb
        + "_"
        + re.sub(r"[^A-Za-z0-9]", lambda found: f"_{ord(found[0]):x}_", subject).replace(
            "_20_", "__"
        )
    )
