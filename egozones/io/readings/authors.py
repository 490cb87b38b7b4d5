"""Two-mode tables: papers and their authors, or any groups and their members."""

import re
from itertools import chain
from typing import Any
from unicodedata import normalize

import numpy as np

from egozones.advice import option
from egozones.core.network import key_ends, pair_keys
from egozones.errors import InputError
from egozones.io.options import ReadOptions
from egozones.io.order import label_order
from egozones.io.readings.evidence import choose_columns
from egozones.io.readings.publishers import AUTHORS, SEPARATORS, Layout
from egozones.io.rows import Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table, plain

NOBODY = r"(?i)^\[(no author.*|anonymous)\]$"
NO_AUTHOR = NOBODY + r"|^(anonymous|others|et\.? al\.?|\.\.\.|…)$"
NO_ID = r"(?i)^(-|n/?a|none|null|nan|\[no .*|.*/A9999999999)$"  # the last is OpenAlex's
# A comma between names, not that of "Lee, K.J." or "Roy, Jr."
COMMA = r",\s*(?!\s|(?:(?:[^\W\d_a-z]\.?[- ]?){1,4}|[JS]r\.?)(?:,|$| and | & ))"
AND = r",?\s+(?:and|&)\s+"
PRINTED = re.compile(r"""['"](.*?)['"](?:, |\]$)""")  # an item of a list that pandas saved


def membership_rows(table: Table, layout: Layout, options: ReadOptions) -> Rows:
    """Return a row from each paper, by its number, to each of its authors."""
    roles = layout.roles
    paper, author = _columns(table, roles, options)
    people = author == roles.get("authors")
    cells = [table.columns[author]]
    if people and roles.get("author_ids", author) != author:
        cells.append(table.columns[roles["author_ids"]])
    known = SEPARATORS.get(str(layout.name)) if people else None
    origin, names, *ids = _one_a_row(cells, [known or _separator(c, people) for c in cells])
    labels, target, notes = _identified(names, ids[0] if ids else None, people)
    if options.source is None and table.names:
        listed = len(origin) > len(table)
        paper = _paper_column(table, roles, listed) if listed or paper is None else paper
    origin, target = origin[target >= 0], target[target >= 0]
    source = _paper_numbers(table, paper, origin, required=paper != roles.get("paper"))
    by = "a paper for each row" if paper is None else f"papers from {table.title(paper)}"
    rows = Rows(labels, source, target, notes=[f"authors from {table.title(author)}", by])
    rows.notes += [*table.notes, *notes]
    rows.place(table.lines[origin], table.unit)
    sizes = np.bincount(np.unique(pair_keys(source, target)) >> 32)
    if not (sizes > 1).any():
        problem = f"with {rows.notes[0]} and {by}, no two authors share a paper."
        raise table.doubt(f"{problem} If a cell lists several, put semicolons between them.", {})
    if (least := int(sizes[sizes > 1].min())) > (options.max_authors or least):
        raise InputError(f"every joint paper is left out. Pass {option('max_authors', least)}.")
    return rows


def _columns(table: Table, roles: dict[str, int], options: ReadOptions) -> tuple[int | None, int]:
    """Return the column of the papers, unless a layout settles it, and that of the authors."""
    paper = None if options.source is None else table.find(options.source, "source")
    author = roles.get("authors")
    if options.target is not None:
        author = table.find(options.target, "target")
    if author not in (None, paper) and (paper is not None or "authors" in roles):
        return paper, author
    known = {**roles, "target": roles.get("target", roles.get("paper", -1))}
    paper, author = choose_columns(table, known, options).ends
    backwards = table.names and re.fullmatch(AUTHORS, plain(table.names[paper]))
    return (
        (author, paper) if backwards and not (options.source or options.target) else (paper, author)
    )


def _paper_column(table: Table, roles: dict[str, int], listed: bool) -> int | None:
    """Titles repeat. They tell papers apart only where each row has one author, paper by paper."""
    if "paper" in roles or listed or "title" not in roles:
        return roles.get("paper")
    titles, (codes,) = table.columns[roles["title"]].coded()
    if np.count_nonzero(np.diff(codes)) >= len(titles):
        raise table.doubt(
            "no column identifies the papers, and different papers may share a title.",
            {"the rows of one title as one paper": {"source": table.key(roles["title"])}},
        )
    return roles["title"]


