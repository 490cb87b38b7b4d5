"""Write a cover's tables from its arrays. A DataFrame of them would double a large job's memory."""

from __future__ import annotations

from typing import Any

import numpy as np

from egozones.core.cover import NODE_COLUMNS, Cover, Rows
from egozones.core.deferred import pl
from egozones.io.writing import StrPath, replacing, spreadsheet_safe

ROWS_AT_ONCE = 100_000


def write_cover_table(cover: Cover, rows: Rows, path: StrPath) -> None:
    """Write the file that `write_table` makes of a cover's node, group or membership table."""
    columns = cover.table_columns(rows)
    with replacing(path) as scratch, scratch.open("wb") as stream:
        for start in range(0, max(*map(len, columns.values()), 1), ROWS_AT_ONCE):
            part = {
                name: _cells(cover, name, values[start : start + ROWS_AT_ONCE])
                for name, values in columns.items()
            }
            pl.DataFrame(part).write_csv(stream, separator="\t", include_header=start == 0)


def _cells(cover: Cover, name: str, values: Any) -> pl.Series:
    if name in cover.categories:
        return pl.Series(cover.categories[name]).gather(values)
    if name in NODE_COLUMNS:
        values = cover.network.printable_labels[values]
    if isinstance(values, np.ndarray) and values.dtype != object:
        return pl.Series(values, nan_to_null=True)
    return spreadsheet_safe(pl.Series(list(map(str, values)), dtype=pl.String).replace("", None))
