"""Write a table's rows as markup, a whole column at a time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from egozones.core.deferred import pd, pl
from egozones.io.writing import StrPath, replacing

ROWS_AT_ONCE = 50_000
NOT_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
ESCAPES |= {space: f"&#{ord(space)};" for space in "\t\n\r"}


class Rows(NamedTuple):
    """A line for each row of a frame, joined from texts and expressions. Nulls are left out."""

    frame: pl.DataFrame
    pieces: list[Any]
    between: str = ""


def write_parts(parts: Iterable[str | Rows], path: StrPath) -> None:
    with replacing(path) as scratch, scratch.open("wb") as stream:
        for part in parts:
            if isinstance(part, str):
                stream.write(part.encode())
                continue
            later = pl.when(pl.int_range(pl.len()) > 0).then(pl.lit(part.between))
            line = pl.concat_str(later, joined(*part.pieces, skipping=True), ignore_nulls=True)
            for start in range(0, len(part.frame), ROWS_AT_ONCE):
                stream.write(part.between.encode() if start else b"")
                lines = part.frame.slice(start, ROWS_AT_ONCE).lazy().select(line).collect()
                stream.flush()  # Polars writes past Python's buffer
                lines.write_csv(stream, include_header=False, quote_style="never")


def joined(*pieces: Any, skipping: bool = False, between: str = "") -> pl.Expr:
    """Join texts and expressions. A null makes the whole null, unless it is skipped."""
    pieces = tuple(pl.lit(piece) if isinstance(piece, str) else piece for piece in pieces)
    return pl.concat_str(pieces or pl.lit(""), ignore_nulls=skipping, separator=between)


def texts(values: Iterable[Any]) -> pl.Series:
    cells = [None if value is None else str(value) for value in values]
    try:
        return pl.Series(cells, dtype=pl.String)
    except UnicodeError:  # half a surrogate pair
        return pl.Series([cell and cell.encode(errors="replace").decode() for cell in cells])


def columns_of(table: pd.DataFrame) -> dict[str, pl.Series]:
    """Return each column as truth values, whole numbers, numbers or text, with null if missing."""
    return {str(name): _column(values) for name, values in table.items()}


def _column(values: pd.Series) -> pl.Series:
    if values.dtype == "category" and not values.hasnans:
        return texts(values.cat.categories).gather(values.cat.codes.to_numpy())
    kind = values.dtype.kind
    if kind == "O":
        told = pd.api.types.infer_dtype(values)
        kind = {"boolean": "b", "integer": "i", "floating": "f", "mixed-integer-float": "f"}.get(
            told, "O"
        )
    if kind not in "biuf" or (kind in "iu" and (values.dropna().abs() >= 2**63).any()):
        return texts(values.to_numpy(object, na_value=None))
    plain = values.to_numpy(
        {"b": bool, "f": float}.get(kind, np.int64), na_value=np.nan if kind == "f" else 0
    )
    return pl.Series(plain).scatter(np.flatnonzero(missing(values)), None)


def missing(values: pd.Series) -> np.ndarray:
    """Among plain floats NaN is a result, such as 0 / 0. A value not given is None or NA."""
    if values.dtype == object and pd.api.types.infer_dtype(values) == "floating":
        return np.array([value is None for value in values], bool)
    return np.asarray(values.isna() & (values.dtype != np.float64))


def frame_of(columns: dict[str, pl.Series], **further: Any) -> pl.DataFrame:
    """Call the columns c0, c1 and so on, since Polars reads some names as patterns."""
    return pl.DataFrame({f"c{at}": values for at, values in enumerate(columns.values())} | further)


def escaped(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(NOT_XML, "\ufffd").str.replace_many(ESCAPES)


def escape(text: str) -> str:
    return str(pl.select(escaped(pl.lit(text, pl.String))).item())


def json_member(name: str, value: pl.Expr, dtype: Any = None) -> pl.Expr:
    """Return `"name":value`, or null for a missing value or a number that JSON lacks."""
    given = value.is_finite() if dtype == pl.Float64 else value.is_not_null()
    return pl.when(given).then(
        pl.struct(value.alias(name)).struct.json_encode().str.head(-1).str.slice(1)
    )


def json_object(members: Iterable[pl.Expr]) -> pl.Expr:
    return joined("{", joined(*members, skipping=True, between=","), "}")
