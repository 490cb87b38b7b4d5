"""The items that the cells of a bibliography list: authors, keywords, references or addresses."""

import html
import re
from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from egozones.errors import InputError
from egozones.io.tables.column import Column

NO_ID = r"(?i)^(-|n/?a|none|null|nan|\[no .*|.*/A9999999999)$"  # the last is OpenAlex's
# A comma between names, not that of "Lee, K.J." or "Roy, Jr."
COMMA = r",\s*(?!\s|(?:(?:[^\W\d_a-z]\.?[- ]?){1,4}|[JS]r\.?)(?:,|;|$| and | & ))"
AND = r",?\s+(?:and|&)\s+"
PRINTED = re.compile(r"""['"](.*?)['"](?:, |\]$)""")  # an item of a list that pandas saved


@dataclass
class Items:
    """Entry i says that the row `rows[i]` lists `names[codes[i]]`, whose id is in `ids`, if any."""

    rows: np.ndarray
    codes: np.ndarray
    names: list[Any]
    ids: list[Any]

    @classmethod
    def listed(cls, names: Column, ids: Column | None, between: str | None) -> "Items":
        """Split each cell, unless there is no pattern `between` its items."""
        if between is None and ids is None:
            found, (codes,) = names.coded()
            return cls(np.flatnonzero(codes >= 0), codes[codes >= 0], list(found), [])
        lists: Iterable[Any] = (_split(cell, between or ";") for cell in names.values())
        if ids is not None:
            lists = map(_paired, lists, (_split(cell, "[;|]") for cell in ids.values()))
        places: dict[Any, int] = defaultdict(count().__next__)
        entries, sizes = array("i"), []
        for items in lists:  # one at a time, since all references at once would fill the memory
            entries.extend(map(places.__getitem__, items))
            sizes.append(len(items))
        rows, codes = (
            np.arange(len(sizes), dtype=np.int32).repeat(sizes),
            np.array(entries, np.int32),
        )
        if ids is None:
            return cls(rows, codes, list(places), [])
        return cls(rows, codes, [name for name, _ in places], [key for _, key in places])


def separator(column: Column, kind: str) -> str | None:
    """Return the pattern that parts the most cells, or None if each cell is one item.

    Commas part authors only if they leave whole names: `Lee K., Roy A.`, and not `Lee, Kim`.
    """
    if tuple in map(type, column[:1000].values()) or column[:1000].matches(r"""^\[['"]""").any():
        return ";"
    marks = (";", r"\|") if kind else (";",)
    votes = {mark: int(column.matches(mark).sum()) for mark in marks}
    if kind == "keywords":  # commas count only if most cells have one
        votes[","] = 2 * int(column.matches(",").sum()) - int((~column.empty).sum())
    if kind == "authors":
        pieces = [
            re.split(COMMA, p) for cell in column.coded()[0] for p in re.split(AND, str(cell))
        ]
        whole = [all(" " in name for name in some) or len(some) % 2 for some in pieces if some[1:]]
        votes[f";|{AND}|{COMMA}"] = by_commas = 2 * sum(whole) - len(whole)
        if by_commas <= 0 and not votes[";"]:  # "and" alone counts if a fifth of the cells have it
            votes[AND] = 5 * int(column.matches(AND).sum()) - len(column)
    return max(votes, key=votes.__getitem__) if max(votes.values()) > 0 else None


def _split(cell: Any, between: str) -> list[Any]:
    if not isinstance(cell, str):
        items = list(cell) if isinstance(cell, tuple) else [cell] * (cell is not None)
        if any(isinstance(item, (dict, list)) for item in items):
            raise InputError("a cell holds whole records, and not their names.")
        return items
    if cell.startswith(("['", '["', "[]")):
        return PRINTED.findall(cell)
    cell = html.unescape(cell) if re.search("&(#|amp;|apos;|quot;)", cell) else cell
    return list(map(str.strip, re.split(between, cell.rstrip("; …"))))


def _paired(names: list[Any], ids: list[Any]) -> list[tuple[Any, Any]]:
    """Where names and ids differ in number, only the ids can be trusted."""
    ids = [
        None if not key or re.match(NO_ID, str(key)) else str(key).rpartition("/")[2] for key in ids
    ]
    if len(names) == len(ids):
        return list(zip(names, ids, strict=True))
    return [(None, key) for key in ids] if any(ids) else [(name, None) for name in names]
