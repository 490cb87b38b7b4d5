"""A table with a column of times: read once, for a network of any of its rows."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.network import Network, offsets, pair_keys
from egozones.errors import InputError
from egozones.io.assemble import assemble
from egozones.io.networks import load, named
from egozones.io.options import ReadOptions
from egozones.io.readings.rules import data_rows, data_table
from egozones.io.rows import Rows
from egozones.io.tables.numbers import Where
from egozones.io.tables.table import Table


@dataclass
class Timed:
    """`times` has a value for each row of the table, or None, and `where` names such a row."""

    times: list[Any]
    where: Where
    notes: list[str]
    _rows: Rows
    _starts: np.ndarray  # where the `_rows` of each row of the table start
    _options: ReadOptions

    def network(self, rows: np.ndarray) -> Network:
        """Return the network of the table's rows at these positions, with only their nodes."""
        starts = self._starts[rows]
        counts = self._starts[rows + 1] - starts
        places = offsets(counts)
        part = self._rows.take(np.repeat(starts - places[:-1], counts) + np.arange(places[-1]))
        if not self._options.projects:
            part = part.only_nodes(np.unique([part.source, part.target]))
        return assemble(replace(part, notes=[]), self._options)


def read_timed(source: Any, /, time: str | int | None, **options: Any) -> Timed:
    """Read a file, a frame or rows. The column `time`, or the year, is never nodes or weights."""
    settings = ReadOptions.from_keywords(options)
    with named(source):
        table = load(source, settings)
        if not isinstance(table, Table):
            raise InputError(
                "this is a graph or a matrix, and times need a table. Give its edges as rows with "
                "a column of times, or give a network for each time."
            )
        table = data_table(table, settings)
        table.time = _year_column(table) if time is None else table.find(time, "time")
        rows = data_rows(table, settings)
    assert rows.lines is not None
    times, origins = table.columns[table.time], table.lines.searchsorted(rows.lines)
    if rows.weights is not None and settings.duplicates is None:
        _, (moments,) = times.coded()
        if (once := _once_at_each_time(rows, moments[origins], settings)) is not None:
            rows, origins, settings = (
                rows.take(once),
                origins[once],
                replace(settings, duplicates="sum"),
            )
    starts = offsets(np.bincount(origins, minlength=len(table)))
    return Timed(times.values(), table.only([]).where, rows.notes, rows, starts, settings)


def _once_at_each_time(rows: Rows, moments: np.ndarray, options: ReadOptions) -> np.ndarray | None:
    """Return the rows whose weights add up over a window: one for each pair at each time.

    Return None if a pair has two weights at one time, which the usual rules for repeats refuse.
    """
    assert rows.weights is not None
    ends = np.array([rows.source, rows.target])
    directed = options.directed is not None if rows.directed is None else rows.directed
    pairs = pair_keys(*(ends if directed else np.sort(ends, axis=0)))
    order = np.lexsort((pairs, moments))
    repeats = np.flatnonzero((np.diff(pairs[order]) == 0) & (np.diff(moments[order]) == 0))
    earlier, later = order[repeats], order[repeats + 1]
    if ((rows.weights[earlier] != rows.weights[later]) & (ends[0] != ends[1])[later]).any():
        return None
    return np.delete(np.arange(len(pairs)), later)


def _year_column(table: Table) -> int:
    try:
        return table.find("year", "time")
    except InputError:
        problem = f"no column is called year, so name the column of times with {option('time')}."
        raise table.doubt(problem, {}) from None
