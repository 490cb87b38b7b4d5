"""Recognise and read a matrix in a table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.matrix import matrix_rows
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.publishers import recognise
from egozones.io.readings.questions import Readings
from egozones.io.rows import Rows
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import is_number, parse_weights
from egozones.io.tables.table import Row, Table, plain
from egozones.io.two_mode import two_kinds

MOST_TITLE_ROWS = 10
NO_VALUE = {None, "0", "NA", "NaN", "nan", "N/A", "#N/A", "-", "–", ".", "False", "FALSE", "false"}
TRUE = {"True", "TRUE", "true"}
MARGIN = re.compile(r"(?i)(grand )?total|sum|all")


def matrix_in(table: Table, options: ReadOptions) -> Rows | None:
    """Return the matrix that the options ask for, or that has a mark; None if there is none.

    The marks are the same labels on the rows and the columns, symmetry, and an empty diagonal.
    """
    asked = options.format == "matrix"
    if asked and options.two_mode and len(table):
        return _incidence(table if table.names else table.under_header(0), options)
    by_rows = options.source or options.target or options.two_mode or options.format == "edges"
    rows = None
    if not (by_rows or table.konect) and 2 <= len(table) <= table.width + MOST_TITLE_ROWS:
        filled = [at for at, column in enumerate(table.columns) if not column.empty.all()]
        table = table.only(filled) if table.unit == "line" else table
        if table.width > 1 and not recognise(table.names or table.row(0)).roles:
            rows = _with_side_labels(table, options) or _only_numbers(table, options)
    if asked and not rows:
        raise InputError("this is no square matrix, with the same labels on its rows and columns.")
    return rows


def _with_side_labels(table: Table, options: ReadOptions) -> Rows | None:
    count = table.width - 1
    top, labels = _above(table, count), table.columns[0][-count:].values()
    if not top or (order := _matching(labels, top[1:] if top[-1] else top[:-1])) is None:
        return None
    if all(map(is_number, top)) and not table.names:  # a symmetric matrix's first row is like this
        whole = "".join(map(str, labels)).isdecimal() and None not in table.row(-1)
        if count < 3 or not whole or options.header is False or any(_above(table, count + 1)[1:]):
            return None
        if options.header is None:
            readings = {"them as labels": {"header": True}, "them as values": {"header": False}}
            raise table.doubt(
                "the matrix's first row and column may hold its labels or its values.", readings
            )
    return _read(table[-count:].only([at + 1 for at in order]), labels, options)


def _only_numbers(table: Table, options: ReadOptions) -> Rows | None:
    width = table.width
    square, above = table[-width:], _above(table, width)
    if len(square) < width or not all(map(is_number, {*square.row(0), *square.row(-1)} - NO_VALUE)):
        return None
    labels: Sequence[Any] = list(map(str if table.unit == "line" else int, range(width)))
    if len(table) == width + (table.names is None) and len(set(above) - {None}) == width:
        labels = list(above)
    elif table.names or any(map(is_number, above)) or recognise(above).roles:
        return None
    numbers = np.nan_to_num(np.array([column.floats() for column in square.columns]))
    mirrored, hollow = np.allclose(numbers, numbers.T), not numbers.diagonal().any()
    worded = not all(is_number(str(label)) for label in labels)
    if options.format == "matrix" or ((width > 3 or worded) and (mirrored or hollow)):
        return _read(square, labels, options)
    full = not square.columns[-1].empty.any()
    if full and ((width > 3 and not worded) or (mirrored and width == 3 == len(table))):
        readings: Readings = {"a matrix": {"format": "matrix"}, "edges": {"source": 1, "target": 2}}
        raise table.doubt("this square of numbers may be an adjacency matrix or not.", readings)
    return None


def _above(table: Table, count: int) -> Row:
    """Return the row above the last `count` rows, which may be the names."""
    if table.names is not None:
        return tuple(name or None for name in table.names) if len(table) == count else ()
    return table.row(-count - 1) if len(table) > count else ()


def _matching(labels: list[Any], top: Row) -> list[int] | None:
    """Return the column of each row's label. R respells the labels along the top."""
    side = list(map(str, labels))
    if None in labels or None in top or len(set(side)) < len(side) or len(side) < 2:
        return None
    if set(side) == set(top):
        places = {label: at for at, label in enumerate(top)}
        return [places[label] for label in side]
    respelled = [
        [re.sub(r"^[xv](?=\d)", "", plain(name)) for name in names] for names in (side, top)
    ]
    return list(range(len(top))) if respelled[0] == respelled[1] else None


def _read(square: Table, labels: Sequence[Any], options: ReadOptions) -> Rows:
    cells = _cells(square, options, np.eye(len(square), dtype=bool))
    notes = ["read as an adjacency matrix"]
    if MARGIN.fullmatch(str(labels[-1])) and np.allclose(cells[:-1].sum(axis=0), cells[-1]):
        labels, cells = labels[:-1], cells[:-1, :-1]
        notes.append("skipped its totals")
    source, target = cells.nonzero()
    return replace(matrix_rows(labels, source, target, cells[source, target]), notes=notes)


def _incidence(table: Table, options: ReadOptions) -> Rows:
    """Read a matrix with a row for each node of one kind, and a column for each of the other."""
    side, top = table.columns[0], Column.of((table.names or [])[1:])
    if side.empty.any() or top.empty.any() or not len(top) * len(side):
        raise InputError("a two-mode matrix needs a label for each row and for each column.")
    cells = _cells(table.only(range(1, table.width)), options, False)
    row, column = cells.nonzero()
    rows = Rows.from_names(side[row], top[column])
    rows.weights = None if (cells[row, column] == 1).all() else cells[row, column]
    return rows if options.projects else two_kinds(rows, "row", "column")


def _cells(table: Table, options: ReadOptions, loops: Any) -> np.ndarray:
    """Return a matrix's numbers, with 0 for what stands for no link."""
    if options.weight not in (AUTO, None):
        raise InputError(f"{option('weight')} names a column, but this is a matrix.")
    cells = np.array([column.floats() for column in table.columns]).T
    cells[loops & ~np.isfinite(cells)] = 0
    unread = np.isnan(cells) | (options.decimal == "comma") & (cells != 0)
    column, row = unread.T.nonzero()
    cells[unread] = 0
    texts = [text for at in np.unique(column) for text in table.columns[at][unread[:, at]].texts()]
    if any(filled := [text not in NO_VALUE for text in texts]):
        row, column = row[filled], column[filled]
        texts = ["1" if text in TRUE else text for text in compress(texts, filled)]
        cells[row, column] = (
            parse_weights(texts, lambda at: table.where(row[at]), options.decimal)
            if options.reads_weights
            else 1
        )
    return cells
