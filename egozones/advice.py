"""Options as they are typed where the user is: in Python, on the command line or in a study."""

import json
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Interface = Literal["library", "command", "study"]
_interfaces: list[Interface] = ["library"]


@contextmanager
def advising(interface: Interface) -> Iterator[None]:
    """Spell options for this interface for a while."""
    _interfaces.append(interface)
    try:
        yield
    finally:
        _interfaces.pop()


def flag(name: str) -> str:
    """Return the command's spelling of an option's name."""
    return f"-{name}" if len(name) == 1 else "--" + name.replace("_", "-")


def option(name: str, value: object = ...) -> str:
    """Spell an option for a message: with a value, ready to be pasted, or its name alone.

    >>> option("unweighted", True)
    'unweighted=True'
    >>> with advising("command"):
    ...     option("header", False), option("source", "Gene A"), option("min_weight")
    ('--no-header', "--source 'Gene A'", '--min-weight')
    >>> with advising("study"):
    ...     option("unweighted", True)
    'unweighted: true'
    """
    if _interfaces[-1] == "command":
        if value is ... or isinstance(value, bool):
            return flag(name if value else f"no_{name}")
        return flag(name) + ("=" if str(value).startswith("-") else " ") + shlex.quote(str(value))
    if value is ...:
        return name
    if _interfaces[-1] == "study":
        return f"{name}: {json.dumps(value, ensure_ascii=False)}"
    return f"{name}={value!r}"


def options(**chosen: object) -> str:
    """Spell several options, ready to be pasted together.

    >>> options(source=1, target=3)
    'source=1, target=3'
    """
    between = " " if _interfaces[-1] == "command" else ", "
    return between.join(option(name, value) for name, value in chosen.items())
