"""Find the table in a grid: what is a title, a comment, the header, a total, and what is data."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import polars as pl

from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.columns import WEIGHTS, named_ends, plain
from egozones.io.grid import LINE, Grid, Row
from egozones.io.numbers import is_number
from egozones.io.options import ReadOptions

TOP = 12  # rows in which a header is sought
NOT_WEIGHTS = re.compile(r"time|date|year|month|day|^ts?$|^id$|type|sign|label|layer|kind")
UNIT = re.compile(r"|-|\(.*\)|\[.*\]")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt)\b.*")


@dataclass
class Table:
    """The data rows of a grid. `names` is None if the columns have none."""

    frame: pl.DataFrame
    names: list[str] | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def width(self) -> int:
        return self.frame.width - 1

    def column(self, index: int) -> pl.Series:
        return self.frame.to_series(index + 1)

    def where(self, row: int) -> str:
        return f"line {self.frame[LINE][int(row)]}"

    def keep(self, rows: pl.Series) -> "Table":
        return Table(self.frame.filter(rows), self.names, self.notes)


class _Body:
    """What the rows well below the top look like, to compare the top ones with."""

    def __init__(self, frame: pl.DataFrame, spaced: bool = False) -> None:
        self.cells, self.spaced = frame.drop(LINE), spaced
        rows = self.cells.head(200).rows()
        rows = rows[min(TOP, len(rows) // 2) :]
        self.width = Counter(map(_length, reversed(rows))).most_common(1)[0][0]
        full = [row for row in rows if _length(row) == self.width]
        self.numeric = [
            at
            for at in range(self.width)
            if sum(is_number(row[at]) for row in full) > 0.75 * len(full)
        ]
        self.labels = {cell for row in full for cell in row[:2]}

    @cached_property
    def shapes(self) -> set[str]:
        return set(map(_shape, self.labels))

    def fits(self, row: Row) -> bool:
        return _length(row) == self.width and all(is_number(row[at]) for at in self.numeric)

    def recurs(self, row: Row, at: int) -> bool:
        """Whether one of a row's first two cells stands in a later row that is not its copy."""
        later, wanted = self.cells.slice(at + 1), [cell for cell in row[:2] if cell]
        ends = later.columns[:2]
        copy = pl.all_horizontal(pl.col(c).eq_missing(v) for c, v in zip(ends, row, strict=False))
        return bool(
            later.select((pl.any_horizontal(pl.col(ends).is_in(wanted)) & ~copy).any()).item()
        )


def find_table(grid: Grid, options: ReadOptions) -> Table:
    """Cut a grid down to its data."""
    frame, comments = _without_hash_rows(grid, options)
    if frame.is_empty():
        raise InputError("the file has no data rows.")
    body, top = _Body(frame, grid.delimiter == " "), frame.drop(LINE).head(TOP).rows()
    lines = frame[LINE].head(TOP + 1).to_list()
    wanted = [name for name in (options.source, options.target) if isinstance(name, str)]

    def recognised(row: Row) -> bool:
        return bool(named_ends(row)) or any(name in row and not name.isdecimal() for name in wanted)

    if options.header is not None:
        start, named = int(options.header), options.header
    elif len(top) > 1 and not wanted and _only_numbers_columns(top[0], body):
        row_numbers = frame.columns[1:2] if top[0][0] is None else []
        return _trimmed(Table(frame.slice(1).drop(row_numbers), None, ["skipped the header"]))
    else:
        start, named = _find_start(top, lines, body, recognised, options.skip is not None)
    notes = [f"skipped {counted(start - named, 'row')} above the table"] if start > named else []
    frame = frame.slice(start)
    if named:
        header = top[start - 1]
        frame = _without_units(_without_copies(frame, header), notes)
        names: list[str] | None = [(cell or "").lstrip("#") for cell in header[: _length(header)]]
    else:
        names = _names_in_comments(comments, grid.delimiter, body.width, recognised)
    if frame.is_empty():
        raise InputError("the file has column names but no data rows.")
    return _trimmed(Table(_without_total(frame, body, notes), names, notes))


def _only_numbers_columns(row: Row, body: _Body) -> bool:
    """Whether a row is the header that pandas or R writes for columns without names."""
    cells = list(row[row[0] is None : _length(row)])
    if cells == [str(at) for at in range(max(len(cells), 2))]:
        return row[0] is None or not ({0, 1} & {*body.numeric} or body.recurs(row, 0))
    numbered = [[f"{letter}{at + 1}" for at in range(max(len(cells), 3))] for letter in "VX"]
    return cells in numbered and _length(row) == body.width


def _without_units(frame: pl.DataFrame, notes: list[str]) -> pl.DataFrame:
    """Drop a row such as `,,(kg)` from below the header."""
    line, *cells = frame.row(0) if len(frame) > 1 else (0, "data")
    if any(map(is_number, cells)) or not all(UNIT.fullmatch(cell or "") for cell in cells[:2]):
        return frame
    notes.append(f"skipped line {line}, taking it for units")
    return frame.slice(1)


