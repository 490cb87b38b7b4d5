"""`egozones run`: start Snakemake on the workflow that came with the package."""

import hashlib
import json
import os
import sys
from argparse import ArgumentParser
from itertools import pairwise
from pathlib import Path

import yaml

from egozones.errors import InputError, naming
from egozones.io.files import unpack
from egozones.io.writing import write_text

PACKAGE = Path(__file__).resolve().parents[1]


def workflow_root() -> Path:
    """Return the Snakefile's folder: inside the package if installed, above it in a checkout."""
    return PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def add_arguments(parser: ArgumentParser, name: str) -> None:
    parser.add_argument("config", metavar="STUDY", nargs="?", help="the paper if left out")


def run(words: list[str]) -> int:
    config = (
        ["--configfile", _staged(words.pop(0))] if words and not words[0].startswith("-") else []
    )
    snakefile = ["--snakefile", str(workflow_root() / "Snakefile")]
    words = [
        _profile(word) if before == "--profile" else word for before, word in pairwise(["", *words])
    ]
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *config, *snakefile, *words])


def _profile(name: str) -> str:
    """Let `--profile slurm` mean the one that came with the package."""
    shipped = workflow_root() / "profiles" / name
    return str(shipped) if shipped.is_dir() and not Path(name, "config.yaml").exists() else name


def _staged(path: str) -> str:
    """Return a copy of a configuration as JSON, since Snakemake reads only clean UTF-8."""
    with naming(path):
        try:
            config = yaml.safe_load(unpack(path).take_text().expandtabs(2).replace("\xa0", " "))
        except yaml.YAMLError as error:
            raise InputError(f"this is not valid YAML.\n{error}") from None
        if not isinstance(config, dict):
            raise InputError("a study needs the keys name and networks.")
    text = json.dumps({"folder": str(Path(path).resolve().parent), **config}, default=str)
    copy = Path(".snakemake", "studies", hashlib.sha256(text.encode()).hexdigest()[:16] + ".json")
    write_text(text, copy)
    return str(copy.resolve())
