"""Find the data among a table's rows: what is a title, a comment, the header, or a total."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

import numpy as np

from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.names import HEADINGS, NOT_WEIGHTS, WEIGHTS, twin
from egozones.io.readings.publishers import HEADLESS, SPILLING, recognise
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Row, Table, plain

TOP = 12  # rows in which a header is sought
UNIT = re.compile(r"|:?-+:?|\(.*\)|\[.*\]")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt)\b")


class _Body:
    """What the rows well below the top look like, to compare the top ones with."""

    def __init__(self, grid: Table, options: ReadOptions) -> None:
        self.grid, self.top, self.lines = grid, grid.rows(slice(200)), grid.lines[:200].tolist()
        self.wanted = _wanted(options)
        rows = self.top[min(TOP, len(self.top) // 2) :]
        lengths = list(map(_length, rows))
        self.width = Counter(reversed(lengths)).most_common(1)[0][0]
        self.full = [row for row, length in zip(rows, lengths, strict=True) if length == self.width]
        some = self.full[:: len(self.full) // 40 + 1]
        numbers = [sum(is_number(row[at]) for row in some) for at in range(self.width)]
        self.numeric = [at for at, count in enumerate(numbers) if count > 0.75 * len(some)]

    @cached_property
    def labels(self) -> set[str]:
        return {cell or "" for row in self.full for cell in row[:2]}

    @cached_property
    def shapes(self) -> set[str]:
        return set(_shape("\0".join(self.labels)).split("\0"))

    def fits(self, row: Row) -> bool:
        return _length(row) == self.width and all(is_number(row[at]) for at in self.numeric)

    def alike(self, at: int) -> bool:
        """Whether a row's first two cells have the patterns of the labels below."""
        return all(_shape(cell) in self.shapes for cell in self.top[at][:2])

    def in_series(self, at: int) -> bool:
        """Whether a row starts like the labels below, as gene1 and gene2 do above gene7."""
        stems = [_stem(cell or "") for cell in self.top[at][:2]]
        return all(stems) and set(stems) <= set(map(_stem, self.labels))

    def recurs(self, at: int) -> bool:
        """Whether one of a row's first two cells stands in a later row that is not its copy."""
        pair = self.top[at][:2]
        if any({*pair} & {*row[:2]} - {None} and row[:2] != pair for row in self.top[at + 1 :]):
            return True
        later = self.grid[len(self.top) :].only(range(len(pair)))
        found = np.any([column.among(pair) for column in later.columns], axis=0)
        return any(row != pair for row in later[found].rows(slice(999)))

    def recognised(self, row: Row) -> bool:
        """Whether a row has the names of a layout, of an edge's ends, or of the options."""
        return not self.wanted.isdisjoint(row) or bool(recognise(row).roles)


def find_table(grid: Table, options: ReadOptions) -> Table:
    """Cut a file's lines down to the data, and name the columns if the file does."""
    grid = _without_hash_rows(grid, options)
    if not len(grid):
        raise InputError("the file has no data rows.")
    body, first = _Body(grid, options), grid.row(0)
    if options.header is not None:
        start, named = int(options.header), options.header
    elif len(grid) > 1 and not body.wanted and _only_numbers_columns(first[: _length(first)]):
        if not (first[0] == "0" and ({0, 1} & {*body.numeric} or body.recurs(0))):
            grid.notes.append("skipped the header")
            return _trimmed(grid[1:].only(range(first[0] is None, grid.width)))
        start, named = 0, False
    else:
        start, named = _find_start(body, options.skip is not None)
    if start > named:
        grid.notes.append(f"skipped {counted(start - named, 'row')} above the table")
    if named:
        header = grid.row(start - 1)
        table = _without_units(_without_copies(grid.under_header(start - 1), header))
        table.names = table.names and table.names[: _length(header)]
    else:
        table = replace(grid[start:], names=_names_elsewhere(body))
    if not len(table):
        raise InputError("the file has column names but no data rows.")
    return _trimmed(_without_total(table, body))


def find_names(table: Table, options: ReadOptions) -> Table:
    """Rows in memory have no titles, but `csv.reader` leaves the header as the first of them."""
    if table.names is not None:
        header = tuple(None if plain(name) in ("", "unnamed0") else name for name in table.names)
        if header[:1] == ("0",) or _wanted(options) or not _only_numbers_columns(header):
            return table
        return replace(table.only(range(header[0] is None, table.width)), names=None)
    if options.header is None and len(table) > 1 and not any(map(is_number, first := table.row(0))):
        body = _Body(table, options)
        if body.recognised(first) or _names_weight(first) or _has_headings(first):
            return table if body.in_series(0) or body.recurs(0) else table.under_header(0)
    return table.under_header(0) if options.header and len(table) else table


