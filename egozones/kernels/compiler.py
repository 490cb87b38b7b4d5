"""Compile kernels with Numba, and keep the machine code. No other module imports Numba."""

import ast
import hashlib
import inspect
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from filelock import FileLock
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock

SETTINGS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


def inline(function: Callable[..., Any]) -> Any:
    """Return a dispatcher that only compiled code can call."""
    return numba.njit(forceinline=True, no_cpython_wrapper=True, **SETTINGS)(function)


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
        with global_compiler_lock, FileLock(lock):
            return load_or_compile(signature)

    dispatcher.compile = compile_in_turn
    return dispatcher


def _cache_name(function: Callable[..., Any]) -> str:
    """Name a kernel's cache files by the user, and by all the source that it can reach.

    Numba itself notices changes to a kernel's own file only. And users who share a cache folder
    may not be allowed to open each other's files.
    """
    user = os.getuid() if hasattr(os, "getuid") else 0
    modules = [function.__module__]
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
