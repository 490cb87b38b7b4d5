"""Drop what stands around a table's data: comments, repeated headers, units and totals."""

import re

import numpy as np

from egozones.errors import InputError
from egozones.io.options import ReadOptions
from egozones.io.readings.body import Body, row_length
from egozones.io.readings.publishers import SPILLING, recognise
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Row, Table

UNIT = re.compile(r"|:?-+:?|\(.*\)|\[.*\]")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt)\b")


def without_hash_rows(grid: Table, options: ReadOptions) -> Table:
    """Drop the rows that start with # and a word, unless such words are labels here."""
    if not len(grid) or options.comments is not None or not grid.has_hashes:
        return grid
    marked = grid.columns[0].matches("^#")
    if not marked.any() or (grid.width > 1 and grid.columns[1].matches("^#").any()):
        return grid
    rest, dropped = grid[~marked], marked.copy()
    body = Body(rest if len(rest) else grid, options)
    for at, row in zip(np.flatnonzero(marked), grid[marked].rows(slice(None)), strict=True):
        if recognise(row).roles:
            dropped[at] = False
        elif body.fits(row):
            raise grid[at:].doubt(
                f"{grid.where(at)}: {row[0]} may be a node or start a comment.",
                {"it as a node": {"comments": "none"}, "it as a comment": {"comments": "#"}},
            )
        elif not len(rest) or grid.lines[at] < rest.lines[0]:
            grid.comments.append((grid.delimiter or "\t").join(filter(None, row)))
    return grid[~dropped]


def without_copies(table: Table, header: Row) -> Table:
    """Drop the header where it stands again, as it does in files joined end to end."""
    at = row_length(header) - 1
    suspects = np.flatnonzero(table.columns[at].among([header[at]]))
    kept = np.ones(len(table), bool)
    kept[suspects] = [row[1:] != header[1:] for row in table[suspects].rows(slice(None))]
    return table[kept]


def is_units(row: Row) -> bool:
    """Whether a row below the header is such as `,,(kg)`."""
    return not any(map(is_number, row)) and all(UNIT.fullmatch(cell or "") for cell in row[:2])


def without_units(table: Table) -> Table:
    if len(table) < 2 or not is_units(table.row(0)):
        return table
    table.notes.append(f"skipped {table.where(0)}, taking it for units")
    return table[1:]


def without_total(table: Table, body: Body) -> Table:
    """Drop rows of totals and lines of prose from the end. `Sum Li,Ann Wu,1` is an edge."""
    while len(table) > 1:
        row = table.row(-1)
        filled = [cell for cell in row if cell is not None]
        words = [cell for cell in filled if not is_number(cell)]
        prose = filled == words[:1] and " " in words[0] and not any(" " in s for s in body.labels)
        total = 0 < len(words) < len(filled) and TOTAL.match(words[0])
        if (
            total
            and body.fits(row)
            and None not in row[:2]
            and is_number(row[1]) == (1 in body.numeric)
        ):
            *above, last = table.columns[row_length(row) - 1].floats()
            total = (
                TOTAL.fullmatch(words[0]) and len(above) > 2 and np.isclose(np.nansum(above), last)
            )
        if not (total or prose):
            break
        table.notes.append(f"skipped {table.where(-1)} below the table")
        table = table[:-1]
    return table


def trimmed(table: Table) -> Table:
    """Drop the columns that are empty throughout, and refuse rows that outrun the header."""
    top = table.row(0)
    filled = [at for at, column in enumerate(table.columns) if top[at] or not column.empty.all()]
    if (names := table.names) is None or not filled:
        return table.only(filled)
    if filled[-1] == len(names) and not table.columns[len(names)].empty.any():
        if top[0] == "1" and len(table.columns[0].coded()[0]) == len(table):
            names = table.names = ["", *names]  # R writes no name above its row numbers
    if filled[-1] >= len(names) and SPILLING in names:
        return table.only(range(names.index(SPILLING)))
    if filled[-1] >= len(names):
        raise InputError(
            f"{table.where(table.columns[filled[-1]].empty.argmin())} has {filled[-1] + 1} cells, "
            f"but the header names {len(names)}. Quote the labels that hold the separator."
        )
    return table.only([at for at in range(len(names)) if names[at] or at in filled])
