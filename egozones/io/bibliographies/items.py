"""The items that cells list, and which of their spellings are one author, keyword or reference."""

import html
import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any
from unicodedata import normalize

import numpy as np

from egozones.core.network import distinct, key_ends, pair_keys
from egozones.errors import InputError, naming
from egozones.io.files import unpack
from egozones.io.options import ReadOptions
from egozones.io.order import label_order
from egozones.io.rows import distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.text import split_text

NOBODY = re.compile(r"(?i)\[(no author.*|anonymous)\]|anonymous|others|et\.? al\.?|\.\.\.|…|none")
NO_ID = r"(?i)^(-|n/?a|none|null|nan|\[no .*|.*/A9999999999)$"  # the last is OpenAlex's
# A comma between names, not that of "Lee, K.J." or "Roy, Jr."
COMMA = r",\s*(?!\s|(?:(?:[^\W\d_a-z]\.?[- ]?){1,4}|[JS]r\.?)(?:,|;|$| and | & ))"
AND = r",?\s+(?:and|&)\s+"
PRINTED = re.compile(r"""['"](.*?)['"](?:, |\]$)""")  # an item of a list that pandas saved
INITIALS = re.compile(r"([^\W\d_a-z][. -]*){1,3}")
DOI = re.compile(r"10\.\d+/[^\s|]*[^\s|.,;\]]|pub\.\d+")
DIMENSIONS = re.compile(r"\[([^;\]]*)[^|]*\|[^|]*\|([^|]*)\|(\d*)\|.*")  # author, source and year
GIVEN_NAMES = re.compile(r"[^, ]+ [a-z]([a-z ]+), \d{4},")
AFTER_TITLE = re.compile(r"\((?<=[^,] \()\d{4}\)(.*)")
# Web of Science's way to cite what it does not know. One such line stands for many works.
UNKNOWN_WORK = re.compile(
    r"(?i)(\[anonymous\], (\d+, )?|[^,]*, |\d+, )?\[no title captured\]|\[anonymous\](, \d+)?"
)
ORGANISATIONS = r"(?i)univ|polit[eé]c|polytech", r"(?i)\b(inst|acad|hosp|colleg|école|lab|cent|ctr)"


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
    votes = {mark: int(column.matches(mark).sum()) for mark in (";", r"\|")[: 1 + bool(kind)]}
    if kind == "keywords":
        votes[","] = 2 * int(column.matches(",").sum()) - int((~column.empty).sum())
    if kind == "authors":
        pieces = [
            re.split(COMMA, p) for cell in column.coded()[0] for p in re.split(AND, str(cell))
        ]
        whole = [all(" " in name for name in some) or len(some) % 2 for some in pieces if some[1:]]
        votes[f";|{AND}|{COMMA}"] = 2 * sum(whole) - len(whole)
        votes[AND] = 5 * int(column.matches(AND).sum()) - len(column) if not votes[";"] else 0
        votes[AND] *= votes[f";|{AND}|{COMMA}"] <= 0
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


