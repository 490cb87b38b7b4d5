"""Find where a table's data start, and whether the row above them names the columns."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from egozones.core.wording import counted
from egozones.errors import InputError, NoRowsError
from egozones.io.options import ReadOptions
from egozones.io.readings.margins import is_units, without_hash_rows, without_margins
from egozones.io.readings.names import HEADINGS, WEIGHTS, is_numbering, twin
from egozones.io.readings.publishers import fitted, headless_names, recognise
from egozones.io.readings.questions import about_header, about_title
from egozones.io.tables.numbers import is_number, is_value
from egozones.io.tables.table import Row, Table, plain, row_length

TOP = 12  # rows in which a header is sought


def find_table(grid: Table, options: ReadOptions) -> Table:
    """Cut a file's lines down to the data, and name the columns if the file does."""
    if not len(grid := without_hash_rows(grid, options)):
        raise InputError("the file has no data rows.")
    top = Top(grid, options)
    start, named = top.start() if options.header is None else (int(options.header), options.header)
    if start > named:
        grid.notes.append(f"skipped {counted(start - named, 'row')} above the table")
    table = grid.under_header(start - 1) if named else replace(grid[start:], names=top.names())
    if not len(table := without_margins(table, grid.row(start - 1) if named else ())):
        raise NoRowsError("the file has column names but no data rows.")
    return _without_numbering(fitted(table), options)


def find_names(table: Table, options: ReadOptions) -> Table:
    """Rows in memory have no titles, but `csv.reader` leaves the header as the first of them."""
    if table.names is None and len(table) > 1 and options.header is not False:
        top = Top(table, options)
        if options.header or (top.is_known(0) and not top.recurs(0)):
            table = table.under_header(0)
    return _without_numbering(table, options)


def _without_numbering(table: Table, options: ReadOptions) -> Table:
    if options.column_names or not table.names or not is_numbering(table.names):
        return table
    indexed = plain(table.names[0]) in ("", "unnamed0")
    return replace(table.only(range(indexed, table.width)), names=None)


class Top:
    """A table's first rows, of which the later ones show what its data look like."""

    def __init__(self, grid: Table, options: ReadOptions) -> None:
        self.grid, self.options, self.rows = grid, options, grid.rows(slice(50))
        later = self.rows[min(TOP, len(self.rows) // 2) :]
        self.width = Counter(map(row_length, reversed(later))).most_common(1)[0][0]
        full = [row for row in later if row_length(row) == self.width]
        numbers = [sum(is_value(row[at]) for row in full) for at in range(self.width)]
        self.numeric = [at for at, count in enumerate(numbers) if count > 0.75 * len(full)]

    def start(self) -> tuple[int, bool]:
        """Return the index of the first data row, and whether the row before it is a header."""
        for at, row in enumerate(self.rows[:TOP]):
            edge = self.fits(row) and self.recurs(at)
            if headless_names(row):
                return at, False
            if self.is_known(at) and not (edge and at):
                if edge:  # such as `from to` in a network of words
                    raise about_header(self.grid, at)
                return at + 1, True
            if edge:
                break
        last = min(TOP, len(self.rows)) - 1
        at = next((at for at in range(last) if self.may_be_data(at)), last)
        if at and self.names_columns(above := at - 1 - (at > 1 and is_units(self.rows[at - 1]))):
            return above + 1, True
        if self.options.skip is None and self.counts(at):
            raise about_title(self.grid, at)
        if self.numeric or self.width < 2 or at == len(self.grid) - 1 or self.recurs(at):
            return at, False
        pair = [plain(cell) for cell in self.rows[at][:2]]
        if len(f"{pair[0]}{self.rows[-1][0]}") == 2 or re.search(r"\d{3}", pair[0] + pair[1]):
            return at, False  # single letters, or ids
        twins, text = twin(pair[0], pair) is not None, "".join(map(str, self.rows[at][:2]))
        if not twins and text.isupper() and re.search(r"\d", text):
            return at, False  # symbols, such as TP53
        if not twins or self.in_series(at):
            raise about_header(self.grid, at)
        return at + 1, True

    def is_known(self, at: int) -> bool:
        """Whether a row has the names of a layout, of the options, or that columns often have."""
        row, keys = self.rows[at], list(map(plain, self.rows[at]))
        if self.fits(row) and (self.in_series(at) or (row[0] == "0" and 0 in self.numeric)):
            return False
        words = sum(map(bool, map(HEADINGS.fullmatch, keys))) > 1 or {*keys[2:]} & {*WEIGHTS}
        named = self.options.column_names & {*row} or recognise(row).roles or is_numbering(row)
        return bool(words or named)

    def may_be_data(self, at: int) -> bool:
        """Whether a row is data, even if faulty, rather than a title or a header."""
        row = self.rows[at]
        numbers = all(cell is None or is_number(cell) for cell in row)
        return self.fits(row) or numbers or (row_length(row) < self.width + 2 and self.recurs(at))

    def names_columns(self, at: int) -> bool:
        """Whether the words above the data are their header, and not a title cut at its spaces."""
        length, (gap, *later) = row_length(self.rows[at]), np.diff(self.grid.lines[at : at + 3])
        title = self.grid.delimiter == " " and (length > self.width or gap > min(later, default=1))
        return length >= max(2, self.width - 1) and not title

    def fits(self, row: Row) -> bool:
        return row_length(row) == self.width and all(is_value(row[at]) for at in self.numeric)

    def in_series(self, at: int) -> bool:
        """Whether a row starts like another, as gene1 does above gene7."""
        stems = [re.findall(r"^(.*\D)\d+$", row[0] or "") for row in self.rows]
        return bool(stems[at]) and stems.count(stems[at]) > 1

    def recurs(self, at: int) -> bool:
        """Whether one of a row's first two cells stands in a later row that is not its copy."""
        pair = self.rows[at][:2]
        if any({*pair} & {*row[:2]} - {None} and row[:2] != pair for row in self.rows[at + 1 :]):
            return True
        later = self.grid[len(self.rows) :].only(range(len(pair)))
        found = np.any([column.among(pair) for column in later.columns], axis=0)
        return any(row != pair for row in later[found].rows(slice(999)))

    def counts(self, at: int) -> bool:
        """Some programs start an edge list with the numbers of its nodes and edges."""
        *nodes, edges = cells = self.rows[at][: row_length(self.rows[at])]
        below = self.grid[at + 1 :]
        if self.width < 2 or not len(below) or not all(str(cell).isdecimal() for cell in cells):
            return False
        if not nodes or edges != str(len(below)) or len(set(nodes)) > 1:
            return not nodes
        return float(str(nodes[0])) >= len(below.columns[0].coded(below.columns[1])[0])

    def names(self) -> list[str] | None:
        """Return the names that a comment above the table gives."""
        mark = self.grid.delimiter or "\t"
        for comment in reversed(self.grid.comments):
            text = re.sub(r"(?i)^[#%/\s]*((columns|fields|format)\s*:)?\s*", "", comment)
            parted = mark != " " and mark in text and ", " not in text
            names = text.split(mark) if parted else re.split(r"[\s,;]+", text)
            known = parted or recognise(names).roles or self.options.column_names & {*names}
            if known and len(names) == self.width and not any(map(is_number, names)):
                return list(map(str.strip, names))
        return None
