"""The options for a file of groups, stated once for the library, the command and a study."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Any

from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.io.options import ReadOptions

LAYOUTS = ("lines", "named", "pairs", "lfr", "matrix", "columns", "vector", "gmt", "pajek")
TABLES = ("pairs", "matrix", "columns")


def _option(text: str, **argument: Any) -> Any:
    return field(default=None, metadata={"help": text, **argument})


@dataclass(frozen=True)
class GroupOptions:
    """How to read groups. A column is a name, or a number counted from 1."""

    layout: str | None = _option("how the file lays out the groups", choices=LAYOUTS)
    node_column: str | int | None = _option("column of the nodes", metavar="COLUMN")
    group_column: str | int | None = _option("column of the groups", metavar="COLUMN")
    where: str | None = _option("keep the rows that meet this condition", metavar="CONDITION")
    member: str | None = _option("file in an archive, or sheet in a workbook", metavar="NAME")
    encoding: str | None = _option("text encoding, if not Unicode or Windows-1252", metavar="NAME")
    delimiter: str | None = _option(
        "what separates columns: a character, tab or space", metavar="C"
    )
    header: bool | None = _option("whether the first row names the columns", action="boolean")
    skip: int | None = _option("lines to skip at the top", metavar="N", type=int)

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            raise InputError(f"layout is one of {', '.join(LAYOUTS)}; not {self.layout!r}.")

    @classmethod
    def from_keywords(cls, keywords: dict[str, Any]) -> "GroupOptions":
        known = [option.name for option in fields(cls)]
        for name in keywords.keys() - known:
            raise InputError(f"Unknown option {name!r}.{nearest(name, known)}")
        return cls(**keywords)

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
