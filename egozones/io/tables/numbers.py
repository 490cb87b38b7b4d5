"""Numbers from cells, with either decimal mark."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.tables.column import Column

Where = Callable[[Any], str]
NUMBER = re.compile(r"[-+−]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?%?")
DATE = r"^\d{1,4}([-/.]\d\d?[-/.]\d|-W\d|:\d\d:)"
NUMBERS = ("whole", "real", "mostly numbers")
WITH_POINT = r"^[-+−]?([1-9]\d{0,2}([,\s'’]\d{3})+|\d*)(\.\d*)?([eE][-+−]?\d+)?(\s?%)?$"
WITH_COMMA = r"^[-+−]?([1-9]\d{0,2}([.\s'’]\d{3})+|\d*)(,\d*)?([eE][-+−]?\d+)?(\s?%)?$"


def is_number(cell: str | None) -> bool:
    return cell is not None and NUMBER.fullmatch(cell) is not None


def is_value(cell: str | None) -> bool:
    """Whether a cell is a number or a date, and so no column's name."""
    return is_number(cell) or re.match(DATE, cell or "") is not None


def kind_of(column: Column) -> str:
    """Return what a column's first cells are: whole, real, date, text, or mostly numbers."""
    cells = column[:1000][~column[:1000].empty]
    numbers = cells.matches(r"^[-+−]?[.,]?\d[\d.,\s'’]*([eE][-+]?\d+)?%?$|^-?inf$")
    if len(cells) and cells.matches(DATE).all():
        return "date"
    if not numbers.all() or not len(cells):
        return "mostly numbers" if 2 * numbers.sum() >= max(len(cells), 1) else "text"
    return "whole" if (cells.floats().round() == cells.floats()).all() else "real"


def parse_weights(cells: Any, where: Where, decimal: str | None = None) -> np.ndarray:
    """Return a column's numbers, or raise an error at the first cell that holds none."""
    column = Column.of(cells)
    numbers = parse_numbers(column, where, decimal)
    for row in np.flatnonzero(np.isnan(numbers))[:1]:
        (cell,) = column[row : row + 1].texts()
        fault = "is missing" if cell is None else f"{cell!r} is not a number"
        raise InputError(
            f"{where(row)}: the weight {fault}. Weights must be numbers: correct it, or pass "
            f"{option('unweighted', True)}."
        )
    return numbers


def parse_numbers(column: Column, where: Where, decimal: str | None = None) -> np.ndarray:
    """Read numbers as spreadsheets show them: 1,5 or 1,234.5 or 1 234,5 or 50%. Else give NaN."""
    numbers = column.floats()
    if decimal != "comma" and not (np.isnan(numbers) & ~column.empty).any():
        return numbers
    fits = {"point": column.matches(WITH_POINT), "comma": column.matches(WITH_COMMA)}
    if decimal is None:
        only_point, only_comma = fits["point"] & ~fits["comma"], fits["comma"] & ~fits["point"]
        either = fits["point"] & fits["comma"] & column.matches(",")
        if either.any() and not (only_point | only_comma).any():
            row = either.argmax()
            raise InputError(
                f"{where(row)}: the comma in {column[row : row + 1].texts()[0]} may mark decimals "
                f"or thousands. Pass {option('decimal', 'comma')} or {option('decimal', 'point')}."
            )
        decimal = "comma" if only_comma.sum() > only_point.sum() else "point"
    bare = column.replace(r"[.\s'’%]" if decimal == "comma" else r"[,\s'’%]", "")
    typed = bare.replace(",", ".").replace("−", "-").floats() / np.where(
        column.matches("%"), 100, 1
    )
    return np.where(fits[decimal], typed, np.where(np.isinf(numbers), numbers, np.nan))
