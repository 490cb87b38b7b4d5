"""Drop what stands around a table's data: comments, repeated headers, units and totals."""

import re
from dataclasses import replace

import numpy as np

from egozones.io.options import ReadOptions
from egozones.io.readings.publishers import recognise
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Row, Table, row_length

SPREADSHEET_ERRORS = "#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?"
UNIT = re.compile(r"|:?-+:?|\(.*\)|\[.*\]")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt)\b")


def without_hash_rows(grid: Table, options: ReadOptions) -> Table:
    """Drop the rows that start with # and a word, unless such words are labels here."""
    if not len(grid) or options.comments is not None or not grid.has_hashes:
        return grid
    marked = grid.columns[0].matches("^#") & ~grid.columns[0].among(SPREADSHEET_ERRORS)
    if not marked.any() or (grid.width > 1 and grid.columns[1].matches("^#").any()):
        return grid
    first, last = marked.argmin(), grid.row(-1 - int(marked[::-1].argmin()))
    for at, row in zip(np.flatnonzero(marked), grid[marked].rows(slice(None)), strict=True):
        if recognise(row).roles:
            marked[at] = False
        elif [c and is_number(c) for c in row] == [c and is_number(c) for c in last]:
            ways = {"it as a node": {"comments": "none"}, "it as a comment": {"comments": "#"}}
            raise grid[at:].doubt(f"{grid.where(at)}: {row[0]} may be a node or a comment.", ways)
        elif at < first:
            grid.comments.append((grid.delimiter or "\t").join(filter(None, row)))
    return grid[~marked]


def without_margins(table: Table, header: Row) -> Table:
    """Drop the header where it stands again, units below it, and totals and prose at the end."""
    if length := row_length(header):
        copies = table.columns[length - 1].among([header[length - 1]]).copy()
        copies[copies] = [row[1:] == header[1:] for row in table[copies].rows(slice(None))]
        table = replace(table[~copies], names=table.names and table.names[:length])
        if len(table) > 1 and is_units(table.row(0)):
            table.notes.append(f"skipped {table.where(0)}, taking it for units")
            table = table[1:]
    while len(table) > 1 and _is_footer(table):
        table.notes.append(f"skipped {table.where(-1)} below the table")
        table = table[:-1]
    return table


def is_units(row: Row) -> bool:
    return all(UNIT.fullmatch(cell or "") for cell in row[:2]) and not any(map(is_number, row))


def _is_footer(table: Table) -> bool:
    """`Total,BP,3` is an edge, and so is `Total,7,3` unless 3 is the sum of the weights above."""
    word, *rest = filter(None, row := table.row(-1))
    if not rest:
        return " " in word and not table.columns[0][:-1][:100].matches(r"^\S+ \S+$").any()
    if not TOTAL.match(word) or not all(map(is_number, rest)):
        return False
    *above, last = table.columns[row_length(row) - 1].floats()
    return None in row[:2] or not is_number(table.row(0)[1]) or np.isclose(np.nansum(above), last)
