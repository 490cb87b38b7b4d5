"""Weights from text, with either decimal mark."""

import re

import numpy as np
import polars as pl

from egozones.errors import InputError
from egozones.io.rows import Where, first

NUMBER = re.compile(r"[-+−]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?%?")
WITH_POINT = r"^[-+]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?$"
WITH_COMMA = r"^[-+]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?([eE][-+]?\d+)?$"


def is_number(cell: str | None) -> bool:
    return cell is not None and NUMBER.fullmatch(cell) is not None


def parse_weights(cells: pl.Series, where: Where, decimal: str | None = None) -> np.ndarray:
    """Return a column's numbers, or raise an error at the first cell that holds none."""
    numbers = cells.cast(pl.Float64, strict=False)
    if decimal == "comma" or numbers.has_nulls():
        numbers = _typed_numbers(cells, where, decimal)
    if numbers.has_nulls():
        row = first(numbers.is_null())
        fault = "is missing" if cells[row] is None else f"{cells[row]!r} is not a number"
        raise InputError(f"{where(row)}: the weight {fault}. Correct it, or pass --unweighted.")
    return numbers.to_numpy()


def _typed_numbers(cells: pl.Series, where: Where, decimal: str | None) -> pl.Series:
    """Read numbers as spreadsheets show them: 1,5 or 1,234.5 or 1 234,5 or 50%."""
    text = cells.str.replace("−", "-").str.replace_all(r"(\d)[\s'’](\d{3}|%)", "${1}${2}")
    scale = text.str.ends_with("%").cast(pl.Float64) * 99 + 1
    text = text.str.strip_suffix("%")
    fits = {"point": text.str.contains(WITH_POINT), "comma": text.str.contains(WITH_COMMA)}
    if decimal is None:
        only_point, only_comma = fits["point"] & ~fits["comma"], fits["comma"] & ~fits["point"]
        either = fits["point"] & fits["comma"] & text.str.contains(",")
        if either.any() and not (only_point | only_comma).any():
            row = first(either)
            raise InputError(
                f"{where(row)}: the comma in {cells[row]} may mark decimals or thousands. "
                "Pass --decimal comma or --decimal point."
            )
        decimal = "comma" if only_comma.sum() > only_point.sum() else "point"
    thousands, mark = (".", ",") if decimal == "comma" else (",", ".")
    bare = text.str.replace_all(thousands, "", literal=True).str.replace(mark, ".", literal=True)
    return (bare.cast(pl.Float64, strict=False) / scale).set(~fits[decimal].fill_null(True), None)
