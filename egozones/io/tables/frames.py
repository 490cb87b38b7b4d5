"""pandas and Polars frames, arrays, records and rows, as tables."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from numbers import Real
from operator import itemgetter
from typing import Any

import numpy as np

from egozones.errors import InputError
from egozones.io.forks import need_polars
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table

Fields = dict[Any, list[Any]]


def frame_table(data: Any, with_index: bool = True) -> Table:
    """Return the table of a frame, a series, an array, records (dicts), or rows (tuples)."""
    if hasattr(data, "collect_schema") and not hasattr(data, "get_columns"):  # a lazy frame
        need_polars()
        data = data.collect()
    if hasattr(data, "get_columns"):
        return _table(data.columns, data.get_columns())
    if hasattr(data, "iloc"):
        return _pandas_table(data, with_index)
    if isinstance(data, np.ndarray) and (data.dtype.names or data.ndim == 2):
        names = data.dtype.names
        return _table(names, [data[name] for name in names] if names else np.asarray(data).T)
    if isinstance(data, Mapping) and callable(data):  # NetworkX's edges, here without their keys
        data = data()
    rows = list(data)
    kinds = set(map(type, rows))
    if rows and all(issubclass(kind, Mapping) for kind in kinds):
        return _table(fields := fields_of(rows), fields.values())
    sized = all(hasattr(kind, "__len__") and not issubclass(kind, (str, bytes)) for kind in kinds)
    if sized and len(widths := set(map(len, rows))) > 1:  # as csv.reader gives lines of 0 or 1 cell
        width, sized = max(widths), len(widths - {0, 1}) <= 1
        rows = [(*row, *[None] * (width - len(row))) for row in rows if len(row)]
    if not sized:
        raise InputError("Rows must all be (u, v), or all be (u, v, weight).")
    if not all(hasattr(kind, "__getitem__") for kind in kinds):
        rows = list(map(tuple, rows))
    columns = [list(map(itemgetter(at), rows)) for at in range(len(rows[0]) if rows else 2)]
    if len(columns) == 2 and rows and all(map(is_counted_pair, rows)):  # a Counter's items
        return frame_table([(*pair, count) for pair, count in rows])
    if len(columns) in (3, 4) and all(isinstance(cell, Mapping) for cell in columns[-1]):
        fields = fields_of(columns.pop())  # as NetworkX lists its edges
        return _table(["u", "v", *fields], [*columns[:2], *fields.values()])
    return _table(getattr(rows[0], "_fields", None) if rows else None, columns)


def is_counted_pair(row: Any) -> bool:
    return isinstance(row[0], tuple | frozenset) and len(row[0]) == 2 and isinstance(row[1], Real)


def fields_of(records: Sequence[Mapping[Any, Any]]) -> Fields:
    """Turn records into a list for each key."""
    names = dict.fromkeys(chain.from_iterable(records))
    return {name: [record.get(name) for record in records] for name in names}


def _pandas_table(frame: Any, with_index: bool) -> Table:
    """The index becomes the first columns if it holds data: labels, pairs, or a matrix's rows."""
    frame = frame.to_frame("weight") if frame.ndim == 1 else frame
    index, names = frame.index, list(frame.columns)
    kinds = set(frame.dtypes)
    plain = len(kinds) == 1 and isinstance(kind := kinds.pop(), np.dtype) and kind.kind in "iuf"
    columns = list(frame.to_numpy().T) if plain else [cells for _, cells in frame.items()]
    numbered = names == list(range(len(names)))
    square = len(index) == len(names) and set(map(str, index)) == set(map(str, names))
    if square and not (numbered and len(names) < 4):
        return _table(["", *names], [index, *columns])
    labelled = any(index.names) or index.dtype.kind == "O"
    if labelled and with_index and not (numbered and names[1:] and frame.columns.name is None):
        titles = [name or f"index {at + 1}" for at, name in enumerate(index.names)]
        levels = map(index.get_level_values, range(index.nlevels))
        return _table([*titles, *names], [*levels, *columns])
    return _table(None if numbered else names, columns)


def _table(names: Iterable[Any] | None, cells: Iterable[Any]) -> Table:
    columns = list(map(Column.of, cells))
    titles = None if names is None else [str(name).strip().lstrip("#") for name in names]
    if titles == [f"column_{at}" for at in range(len(columns))]:  # as Polars numbers them
        titles = None
    lines = np.arange(1, len(columns[0]) + 1 if columns else 1, dtype=np.uint32)
    return Table(columns, lines, titles, "row")
