"""Find the data among a file's lines: what is a title, a comment, the header, or a total."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.columns import NOT_WEIGHTS, WEIGHTS
from egozones.io.numbers import is_number
from egozones.io.options import ReadOptions
from egozones.io.readings.publishers import MITAB_COLUMNS, recognise
from egozones.io.tables.table import Row, Table, plain

TOP = 12  # rows in which a header is sought
UNIT = re.compile(r"|-|\(.*\)|\[.*\]")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt)\b.*")


class _Body:
    """What the rows well below the top look like, to compare the top ones with."""

    def __init__(self, grid: Table) -> None:
        self.grid, self.top, self.lines = grid, grid.rows(slice(200)), grid.lines[:200].tolist()
        rows = self.top[min(TOP, len(self.top) // 2) :]
        self.width = Counter(map(_length, reversed(rows))).most_common(1)[0][0]
        full = [row for row in rows if _length(row) == self.width]
        numbers = [sum(is_number(row[at]) for row in full) for at in range(self.width)]
        self.numeric = [at for at, count in enumerate(numbers) if count > 0.75 * len(full)]
        self.shapes = set(map(_shape, {cell for row in full for cell in row[:2]}))

    def fits(self, row: Row) -> bool:
        return _length(row) == self.width and all(is_number(row[at]) for at in self.numeric)

    def alike(self, at: int) -> bool:
        """Whether a row's first two cells have the patterns of the labels below."""
        return all(_shape(cell) in self.shapes for cell in self.top[at][:2])

    def recurs(self, at: int) -> bool:
        """Whether one of a row's first two cells stands in a later row that is not its copy."""
        pair = self.top[at][:2]
        if any({*pair} & {*row[:2]} - {None} and row[:2] != pair for row in self.top[at + 1 :]):
            return True
        later = self.grid[len(self.top) :].columns[:2]
        found = np.any([column.matches(_exactly(*pair)) for column in later], axis=0)
        return any(row[:2] != pair for row in self.grid[len(self.top) :][found].rows(slice(999)))


def find_table(grid: Table, options: ReadOptions) -> Table:
    """Cut a file's lines down to the data, and name the columns if the file does."""
    grid = _without_hash_rows(grid, options)
    if not len(grid):
        raise InputError("the file has no data rows.")
    body, first = _Body(grid), grid.row(0)
    wanted = [name for name in (options.source, options.target) if isinstance(name, str)]

    def recognised(row: Row) -> bool:
        return bool(recognise(row).roles) or any(n in row and not n.isdecimal() for n in wanted)

    if options.header is not None:
        start, named = int(options.header), options.header
    elif len(grid) > 1 and not wanted and _only_numbers_columns(first, body):
        grid.notes.append("skipped the header")
        return _trimmed(grid[1:].only(range(first[0] is None, grid.width)))
    else:
        start, named = _find_start(body, recognised, options.skip is not None)
    if start > named:
        grid.notes.append(f"skipped {counted(start - named, 'row')} above the table")
    if named:
        header = grid.row(start - 1)
        table = _without_units(_without_copies(grid.under_header(start - 1), header))
        table.names = table.names and table.names[: _length(header)]
    else:
        table = replace(grid[start:], names=_names_elsewhere(grid, body.width, recognised))
    if not len(table):
        raise InputError("the file has column names but no data rows.")
    return _trimmed(_without_total(table, body))


def find_names(table: Table, options: ReadOptions) -> Table:
    """Rows in memory have no titles, but `csv.reader` leaves the header as the first of them."""
    if table.names is not None or not len(table) or options.header is False:
        return table
    first = table.row(0)
    if options.header or (
        len(table) > 1
        and (recognise(first).roles or any(plain(cell) in WEIGHTS for cell in first[2:]))
        and not _Body(table).recurs(0)
        and (len(first) > 2 or len(first[0] or "") > 2)
    ):
        return table.under_header(0)
    return table


def _length(row: Row) -> int:
    """Count the cells up to the last that is filled."""
    return max((at + 1 for at, cell in enumerate(row) if cell is not None), default=0)


