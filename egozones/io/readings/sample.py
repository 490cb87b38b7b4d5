"""What the cells of a column show about it, without reading them all."""

import re
from functools import cached_property
from itertools import islice
from operator import eq

from egozones.io.tables.numbers import NUMBER
from egozones.io.tables.table import Table, plain

SAMPLE = 1_000  # rows from the top, and again from all over
FEW, MANY = 5, 10  # rows, and distinct values, below which chance explains too much
KINDS = {
    "flag": r"(?i)[01](\.0)?|true|false|yes|no",
    "whole": r"[-+]?\d+",
    "date": r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}.*",
    "real": NUMBER.pattern + "|NA|NaN",
}


class Sample:
    """What a column's first rows, and rows from all over it, show."""

    def __init__(self, table: Table, at: int) -> None:
        self.at, self.column = at, table.columns[at]
        self.name = plain(table.names[at]) if table.names else ""

    @cached_property
    def cells(self) -> list[str | None]:
        step = len(self.column) // SAMPLE + 1
        return self.column[:SAMPLE].texts() + self.column[SAMPLE::step].texts()

    @cached_property
    def values(self) -> dict[str, None]:
        return dict.fromkeys(filter(None, self.cells))

    @cached_property
    def kind(self) -> str:
        first = list(islice(self.values, 50))
        fitting = (
            kind for kind, form in KINDS.items() if all(map(re.compile(form).fullmatch, first))
        )
        return next(fitting, "text")

    @property
    def is_key(self) -> bool:
        """Whether each row has a value of its own."""
        return len(self.values) >= max(len(self.cells) - (self.cells[:1] == [None]), FEW)

    def shared(self, other: "Sample") -> float:
        """Return the share of the two columns' values that both have; 0 if one copies the other."""
        if sum(map(eq, self.cells, other.cells)) > max(0.9 * len(self.cells), FEW - 1):
            return 0
        both = len(self.values.keys() & other.values.keys())
        return both / max(len(self.values) + len(other.values) - both, 1)
