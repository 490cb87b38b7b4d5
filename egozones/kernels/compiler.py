"""Compile kernels with Numba, and keep the machine code. No other module imports Numba."""

import ast
import gc
import hashlib
import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from llvmlite import ir
from numba.core import cgutils, event
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import lower_builtin, type_callable

from egozones.kernels import prefetch

SETTINGS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


def inline(function: Callable[..., Any], counts_references: bool) -> Any:
    """Return a dispatcher that only compiled code can call."""
    settings = SETTINGS | {"no_cpython_wrapper": True, "_nrt": counts_references}
    return numba.njit(forceinline=True, **settings)(function)


def cached(function: Callable[..., Any]) -> Any:
    """Return a dispatcher whose machine code is kept for later processes.

    Numba keeps it beside the source or, if that is read-only, in the user's cache folder. Jobs
    that start together take turns at a lock, so that one compiles and the others load.
    """
    function.__qualname__ = _cache_name(function)
    try:
        dispatcher: Any = numba.njit(cache=True, nogil=True, **SETTINGS)(function)
    except RuntimeError:
        _Notice.text = "compiling, with nowhere to keep the result; set NUMBA_CACHE_DIR."
        return numba.njit(nogil=True, **SETTINGS)(function)
    load_or_compile = dispatcher.compile
    lock = Path(dispatcher.stats.cache_path, f"{function.__qualname__}.lock")

    def compile_in_turn(signature: object) -> object:
        with global_compiler_lock, FileLock(lock), _without_collecting():
            return load_or_compile(signature)

    dispatcher.compile = compile_in_turn
    return dispatcher


def is_stored(dispatcher: Any) -> bool:
    """Return whether some process has compiled a kernel before."""
    folder, name = dispatcher.stats.cache_path, dispatcher.py_func.__qualname__
    return folder is not None and any(Path(folder).glob(f"*.{name}-*.nbi"))


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Pause the garbage collector, which takes a tenth of the compiler's time and frees little."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _cache_name(function: Callable[..., Any]) -> str:
    """Name a kernel's cache files by the user, and by all the source that it can reach.

    Numba itself notices changes to a kernel's own file only. And users who share a cache folder
    may not be allowed to open each other's files.
    """
    user = os.getuid() if hasattr(os, "getuid") else 0
    modules = [function.__module__, __name__]
    for module in modules:
        modules += [name for name in _imports(module) if name not in modules]
    digest = hashlib.sha256("".join(map(_source, modules)).encode()).hexdigest()
    return f"{function.__name__}_{user}_{digest[:12]}"


@cache
def _source(module: str) -> str:
    return inspect.getsource(sys.modules[module])


@cache
def _imports(module: str) -> list[str]:
    """List the modules of its own package that a module imports by `from`."""
    package, names = module.partition(".")[0], []
    for line in ast.parse(_source(module)).body:
        if isinstance(line, ast.ImportFrom) and str(line.module).partition(".")[0] == package:
            names += [str(line.module), *(f"{line.module}.{one.name}" for one in line.names)]
    return [name for name in dict.fromkeys(names) if name in sys.modules]


@type_callable(prefetch)
def _type_prefetch(_context: Any) -> Any:
    return lambda array, index: numba.types.none


@lower_builtin(prefetch, numba.types.Array, numba.types.Integer)
def _lower_prefetch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    index = context.cast(builder, values[1], signature.args[1], numba.types.intp)
    address = builder.bitcast(builder.gep(array.data, [index]), cgutils.voidptr_t)
    to_read_from_every_cache = [cgutils.int32_t(flag) for flag in (0, 3, 1)]
    kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
    instruction = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
    builder.call(instruction, [address, *to_read_from_every_cache])
    return context.get_dummy_value()


class _Notice(event.Listener):
    """Tell the user, once in a process, why the first run pauses."""

    text = "compiling for this machine. It takes some seconds, on first use only."

    def on_start(self, started: Any) -> None:
        if _Notice.text and started.data["dispatcher"].py_func.__module__.startswith("egozones."):
            print(f"egozones: {_Notice.text}", file=sys.stderr)
            _Notice.text = ""

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Notice())
