"""Which rows of a table are one paper, and what the table says of each paper."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from egozones.core.network import pair_keys
from egozones.errors import InputError
from egozones.io.bibliographies.items import NO_ID, Items, separator
from egozones.io.readings.publishers import Layout
from egozones.io.rows import distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import parse_numbers
from egozones.io.tables.table import Table, plain


@dataclass
class Bibliography:
    """A table of papers. The column `ids` tells them apart, or else each row is one."""

    table: Table
    layout: Layout
    ids: int | None = None

    def items(self, at: int, kind: str) -> Items:
        """Return what a column lists. Where full names are missing, the short ones serve."""
        columns, roles = self.table.columns, self.layout.roles
        cells, ids = columns[at], roles.get("author_ids", at) if kind == "authors" else at
        if at == roles.get("authors") and "short_authors" in roles:
            names = zip(cells.values(), columns[roles["short_authors"]].values(), strict=True)
            cells = Column.of([full or short for full, short in names])
        between = self.layout.split(kind) or separator(cells, kind)
        return Items.listed(cells, None if ids == at else columns[ids], between)

    def choose_ids(self, lists: bool) -> None:
        """Titles repeat. They serve only where each row has one author, paper by paper."""
        table, roles = self.table, self.layout.roles
        if self.ids is None or lists:
            self.ids = roles.get("paper")
        if self.ids is None and "title" in roles and not (lists or self.layout.is_export):
            titles, (codes,) = table.columns[roles["title"]].coded()
            if np.count_nonzero(np.diff(codes)) >= len(titles):
                raise table.doubt(
                    "no column identifies the papers, and different papers may share a title.",
                    {"the rows of one title as one paper": {"source": table.key(roles["title"])}},
                )
            self.ids = roles["title"]

    @cached_property
    def papers(self) -> np.ndarray:
        """Each row's paper: by its id, by its DOI and title, or else by the whole row."""
        table, roles, at = self.table, self.layout.roles, self.ids
        keys = (
            np.full(len(table), -1) if at is None else table.columns[at].coded()[1][0].astype(int)
        )
        if at is not None and at == roles.get("paper"):
            keys[table.columns[at].matches(NO_ID)] = -1
        elif at is not None and (keys < 0).any():
            raise InputError(f"{table.where(keys.argmin())} names no paper. Correct or delete it.")
        unknown = copies = np.flatnonzero(keys < 0)
        by_doi = at is not None and plain(table.key(at)) in ("doi", "di", "do")
        if by_doi and self.layout.is_export:  # a book's chapters may share it
            titles = table.columns[roles.get("title", roles.get("authors", 0))].map(plain)
            keys = pair_keys(keys, Column.of(titles).coded()[1][0] + 1)
        if "title" in roles:
            _, (copies,) = Column.of(table[unknown].rows(slice(None))).coded()
        keys[unknown] = -1 - copies  # negative, so that they differ from every id
        return np.unique(keys, return_inverse=True)[1]

    @cached_property
    def firsts(self) -> np.ndarray:
        """Each paper's first row."""
        return np.unique(self.papers, return_index=True)[1]

    def cells(self, at: int | None) -> list[Any]:
        """Return each paper's cell in a column, if there is one."""
        return (
            [None] * len(self.firsts) if at is None else self.table.columns[at][self.firsts].texts()
        )

    def fact(self, role: str) -> np.ndarray:
        """Return a number for each paper, or NaN. Of a repeated record's, the largest counts."""
        numbers = parse_numbers(
            self.table.columns[self.layout.roles[role]], self.table.where, "point"
        )
        values = np.full(len(self.firsts), np.nan)
        np.fmax.at(values, self.papers, numbers)
        return values

    def labels(self) -> list[str]:
        """An export's paper is shown by its first author and its year, and any other by its id."""
        roles = self.layout.roles
        names, titles, years = map(self.cells, (self.ids, roles.get("title"), roles.get("year")))
        places = map(self.table.where, self.firsts)
        keys = [next(filter(None, some)) for some in zip(names, titles, places, strict=True)]
        if self.layout.is_export and "authors" in roles:
            records = Bibliography(self.table[self.firsts], self.layout)
            authors = records.items(roles["authors"], "authors")
            for at, entry in zip(*np.unique(authors.rows, return_index=True), strict=True):
                names[at] = f"{authors.names[authors.codes[entry]]} ({years[at] or 'no year'})"
        return distinct_labels(keys, names)[0]