def _shape(cell: str | None) -> str:
    """Return a label's pattern, such as A9A for YBR236C."""
    return re.sub(r"\d+", "9", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", cell or "")))


def _exactly(*cells: str | None) -> str:
    return (
        "^(?:" + "|".join(re.sub(r"([\\.+*?()|\[\]{}^$])", r"\\\1", c or "") for c in cells) + ")$"
    )


def _only_numbers_columns(row: Row, body: _Body) -> bool:
    """Whether a row is the header that pandas or R writes for columns without names."""
    cells = list(row[row[0] is None : _length(row)])
    if cells == [str(at) for at in range(max(len(cells), 2))]:
        return row[0] is None or not ({0, 1} & {*body.numeric} or body.recurs(0))
    numbered = [[f"{letter}{at + 1}" for at in range(max(len(cells), 3))] for letter in "VX"]
    return cells in numbered and _length(row) == body.width


def _without_hash_rows(grid: Table, options: ReadOptions) -> Table:
    """Drop the rows that start with # and a word, unless such words are labels here."""
    if not len(grid) or options.comments is not None:
        return grid
    marked = grid.columns[0].matches("^#")
    if not marked.any() or (grid.width > 1 and grid.columns[1].matches("^#").any()):
        return grid
    rest, dropped = grid[~marked], marked.copy()
    body = _Body(rest if len(rest) else grid)
    for at, row in zip(np.flatnonzero(marked), grid[marked].rows(slice(None)), strict=True):
        if recognise(row).roles:
            dropped[at] = False
        elif body.fits(row):
            raise grid[at:].doubt(
                f"{grid.where(at)}: {row[0]} may be a node or start a comment.",
                {"it as a node": {"comments": "none"}, "it as a comment": {"comments": "#"}},
            )
        elif not len(rest) or grid.lines[at] < rest.lines[0]:
            grid.comments.append(
                (grid.delimiter or "\t").join(c or "" for c in row[: _length(row)])
            )
    return grid[~dropped]


def _find_start(body: _Body, recognised: Callable[[Row], bool], skipped: bool) -> tuple[int, bool]:
    """Return the index of the first data row, and whether the row before it is a header."""
    if (header := _known_header(body, recognised)) is not None:
        return header + 1, True
    last, start = min(TOP, len(body.top)) - 1, 0
    while start < last and not _is_data(start, body):
        start += 1
    if start and _names_columns(start - 1, body):
        return start, True
    row, below = body.top[start], len(body.grid) - start - 1
    if body.numeric:
        # Some programs start an edge list with the numbers of its nodes and edges.
        if not skipped and below >= 10 and row[1:2] == (str(below),) and row[0] not in ("0", "1"):
            raise _unsure_title(start, body, "the counts of nodes and edges")
    elif below:
        if _is_text_header(start, body):
            return start + 1, True
        for at in range(start, start if skipped else min(start + 5, last)):
            if body.alike(at) or body.recurs(at):
                break
            if body.lines[at + 1] > body.lines[at] + 1:
                raise _unsure_title(at, body, "the end of a title")
    return start, False


def _known_header(body: _Body, recognised: Callable[[Row], bool]) -> int | None:
    """Find a row of known column names, unless it could as well be an edge such as `from to`."""
    for at, row in enumerate(body.top[:TOP]):
        if not recognised(row):
            continue
        numbered = body.alike(at) and all("9" in _shape(cell) for cell in row[:2])
        short = len(row[0] or "") <= 2
        if not (body.fits(row) and (body.recurs(at) or (numbered and short))):
            data_above = any(body.fits(body.top[up]) and body.recurs(up) for up in range(at))
            return None if data_above else at
        if at == 0 and not short:
            raise _unsure_header(0, body)
    return None


def _is_data(at: int, body: _Body) -> bool:
    """Whether a row at the top is data, even if faulty, rather than a title or header."""
    row, joined = body.top[at], body.lines[at + 1] == body.lines[at] + 1
    if body.fits(row):
        return True
    if _length(row) == 1:
        return joined and _shape(row[0]) in body.shapes
    if all(cell is None or is_number(cell) for cell in row):
        return True
    if is_number(row[0]) and _length(row) == body.width and joined:
        return True
    names_weight = any(plain(cell) in WEIGHTS for cell in row[2:])
    return (_length(row) <= body.width or joined) and not names_weight and body.recurs(at)


def _names_columns(at: int, body: _Body) -> bool:
    """Whether the row just above the data is its header, rather than the last line of a title."""
    row, gaps = (
        body.top[at],
        [after - before for before, after in pairwise(body.lines[at : at + 3])],
    )
    if any(map(is_number, row)) or _length(row) < 2:
        return False
    if any(plain(cell) in WEIGHTS for cell in row):
        return True
    most = body.width if body.grid.delimiter == " " else len(row)
    return body.width - (body.top[at + 1][0] == "1") <= _length(row) <= most and gaps[0] <= gaps[-1]


def _is_text_header(at: int, body: _Body) -> bool:
    """Judge a first row of text above rows of text, by whether it looks like one of them."""
    one, other = (plain(cell) for cell in (*body.top[at], None)[:2])
    if body.width < 2 or max(len(one), len(other)) <= 2 or body.recurs(at):
        return False
    if not body.alike(at):
        if one[:-1] == other[:-1] and one[-1:] + other[-1:] in ("12", "ab"):
            return True
    elif len(body.grid) < 10 or re.search(r"\d", one + other) or _many_lone_pairs(body.grid):
        return False
    raise _unsure_header(at, body)


def _many_lone_pairs(grid: Table) -> bool:
    """Whether edges that touch no other edge are common enough for the first row to be one."""
    ends = np.array(grid.columns[0].coded(grid.columns[1])[1]) + 1
    return bool((np.bincount(ends.ravel())[ends] == 1).all(axis=0)[1:].mean() > 0.1)


def _unsure_title(at: int, body: _Body, title: str) -> InputError:
    line = body.lines[at]
    readings = {f"it as {title}": {"skip": line}, "it as an edge": {"skip": 0}}
    return body.grid.doubt(f"line {line} may be an edge or not.", readings)


def _unsure_header(at: int, body: _Body) -> InputError:
    skip = {"skip": body.lines[at] - 1} if at else {}
    return body.grid[at:].doubt(
        f"line {body.lines[at]} may name the columns or be data.",
        {"it as names": {"header": True, **skip}, "it as an edge": {"header": False, **skip}},
    )


def _names_elsewhere(
    grid: Table, width: int, recognised: Callable[[Row], bool]
) -> list[str] | None:
    """Return the names that a comment gives, or that MITAB's standard does."""
    if grid.width >= 15 and any((cell or "").startswith("taxid:") for cell in grid.row(0)[9:11]):
        return [MITAB_COLUMNS.get(at, f"column {at + 1}") for at in range(grid.width)]
    for comment in reversed(grid.comments):
        text = re.sub(r"(?i)^[#%/\s]*((columns|fields|format)\s*:)?", "", comment).strip()
        delimited = grid.delimiter not in (None, " ") and str(grid.delimiter) in text
        names = re.split(
            rf"\s*[{re.escape(str(grid.delimiter))}]\s*" if delimited else r"[\s,;]+", text
        )
        if len(names) != width or any(map(is_number, names)):
            continue
        tabbed = delimited and ", " not in text
        if recognised(tuple(names)) or (
            width > 2 and (tabbed or NOT_WEIGHTS.search(plain(names[2])))
        ):
            return names
    return None


def _without_copies(table: Table, header: Row) -> Table:
    """Drop the header where it stands again, as it does in files joined end to end."""
    at = _length(header) - 1
    suspects = np.flatnonzero(table.columns[at].matches(_exactly(header[at])))
    kept = np.ones(len(table), bool)
    kept[suspects] = [row[1:] != header[1:] for row in table[suspects].rows(slice(None))]
    return table[kept]


def _without_units(table: Table) -> Table:
    """Drop a row such as `,,(kg)` from below the header."""
    row = table.row(0) if len(table) > 1 else ("data",)
    if any(map(is_number, row)) or not all(UNIT.fullmatch(cell or "") for cell in row[:2]):
        return table
    table.notes.append(f"skipped {table.where(0)}, taking it for units")
    return table[1:]


def _without_total(table: Table, body: _Body) -> Table:
    """Drop rows of totals and lines of prose from the end. `Sum Li,Ann Wu,1` is an edge."""
    while len(table) > 1:
        row = table.row(-1)
        filled = [cell for cell in row if cell is not None]
        words = [cell for cell in filled if not is_number(cell)]
        prose = filled == words[:1] and " " in words[0] and not any(" " in s for s in body.shapes)
        total = 0 < len(words) < len(filled) and TOTAL.fullmatch(words[0])
        if total and None not in row[:2] and _length(row) == body.width:
            *above, last = table.columns[_length(row) - 1].floats()
            total = len(above) > 1 and np.isclose(np.nansum(above), last)
        if not (total or prose):
            break
        table.notes.append(f"skipped {table.where(-1)} below the table")
        table = table[:-1]
    return table


def _trimmed(table: Table) -> Table:
    """Drop the columns that are empty throughout, and refuse rows that outrun the header."""
    filled = [at for at, column in enumerate(table.columns) if not column.empty.all()]
    if (names := table.names) is None or not filled:
        return table.only(filled)
    if filled[-1] == len(names) and not table.columns[len(names)].empty.any():
        if table.row(0)[0] == "1" and len(table.columns[0].coded()[0]) == len(table):
            names = table.names = ["", *names]  # R writes no name above its row numbers
    if filled[-1] >= len(names):
        raise InputError(
            f"{table.where(table.columns[filled[-1]].empty.argmin())} has {filled[-1] + 1} cells, "
            f"but the header names {len(names)}. Quote the labels that hold the separator."
        )
    return table.only([at for at in range(len(names)) if names[at] or at in filled])
