"""The options for a file of groups, stated once for the library, the command and a study."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Any

from egozones.errors import InputError
from egozones.io.options import Options, ReadOptions, declare

LAYOUTS = ("lines", "named", "pairs", "lfr", "matrix", "columns", "vector", "gmt", "pajek")
TABLES = ("pairs", "matrix", "columns")


def _as_for_networks(name: str) -> Any:
    return field(default=None, metadata=ReadOptions.__dataclass_fields__[name].metadata)


@dataclass(frozen=True)
class GroupOptions(Options):
    """How to read groups. A column is a name, or a number counted from 1."""

    layout: str | None = declare("how the file lays out the groups", choices=LAYOUTS)
    node_column: str | int | None = declare("column of the nodes", metavar="COLUMN")
    group_column: str | int | None = declare("column of the groups", metavar="COLUMN")
    where: str | None = _as_for_networks("where")
    member: str | None = _as_for_networks("member")
    encoding: str | None = _as_for_networks("encoding")
    delimiter: str | None = _as_for_networks("delimiter")
    header: bool | None = _as_for_networks("header")
    skip: int | None = _as_for_networks("skip")

    def reading(self) -> ReadOptions:
        """Return the options that turn the file into a table."""
        return ReadOptions(**{name: getattr(self, name) for name in SHARED})


# The options that a network has too. A command reads both files, so there the groups' own
# begin with --group-.
SHARED = [
    option.name for option in fields(GroupOptions) if option.name in ReadOptions.__annotations__
]


def command_name(name: str) -> str:
    """Return the name that one of these options has in a command."""
    return f"group_{name}" if name in SHARED else name


@contextmanager
def advising_on_groups() -> Iterator[None]:
    """Make a command's advice name the groups' options, and not the network's."""
    try:
        yield
    except InputError as error:
        flags = rf"(?<![\w-])--(no-)?({'|'.join(SHARED)})\b"
        raise type(error)(re.sub(flags, r"--\1group-\2", str(error))) from None
