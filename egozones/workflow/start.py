"""From what Snakemake was given to a study, ready to run."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from snakemake.script import PythonScript

from egozones.advice import advising
from egozones.errors import InputError
from egozones.paper.contents import NAME as PAPER
from egozones.study.config import Study
from egozones.study.loading import load_study, lower_keys, shipped
from egozones.study.names import folder_name
from egozones.workflow.plan import Plan
from egozones.workflow.session import Session


def open_session(config: Mapping[str, Any], workflow: Any) -> Session:
    """Check the configuration, or exit with its faults."""
    files = workflow.config_settings.configfiles if workflow.modifier.is_main_snakefile() else ()
    try:
        with advising("study"):
            plan = Plan(chosen_study(config, files))
    except InputError as error:
        print(f"egozones: the configuration is not valid.\n{error}", file=sys.stderr)
        sys.exit(2)
    PythonScript._execute_cmd = _with_python_quoted
    return Session(plan, workflow)


def chosen_study(config: Mapping[str, Any], files: Sequence[Path] = ()) -> Study:
    """Naming no study means the paper's, whose name no other may take."""
    paper, given = shipped(PAPER), lower_keys(config)
    if given.get("name", PAPER) == PAPER and "networks" not in given and (given or not files):
        given = paper | given
    elif folder_name(str(given.get("name")).strip()).casefold() == PAPER:
        if (given["name"], given.get("networks")) != (PAPER, paper["networks"]):
            raise InputError("name: 'paper' is kept for the paper's own study. Choose another.")
    return load_study(given, *(Path(file).parent for file in reversed(files)))


def _with_python_quoted(script: PythonScript, cmd: str, **keywords: Any) -> Any:
    """Snakemake leaves Python's own path unquoted, which fails in a folder such as My Projects."""
    quoted = cmd.replace("{py_exec}", "{py_exec:q}")
    return super(PythonScript, script)._execute_cmd(quoted, **keywords)
