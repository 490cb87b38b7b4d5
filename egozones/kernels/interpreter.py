"""Run kernels uncompiled, until that has cost the process about as much as compiled code would.

Stored machine code only needs Numba to be loaded, so it takes over soon. Compiling costs ten times
that, so a kernel without any may use up a reserve as well.

A call that runs out of time, or overflows, is stopped and undone, and compiled code takes it from
the start. So heavy work on a small input, or many small calls, lose the allowance at most.
"""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count
from time import thread_time
from types import FunctionType
from typing import Any

import numpy as np

LARGE = 40_000  # entries of an array that is not worth trying uncompiled
DECLINED = object()

RESERVE = 3.5  # the last seconds of the allowance
STRIDE = 64  # loops, or steps of a long one, between two looks at the clock

allowance = RESERVE + 0.5  # processor seconds left
_running: tuple[float, Callable[[], bool]] | None = None  # a call's deadline and `is_stored`
_loops = count()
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


def attempt(
    function: Callable[..., Any], arguments: tuple[Any, ...], is_stored: Callable[[], bool] = bool
) -> Any:
    """Return a timed function's result, or else DECLINED with the arguments as they were."""
    if allowance <= 0:
        return DECLINED
    with _turn:
        if _running is not None:  # one kernel calls another
            return function(*arguments)
        values = list(_flattened(arguments))
        arrays = [value for value in values if isinstance(value, np.ndarray)]
        if any(array.size >= LARGE for array in arrays):
            retire()
        if _is_spent(allowance, is_stored):
            return DECLINED
        contents = [(array, array.copy()) for array in arrays if array.flags.writeable]
        sources = [one.bit_generator for one in values if hasattr(one, "bit_generator")]
        states = [(source, source.state) for source in sources]
        try:
            return _as_python(_within_allowance(function, arguments, is_stored))
        except ArithmeticError:
            retire()
        except _OutOfTimeError:
            pass
        for array, content in contents:
            array[...] = content
        for source, state in states:
            source.state = state
    return DECLINED


def _is_spent(left: float, is_stored: Callable[[], bool]) -> bool:
    return left <= 0 or (left < RESERVE and is_stored())


def _within_allowance(
    function: Callable[..., Any], arguments: tuple[Any, ...], is_stored: Callable[[], bool]
) -> Any:
    global allowance, _running
    deadline = thread_time() + allowance
    _running = deadline, is_stored
    try:
        with np.errstate(all="ignore", over="raise"):  # NumPy keeps narrow types; Numba widens
            return function(*arguments)
    finally:
        allowance, _running = max(deadline - thread_time(), 0.0), None


def _timed_range(*bounds: int) -> Iterable[int]:
    steps = range(*bounds)
    if len(steps) > STRIDE:
        starts = range(0, len(steps), STRIDE)
        return chain.from_iterable(_in_time(steps[at : at + STRIDE]) for at in starts)
    return steps if next(_loops) % STRIDE else _in_time(steps)


def _in_time(steps: range) -> range:
    if _running is not None and _is_spent(_running[0] - thread_time(), _running[1]):
        raise _OutOfTimeError
    return steps


def _flattened(values: tuple[Any, ...]) -> Iterator[Any]:
    for value in values:
        yield from _flattened(value) if isinstance(value, tuple) else [value]


def _as_python(result: Any) -> Any:
    """Return NumPy's scalars as Python's, as compiled code does."""
    if type(result) is tuple:
        return tuple(map(_as_python, result))
    return result.item() if isinstance(result, np.generic) else result


def _forget_other_threads() -> None:
    global _turn, _running
    _turn, _running = threading.RLock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_other_threads)