def _wanted(options: ReadOptions) -> set[str]:
    """Return the columns that the options ask for by name."""
    names = {options.source, options.target, options.weight} - {AUTO, "weight"}
    return {name for name in names if isinstance(name, str) and not name.isdecimal()}


def _length(row: Row) -> int:
    """Count the cells up to the last that is filled."""
    if row and row[-1] is not None:
        return len(row)
    return max((at + 1 for at, cell in enumerate(row) if cell is not None), default=0)


def _shape(cell: str | None) -> str:
    """Return a label's pattern, such as A9A for YBR236C."""
    return re.sub(r"\d+", "9", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", cell or "")))


def _stem(label: str) -> str | None:
    """Return what the labels of one series share: gene for gene7, and any letter for b."""
    numbered = re.fullmatch(r"(.*\D)\d+", label)
    return "any letter" if len(label) == 1 and label.isalpha() else numbered and numbered[1]


def _names_weight(row: Row) -> bool:
    return any(plain(cell) in WEIGHTS for cell in row[2:])


def _has_headings(row: Row) -> bool:
    return sum(len(key) > 1 and bool(HEADINGS.fullmatch(key)) for key in map(plain, row)) > 1


def _only_numbers_columns(row: Row) -> bool:
    """Whether a row is the header that pandas or R writes for columns without names."""
    cells = list(row[row[:1] == (None,) :])
    numbered = [[f"{letter}{at + 1}" for at in range(max(len(cells), 3))] for letter in "VX"]
    return cells in (*numbered, [str(at) for at in range(max(len(cells), 2))])


def _without_hash_rows(grid: Table, options: ReadOptions) -> Table:
    """Drop the rows that start with # and a word, unless such words are labels here."""
    if not len(grid) or options.comments is not None or not grid.has_hashes:
        return grid
    marked = grid.columns[0].matches("^#")
    if not marked.any() or (grid.width > 1 and grid.columns[1].matches("^#").any()):
        return grid
    rest, dropped = grid[~marked], marked.copy()
    body = _Body(rest if len(rest) else grid, options)
    for at, row in zip(np.flatnonzero(marked), grid[marked].rows(slice(None)), strict=True):
        if recognise(row).roles:
            dropped[at] = False
        elif body.fits(row):
            raise grid[at:].doubt(
                f"{grid.where(at)}: {row[0]} may be a node or start a comment.",
                {"it as a node": {"comments": "none"}, "it as a comment": {"comments": "#"}},
            )
        elif not len(rest) or grid.lines[at] < rest.lines[0]:
            grid.comments.append((grid.delimiter or "\t").join(filter(None, row)))
    return grid[~dropped]


def _find_start(body: _Body, skipped: bool) -> tuple[int, bool]:
    """Return the index of the first data row, and whether the row before it is a header."""
    if (header := _known_header(body)) is not None:
        return header + 1, True
    last, start = min(TOP, len(body.top)) - 1, 0
    while start < last and not _is_data(start, body):
        start += 1
    if start > 1 and _is_units(body.top[start - 1]):
        return start - 1, True
    if start and _names_columns(start - 1, body):
        return start, True
    row, below = body.top[start], len(body.grid) - start - 1
    if body.numeric:
        # Some programs start an edge list with the numbers of its nodes and edges.
        counts = row[_length(row) - 1] == str(below) and len({*row[: _length(row) - 1]}) == 1
        if (
            not skipped
            and below >= 10
            and (counts or _length(row) == 1)
            and row[0] not in ("0", "1")
        ):
            raise _unsure_title(start, body, "a count of nodes or edges")
    elif below:
        if _is_text_header(start, body):
            return start + 1, True
        for at in range(start, start if skipped else min(start + 5, last)):
            if body.recurs(at) or body.alike(at):
                break
            if body.lines[at + 1] > body.lines[at] + 1:
                raise _unsure_title(at, body, "the end of a title")
    return start, False


def _known_header(body: _Body) -> int | None:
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
    return (_length(row) <= body.width or joined) and not _names_weight(row) and body.recurs(at)


def _names_columns(at: int, body: _Body) -> bool:
    """Whether the row just above the data is its header, rather than the last line of a title."""
    row, gaps = body.top[at], np.diff(body.lines[at : at + 3])
    if any(map(is_number, row)) or _length(row) < 2:
        return False
    if any(plain(cell) in WEIGHTS for cell in row):
        return True
    most = body.width if body.grid.delimiter == " " else len(row)
    return body.width - (body.top[at + 1][0] == "1") <= _length(row) <= most and gaps[0] <= gaps[-1]


def _is_text_header(at: int, body: _Body) -> bool:
    """Judge a first row of text above rows of text, by whether it looks like one of them."""
    one, other = (plain(cell) for cell in (*body.top[at], None)[:2])
    if body.width < 2 or body.recurs(at) or body.in_series(at):
        return False
    if _has_headings(body.top[at]) or (twin(one, [one, other]) and not body.alike(at)):
        return True
    if max(len(one), len(other)) <= 2:
        return one + other in ("ab", "xy")
    if body.alike(at):
        if len(body.grid) < 10 or re.search(r"\d", one + other) or _many_lone_pairs(body.grid):
            return False
    raise _unsure_header(at, body)


def _many_lone_pairs(grid: Table) -> bool:
    """Whether edges that touch no other edge are common enough for the first row to be one."""
    ends = np.array(grid.columns[0].coded(grid.columns[1])[1]) + 1
    return bool((np.bincount(ends.ravel())[ends] == 1).all(axis=0)[1:].mean() > 0.1)


def _unsure_title(at: int, body: _Body, title: str) -> InputError:
    line = body.lines[at]
    readings = {f"it as {title}": {"skip": line}}
    if _length(body.top[at]) in (1, body.width):
        readings["it as data"] = {"skip": 0}
    return body.grid.doubt(f"line {line} may be an edge or not.", readings)


def _unsure_header(at: int, body: _Body) -> InputError:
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


def _names_elsewhere(body: _Body) -> list[str] | None:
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


def _without_copies(table: Table, header: Row) -> Table:
    """Drop the header where it stands again, as it does in files joined end to end."""
    at = _length(header) - 1
    suspects = np.flatnonzero(table.columns[at].among([header[at]]))
    kept = np.ones(len(table), bool)
    kept[suspects] = [row[1:] != header[1:] for row in table[suspects].rows(slice(None))]
    return table[kept]


def _is_units(row: Row) -> bool:
    """Whether a row below the header is such as `,,(kg)`."""
    return not any(map(is_number, row)) and all(UNIT.fullmatch(cell or "") for cell in row[:2])


def _without_units(table: Table) -> Table:
    if len(table) < 2 or not _is_units(table.row(0)):
        return table
    table.notes.append(f"skipped {table.where(0)}, taking it for units")
    return table[1:]


def _without_total(table: Table, body: _Body) -> Table:
    """Drop rows of totals and lines of prose from the end. `Sum Li,Ann Wu,1` is an edge."""
    while len(table) > 1:
        row = table.row(-1)
        filled = [cell for cell in row if cell is not None]
        words = [cell for cell in filled if not is_number(cell)]
        prose = filled == words[:1] and " " in words[0] and not any(" " in s for s in body.labels)
        total = 0 < len(words) < len(filled) and TOTAL.match(words[0])
        if (
            total
            and body.fits(row)
            and None not in row[:2]
            and is_number(row[1]) == (1 in body.numeric)
        ):
            *above, last = table.columns[_length(row) - 1].floats()
            total = (
                TOTAL.fullmatch(words[0]) and len(above) > 2 and np.isclose(np.nansum(above), last)
            )
        if not (total or prose):
            break
        table.notes.append(f"skipped {table.where(-1)} below the table")
        table = table[:-1]
    return table


def _trimmed(table: Table) -> Table:
    """Drop the columns that are empty throughout, and refuse rows that outrun the header."""
    top = table.row(0)
    filled = [at for at, column in enumerate(table.columns) if top[at] or not column.empty.all()]
    if (names := table.names) is None or not filled:
        return table.only(filled)
    if filled[-1] == len(names) and not table.columns[len(names)].empty.any():
        if top[0] == "1" and len(table.columns[0].coded()[0]) == len(table):
            names = table.names = ["", *names]  # R writes no name above its row numbers
    if filled[-1] >= len(names) and SPILLING in names:
        return table.only(range(names.index(SPILLING)))
    if filled[-1] >= len(names):
        raise InputError(
            f"{table.where(table.columns[filled[-1]].empty.argmin())} has {filled[-1] + 1} cells, "
            f"but the header names {len(names)}. Quote the labels that hold the separator."
        )
    return table.only([at for at in range(len(names)) if names[at] or at in filled])