def _length(row: Row) -> int:
    """Count the cells up to the last that is filled."""
    return max((at + 1 for at, cell in enumerate(row) if cell is not None), default=0)


def _shape(cell: str | None) -> str:
    """Return a label's pattern, such as A9A for YBR236C."""
    return re.sub(r"\d+", "9", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", cell or "")))


def _without_hash_rows(grid: Grid, options: ReadOptions) -> tuple[pl.DataFrame, list[str]]:
    """Drop the rows that start with # and a word, unless such words are labels here."""
    frame, comments = grid.frame, list(grid.comments)
    if frame.is_empty() or options.comments is not None:
        return frame, comments
    marked = frame.to_series(1).str.starts_with("#").fill_null(False)
    if not marked.any() or (frame.width > 2 and frame.to_series(2).str.starts_with("#").any()):
        return frame, comments
    rest = frame.filter(~marked)
    body = _Body(rest if len(rest) else frame)
    headers = []
    for line, *cells in frame.filter(marked).iter_rows():
        row = (cells[0].lstrip("#"), *cells[1:])
        if named_ends(row):
            headers.append(line)
        elif body.fits(tuple(cells)):
            raise InputError(
                f"line {line}: {cells[0]} may be a node or start a comment. "
                "Pass --comments none or --comments '#'."
            )
        elif rest.is_empty() or line < rest[LINE][0]:
            comments.append((grid.delimiter or "\t").join(c or "" for c in row[: _length(row)]))
    return frame.filter(~marked | frame[LINE].is_in(headers)), comments


def _find_start(
    top: list[Row], lines: list[int], body: _Body, recognised: Callable[[Row], bool], skipped: bool
) -> tuple[int, bool]:
    """Return the index of the first data row, and whether the row before it is a header."""
    if (header := _known_header(top, lines, body, recognised)) is not None:
        return header + 1, True
    start = 0
    while start < len(top) - 1 and not _is_data(top[start], start, lines, body):
        start += 1
    if start and _names_columns(top[start - 1], top[start], lines[start - 1 :], body):
        return start, True
    if body.numeric:
        _refuse_counts(top[start], lines[start], len(body.cells) - start - 1, skipped)
    elif len(body.cells) > start + 1:
        if _is_text_header(top[start], start, lines[start], body):
            return start + 1, True
        for at in range(start, start if skipped else min(start + 5, len(top) - 1)):
            if body.recurs(top[at], at) or all(_shape(cell) in body.shapes for cell in top[at][:2]):
                break
            if lines[at + 1] > lines[at] + 1:
                raise _unsure_title(lines[at], "may end a title")
    return start, False


def _known_header(
    top: list[Row], lines: list[int], body: _Body, recognised: Callable[[Row], bool]
) -> int | None:
    """Find a row of known column names, unless it could as well be an edge such as `from to`."""
    for at, row in enumerate(top):
        if not recognised(row):
            continue
        numbered = all(_shape(cell) in body.shapes and "9" in _shape(cell) for cell in row[:2])
        short = len(row[0] or "") <= 2
        if not (body.fits(row) and (body.recurs(row, at) or (numbered and short))):
            data_above = any(body.fits(top[up]) and body.recurs(top[up], up) for up in range(at))
            return None if data_above else at
        if at == 0 and not short:
            raise _unsure_header(row, lines[0])
    return None


def _names_columns(row: Row, below: Row, lines: list[int], body: _Body) -> bool:
    """Whether the row just above the data is its header, rather than the last line of a title."""
    gaps = [after - before for before, after in pairwise(lines[:3])]
    if any(map(is_number, row)) or _length(row) < 2:
        return False
    if any(plain(cell) in WEIGHTS for cell in row):
        return True
    widths = range(body.width - (below[0] == "1"), body.width + 1 if body.spaced else len(row) + 1)
    return _length(row) in widths and gaps[0] <= gaps[-1]


def _refuse_counts(row: Row, line: int, rows_below: int, skipped: bool) -> None:
    """Some programs start an edge list with the numbers of its nodes and edges."""
    if (
        not skipped
        and rows_below >= 10
        and row[1:2] == (str(rows_below),)
        and row[0] not in ("0", "1")
    ):
        raise _unsure_title(line, "may count the nodes and edges")


def _unsure_title(line: int, doubt: str) -> InputError:
    return InputError(f"line {line} {doubt}, or be an edge. Pass --skip {line} or --skip 0.")


def _is_data(row: Row, at: int, lines: list[int], body: _Body) -> bool:
    """Whether a row at the top is data, even if faulty, rather than a title or header."""
    if body.fits(row):
        return True
    if _length(row) == 1:
        return lines[at + 1] == lines[at] + 1 and _shape(row[0]) in body.shapes
    if all(cell is None or is_number(cell) for cell in row):
        return True
    if is_number(row[0]) and _length(row) == body.width and lines[at + 1] == lines[at] + 1:
        return True
    names_weight = any(plain(cell) in WEIGHTS for cell in row[2:])
    return _length(row) <= body.width and not names_weight and body.recurs(row, at)


def _is_text_header(row: Row, at: int, line: int, body: _Body) -> bool:
    """Judge a first row of text above rows of text, by whether it looks like one of them."""
    one, other = (plain(cell) for cell in (*row, None)[:2])
    if body.width < 2 or body.recurs(row, at) or max(len(one), len(other)) <= 2:
        return False
    alike = all(_shape(cell) in body.shapes for cell in row[:2])
    if not alike and one[:-1] == other[:-1] and one[-1:] + other[-1:] in ("12", "ab"):
        return True
    if alike and (len(body.cells) < 10 or re.search(r"\d", one + other) or _many_lone_pairs(body)):
        return False
    raise _unsure_header(row, line)


def _many_lone_pairs(body: _Body) -> bool:
    """Whether edges that touch no other edge are common enough for the first row to be one."""
    ends = pl.concat([body.cells.to_series(at).alias("end") for at in (0, 1)])
    once = ends.is_unique().to_numpy().reshape(2, -1)
    return bool((once[0] & once[1])[1:].mean() > 0.1)


def _unsure_header(row: Row, line: int) -> InputError:
    cells = ", ".join(filter(None, row))
    return InputError(
        f"line {line} ({cells}) may name the columns or be data. Pass --header or --no-header."
    )


def _names_in_comments(
    comments: list[str], delimiter: str | None, width: int, recognised: Callable[[Row], bool]
) -> list[str] | None:
    for comment in reversed(comments):
        text = re.sub(r"(?i)^[#%/\s]*((columns|fields|format)\s*:)?", "", comment).strip()
        delimited = delimiter not in (None, " ") and str(delimiter) in text
        names = [name.strip() for name in text.split(delimiter)] if delimited else []
        names = names or re.split(r"[\s,;]+", text)
        if len(names) != width or any(map(is_number, names)):
            continue
        tabbed = delimited and ", " not in text
        if recognised(tuple(names)) or (
            width > 2 and (tabbed or NOT_WEIGHTS.search(plain(names[2])))
        ):
            return names
    return None


def _without_copies(frame: pl.DataFrame, header: Row) -> pl.DataFrame:
    """Drop the header where it stands again, as it does in files joined end to end."""
    cells = zip(frame.columns[1:], header, strict=True)
    copy = frame.select(pl.all_horizontal(pl.col(name).eq_missing(cell) for name, cell in cells))
    return frame.filter(~copy.to_series()) if copy.to_series().any() else frame


def _without_total(frame: pl.DataFrame, body: _Body, notes: list[str]) -> pl.DataFrame:
    """Drop rows of totals and lines of prose from the end."""
    while len(frame) > 1:
        line, *cells = frame.row(-1)
        filled = [cell for cell in cells if cell is not None]
        words = [cell for cell in filled if not is_number(cell)]
        prose = filled == words[:1] and " " in words[0] and not any(" " in s for s in body.shapes)
        total = bool(0 < len(words) < len(filled) and TOTAL.fullmatch(words[0]))
        if total:  # unless it is an edge of a firm called Total
            total = (
                not frame.head(-1)
                .select(pl.any_horizontal(pl.exclude(LINE).is_in(words)).any())
                .item()
            )
        if not (total or prose):
            break
        notes.append(f"skipped line {line} below the table")
        frame = frame.head(-1)
    return frame


def _trimmed(table: Table) -> Table:
    """Drop the columns that are empty throughout, and refuse rows that outrun the header."""
    counts = table.frame.null_count().row(0)[1:]
    filled = [at for at, nulls in enumerate(counts) if nulls < len(table.frame)]
    names = table.names
    if names is not None and filled[-1] == len(names) and not counts[len(names)]:
        if table.column(0).n_unique() == len(table.frame) and table.column(0)[0] == "1":
            names = ["", *names]  # R writes no name above its row numbers
    if names is not None and filled[-1] >= len(names):
        row = int(table.column(filled[-1]).is_not_null().arg_true()[0])
        raise InputError(
            f"{table.where(row)} has {filled[-1] + 1} cells, but the header names {len(names)}. "
            "Quote the labels that hold the separator, or name the separator with --delimiter."
        )
    kept = (
        filled if names is None else [at for at in range(len(names)) if names[at] or at in filled]
    )
    frame = table.frame.select(pl.nth(0, *(at + 1 for at in kept)))
    return Table(frame, names and [names[at] for at in kept], table.notes)
