"""How a job calls its step: in a Python process that is kept for the next job.

Starting Python and its libraries takes ten times as long as most steps do on a small network.
"""

import atexit
import gc
import os
import sys
import traceback
from collections import defaultdict
from itertools import chain
from pkgutil import resolve_name
from time import perf_counter
from typing import Any

from egozones.advice import advising
from egozones.core.deferred import forgo_igraph_plots
from egozones.errors import InputError
from egozones.study.records import NoResultError, StoreError
from egozones.study.worker import Worker

THREADS = "NUMBA_NUM_THREADS", "POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"
_idle: dict[int, list[Worker]] = defaultdict(list)  # by their threads, which are fixed at the start


def call(step: str, keywords: dict[str, Any], log: str, threads: int) -> str | None:
    """Call a "module:function". Return what went wrong, if anything, which ends its log too."""
    try:
        worker = _idle[threads].pop()
    except IndexError:
        worker = Worker(environment=dict.fromkeys(THREADS, str(threads)))
    try:
        fault: str | None = worker.call(f"{__name__}:_perform", step, keywords, log)
    except InputError as error:
        with open(log, "a") as stream:
            print(fault := str(error), file=stream)
    _idle[threads].append(worker)
    return fault


@atexit.register
def _dismiss() -> None:
    for worker in chain(*_idle.values()):
        worker.close()


def _perform(step: str, keywords: dict[str, Any], log: str) -> str | None:
    with open(log, "w") as stream:
        for each in (sys.stdout, sys.stderr):
            os.dup2(stream.fileno(), each.fileno())
    gc.set_threshold(200_000)  # imports make many objects, and next to no garbage
    forgo_igraph_plots()
    start, fault = perf_counter(), None
    try:
        with advising("study"):
            resolve_name(step)(**keywords)
    except (InputError, NoResultError, StoreError, OSError) as error:
        fault = " ".join(str(error).splitlines())
    except Exception as error:
        traceback.print_exc()
        fault = repr(error)
    print(fault or f"Done in {perf_counter() - start:.3f} s.")
    gc.collect()
    gc.freeze()  # what is left are the libraries, which no later collection need look at
    return fault
