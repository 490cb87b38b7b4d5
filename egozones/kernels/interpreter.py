"""Run kernels uncompiled, until that has cost the process as much as loading Numba would.

A call that uses up this allowance, or overflows, is stopped and undone, and compiled code takes
it from the start. So heavy work on a small input, or many small calls, lose the allowance at most.
"""

import os
import threading
from collections.abc import Callable, Iterator
from itertools import count
from time import thread_time
from types import FunctionType
from typing import Any

import numpy as np

LARGE = 40_000  # entries of an array that is not worth trying uncompiled
DECLINED = object()

allowance = 0.5  # processor seconds left
_deadline: float | None = None  # of the call that is running
_steps = count()
_turn = threading.RLock()  # undoing a call must not undo another thread's writes


class _OutOfTimeError(Exception):
    pass


def retire() -> None:
    """Run only compiled code from now on, as is needed before timing a kernel."""
    global allowance
    with _turn:
        allowance = 0.0


def timed(function: Callable[..., Any]) -> Callable[..., Any]:
    """Return a copy of a function, whose `range` loops stop at the deadline."""
    names = {**function.__globals__, "range": _timed_range}
    return FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)


def attempt(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Return a timed function's result, or else DECLINED with the arguments as they were."""
    if allowance <= 0:
        return DECLINED
    with _turn:
        if _deadline is not None:  # one kernel calls another
            return function(*arguments)
        values = list(_flattened(arguments))
        arrays = [value for value in values if isinstance(value, np.ndarray)]
        if allowance > 0 and all(array.size < LARGE for array in arrays):
            contents = [(array, array.copy()) for array in arrays if array.flags.writeable]
            sources = [one.bit_generator for one in values if hasattr(one, "bit_generator")]
            states = [(source, source.state) for source in sources]
            try:
                return _as_python(_within_allowance(function, arguments))
            except (_OutOfTimeError, ArithmeticError):
                for array, content in contents:
                    array[...] = content
                for source, state in states:
                    source.state = state
        retire()
    return DECLINED


def _within_allowance(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    global allowance, _deadline
    deadline = _deadline = thread_time() + allowance
    try:
        with np.errstate(all="ignore", over="raise"):  # NumPy keeps narrow types; Numba widens
            result = function(*arguments)
    finally:
        _deadline = None
    allowance = deadline - thread_time()
    return result


def _timed_range(*bounds: int) -> Iterator[int]:
    for value in range(*bounds):
        if not next(_steps) % 256 and _deadline is not None and thread_time() > _deadline:
            raise _OutOfTimeError
        yield value


def _flattened(values: tuple[Any, ...]) -> Iterator[Any]:
    for value in values:
        yield from _flattened(value) if isinstance(value, tuple) else [value]


def _as_python(result: Any) -> Any:
    """Return NumPy's scalars as Python's, as compiled code does."""
    if type(result) is tuple:
        return tuple(map(_as_python, result))
    return result.item() if isinstance(result, np.generic) else result


def _forget_other_threads() -> None:
    global _turn, _deadline
    _turn, _deadline = threading.RLock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_other_threads)