def _paper_numbers(table: Table, at: int | None, rows: np.ndarray, required: bool) -> np.ndarray:
    """A paper is its id, or else its row."""
    if at is None:
        return rows
    ids, (codes,) = table.columns[at].coded()
    codes = codes[rows]
    if required and (codes < 0).any():
        place = table.where(rows[codes.argmin()])
        raise InputError(f"{place} names no paper. Correct or delete it.")
    unknown = (codes < 0) | (not required and table.columns[at].matches(NO_ID)[rows])
    return np.where(unknown, len(ids) + rows, codes)


def _one_a_row(columns: list[Column], separators: list[str | None]) -> tuple[Any, ...]:
    """Return the row of each author, and the columns of names and ids with a cell for each."""
    if not any(separators):
        return np.arange(len(columns[0])), *columns
    names, *rest = (
        [_items(cell, between or ";") for cell in column.values()]
        for column, between in zip(columns, separators, strict=True)
    )
    for ids in rest:  # where they differ in number, only the ids can be trusted
        for row in np.flatnonzero(np.not_equal(list(map(len, names)), list(map(len, ids)))):
            lost, kept = (
                (names, ids) if any(re.search(r"\d", str(i)) for i in ids[row]) else (ids, names)
            )
            lost[row] = [None] * len(kept[row])
    origin = np.repeat(np.arange(len(names)), list(map(len, names)))
    return origin, *(Column.of(list(chain.from_iterable(lists))) for lists in (names, *rest))


def _items(cell: Any, separator: str) -> list[Any]:
    if not isinstance(cell, str):
        return list(cell) if isinstance(cell, tuple) else [cell]
    if cell.startswith(("['", '["', "[]")):
        return PRINTED.findall(cell)
    return list(map(str.strip, re.split(separator, cell.rstrip("; …"))))


def _separator(column: Column, people: bool) -> str | None:
    """Return the pattern between a cell's items, or None if each cell is one.

    Commas separate authors only if they leave whole names: `Lee K., Roy A.`, not `Lee, Kim`.
    """
    top = column[:1000].values()
    if tuple in map(type, top) or column.matches(r"""^\[['"]|;""").any():
        return ";"
    if not people:
        return None
    if column.matches(r"\|").any():
        return r"\|"
    cells = set(map(str, top))
    split = [re.split(COMMA, piece) for cell in cells for piece in re.split(AND, cell)]
    several = [parts for parts in split if len(parts) > 1]
    whole = sum(all(" " in part for part in parts) for parts in several)
    odd = sum(len(parts) % 2 for parts in several)  # as no run of `Lee, Kim` is
    if 2 * whole > len(several) or 4 * odd > len(several):
        return f"{AND}|{COMMA}"
    return AND if len(split) > 1.2 * len(cells) else None


def _identified(
    names: Column, ids: Column | None, people: bool
) -> tuple[list[Any], np.ndarray, list[str]]:
    """Return each distinct author's label, which of them each cell is (or -1), and notes.

    A person is their id, or else their name whatever its case. The commonest spelling is shown.
    """
    distinct, (spelling,) = names.coded()
    spelling[names.matches(NO_AUTHOR if people else NOBODY)] = -1
    spellings = [*distinct, None]
    if not people:
        return spellings[:-1], spelling, []
    text = normalize("NFKC", "\0".join(map(str, distinct))).casefold()
    folded = [name.rstrip(".") for name in " ".join(text.split()).split("\0")]
    keys, (by_name,) = Column.of(folded).coded()
    person, keys = np.append(by_name, -1)[spelling], ["no id"] * len(keys)
    if ids is not None:
        known, (by_id,) = ids.coded()
        person = np.where((by_id < 0) | ids.matches(NO_ID), person, len(keys) + by_id)
        keys += [str(key).rpartition("/")[2] for key in known]
    pairs, uses = np.unique(
        pair_keys(person, spelling % len(spellings))[person >= 0], return_counts=True
    )
    who, how = key_ends(pairs)
    flaws = np.array([*(str(name).isupper() for name in distinct), 2])
    places = np.append(label_order(distinct).argsort(), 0)
    order = np.lexsort((places[how], -uses, flaws[how], who))
    present, first = np.unique(who[order], return_index=True)
    shown = [spellings[at] for at in how[order[first]].tolist()]
    labels, notes = distinct_labels([keys[at] for at in present.tolist()], shown)
    return labels, np.where(person < 0, -1, present.searchsorted(person)), notes
