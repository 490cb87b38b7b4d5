"""`egozones run`: start Snakemake on the workflow that came with the package."""

import hashlib
import json
import os
import re
import sys
from argparse import ArgumentParser
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

import yaml

from egozones.errors import InputError, naming
from egozones.io.files import unpack
from egozones.io.writing import write_text
from egozones.study import ROOT
from egozones.workflow import SNAKEFILE

TAKE_FILES = ("--configfile", "--configfiles", "--profile", "--workflow-profile")
SETS_CORES = re.compile(r"--(cores|jobs|profile|executor)\b|-[a-z]*[cje]")


class _Loader(yaml.SafeLoader):
    """Leaves dates as the text that they are, since JSON has none."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def add_arguments(parser: ArgumentParser, name: str) -> None:
    parser.usage = "egozones run [STUDY] [Snakemake's options]"
    parser.epilog = "Results go to ./results. --dry-run lists the jobs; --verbose shows each."
    parser.add_argument("study", metavar="STUDY", nargs="?", help="the paper's if left out")


def run(words: list[str]) -> NoReturn:
    ours = ["--snakefile", SNAKEFILE, "--workflow-profile", str(ROOT / "profiles" / "default")]
    if (at := _study_at(words)) is not None:
        ours = ["--configfile", _staged(words.pop(at)), *ours]
    if not (any(map(SETS_CORES.match, words)) or "SNAKEMAKE_PROFILE" in os.environ):
        ours += ["--cores", "all"]  # on a cluster, this would cap every job at the login node's
    words = [
        _profile(word) if before == "--profile" else word for before, word in pairwise(["", *words])
    ]
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *ours, *words])


def _study_at(words: list[str]) -> int | None:
    """Find the study: a YAML file wherever it stands, or a first word that is not a result."""
    for at, (before, word) in enumerate(pairwise(["", *words])):
        first = at == 0 and not word.startswith(("-", "results/"))
        if first or (re.fullmatch(r"(?i)[^=]*\.ya?ml", word) and before not in TAKE_FILES):
            return at
    return None


def _profile(name: str) -> str:
    """Let `--profile slurm` mean the one that came with the package."""
    shipped = ROOT / "profiles" / name
    return str(shipped) if shipped.is_dir() and not Path(name, "config.yaml").exists() else name


def _staged(path: str) -> str:
    """Return a copy of a configuration as JSON, since Snakemake reads only clean UTF-8."""
    with naming(path):
        try:
            text = unpack(path).take_text().expandtabs(2).replace("\xa0", " ")
            config = yaml.load(text, _Loader)
        except yaml.YAMLError as error:
            raise InputError(f"this is not valid YAML.\n{error}") from None
        if not isinstance(config, dict):
            raise InputError("a study needs the keys name and networks.")
    text = json.dumps({"folder": str(Path(path).resolve().parent), **config}, default=str)
    copy = Path(".snakemake", "studies", hashlib.sha256(text.encode()).hexdigest()[:16])
    copy /= Path(path).name  # which the report gives in its command
    write_text(text, copy)
    return str(copy.resolve())
