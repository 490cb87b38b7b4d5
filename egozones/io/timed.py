"""A table with a column of times: read once, for a network of any of its rows."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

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


def read_timed(source: Any, time: str | int, **options: Any) -> Timed:
    """Read a file, a frame or rows. The column `time` is never taken for nodes or weights."""
    settings = ReadOptions.from_keywords(options)
    with named(source):
        table = load(source, settings)
        if not isinstance(table, Table):
            raise InputError("times need a table of edges or papers, and this input is none.")
        table = data_table(table, settings)
        table.time = table.find(time, "time")
        rows = data_rows(table, settings)
    assert rows.lines is not None
    times, origins = table.columns[table.time].values(), table.lines.searchsorted(rows.lines)
    return Timed(times, table.only([]).where, rows.notes, rows, origins, settings)
