"""Write result files: whole or not at all."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from egozones.core.deferred import pd, pl

StrPath = str | os.PathLike[str]
ROWS_AT_ONCE = 1_000_000


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` only if the block finishes."""
    path = Path(os.path.expanduser(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def sha256(path: StrPath) -> str:
    with open(path, "rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def write_text(text: str, path: StrPath) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def write_json(value: Any, path: StrPath) -> None:
    write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", path)


def spreadsheet_safe(text: pl.Series) -> pl.Series:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    formula = text.str.contains(r"^\s*[=+@-]")
    if not formula.any():
        return text
    number = text.str.contains(r"^[-+]\d+(\.\d+)?$")
    return ("'" + text).zip_with((formula & ~number).fill_null(False), text).alias(text.name)


def write_table(table: pd.DataFrame, path: StrPath) -> None:
    """Write a table as UTF-8 TSV at full precision, with text that stays text in a spreadsheet."""
    titles = spreadsheet_safe(pl.Series(list(table.columns), dtype=pl.String))
    with replacing(path) as scratch, scratch.open("wb") as stream:
        for start in range(0, max(len(table), 1), ROWS_AT_ONCE):
            rows = table.iloc[start : start + ROWS_AT_ONCE]
            columns = zip(titles, rows.columns, strict=True)
            chunk = pl.DataFrame([_to_polars(rows[name]).alias(title) for title, name in columns])
            chunk.write_csv(stream, separator="\t", include_header=start == 0)


def _to_polars(column: pd.Series) -> pl.Series:
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "biuf":
        return pl.Series(column.to_numpy(), nan_to_null=True)
    if column.dtype == "category":
        return _to_polars(column.cat.categories.to_series()).gather(column.cat.codes.to_numpy())
    values = column.to_numpy(object, na_value=None).tolist()
    if column.dtype.kind in "iu":
        return pl.Series(values, dtype=pl.Int64)
    if not set(map(type, values)) <= {str}:
        values = [value if value is None else str(value) for value in values]
    return spreadsheet_safe(pl.Series(values, dtype=pl.String).replace("", None))
