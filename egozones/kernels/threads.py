"""Spread a kernel over threads.

Kernels release the GIL and work on a range of their own, so plain Python threads are enough.
Unlike Numba's `prange`, these are safe after a fork and under callers' own threads.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")
Span = tuple[int, int]

GRAIN = 10_000  # array entries that repay handing a span to another thread
SPANS_PER_THREAD = 4


def thread_count() -> int:
    """Return what `numba.set_num_threads` or NUMBA_NUM_THREADS allows, or else the usable cores.

    Numba is asked only if the caller has started its threads, because starting them would fix
    multiprocessing's start method.
    """
    with suppress(KeyError, AttributeError, ValueError):  # not imported, or not started
        sys.modules["numba"].threading_layer()
        return int(sys.modules["numba"].get_num_threads())
    with suppress(KeyError, ValueError):
        return max(int(os.environ["NUMBA_NUM_THREADS"]), 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _pool(threads: int, _process: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, thread_name_prefix="egozones")


def spans(count: int, work: int, indptr: np.ndarray | None = None) -> list[Span]:
    """Cut `range(count)` into spans, of equal length or holding equal shares of `indptr`."""
    if work < 2 * GRAIN:
        return [(0, count)]
    threads = thread_count()
    parts = min(work // GRAIN, SPANS_PER_THREAD * threads) if threads > 1 else 1
    if indptr is None:
        return list(pairwise(count * part // parts for part in range(parts + 1)))
    marks = np.array([int(indptr[-1]) * part // parts for part in range(1, parts)], indptr.dtype)
    return list(pairwise([0, *indptr.searchsorted(marks).tolist(), count]))


def spread(kernel: Callable[..., T], parts: Sequence[tuple[int, ...]], *shared: object) -> list[T]:
    """Return `kernel(*part, *shared)` for each part, in the parts' order."""
    if len(parts) == 1:
        return [kernel(*parts[0], *shared)]
    waiting, results = iter(list(enumerate(parts))), {}

    def work() -> None:
        try:
            for place, part in waiting:
                results[place] = kernel(*part, *shared)
        finally:
            deque(waiting, 0)  # after an error or Ctrl-C, leave the other threads nothing to take

    others = thread_count() - 1
    helpers = [_pool(others, os.getpid()).submit(work) for _ in range(min(others, len(parts) - 1))]
    work()
    for helper in helpers:
        if not helper.cancel():
            helper.result()
    return [results[place] for place in range(len(parts))]


def side_by_side(job: Callable[[Any], T], items: Sequence[Any], work: int) -> list[T]:
    """Return `job(item)` for each item, on several threads if each job's `work` repays that."""
    if work < GRAIN:
        return [job(item) for item in items]
    return spread(job, [(item,) for item in items])


def joined(pieces: Sequence[np.ndarray]) -> np.ndarray:
    """Concatenate the spans' results, without copying a lone one."""
    return pieces[0] if len(pieces) == 1 else np.concatenate(pieces)
