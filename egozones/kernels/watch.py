"""Run long kernels on other threads, so that this one can show progress and heed Ctrl-C."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from importlib import import_module
from time import monotonic
from typing import Any, TypeVar

import numpy as np

from egozones.kernels import threads

T = TypeVar("T")

QUIET_SECONDS = 1.0
LOG_SECONDS = 10.0  # at least, between two lines of progress in a file, a pipe or a notebook


class Watch(ExitStack):
    """A step of work, for a `with` block. `share_done` is asked from time to time, for the display.

    Leaving the block, by Ctrl-C or an error too, sets `stop[0]`, which tells kernels to return.
    """

    def __init__(self, step: str, share_done: Callable[[], Any]) -> None:
        super().__init__()
        self.stop = np.zeros(1, bool)
        self._step, self._share_done, self._waited = step, share_done, 0.0
        self._bar: Any = None
        self._due = QUIET_SECONDS
        self._pool = self.enter_context(ThreadPoolExecutor(threads.thread_count(), "egozones"))
        self.callback(self.stop.fill, True)

    def map(self, work: Callable[[np.ndarray], T], items: np.ndarray, costs: np.ndarray) -> list[T]:
        """Return the results of `work` on runs of the items, each run of about the same cost."""
        work(items[:0])  # which compiles its kernel here, where Ctrl-C can interrupt that
        marks = np.concatenate([[0], costs.cumsum(dtype=np.int64)])
        spans = threads.spans(len(items), int(marks[-1]), marks)
        running = [self._pool.submit(work, items[first:last]) for first, last in spans]
        while True:
            start = monotonic()
            done, waiting = wait(running, 0.2, "FIRST_EXCEPTION")
            self._waited += monotonic() - start
            results = [future.result() for future in running if future in done]
            if self._waited > self._due and waiting:
                self._show()
            if not waiting:
                return results

    def _show(self) -> None:
        """Items differ too much in cost for the display to give a time to go."""
        if not (sys.stderr and sys.stderr.isatty()):
            self._due = 2 * self._waited + LOG_SECONDS
            print(f"{self._step}: {float(self._share_done()):.0%}", file=sys.stderr, flush=True)
            return
        if self._bar is None:
            layout, tqdm = "{desc}: {n:.0%} [{elapsed}]", import_module("tqdm").tqdm
            self._bar = self.enter_context(tqdm(desc=self._step, bar_format=layout, leave=False))
        self._bar.n = float(self._share_done())
        self._bar.refresh()
