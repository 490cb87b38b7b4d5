"""A column of cells, and the few steps that the rules for tables are written in."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy as np

from egozones.core.deferred import pl
from egozones.core.network import offsets
from egozones.errors import InputError
from egozones.io.forks import polars_works
from egozones.io.order import Numerals

Coded = tuple[Sequence[Any], list[np.ndarray]]
LARGE = 20_000  # cells of text, from which Polars is faster than Python
NOTHING = {"None", "nan", "<NA>", "NaT"}


class Column:
    """Cells in a NumPy array: objects, with None where empty, or numbers, with NaN."""

    def __init__(self, cells: Any) -> None:
        self.cells = cells

    @staticmethod
    def of(values: Any) -> Column:
        """Make a column of a list, an array, or a pandas or Polars series."""
        if isinstance(values, Column):
            return values
        if hasattr(values, "to_list"):
            kind = str(values.dtype)
            if kind == "String" and len(values) >= LARGE and polars_works():
                return PolarsText(values.replace("", None))
            gaps = values.null_count() if hasattr(values, "null_count") else values.hasnans
            numbers = re.match(r"(?i)(u?int|float)\d\d?$", kind) and not gaps
            values = values.to_numpy() if numbers else values.to_list()
        if isinstance(values, np.ndarray):
            if values.dtype.kind in "iuf":
                return Column(values)
            values = values.tolist()
        kinds = set(map(type, values))
        if kinds == {float} or (kinds == {int} and -(2**63) <= min(values) <= max(values) < 2**63):
            return Column(np.array(values))
        if kinds != {str} or "" in values:
            values = list(map(_cell, values))
        return Column(np.fromiter(values, object, len(values)))

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, rows: Any) -> Column:
        return Column(self.cells[rows])

    def values(self) -> list[Any]:
        """Return the cells, with None where empty. Whole numbers are integers."""
        values: list[Any] = self.cells.tolist()
        if self.cells.dtype.kind != "f":
            return values
        return [None if v != v else int(v) if v.is_integer() else v for v in values]

    def texts(self) -> list[str | None]:
        return [value if value is None else str(value) for value in self.values()]

    @property
    def empty(self) -> np.ndarray:
        if self.cells.dtype != object:
            return self.cells != self.cells
        return np.fromiter((cell is None for cell in self.cells.tolist()), bool, len(self))

    def floats(self) -> np.ndarray:
        """Return the cells as numbers, with NaN for each that is not plainly one."""
        try:
            return self.cells.astype(float)
        except (TypeError, ValueError, OverflowError):
            return np.fromiter(map(_float, self.cells), float, len(self))

    def coded(self, *others: Column) -> Coded:
        """Return these columns' distinct values, and each cell's place among them, or -1."""
        columns = (self, *others)
        if all(type(column) is Column and column.cells.dtype.kind == "i" for column in columns):
            distinct, codes = _coded_integers([column.cells for column in columns])
            return distinct.tolist(), codes
        lists, places = [column.values() for column in columns], {None: -1}
        try:
            for values in lists:
                places.update(dict.fromkeys(values, 0))
        except TypeError as error:
            raise InputError(f"Node labels must be hashable ({error}).") from None
        places = dict(zip(places, count(-1)))
        codes = [np.fromiter(map(places.__getitem__, v), np.int32, len(v)) for v in lists]
        return list(places)[1:], codes

    def map(self, function: Callable[[str], Any], empty: Any = None) -> np.ndarray:
        """Apply a function to each cell's text, working each distinct value out once."""
        distinct, (codes,) = self.coded()
        results = [*(function(str(value)) for value in distinct), empty]
        return np.fromiter(results, object, len(results))[codes]

    def matches(self, pattern: str) -> np.ndarray:
        """Return a mask of the cells in whose text a regular expression is found."""
        return self.map(re.compile(pattern).search).astype(bool)

    def replace(self, old: str, new: str) -> Column:
        """Replace every match of a regular expression."""
        pattern = re.compile(old)
        return Column(self.map(lambda text: pattern.sub(new, text)))


class PolarsText(Column):
    """Many cells of text, which stay in Polars: as Python's strings they would be far slower."""

    def __getitem__(self, rows: Any) -> Column:
        mask = isinstance(rows, np.ndarray) and rows.dtype == bool
        cells = self.cells.filter(pl.Series(rows)) if mask else self.cells[rows]
        if len(cells) >= LARGE:
            return PolarsText(cells)
        return Column(np.array(cells.to_list(), object))

    def values(self) -> list[Any]:
        return self.cells.to_list()

    @property
    def empty(self) -> np.ndarray:
        return (
            self.cells.is_null().to_numpy() if self.cells.has_nulls() else np.zeros(len(self), bool)
        )

    def floats(self) -> np.ndarray:
        return self.cells.cast(pl.Float64, strict=False).to_numpy()

    def coded(self, *others: Column) -> Coded:
        if any(type(other) is Column and other.cells.dtype != object for other in others):
            return super().coded(*others)
        columns = [
            (c.cells if isinstance(c, PolarsText) else pl.Series(c.texts(), dtype=pl.String)).alias(
                "cell"
            )
            for c in (self, *others)
        ]
        if (numbers := _numerals(columns)) is not None:
            distinct, codes = _coded_integers(numbers)
            return Numerals(distinct), codes
        cells = pl.concat(columns).to_frame().lazy()
        known = cells.drop_nulls().unique().sort("cell").collect()
        places = cells.join(known.lazy().with_row_index(), "cell", "left", maintain_order="left")
        found = places.select(pl.col("index").cast(pl.Int32).fill_null(-1)).collect().to_series()
        ends = np.cumsum([len(column) for column in columns[:-1]], dtype=int)
        return known.to_series().to_list(), np.split(found.to_numpy(), ends)

    def matches(self, pattern: str) -> np.ndarray:
        return self.cells.str.contains(pattern).fill_null(False).to_numpy()

    def replace(self, old: str, new: str) -> Column:
        return PolarsText(self.cells.str.replace_all(old, new))


def _cell(value: Any) -> Any:
    """Return None for every kind of missing value, and a list as a tuple."""
    if isinstance(value, (str, int, np.integer, tuple, dict)):
        return None if value == "" else value
    if isinstance(value, (list, np.ndarray)):
        return tuple(value)
    return None if str(value) in NOTHING else value


def _float(cell: Any) -> float:
    try:
        return float(cell)
    except (TypeError, ValueError, OverflowError):
        return np.nan


def _coded_integers(columns: list[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
    top = max(int(column.max(initial=0)) for column in columns)
    if top > 10 * len(columns[0]) + 1000 or any(column.min(initial=0) < 0 for column in columns):
        distinct, codes = np.unique(np.concatenate(columns), return_inverse=True)
        return distinct, np.split(codes, np.cumsum([len(c) for c in columns[:-1]], dtype=int))
    present = np.zeros(top + 1, bool)
    for column in columns:
        present[column] = True
    place = offsets(present, np.int32)
    return np.flatnonzero(present), [place[column] for column in columns]


def _numerals(columns: list[pl.Series]) -> list[np.ndarray] | None:
    """Return text as integers, if that loses nothing: no cell has a sign or a leading zero."""
    if not columns[0].head(20).str.contains(r"^\d+$").all():
        return None
    cell = pl.col("cell")
    query = pl.when((cell >= "1") | (cell == "0")).then(cell.cast(pl.Int32, strict=False))
    frames = pl.collect_all([column.to_frame().lazy().select(query) for column in columns])
    numbers = [frame.to_series() for frame in frames]
    return None if any(n.has_nulls() for n in numbers) else [n.to_numpy() for n in numbers]
