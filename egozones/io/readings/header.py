"""Find where a table's data start, and whether the row above them is a header or a title."""

import re
from dataclasses import replace

import numpy as np

from egozones.core.wording import counted
from egozones.errors import InputError, NoRowsError
from egozones.io.options import ReadOptions
from egozones.io.readings.body import TOP, Body, row_length, shape, wanted_names
from egozones.io.readings.margins import (
    is_units,
    trimmed,
    without_copies,
    without_hash_rows,
    without_total,
    without_units,
)
from egozones.io.readings.names import HEADINGS, NOT_WEIGHTS, WEIGHTS, twin
from egozones.io.readings.publishers import HEADLESS
from egozones.io.readings.sample import MANY
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Row, Table, plain

SHORT = 3  # rows, among which a first edge often touches no other, or looks like a count


def find_table(grid: Table, options: ReadOptions) -> Table:
    """Cut a file's lines down to the data, and name the columns if the file does."""
    grid = without_hash_rows(grid, options)
    if not len(grid):
        raise InputError("the file has no data rows.")
    body, first = Body(grid, options), grid.row(0)
    if options.header is not None:
        start, named = int(options.header), options.header
    elif len(grid) > 1 and not body.wanted and _only_numbers_columns(first[: row_length(first)]):
        if not (first[0] == "0" and ({0, 1} & {*body.numeric} or body.recurs(0))):
            grid.notes.append("skipped the header")
            return trimmed(grid[1:].only(range(first[0] is None, grid.width)))
        start, named = 0, False
    else:
        start, named = _find_start(body, options.skip is not None)
    if start > named:
        grid.notes.append(f"skipped {counted(start - named, 'row')} above the table")
    if named:
        header = grid.row(start - 1)
        table = without_units(without_copies(grid.under_header(start - 1), header))
        table.names = table.names and table.names[: row_length(header)]
    else:
        table = replace(grid[start:], names=_names_elsewhere(body))
    if not len(table):
        raise NoRowsError("the file has column names but no data rows.")
    return trimmed(without_total(table, body))


def find_names(table: Table, options: ReadOptions) -> Table:
    """Rows in memory have no titles, but `csv.reader` leaves the header as the first of them."""
    if table.names is not None:
        header = tuple(None if plain(name) in ("", "unnamed0") else name for name in table.names)
        if header[:1] == ("0",) or wanted_names(options) or not _only_numbers_columns(header):
            return table
        return replace(table.only(range(header[0] is None, table.width)), names=None)
    if options.header is None and len(table) > 1 and not any(map(is_number, first := table.row(0))):
        body = Body(table, options)
        if body.recognised(first) or _names_weight(first) or _has_headings(first):
            return table if body.in_series(0) or body.recurs(0) else table.under_header(0)
    return table.under_header(0) if options.header and len(table) else table


def _names_weight(row: Row) -> bool:
    return any(plain(cell) in WEIGHTS for cell in row[2:])


def _has_headings(row: Row) -> bool:
    return sum(len(key) > 1 and bool(HEADINGS.fullmatch(key)) for key in map(plain, row)) > 1


def _only_numbers_columns(row: Row) -> bool:
    """Whether a row is the header that pandas or R writes for columns without names."""
    cells = list(row[row[:1] == (None,) :])
    numbered = [[f"{letter}{at + 1}" for at in range(max(len(cells), 3))] for letter in "VX"]
    return cells in (*numbered, [str(at) for at in range(max(len(cells), 2))])


def _find_start(body: Body, skipped: bool) -> tuple[int, bool]:
    """Return the index of the first data row, and whether the row before it is a header."""
    if (header := _known_header(body)) is not None:
        return header + 1, True
    last, start = min(TOP, len(body.top)) - 1, 0
    while start < last and not _is_data(start, body):
        start += 1
    if start > 1 and is_units(body.top[start - 1]):
        return start - 1, True
    if start and _names_columns(start - 1, body):
        return start, True
    if body.numeric:
        if not skipped and _may_count(start, body):
            raise _unsure_title(start, body, "a count of nodes or edges")
    elif start + 1 < len(body.grid):
        if _is_text_header(start, body):
            return start + 1, True
        for at in range(start, start if skipped else min(start + 5, last)):
            if body.recurs(at) or body.alike(at):
                break
            if body.lines[at + 1] > body.lines[at] + 1:
                raise _unsure_title(at, body, "the end of a title")
    return start, False


def _may_count(at: int, body: Body) -> bool:
    """Some programs start an edge list with the numbers of its nodes and edges."""
    row, below = body.top[at][: row_length(body.top[at])], len(body.grid) - at - 1
    counts = row[-1] == str(below) and len({*row[:-1]}) == 1
    if below <= SHORT or row[0] in ("0", "1") or not (counts or len(row) == 1):
        return False
    nodes = {cell for edge in body.top[at + 1 :] for cell in edge[:2]}
    return below >= MANY or row[0] == str(len(nodes))


