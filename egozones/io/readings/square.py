"""Recognise and read an adjacency matrix in a table."""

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
from egozones.io.readings.sample import MANY
from egozones.io.rows import Rows
from egozones.io.tables.numbers import is_number, parse_weights
from egozones.io.tables.table import Row, Table, plain

MOST_TITLE_ROWS = 10
SURELY_A_MATRIX = 5  # rows; a smaller square of numbers may be a short edge list
NO_VALUE = {None, "0", "NA", "NaN", "nan", "N/A", "#N/A", "-", "–", ".", "False", "FALSE", "false"}
TRUE = {"True", "TRUE", "true"}
MARGIN = re.compile(r"(?i)(grand )?total|sum|all")


def matrix_in(table: Table, options: ReadOptions) -> Rows | None:
    """Return the table's square matrix, with or without labels; None if it holds none."""
    if not 2 <= len(table) <= table.width + MOST_TITLE_ROWS:
        return None
    if table.unit == "line":
        table = table.only(
            [at for at, column in enumerate(table.columns) if not column.empty.all()]
        )
    width = table.width
    if width < 2 or recognise(table.names or table.row(0)).roles:
        return None
    top = _above(table, width - 1)  # labels down the side and along the top
    if top:
        labels = table.columns[0][1 - width :].values()
        order = _matching(labels, top[1:] if top[-1] else top[:-1])
        if order is not None and not (
            all(map(is_number, top)) and _are_values(top, table, options)
        ):
            return _read(table[1 - width :].only([at + 1 for at in order]), labels, options)
    square, above = table[-width:], _above(table, width)
    cells = {*square.row(0), *square.row(-1)} - NO_VALUE
    if len(square) < width or not all(map(is_number, cells)):
        return None
    if len(table) == width + (table.names is None) and len(set(above) - {None}) == width:
        if all(map(is_number, above)) and width < SURELY_A_MATRIX:
            return None
        labels = list(above)
    elif table.names or any(map(is_number, above)) or recognise(above).roles:
        return None
    else:
        labels = list(map(str if table.unit == "line" else int, range(width)))
    if width < SURELY_A_MATRIX and options.format != "matrix":
        numbers = np.array([column.floats() for column in square.columns])
        alike = width > 2 and (numbers == numbers.T).all() and len(set(numbers.diagonal())) == 1
        hollow = not numbers.diagonal().any() and (table.names or table.unit == "line")
        if not (alike or hollow):  # rows in memory are edges, unless they mirror each other
            return None
    return _read(square, labels, options)


def _above(table: Table, count: int) -> Row:
    """Return the row above the last `count` rows, which may be the names."""
    if table.names is not None:
        return tuple(name or None for name in table.names) if len(table) == count else ()
    return table.row(-count - 1) if len(table) > count else ()


def _are_values(top: Row, table: Table, options: ReadOptions) -> bool:
    """A symmetric matrix's first row equals its first column, as labels do. But those ascend."""
    numbers = [int(cell) for cell in top if cell and cell.isdecimal()]
    if not SURELY_A_MATRIX <= len(top) == len(numbers) or numbers != sorted(numbers):
        return True
    if (above := _above(table, len(top))) and None not in above:  # the real labels
        return True
    cells = np.array([column[1 - len(top) :].floats() for column in table.columns[1:]])
    mirrored = (cells == cells.T).all() and (cells.diagonal() == numbers[0]).all()
    # Values may ascend too: by chance if they are few, or as the distances from the first node.
    plausible = len(top) < MANY or np.count_nonzero(cells) >= cells.size - len(cells)
    if table.names or not (mirrored and plausible and cells.max() > 1) or (cells % 1).any():
        return False
    if options.header is None:
        raise table[-len(top) :].doubt(
            "the matrix's first row and column may hold its labels or its values.",
            {"them as labels": {"header": True}, "them as values": {"header": False}},
        )
    return not options.header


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
    if options.weight not in (AUTO, None):
        raise InputError(f"{option('weight')} names a column, but this is an adjacency matrix.")
    cells = np.array([column.floats() for column in square.columns]).T
    unread = np.isnan(cells) | (options.decimal == "comma") & (cells != 0)
    np.fill_diagonal(cells, np.nan_to_num(cells.diagonal(), posinf=0))
    np.fill_diagonal(unread, False)
    column, row = unread.T.nonzero()
    cells[unread] = 0
    texts = [text for at in np.unique(column) for text in square.columns[at][unread[:, at]].texts()]
    if any(filled := [text not in NO_VALUE for text in texts]):
        row, column = row[filled], column[filled]
        texts = ["1" if text in TRUE else text for text in compress(texts, filled)]
        cells[row, column] = (
            parse_weights(texts, lambda at: square.where(row[at]), options.decimal)
            if options.reads_weights
            else 1
        )
    notes = ["read as an adjacency matrix"]
    if MARGIN.fullmatch(str(labels[-1])) and np.allclose(cells[:-1].sum(axis=0), cells[-1]):
        labels, cells = labels[:-1], cells[:-1, :-1]
        notes.append("skipped its totals")
    source, target = cells.nonzero()
    return replace(matrix_rows(labels, source, target, cells[source, target]), notes=notes)