@dataclass
class Spellings:
    """Which of the items' spellings are one node: those of one id, or else of one key.

    Keys and ids are held as their hashes, or 0 for none. As text, millions would fill the memory.
    """

    items: Items
    kind: str

    def __post_init__(self) -> None:
        self.names = self.items.names
        self.keys = _hashes(map(self.key, self.names))
        self.ids = _hashes(map(self.id, range(len(self.names))))
        self.ranks = np.zeros(len(self.names), np.int8)  # of a node's spellings, the least is shown

    def text(self, name: Any) -> Any:
        return TIDY[self.kind](str(name)) if name and self.kind in TIDY else name

    def key(self, name: Any) -> str | None:
        return None if name is None else KEYS[self.kind](self.text(name))

    def id(self, at: int) -> str | None:
        if self.kind == "references":
            return found[0] if (found := DOI.search(str(self.names[at]).lower())) else None
        return self.items.ids[at] if self.items.ids else None

    def replace(self, thesaurus: Any) -> int:
        """Apply a thesaurus, and return how many spellings it has."""
        terms = {hash(key): new for old, new in _thesaurus(thesaurus) if (key := self.key(old))}
        listed = np.flatnonzero(np.isin(self.keys, list(terms)))
        for at in listed.tolist():
            self.names[at] = terms[self.keys[at]]
        self.keys[listed] = _hashes(self.key(self.names[at]) for at in listed)
        self.ids[listed], self.ranks[listed] = 0, -2
        return len(listed)

    def join_initials(self) -> None:
        """Give a name with bare initials the key of the one full name that fits it."""
        full, bare = defaultdict(set), []
        for at in np.flatnonzero(self.keys).tolist():
            surname, _, given = str(self.names[at]).partition(", ")
            if INITIALS.fullmatch(given):
                bare.append((at, _person(surname), _person(given) or ""))
            elif given:
                initials = "".join(re.findall(r"(?<!\w)\w", given)).casefold()
                full[_person(surname), initials[:1]].add((self.keys[at], initials))
        for at, family, letters in bare:
            rivals = full.get((family, letters[:1]), ())
            fit = {key for key, own in rivals if own.startswith(letters) or letters.startswith(own)}
            if len(fit) == 1 and all(key != self.keys[at] for key, _ in rivals):
                self.keys[at], self.ranks[at] = fit.pop(), 2

    def nodes(self) -> np.ndarray:
        """Return each spelling's node, or -1. One without an id joins the only id of its key."""
        _, key = np.unique(self.keys, return_inverse=True)
        ids, own = np.unique(self.ids, return_inverse=True)
        named, owner = key_ends(distinct(pair_keys(key, own)[(self.keys != 0) & (self.ids != 0)]))
        alone, joins = np.bincount(named, minlength=1)[named] == 1, np.arange(len(key)) + len(ids)
        joins[named[alone]] = owner[alone]
        return np.where(self.ids != 0, own, np.where(self.keys != 0, joins[key], -1))

    def labelled(self, least: float, notes: list[str]) -> tuple[np.ndarray, list[Any], list[Any]]:
        """Return each entry's node or -1, and the labels and ids of the nodes with `least` entries.

        A label is the commonest spelling, unless that is in capitals or has bare initials.
        """
        node = self.nodes()
        node = np.where(node < 0, -1, distinct(node[node >= 0]).searchsorted(node))
        entries, count = node[self.items.codes], node.max(initial=-1) + 1
        common = np.append(np.bincount(entries[entries >= 0], minlength=count) >= least, False)
        rivals = np.flatnonzero(common[node])
        texts = [self.text(self.names[at]) for at in rivals.tolist()]
        odd = [4 if t is None else self.kind != "keywords" and str(t).isupper() for t in texts]
        uses = np.bincount(self.items.codes, minlength=len(node))[rivals]
        order = np.lexsort(
            (label_order(texts).argsort(), -uses, self.ranks[rivals] + odd, node[rivals])
        )
        shown, first = np.unique(node[rivals[order]], return_index=True)
        labels, ids = np.full((2, count), None)
        for at in rivals[self.ids[rivals] != 0].tolist():
            ids[node[at]] = self.id(at)
        names, clashes = distinct_labels(
            [key or "no id" for key in ids[shown]], [texts[at] for at in order[first]]
        )
        labels[shown] = np.fromiter(names, object, len(names))
        notes += clashes
        return entries, labels.tolist(), ids.tolist()


def _hashes(texts: Iterable[str | None]) -> np.ndarray:
    return np.fromiter((hash(text) if text else 0 for text in texts), np.int64)


def _folded(text: Any) -> str:
    return " ".join(normalize("NFKC", str(text)).casefold().split()).rstrip(".")


def _person(name: Any) -> str | None:
    return None if NOBODY.fullmatch(str(name)) else re.sub(r"[. -]", "", _folded(name))


def _term(text: Any) -> str | None:
    return None if text in ("NA", "N/A", "None", "-") else _folded(text)


def _work(reference: str) -> str | None:
    """Return what all ways to cite a work share.

    Web of Science has Husserl E., HUSSERL E and Husserl Edmund. Where Scopus gives a title before
    the year, the spelling of the journal after it does not matter.
    """
    if "[" in reference and UNKNOWN_WORK.fullmatch(reference):
        return None
    text = reference.casefold().replace(".", "").replace("-", "")
    if spare := AFTER_TITLE.search(text) if "(" in text else GIVEN_NAMES.match(text):
        text = text[: spare.start(1)] + text[spare.end(1) :]
    return text.replace(" ", "")


def _without_doi(reference: str) -> str:
    if reference[:1] == "[" and (parts := DIMENSIONS.fullmatch(reference)):
        return parts.expand(r"\1, \3, \2")
    return reference.partition(", DOI ")[0].partition(", doi ")[0]


def _organisation(address: str) -> str:
    """Return the part of an address that names a university, or else an institute."""
    parts = [part.strip() for part in address.split(",")]
    return next((p for form in ORGANISATIONS for p in parts if re.search(form, p)), parts[0])


KEYS: dict[str, Callable[[Any], Any]] = {
    "": repr,
    "authors": _person,
    "references": _work,
    **dict.fromkeys(("keywords", "institutions", "addresses"), _term),
}
TIDY = {
    "references": _without_doi,
    "addresses": _organisation,
    "keywords": lambda word: " ".join(word.split()),
}


def _thesaurus(path: Any) -> list[tuple[str, str | None]]:
    """Read VOSviewer's file of labels, each with what replaces it. Nothing there drops it."""
    with naming(path):
        text = unpack(path).take_text()
        rows = split_text(
            text, ReadOptions(delimiter="tab" if "\t" in text else None, comments="none")
        ).rows(slice(None))
        names = [str(name).casefold() for name in rows[0]] if rows else []
        if not {"label", "replace by"} <= set(names) and (
            len(names) != 2 or not re.search("[\t,;]", text)
        ):
            raise InputError(
                "a thesaurus has two columns, label and replace by, with tabs between."
            )
    old, new = (
        names.index(name) if name in names else at
        for at, name in enumerate(("label", "replace by"))
    )
    return [(label, row[new]) for row in rows["label" in names :] if (label := row[old])]