def _known_header(body: Body) -> int | None:
    """Find a row of known column names, unless it could as well be an edge such as `from to`."""
    for at, row in enumerate(body.top[:TOP]):
        if body.recognised(row) and not (body.fits(row) and body.in_series(at)):
            if not (body.fits(row) and body.recurs(at)):
                return at
            if at == 0:
                raise _unsure_header(0, body)
        if body.fits(row) and body.recurs(at):
            break
    return None


def _is_data(at: int, body: Body) -> bool:
    """Whether a row at the top is data, even if faulty, rather than a title or header."""
    row, joined = body.top[at], body.lines[at + 1] == body.lines[at] + 1
    if body.fits(row):
        return True
    if row_length(row) == 1:
        return joined and shape(row[0]) in body.shapes
    if all(cell is None or is_number(cell) for cell in row):
        return True
    if is_number(row[0]) and row_length(row) == body.width and joined:
        return True
    return (row_length(row) <= body.width or joined) and not _names_weight(row) and body.recurs(at)


def _names_columns(at: int, body: Body) -> bool:
    """Whether the row just above the data is its header, rather than the last line of a title."""
    row, gaps = body.top[at], np.diff(body.lines[at : at + 3])
    if any(map(is_number, row)) or row_length(row) < 2:
        return False
    if any(plain(cell) in WEIGHTS for cell in row):
        return True
    most = body.width if body.grid.delimiter == " " else len(row)
    return (
        body.width - (body.top[at + 1][0] == "1") <= row_length(row) <= most and gaps[0] <= gaps[-1]
    )


def _is_text_header(at: int, body: Body) -> bool:
    """Judge a first row of text above rows of text, by whether it looks like one of them."""
    one, other = (plain(cell) for cell in (*body.top[at], None)[:2])
    if body.width < 2 or body.recurs(at):
        return False
    paired, short = twin(one, [one, other]), max(len(one), len(other)) <= 2
    if not body.in_series(at):
        if _has_headings(body.top[at]) or (paired and not body.alike(at)):
            return True
        if one + other in ("ab", "xy"):
            return True
        if not (short or body.alike(at)):
            raise _unsure_header(at, body)
    # It looks like an edge. But one that touches no other is suspect, if it is n1,n2 or two words.
    words = not (short or body.in_series(at) or re.search(r"\d", one + other))
    suspect = words or (paired and one[-1] == "1" and (short or HEADINGS.fullmatch(one)))
    if suspect and len(body.grid) > SHORT and not _many_lone_pairs(body.grid):
        raise _unsure_header(at, body)
    return False


def _many_lone_pairs(grid: Table) -> bool:
    """Whether edges that touch no other edge are common enough for the first row to be one."""
    ends = np.array(grid.columns[0].coded(grid.columns[1])[1]) + 1
    return bool((np.bincount(ends.ravel())[ends] == 1).all(axis=0)[1:].mean() > 0.1)


def _unsure_title(at: int, body: Body, title: str) -> InputError:
    line = body.lines[at]
    readings = {f"it as {title}": {"skip": line}}
    if row_length(body.top[at]) in (1, body.width):
        readings["it as data"] = {"skip": 0}
    return body.grid.doubt(f"line {line} may be an edge or not.", readings)


def _unsure_header(at: int, body: Body) -> InputError:
    skip = {"skip": body.lines[at] - 1} if at else {}
    ends = (
        {"source": 1, "target": 2, "unweighted": True}
        if body.width > 2 and not body.numeric
        else {}
    )
    return body.grid[at:].doubt(
        f"line {body.lines[at]} may name the columns or be data.",
        {
            "it as names": {"header": True, **skip},
            "it as an edge": {"header": False, **skip, **ends},
        },
    )


def _names_elsewhere(body: Body) -> list[str] | None:
    """Return the names that a layout's specification gives, or a comment above the table."""
    grid, line = body.grid, "\t".join(cell or "" for cell in body.full[0])
    for form, known in HEADLESS.items() if grid.width > 10 else ():
        if re.match(form, line):
            return [known.get(at, f"column {at + 1}") for at in range(grid.width)]
    for comment in reversed(grid.comments):
        text = re.sub(r"(?i)^[#%/\s]*((columns|fields|format)\s*:)?", "", comment).strip()
        delimited = grid.delimiter not in (None, " ") and str(grid.delimiter) in text
        names = text.split(grid.delimiter) if delimited else re.split(r"[\s,;]+", text)
        names = list(map(str.strip, names))
        if len(names) != body.width or any(map(is_number, names)):
            continue
        tabbed = delimited and ", " not in text
        if body.recognised(tuple(names)) or (
            body.width > 2 and (tabbed or NOT_WEIGHTS.search(plain(names[2])))
        ):
            return names
    return None
