"""An XML document as columns, so that no step visits its elements one at a time."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from egozones.core.deferred import Deferred, pl
from egozones.errors import InputError
from egozones.io.graphs.attributes import unescaped

etree = Deferred("lxml.etree")

# XML as programs write it, in which each "<" starts a tag. lxml rewrites any other XML like this.
ENTITY = "&(?:amp|lt|gt|quot|apos);"
ATTRIBUTE = rf'[[:word:]:.-]+="(?:[^<>&"]|{ENTITY})*"'
TAG = rf"</?[[:word:].-]+(?: {ATTRIBUTE}(?:[[:space:]]* {ATTRIBUTE})*)? ?/?>"
DECLARATION = r"<\?xml version=.1\.0.(?: encoding=.(?i:utf-8).)?\s*\?>\s*"
SIMPLE = rf"\A(?:{DECLARATION})?(?:<!--[^<>]*-->\s*|{TAG}(?:[^<>&]|{ENTITY})*)+\z"
DEEPEST = 256  # as in lxml
MOST_QUOTES = 64  # in a tag: no element of a graph has more than 32 attributes


@dataclass
class Elements:
    """Some of a document's elements, in its order."""

    tags: pl.Series  # from after "<" to the next "<", so with the text that follows
    initials: np.ndarray  # each tag's first byte
    places: np.ndarray  # among all the document's elements
    parents: np.ndarray  # their places; -1 for the root

    @classmethod
    def parse(cls, data: bytes) -> Elements:
        """Return all elements, without namespaces. No entity makes it read another file."""
        with suppress(pl.exceptions.ComputeError, InputError):  # not UTF-8, or lxml says what else
            text = pl.lit(pl.Series([data])).cast(pl.String).str
            simple, tags = pl.select(simple=text.contains(SIMPLE), tags=text.split("<"))  # at once
            if simple.item():
                return cls._from_tags(tags.explode()[1:])
        return cls._from_tags(_simplified(data).str.split("<").explode()[1:])

    @classmethod
    def _from_tags(cls, tags: pl.Series) -> Elements:
        initials = tags.cast(pl.Binary).bin.get(0).to_numpy()
        closes = initials == ord("/")
        starts = ~closes & (initials != ord("?")) & (initials != ord("!"))
        tags, opens = tags.filter(starts), starts.copy()
        opens[starts] = ~tags.str.contains("/>", literal=True).to_numpy()
        level = np.cumsum(opens.view(np.int8) - closes, dtype=np.int32)
        depth = (level - opens)[starts]
        if level[-1] or level.min() < 0 or level.max() > DEEPEST or (depth == 0).sum() != 1:
            raise InputError("the XML's tags do not pair up.")
        parents = np.full(len(depth), -1)
        for above in range(depth.max()):
            at_depth, below = depth == above, depth == above + 1
            parents[below] = np.flatnonzero(at_depth)[at_depth.cumsum(dtype=np.int32)[below] - 1]
        return cls(tags, initials[starts], np.arange(len(depth)), parents)

    def __len__(self) -> int:
        return len(self.tags)

    def named(self, name: str) -> Elements:
        alike = self.where(self.initials == ord(name[0]))
        tag = alike.tags.str
        if (spaced := tag.starts_with(f"{name} ")).all():
            return alike
        return alike.where(spaced | tag.starts_with(f"{name}>") | tag.starts_with(f"{name}/"))

    def where(self, mask: pl.Series | np.ndarray) -> Elements:
        at = np.flatnonzero(mask)
        return Elements(self.tags.gather(at), self.initials[at], self.places[at], self.parents[at])

    @cached_property
    def _pieces(self) -> list[pl.Series]:
        """The tags cut at their quotes: an attribute's name, its value, the next name, ..."""
        pieces = [self.tags]
        while len(pieces) < MOST_QUOTES and pieces[-1].str.contains('"', literal=True).any():
            pieces[-1:] = pieces[-1].str.splitn('"', 5).struct.unnest()
        return pieces

    def attribute(self, name: str) -> pl.Series:
        """Return each element's value of an XML attribute, or null."""
        found = pl.Series(dtype=pl.String).extend_constant(None, len(self))
        for before, value in zip(self._pieces[::2], self._pieces[1::2], strict=False):
            here = before.str.ends_with(f" {name}=")
            if here.sum() == len(self):
                return unescaped(value)
            found = value.zip_with(here.fill_null(False), found) if here.any() else found
        return unescaped(found)

    def text(self) -> pl.Series:
        """Return what each element holds before its first child, or null if that is blank."""
        text = self.tags.str.splitn(">", 2).struct[1]
        return unescaped(text.set(text.str.strip_chars_start() == "", None))

    def of_parents(self, values: pl.Series, parents: Elements) -> pl.Series:
        """Hand each element the value that belongs to its parent, or null."""
        return values.extend_constant(None, 1)[self.parents_among(parents)]

    def last_before(self, others: Elements) -> np.ndarray:
        """Return the index of the last of the others that starts before each element, or -1."""
        return others.places.searchsorted(self.places) - 1

    def parents_among(self, others: Elements) -> np.ndarray:
        """Return the index of each element's parent among the others, or -1."""
        index = np.full(max(self.parents.max(initial=0), others.places.max(initial=0)) + 2, -1)
        index[others.places] = np.arange(len(others))
        return index[self.parents]


def _simplified(data: bytes) -> pl.Series:
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"the XML is faulty or cut off: {error.msg}.") from None
    text = pl.Series([etree.tostring(root, encoding="unicode")])
    return text.str.replace_all(r"<[\w.-]+:", "<")
