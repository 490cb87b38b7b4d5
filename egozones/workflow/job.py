"""Run a step as a Snakemake script."""

import gc
import json
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from egozones.advice import advising
from egozones.core.deferred import forgo_igraph_plots
from egozones.errors import InputError
from egozones.study.records import StoreError
from egozones.study.status import NoResultError


def run(step: Callable[..., None], snakemake: Any) -> NoReturn:
    """Call a step with its rule's named inputs, outputs and params, and with its settings.

    All that it prints goes to the rule's log, whose last line says what went wrong, if anything.
    """
    with open(snakemake.log[0], "w") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    gc.set_threshold(200_000)  # imports make many objects, and next to no garbage
    os.environ |= dict.fromkeys(("NUMBA_NUM_THREADS", "POLARS_MAX_THREADS"), str(snakemake.threads))
    forgo_igraph_plots()
    named = (snakemake.input, snakemake.output, snakemake.params)
    keywords = {key: value for each in named for key, value in each.items()}
    settings, failed = read_settings(keywords.pop("settings")), True
    try:
        with advising("study"):
            step(**keywords, **settings)
        failed = False
    except (InputError, NoResultError, StoreError, OSError) as error:
        print(*str(error).splitlines())
    except Exception:
        traceback.print_exc()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(failed)  # every file is closed; unloading the libraries would outlast most jobs


def read_settings(path: str | Path) -> dict[str, Any]:
    return dict(json.loads(Path(path).read_bytes())["settings"])
