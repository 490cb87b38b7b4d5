"""Recognise and read an adjacency matrix in a grid of cells."""

import re

import numpy as np
import polars as pl

from egozones.errors import InputError
from egozones.io.columns import named_ends, plain
from egozones.io.grid import LINE, Grid
from egozones.io.matrix import matrix_rows
from egozones.io.numbers import is_number, parse_weights
from egozones.io.options import AUTO, ReadOptions
from egozones.io.rows import Rows

MOST_TITLE_ROWS = 10
SURELY_A_MATRIX = 5  # rows; a smaller square of numbers may be a short edge list


def matrix_in(grid: Grid, options: ReadOptions) -> Rows | None:
    """Return the grid's square matrix, with or without labels; None if it holds none."""
    frame = grid.frame
    if not 2 <= len(frame) <= frame.width + MOST_TITLE_ROWS:
        return None
    cells = frame.drop(LINE)
    cells = cells.select(column.name for column in cells if column.null_count() < len(cells))
    width, sides = cells.width, cells.to_series(0).to_list()
    if width < 2 or named_ends(cells.row(0)):
        return None
    if len(cells) >= width:  # labels down the side and along the top
        top = cells.row(-width)
        top, labels = top[1:] if top[-1] else top[:-1], sides[1 - width :]
        if (order := _matching(labels, top)) is not None:
            return _read(frame, cells.tail(width - 1)[:, [at + 1 for at in order]], labels, options)
    square = cells.tail(width)
    if len(square) < width or not all(is_number(cell) for cell in square.row(0) + square.row(-1)):
        return None
    above = cells.row(-width - 1) if len(cells) > width else ()
    if len(cells) == width + 1 and None not in above and len(set(above)) == width:
        labels = list(above)
        if all(map(is_number, above)) and width < SURELY_A_MATRIX:
            return None
    elif any(is_number(cell) for cell in above) or named_ends(above):
        return None
    else:
        labels = [str(row) for row in range(width)]
    if width < SURELY_A_MATRIX and options.format != "matrix":
        numbers = square.to_numpy()
        if not (
            set(numbers.diagonal()) <= {"0", "0.0"} or (width > 2 and (numbers == numbers.T).all())
        ):
            return None
    return _read(frame, square, labels, options)


def _matching(labels: list[str | None], top: tuple[str | None, ...]) -> list[int] | None:
    """Return the column of each row's label. R respells the labels along the top."""
    if None in labels or None in top or len(set(labels)) < len(labels) or len(labels) < 2:
        return None
    if set(labels) == set(top):
        places = {label: at for at, label in enumerate(top)}
        return [places[label] for label in labels]
    respelled = [
        [re.sub(r"^[xv](?=\d)", "", plain(name)) for name in names] for names in (labels, top)
    ]
    return list(range(len(top))) if respelled[0] == respelled[1] else None


def _read(
    frame: pl.DataFrame, square: pl.DataFrame, labels: list[str], options: ReadOptions
) -> Rows:
    n, lines = len(square), frame[LINE].tail(len(square))
    cells = pl.concat([column.alias("cell") for column in square]).fill_null("0")
    diagonal = pl.int_range(n * n, eager=True) % (n + 1) == 0
    filled = ((cells != "0") & ~(diagonal & ~cells.str.contains(r"\d"))).arg_true().to_numpy()
    column, row = np.divmod(filled, n)
    values = parse_weights(
        cells.gather(filled), lambda at: f"line {lines[int(row[at])]}", options.decimal
    )
    if options.weight not in (AUTO, None):
        raise InputError("--weight names a column, but this is an adjacency matrix.")
    rows = matrix_rows(pl.Series(labels), row, column, values)
    rows.notes.append("read as an adjacency matrix")
    return rows
