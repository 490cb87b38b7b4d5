"""A table with a column of times: read once, for a network of any of its rows."""

import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.network import Network, offsets, pair_keys
from egozones.core.ragged import take_rows
from egozones.errors import InputError
from egozones.io.assemble import assemble
from egozones.io.networks import load, named
from egozones.io.options import ReadOptions
from egozones.io.readings.rules import data_rows
from egozones.io.rows import Rows
from egozones.io.tables.numbers import Where
from egozones.io.tables.table import Table, plain

Key = str | int | None
WHEN = "(time|date|year)"
STARTS = re.compile(
    rf"(start|begin|onset|since|validfrom|first){WHEN}?|{WHEN}(start|from)|from{WHEN}"
)
ENDS = re.compile(rf"(end|stop|terminus|until|validto|last){WHEN}?|{WHEN}(end|to)|to{WHEN}")


@dataclass
class Timed:
    """`times` has a value for each row of the table, or None, and `where` names such a row.

    `ends` is empty, or has the time until which each row lasts.
    """

    times: list[Any]
    ends: list[Any]
    where: Where
    notes: list[str]
    _rows: Rows
    _starts: np.ndarray  # where the `_rows` of each row of the table start
    _options: ReadOptions

    def network(self, rows: np.ndarray) -> Network:
        """Return the network of the table's rows at these positions, with only their nodes."""
        part = self._rows.take(take_rows(self._starts, rows)[1])
        if not self._options.projects:
            part = part.only_nodes(np.unique([part.source, part.target]))
        return assemble(replace(part, notes=[]), self._options)


def read_timed(source: Any, /, time: Key = None, end: Key = None, **options: Any) -> Timed:
    """Read a file, a frame or rows. The column `time`, or the year, is never nodes or weights."""
    settings = ReadOptions.from_keywords(options)
    with named(source):
        table = load(source, settings)
        if not isinstance(table, Table):
            raise InputError(
                "this is a graph or a matrix, and times need a table. Give its edges as rows with "
                "a column of times, or give a network for each time."
            )
        table.times = _time_columns(table, time, end)
        rows = data_rows(table, settings)
    assert rows.lines is not None
    times, origins = table.columns[table.times[0]], table.lines.searchsorted(rows.lines)
    if rows.weights is not None and settings.duplicates is None:
        _, (moments,) = times.coded()
        if (once := _once_at_each_time(rows, moments[origins], settings)) is not None:
            rows, origins = rows.take(once), origins[once]
            settings = replace(settings, duplicates="sum")
    starts = offsets(np.bincount(origins, minlength=len(table)))
    ends = table.columns[table.times[1]].values() if table.times[1:] else []
    return Timed(times.values(), ends, table.only([]).where, rows.notes, rows, starts, settings)


def _once_at_each_time(rows: Rows, moments: np.ndarray, options: ReadOptions) -> np.ndarray | None:
    """Return the rows whose weights add up over a window: one for each pair at each time.

    Return None if a pair has two weights at one time, which the usual rules for repeats refuse.
    """
    assert rows.weights is not None
    ends = np.array([rows.source, rows.target])
    pairs = pair_keys(*(ends if rows.are_arcs(options) else np.sort(ends, axis=0)))
    order = np.lexsort((pairs, moments))
    repeats = np.flatnonzero((np.diff(pairs[order]) == 0) & (np.diff(moments[order]) == 0))
    earlier, later = order[repeats], order[repeats + 1]
    if ((rows.weights[earlier] != rows.weights[later]) & (ends[0] != ends[1])[later]).any():
        return None
    return np.delete(np.arange(len(pairs)), later)


def _time_columns(table: Table, time: Key, end: Key) -> tuple[int, ...]:
    """Return the column of the times, and that of the ends if the rows last from a start."""
    keys = list(map(plain, table.names or ()))
    starts, ends = ([at for at, key in enumerate(keys) if p.fullmatch(key)] for p in (STARTS, ENDS))
    if time is None and "year" not in table.synonyms and not (starts and ends):
        problem = f"no column is called year, so name the column of times with {option('time')}."
        raise table.doubt(problem, {})
    first = table.find(time or "year", "time") if time or "year" in table.synonyms else starts[0]
    if end:
        return first, table.find(end, "end")
    return (first, ends[0]) if ends and first in starts else (first,)
