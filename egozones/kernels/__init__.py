"""Kernels: loops over arrays, written once in plain Python, that Numba can compile.

Loading Numba takes longer than a small network does, so `interpreter` runs an adaptive kernel as
it is written, until the work repays `compiler`. Compiled kernels release the GIL, so that
`threads` can spread them. Node numbers are unsigned, which spares every look-up a check for a
negative index.

The interpreter hands an overflow over to compiled code. To agree in all else, a kernel must:

- widen an integer before shifting it left, and not mix `uint64` with signed NumPy integers;
- wrap around on purpose only by `np.add` and `np.multiply`;
- sum floats in a loop, and take `log` and `exp` from `math`;
- not depend on the order of a set, or of ties in an unstable sort;
- draw random numbers only from a `Generator` that it is given.
"""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import Any

from egozones.kernels import interpreter


class _Source:
    """A function in both its forms, each made on first use. Compiled code can call it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    @cached_property
    def uncompiled(self) -> Callable[..., Any]:
        return interpreter.timed(self.function)

    @cached_property
    def compiled(self) -> Any:
        return import_module("egozones.kernels.compiler").cached(self.function)

    @property
    def _numba_type_(self) -> Any:
        return self.compiled._numba_type_


class _Helper(_Source):
    def __init__(self, function: Callable[..., Any], counts_references: bool) -> None:
        self.function, self.counts_references = function, counts_references

    @cached_property
    def compiled(self) -> Any:
        compiler = import_module("egozones.kernels.compiler")
        return compiler.inline(self.function, self.counts_references)

    def __call__(self, *arguments: Any) -> Any:
        return self.uncompiled(*arguments)


class _AdaptiveKernel(_Source):
    def __call__(self, *arguments: Any) -> Any:
        result = interpreter.attempt(self.uncompiled, arguments, lambda: self._is_stored)
        return self.compiled(*arguments) if result is interpreter.DECLINED else result

    @cached_property
    def _is_stored(self) -> bool:
        return bool(import_module("egozones.kernels.compiler").is_stored(self.compiled))


def adaptive_kernel(function: Callable[..., Any]) -> Any:
    """Make a kernel that runs uncompiled while the process has had little work.

    After that it is compiled, and the machine code is kept for later processes.
    """
    return _AdaptiveKernel(function)


def inlined(function: Callable[..., Any]) -> Any:
    """Compile a helper into the kernels that call it, rather than on its own."""
    return _Helper(function, counts_references=True)


def borrowing(function: Callable[..., Any]) -> Any:
    """Inline a helper that neither makes nor returns an array, without counting references.

    Numba cannot always remove those counts from a helper with loops, and they can double its time.
    """
    return _Helper(function, counts_references=False)


def prefetch(array: Any, index: Any) -> None:
    """In compiled code, start to load an entry of a flat array, which may lie past its end."""
