"""A table with a column of times: read once, for a network of any of its rows."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.assemble import assemble
from egozones.io.networks import load, named
from egozones.io.numbers import Where
from egozones.io.options import ReadOptions
from egozones.io.readings.rules import data_rows, data_table
from egozones.io.rows import Rows
from egozones.io.tables.table import Table


@dataclass
class Timed:
    """`times` has a value for each row of the table, or None, and `where` names such a row."""

    times: list[Any]
    where: Where
    notes: list[str]
    _rows: Rows
    _origins: np.ndarray
    _options: ReadOptions

    def network(self, rows: Any) -> Network:
        """Return the network of the rows that a mask or indices pick, with only their nodes."""
        picked = np.zeros(len(self.times), bool)
        picked[rows] = True
        part = self._rows.take(np.flatnonzero(picked[self._origins]))
        if not self._options.two_mode:
            used, ends = np.unique([part.source, part.target], return_inverse=True)
            part.source, part.target = ends.reshape(2, -1)
            part.labels = [part.labels[at] for at in used.tolist()]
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
    times, origins = table.columns[table.time].values(), table.lines.searchsorted(rows.lines)
    return Timed(times, table.only([]).where, rows.notes, rows, origins, settings)


def _year_column(table: Table) -> int:
    try:
        return table.find("year", "time")
    except InputError:
        problem = f"no column is called year, so name the column of times with {option('time')}."
        raise table.doubt(problem, {}) from None
