"""A column of cells, and the few steps that the rules for tables are written in."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain, count, repeat
from operator import is_
from typing import Any

import numpy as np

from egozones.core.deferred import pl
from egozones.core.labelled import MISSING
from egozones.core.labels import Numerals
from egozones.core.network import offsets
from egozones.errors import InputError
from egozones.io.forks import polars_works

Coded = tuple[Sequence[Any], list[np.ndarray]]
LARGE = 6_000  # cells of text, from which Polars is faster than Python


def worth_polars(size: float) -> bool:
    """Whether Polars pays, for work of `size` times that from which it is faster once imported."""
    return size >= (1 if "polars" in sys.modules else 15) and polars_works()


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
            if kind == "String" and worth_polars(len(values) / LARGE):
                return PolarsText(values.replace("", None))
            gaps = values.null_count() if hasattr(values, "null_count") else values.hasnans
            numbers = re.match(r"(?i)(u?int|float)\d\d?$", kind) and (kind == "float64" or not gaps)
            values = values.to_numpy() if numbers else values.to_list()
        if isinstance(values, np.ndarray):
            if values.dtype.kind in "iuf":
                return Column(values)
            values = values.tolist()
        kinds = set(map(type, values))
        if kinds == {float} or (kinds == {int} and -(2**63) <= min(values) <= max(values) < 2**63):
            return Column(np.array(values))
        if kinds == {str} and worth_polars(len(values) / LARGE):
            with suppress(UnicodeError):
                return PolarsText(pl.Series(values, dtype=pl.String).replace("", None))
        if kinds != {str}:
            values = list(map(_cell, values))
        elif "" in values:
            values = [value or None for value in values]
        return Column(np.fromiter(values, object, len(values)))

    @staticmethod
    def joined(columns: list[Column]) -> Column:
        if all(isinstance(column, PolarsText) for column in columns):
            return PolarsText(pl.concat([column.cells for column in columns]))
        values = chain.from_iterable(column.values() for column in columns)
        return Column(np.fromiter(values, object))

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, rows: Any) -> Column:
        return type(self)(self.cells[rows])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        """Return numbers if all cells are numbers, or spell them as numbers are spelt."""
        if isinstance(self.cells, np.ndarray) and self.cells.dtype != object:
            return self.cells
        numbers, empty = self.floats(), self.empty
        plain = np.array_equal(np.isnan(numbers), empty) and not (abs(numbers) > 2**53).any()
        if not plain or self.matches(r"^(\+|-?0\d|True|False)|_").any():
            return np.fromiter(self.values(), object, len(self))
        return numbers if empty.any() or self.matches(r"[.eE]").any() else numbers.astype(np.int64)

    def values(self) -> list[Any]:
        """Return the cells, with None where empty. Whole numbers are integers."""
        values: list[Any] = self.cells.tolist()
        if self.cells.dtype.kind != "f":
            return values
        return [None if v != v else int(v) if v.is_integer() else v for v in values]

    def texts(self) -> list[str | None]:
        values = self.values()
        if set(map(type, values)) == {str}:
            return values
        return [value if value is None else str(value) for value in values]

    @property
    def empty(self) -> np.ndarray:
        if self.cells.dtype != object:
            return self.cells != self.cells
        return np.fromiter(map(is_, self.cells.tolist(), repeat(None)), bool, len(self))

    def floats(self) -> np.ndarray:
        """Return the cells as numbers, with NaN for each that is not plainly one."""
        try:
            return self.cells.astype(float)
        except (TypeError, ValueError, OverflowError):
            return np.fromiter(map(_float, self.cells), float, len(self))

    def coded(self, *others: Column) -> Coded:
        """Return these columns' distinct values, and each cell's place among them, or -1."""
        columns = (self, *others)
        if all(type(c) is Column and c.cells.dtype.kind == "i" for c in columns):
            distinct, codes = _coded_integers([column.cells for column in columns])
            return distinct.tolist(), codes
        lists = [column.values() for column in columns]
        try:
            places = dict(zip(dict.fromkeys(chain([None], *lists)), count(-1)))
        except TypeError as error:
            raise InputError(f"Node labels must be hashable ({error}).") from None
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

    def among(self, texts: Sequence[str | None]) -> np.ndarray:
        """Return a mask of the cells that hold one of these texts."""
        wanted = set(texts) - {None}
        return np.fromiter(map(wanted.__contains__, self.texts()), bool, len(self))

    def replace(self, old: str, new: str) -> Column:
        """Replace every match of a regular expression."""
        pattern = re.compile(old)
        return Column(self.map(lambda text: pattern.sub(new, text)))


class PolarsText(Column):
    """Many cells of text, which stay in Polars: as Python's strings they would be far slower."""

    def __getitem__(self, rows: Any) -> Column:
        mask = isinstance(rows, np.ndarray) and rows.dtype == bool
        return PolarsText(self.cells.filter(pl.Series(rows)) if mask else self.cells[rows])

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
        cells = [c.cells if isinstance(c, PolarsText) else c.values() for c in (self, *others)]
        if any(set(map(type, c)) - {str, type(None)} for c in cells if isinstance(c, list)):
            return Column(np.array(self.values(), object)).coded(*others)
        columns = [pl.Series("cell", column, pl.String) for column in cells]
        if (numbers := _numerals(columns)) is not None:
            distinct, codes = _coded_integers(numbers)
            return Numerals(distinct), codes
        known, codes = _coded_texts(columns)
        return known.to_list(), codes

    def matches(self, pattern: str) -> np.ndarray:
        return self.cells.str.contains(pattern).fill_null(False).to_numpy()

    def among(self, texts: Sequence[str | None]) -> np.ndarray:
        return self.cells.is_in(list(filter(None, texts))).fill_null(False).to_numpy()

    def replace(self, old: str, new: str) -> Column:
        return PolarsText(self.cells.str.replace_all(old, new))


def _cell(value: Any) -> Any:
    """Return None for every kind of missing value, and a list as a tuple."""
    if isinstance(value, (str, int, np.integer, tuple, dict)):
        return None if value == "" else value
    if isinstance(value, (list, np.ndarray)):
        return tuple(value if isinstance(value, list) else value.tolist())
    return None if str(value) in MISSING else value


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


def _coded_texts(columns: list[pl.Series]) -> tuple[pl.Series, list[np.ndarray]]:
    """Polars' table of categories is large, so it is gone before the caller spells the texts."""
    stock = pl.Categories.random()  # which numbers the texts as its threads meet them
    numbered = [column.cast(pl.Categorical(stock)) for column in columns]
    known = pl.concat(numbered).unique().drop_nulls().sort()
    places = np.full(known.to_physical().to_numpy().max(initial=0) + 2, -1, np.int32)
    places[known.to_physical().to_numpy()] = np.arange(len(known))
    codes = [places[c.to_physical().fill_null(len(places) - 1).to_numpy()] for c in numbered]
    return known.cast(pl.String), codes


def _numerals(columns: list[pl.Series]) -> list[np.ndarray] | None:
    """Return text as integers, if that loses nothing: no cell has a sign or a leading zero."""
    if not columns[0].head(20).str.contains(r"^\d+$").all():
        return None
    cell = pl.col("cell")
    query = pl.when((cell >= "1") | (cell == "0")).then(cell.cast(pl.Int32, strict=False))
    frames = pl.collect_all([column.to_frame().lazy().select(query) for column in columns])
    numbers = [frame.to_series() for frame in frames]
    return None if any(n.has_nulls() for n in numbers) else [n.to_numpy() for n in numbers]
