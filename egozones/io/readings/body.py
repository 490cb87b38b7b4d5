"""What a table's data rows look like, to judge the rows above and below them by."""

import re
from collections import Counter
from functools import cached_property

import numpy as np

from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.publishers import recognise
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Row, Table

TOP = 12  # rows in which a header is sought


class Body:
    """What the rows well below the top look like, to compare the top ones with."""

    def __init__(self, grid: Table, options: ReadOptions) -> None:
        self.grid, self.top, self.lines = grid, grid.rows(slice(200)), grid.lines[:200].tolist()
        self.wanted = wanted_names(options)
        rows = self.top[min(TOP, len(self.top) // 2) :]
        lengths = list(map(row_length, rows))
        self.width = Counter(reversed(lengths)).most_common(1)[0][0]
        self.full = [row for row, length in zip(rows, lengths, strict=True) if length == self.width]
        some = self.full[:: len(self.full) // 40 + 1]
        numbers = [sum(is_number(row[at]) for row in some) for at in range(self.width)]
        self.numeric = [at for at, count in enumerate(numbers) if count > 0.75 * len(some)]

    @cached_property
    def labels(self) -> set[str]:
        return {cell or "" for row in self.full for cell in row[:2]}

    @cached_property
    def shapes(self) -> set[str]:
        return set(shape("\0".join(self.labels)).split("\0"))

    def fits(self, row: Row) -> bool:
        return row_length(row) == self.width and all(is_number(row[at]) for at in self.numeric)

    def alike(self, at: int) -> bool:
        """Whether a row's first two cells have the patterns of the labels below."""
        return all(shape(cell) in self.shapes for cell in self.top[at][:2])

    def in_series(self, at: int) -> bool:
        """Whether a row starts like the labels below, as gene1 and gene2 do above gene7."""
        stems = [_stem(cell or "") for cell in self.top[at][:2]]
        return all(stems) and set(stems) <= set(map(_stem, self.labels))

    def recurs(self, at: int) -> bool:
        """Whether one of a row's first two cells stands in a later row that is not its copy."""
        pair = self.top[at][:2]
        if any({*pair} & {*row[:2]} - {None} and row[:2] != pair for row in self.top[at + 1 :]):
            return True
        later = self.grid[len(self.top) :].only(range(len(pair)))
        found = np.any([column.among(pair) for column in later.columns], axis=0)
        return any(row != pair for row in later[found].rows(slice(999)))

    def recognised(self, row: Row) -> bool:
        """Whether a row has the names of a layout, of an edge's ends, or of the options."""
        return not self.wanted.isdisjoint(row) or bool(recognise(row).roles)


def wanted_names(options: ReadOptions) -> set[str]:
    """Return the columns that the options ask for by name."""
    names = {options.source, options.target, options.weight} - {AUTO, "weight"}
    return {name for name in names if isinstance(name, str) and not name.isdecimal()}


def row_length(row: Row) -> int:
    """Count the cells up to the last that is filled."""
    if row and row[-1] is not None:
        return len(row)
    return max((at + 1 for at, cell in enumerate(row) if cell is not None), default=0)


def shape(cell: str | None) -> str:
    """Return a label's pattern, such as A9A for YBR236C."""
    return re.sub(r"\d+", "9", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", cell or "")))


def _stem(label: str) -> str | None:
    """Return what the labels of one series share: gene for gene7, and any letter for b."""
    numbered = re.fullmatch(r"(.*\D)\d+", label)
    return "any letter" if len(label) == 1 and label.isalpha() else numbered and numbered[1]
