"""The one table that files, sheets, frames, records and rows all become."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

import numpy as np

from egozones.advice import option, options
from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.io.tables.column import Column

Row = tuple[str | None, ...]
PUNCTUATION = re.compile(r"\(.*?\)|[\W_]")


@dataclass
class Table:
    """Columns of equal length. `lines` numbers each row as its source does, in `unit`s."""

    columns: list[Column]
    lines: np.ndarray
    names: list[str] | None = None
    unit: str = "line"
    notes: list[str] = field(default_factory=list)
    delimiter: str | None = None
    comments: list[str] = field(default_factory=list)  # those above the first row
    has_hashes: bool = True  # if not, no row needs judging as a comment
    times: tuple[int, ...] = ()  # columns that are neither nodes nor weights
    files: dict[int, str] = field(default_factory=dict)  # if several, by the line before each
    synonyms: dict[str, int] = field(default_factory=dict)  # other names of columns, as by `plain`

    @classmethod
    def of_records(cls, records: Iterable[tuple[int, Sequence[str | None]]]) -> "Table":
        """Make a table of numbered lines of text cells. Short lines are filled up."""
        numbered = list(records)
        lines, rows = zip(*numbered, strict=True) if numbered else ((), ())
        widths = list(map(len, rows))
        if rows and max(widths) > 10 * np.median(widths) + 100:
            raise InputError(
                f"line {lines[np.argmax(widths)]} has {max(widths):,} cells, far more than the "
                f"others. If it is a node and its neighbours, pass {option('format', 'adjlist')}."
            )
        columns = map(Column.of, zip_longest(*rows, fillvalue=""))
        return cls(list(columns), np.array(lines, int))

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: Any) -> "Table":
        """Return the rows that a slice, a mask or an array of indices picks."""
        if isinstance(rows, np.ndarray) and rows.dtype == bool and rows.all():
            return self
        return replace(self, columns=[c[rows] for c in self.columns], lines=self.lines[rows])

    @property
    def width(self) -> int:
        return len(self.columns)

    def rows(self, span: slice) -> list[Row]:
        return list(zip(*(column[span].texts() for column in self.columns), strict=True))

    def row(self, at: int) -> Row:
        return self.rows(slice(at, at + 1 or None))[0]

    def where(self, row: Any) -> str:
        line = int(self.lines[int(row)])
        start = max((start for start in self.files if start < line), default=0)
        return f"{self.unit} {line - start}" + (f" of {self.files[start]}" if self.files else "")

    @property
    def konect(self) -> str | None:
        """What KONECT's first line says of the network: sym, asym or bip."""
        found = re.match(r"%\s*(sym|asym|bip)\b", "".join(self.comments[:1]))
        return found[1] if found else None

    def title(self, at: int) -> str:
        """Return a column's name, or else its number, for a message."""
        return repr(self.names[at]) if self.names and self.names[at] else f"column {at + 1}"

    def key(self, at: int) -> str | int:
        """Return what picks a column in an option."""
        name = self.names[at] if self.names else ""
        return name if self.names and name and self.names.index(name) == at else at + 1

    def find(self, wanted: str | int, name: str) -> int:
        """Return the index of the column that the option of this name asks for."""
        own = str(wanted).casefold() in map(str.casefold, self.names or ())
        if not own and plain(wanted) in self.synonyms:
            return self.synonyms[plain(wanted)]
        return find_column(wanted, self.names, self.width, name)

    def only(self, kept: Sequence[int]) -> "Table":
        """Return the table of these columns."""
        names = self.names and [self.names[at] for at in kept]
        return replace(self, columns=[self.columns[at] for at in kept], names=names)

    def under_header(self, at: int) -> "Table":
        """Return the rows below one, with its cells as their names."""
        return replace(self[at + 1 :], names=[(cell or "").lstrip("#") for cell in self.row(at)])

    def doubt(self, problem: str, readings: Mapping[str, Mapping[str, Any]]) -> InputError:
        """Return a refusal that shows the first rows, and the options for each possible reading."""
        rows = [*([tuple(self.names)] if self.names else []), *self.rows(slice(3))]
        shown = [" | ".join((cell or "")[:24] for cell in row[:8]).rstrip(" |") for row in rows]
        shown = [line.replace("\n", " ") for line in shown]
        ways = [
            f"To read {reading}, pass {options(**chosen)}" for reading, chosen in readings.items()
        ]
        return InputError("\n".join([f"{problem} It starts:", *(f"    {s}" for s in shown), *ways]))


def row_length(row: Row) -> int:
    """Count the cells up to the last that is filled."""
    return next((at for at in range(len(row), 0, -1) if row[at - 1] is not None), 0)


def plain(name: object) -> str:
    """Return a column's name without case, punctuation or a bracketed unit."""
    return PUNCTUATION.sub("", str(name or "").casefold())


def find_column(wanted: str | int, names: Sequence[str] | None, width: int, name: str) -> int:
    """Return the index of the column that the option of this name gives by name or by number."""
    for same in (str, str.casefold):
        known = [same(column) for column in names or ()]
        if isinstance(wanted, str) and same(wanted.lstrip("#")) in known:
            return known.index(same(wanted.lstrip("#")))
    given = option(name, wanted)
    if str(wanted).isdecimal():
        if 1 <= int(wanted) <= width:
            return int(wanted) - 1
        raise InputError(f"{given}: the columns are numbered 1 to {width}.")
    if names is None:
        raise InputError(f"{given}: the columns have no names. Give a number from 1.")
    raise InputError(f"{given}: no such column.{nearest(wanted, names)}")
