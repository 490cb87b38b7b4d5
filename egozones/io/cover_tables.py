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
    meanings = {name: pl.Series(values) for name, values in cover.categories.items()}
    meanings |= dict.fromkeys(NODE_COLUMNS, _cells(cover.network.printable_labels))
    with replacing(path) as scratch, scratch.open("wb") as stream:
        for start in range(0, max(*map(len, columns.values()), 1), ROWS_AT_ONCE):
            span = slice(start, start + ROWS_AT_ONCE)
            part = {name: _cells(values[span]) for name, values in columns.items()}
            part |= {name: meanings[name].gather(part[name]) for name in part.keys() & meanings}
            pl.DataFrame(part).write_csv(stream, separator="\t", include_header=start == 0)


def _cells(values: Any) -> pl.Series:
    if isinstance(values, np.ndarray) and values.dtype != object:
        return pl.Series(values, nan_to_null=True)
    return spreadsheet_safe(pl.Series(list(map(str, values)), dtype=pl.String).replace("", None))
