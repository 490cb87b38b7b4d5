"""Which spellings in a bibliography are one author, keyword, reference or institution."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

import numpy as np

from egozones.core.network import distinct, key_ends, pair_keys
from egozones.errors import InputError, naming
from egozones.io.bibliographies.items import Items
from egozones.io.files import unpack
from egozones.io.options import ReadOptions
from egozones.io.order import label_order
from egozones.io.rows import distinct_labels
from egozones.io.tables.text import split_text

NOBODY = re.compile(r"(?i)\[(no author.*|anonymous)\]|anonymous|others|et\.? al\.?|\.\.\.|…|none")
INITIALS = re.compile(r"([^\W\d_a-z][. -]*){1,3}")
DOI = re.compile(r"10\.\d+/[^\s|]*[^\s|.,;\]]|pub\.\d+")
WITH_ID = re.compile(r".*? \((\S+)\)")
DIMENSIONS = re.compile(r"\[([^;\]]*)[^|]*\|[^|]*\|([^|]*)\|(\d*)\|.*")  # author, source and year
GIVEN_NAMES = re.compile(r"[^, ]+ [a-z]([a-z ]+), \d{4},")
AFTER_TITLE = re.compile(r"\((?<=[^,] \()\d{4}\)(.*)")
# Web of Science's way to cite what it does not know. One such line stands for many works.
UNKNOWN_WORK = re.compile(
    r"(?i)(\[anonymous\], (\d+, )?|[^,]*, |\d+, )?\[no title captured\]|\[anonymous\](, \d+)?"
)
ORGANISATIONS = r"(?i)univ|polit[eé]c|polytech", r"(?i)\b(inst|acad|hosp|colleg|école|lab|cent|ctr)"


@dataclass
class Spellings:
    """Which of the items' spellings are one node: those of one id, or else of one key.

    Keys and ids are held as their hashes, or 0 for none. As text, millions would fill the memory.
    """

    items: Items
    kind: str

    def __post_init__(self) -> None:
        self.names = self.items.names
        self.keys = self.written = _hashes(map(self.key, self.names))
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
        """Apply a thesaurus, and return how many spellings it has.

        A node's other spellings go with one that is listed, but no full name goes with initials.
        """
        pairs, node = _thesaurus(thesaurus), self.nodes()
        marked = self._marked({label for pair in pairs for label in pair if label})
        terms = {hash(key): new for old, new in pairs if (key := self.key(old))}
        listed = np.flatnonzero(np.isin(self.written, list(terms))).tolist()
        own = {at: terms[self.written[at]] for at in listed}
        for old, new in (pair for pair in pairs if pair[0] in marked):
            own |= dict.fromkeys(np.flatnonzero(node == node[marked[old]]).tolist(), new)
        whole = {node[at]: new for at, new in own.items() if self.keys[at] == self.written[at]}
        others = np.flatnonzero(np.isin(node, list(whole))).tolist()
        names, ids = list(self.names), self.ids.copy()
        for at, new in ({at: whole[node[at]] for at in others} | own).items():
            if new in marked:
                self.names[at], self.ids[at] = names[marked[new]], ids[marked[new]]
                if self.items.ids:
                    self.items.ids[at] = self.items.ids[marked[new]]
            else:  # so the thesaurus's spelling is shown
                self.names[at], self.ids[at], self.ranks[at] = new, 0, -2
            self.keys[at] = _hashes([self.key(self.names[at])])[0]
        return len(own)

    def _marked(self, labels: set[str]) -> dict[str, int]:
        """Find a spelling for each label that ends in an id, as those of namesakes do."""
        ids = {label: hash(it[1]) for label in labels if (it := WITH_ID.fullmatch(label))}
        found = np.flatnonzero(np.isin(self.ids, list(ids.values()))).tolist()
        places = {self.ids[at]: at for at in found}
        return {label: places[key] for label, key in ids.items() if key in places}

    def join_initials(self) -> None:
        """Give a name with bare initials the key of the one full name that fits it."""
        self.keys = self.keys.copy()  # `written` keeps each spelling's own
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
                self.keys[at], self.ranks[at] = fit.pop(), 2  # so the full name is shown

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
        # Added to the ranks: a name in capitals is worse than others, and no name is the worst.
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
