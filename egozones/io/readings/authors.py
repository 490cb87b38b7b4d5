"""Two-mode tables: papers and their authors, or any groups and their members."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from egozones.core.network import key_ends, offsets, pair_keys
from egozones.errors import InputError
from egozones.io.options import ReadOptions
from egozones.io.readings.evidence import choose_columns
from egozones.io.rows import Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table

NO_AUTHOR = re.compile(r"(?i)\[(no author.*|anonymous)\]|anonymous|others|et\.? al\.?|\.\.\.|…|")
NO_ID = r"(?i)^(|-|n/?a|none|null|nan|\[no .*|.*/A9999999999)$"  # the last is OpenAlex's
# A comma between names, not that of "Lee, K.J." or "Roy, Jr."
COMMA = r",\s*(?!\s|(?:(?:[^\W\d_a-z]\.?[- ]?){1,4}|[JS]r\.?)(?:,|$))"
Person = tuple[Any, Any]  # an id or None, and a name or None


def membership_rows(table: Table, roles: dict[str, int], options: ReadOptions) -> Rows:
    """Return a row from each paper, by its number, to each of its authors."""
    paper = None if options.source is None else table.find(options.source, "source")
    author = (
        roles.get("authors") if options.target is None else table.find(options.target, "target")
    )
    if author is None or author == paper or (paper is None and "authors" not in roles):
        paper, author = choose_columns(
            table, {**roles, "target": roles.get("target", roles.get("paper", -1))}, options
        ).ends
    people = author == roles.get("authors")
    ids = (
        table.columns[roles["author_ids"]]
        if people and roles.get("author_ids", author) != author
        else None
    )
    lists, of_row = _lists(table.columns[author], ids, people)
    sizes = np.fromiter(map(len, lists), np.int64, len(lists))
    labels, members, notes = _identified(list(chain.from_iterable(lists)), people)
    origin = np.repeat(np.arange(len(table)), sizes[of_row])
    within = np.arange(len(origin)) - offsets(sizes[of_row])[origin]
    target = members[offsets(sizes)[of_row[origin]] + within]
    if paper is None:
        paper = _paper_column(table, roles, sizes.max(initial=0) > 1)
    source = _paper_numbers(table, paper, paper != roles.get("paper"))[origin]
    by = "a paper for each row" if paper is None else f"papers from {table.title(paper)}"
    rows = Rows(labels, source, target, notes=[f"authors from {table.title(author)}", by])
    rows.notes += [*table.notes, *notes]
    rows.place(table.lines[origin], table.unit)
    if not (np.bincount(np.unique(pair_keys(source, target)) >> 32) > 1).any():
        raise table.doubt(
            f"with authors from {table.title(author)} and {by}, no two authors share a paper. If a "
            "cell lists several, put semicolons between them.",
            {},
        )
    return rows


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


def _paper_numbers(table: Table, at: int | None, required: bool) -> np.ndarray:
    """A paper is its id, or else its row."""
    if at is None:
        return np.arange(len(table))
    column = table.columns[at]
    ids, (codes,) = column.coded()
    if required and (codes < 0).any():
        raise InputError(f"{table.where(codes.argmin())} names no paper. Correct or delete it.")
    unknown = (codes < 0) | (not required and column.matches(NO_ID))
    return np.where(unknown, len(ids) + np.arange(len(table)), codes)


def _lists(
    names: Column, ids: Column | None, people: bool
) -> tuple[list[list[Person]], np.ndarray]:
    """Return the distinct cells as lists of persons, and which of them each row has."""
    by_name, name_codes = _items(names, people)
    if ids is None:
        return [
            [(None, name) for name in cell if not _nobody(name)] for cell in by_name
        ], name_codes
    by_id, id_codes = _items(ids, people)
    pairs, of_row = np.unique(pair_keys(name_codes, id_codes), return_inverse=True)
    cells = zip(*(codes.tolist() for codes in key_ends(pairs)), strict=True)
    return [_paired(by_name[name], by_id[key]) for name, key in cells], of_row


def _nobody(name: Any) -> bool:
    return name is None or (isinstance(name, str) and NO_AUTHOR.fullmatch(name) is not None)


def _paired(names: list[Any], ids: list[Any]) -> list[Person]:
    """Where the names and the ids differ in number, only the ids can be trusted."""
    keys = [None if key is None or re.match(NO_ID, str(key)) else key for key in ids]
    if len(names) != len(keys):
        names, keys = ([None] * len(keys), keys) if any(keys) else (names, [None] * len(names))
    return [(key, name) for key, name in zip(keys, names, strict=True) if key or not _nobody(name)]


def _items(column: Column, people: bool) -> tuple[list[list[Any]], np.ndarray]:
    """Return the items of each distinct cell, after an empty list for the empty cells."""
    cells, (codes,) = column.coded()
    between = re.compile(_separator([cell for cell in cells if isinstance(cell, str)], people))

    def items(cell: Any) -> list[Any]:
        if isinstance(cell, str):
            return [item.strip() for item in between.split(cell.rstrip("; "))]
        return list(cell) if isinstance(cell, tuple) else [cell]

    return [[], *map(items, cells)], codes + 1


def _separator(cells: Sequence[str], people: bool) -> str:
    """Commas separate authors only if they leave whole names: `Lee K., Roy A.`, not `Lee, Kim`."""
    text = "\n".join(cells)
    if not people or ";" in text:
        return ";"
    if "|" in text:
        return r"\|"
    split = [parts for cell in cells[:1000] if len(parts := re.split(COMMA, cell)) > 1]
    whole = sum(len(parts) > 2 or all(" " in part for part in parts) for parts in split)
    joined = r",?\s+(?:and|&)\s+"
    if 2 * len(re.findall(joined, text)) > len(split) and not any(
        re.split(joined, cell)[0].count(",") > 1 for cell in cells
    ):
        return joined
    return f"{joined}|{COMMA}" if split and 2 * whole > len(split) else ";"


def _identified(persons: list[Person], people: bool) -> tuple[list[Any], np.ndarray, list[str]]:
    """Return each distinct person's label, which of them each given one is, and notes.

    A person is their id, or else their name whatever its case. The commonest spelling is shown.
    """

    def identity(key: Any, name: Any) -> Person:
        if key is None and people and isinstance(name, str):
            return None, " ".join(name.casefold().split()).rstrip(".")
        return (None, name) if key is None else (key, None)

    def rank(entry: tuple[Person, int]) -> tuple[Any, ...]:
        name = str(entry[0][1])
        return entry[0][1] is None, name.isupper(), -entry[1], name

    counts = Counter(persons)
    shown: dict[Person, Any] = {}
    identities = {person: identity(*person) for person in counts}
    for person, _ in sorted(counts.items(), key=rank) if people else counts.items():
        shown.setdefault(identities[person], person[1])
    places = {who: at for at, who in enumerate(shown)}
    ids = ["no id" if key is None else str(key).rpartition("/")[2] for key, _ in shown]
    labels, notes = distinct_labels(ids, list(shown.values()))
    place_of = {person: places[who] for person, who in identities.items()}
    return labels, np.fromiter(map(place_of.__getitem__, persons), np.int64, len(persons)), notes
