"""Call functions in another Python process, which waits for the next call once it is done."""

import os
import pickle
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from pkgutil import resolve_name
from queue import SimpleQueue
from subprocess import PIPE, Popen
from threading import Thread, Timer
from time import monotonic
from typing import Any

from egozones.errors import InputError


class Worker:
    """Its process starts with the first call, and does not outlive this one.

    A worker that stands `apart` leads a process group, so all that it starts ends with it.
    """

    def __init__(self, apart: bool = False, environment: Mapping[str, str] = {}) -> None:
        self._apart, self._environment = apart, {**os.environ, **environment}
        self._process: Any = None

    def call(self, function: str, *arguments: Any, timeout: float | None = None) -> Any:
        """Return the result of a "module:function", or raise what it raises."""
        if self._process is None:
            command, group = [sys.executable, "-P", "-m", __name__], 0 if self._apart else None
            self._process = Popen(
                command, stdin=PIPE, stdout=PIPE, env=self._environment, process_group=group
            )
        start, timer = monotonic(), Timer(timeout or 0, self._kill)
        if timeout:
            timer.start()
        try:
            self._process.stdin.write(pickle.dumps((function, arguments)))
            self._process.stdin.flush()
            result, error = pickle.load(self._process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            self.close()
            if timeout and monotonic() - start >= timeout:
                raise TimeoutError(f"no answer within its timeout of {timeout:g} s.") from None
            raise InputError("its process crashed, or was killed.") from None
        finally:
            timer.cancel()
        if error:
            raise error
        return result

    def close(self) -> None:
        if self._process:
            self._kill()
            with suppress(BrokenPipeError), self._process:  # closes its pipes, and waits for it
                self._process = None

    def _kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL) if self._apart else self._process.kill()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(requests))
        finally:  # the caller is gone
            with suppress(ProcessLookupError):
                os.killpg(os.getpid(), signal.SIGKILL)
            os._exit(1)

    def reply(function: str, arguments: Any) -> bytes:
        try:
            return pickle.dumps((resolve_name(function)(*arguments), None))
        except Exception as error:
            return pickle.dumps((None, error))
        finally:
            sys.stdout.flush()

    Thread(target=listen, daemon=True).start()
    while True:
        replies.write(reply(*calls.get()))
        replies.flush()


if __name__ == "__main__":
    _serve()
