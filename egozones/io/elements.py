"""An XML document as columns, so that no step visits its elements one at a time."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np

from egozones.core.deferred import Deferred, pl
from egozones.errors import InputError
from egozones.io.attributes import unescaped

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
    """Each element's tag with the text after it, its place in the document, and its parent's."""

    frame: pl.DataFrame

    @classmethod
    def parse(cls, data: bytes) -> Elements:
        """Return all elements, without namespaces. No entity makes it read another file."""
        with suppress(pl.exceptions.ComputeError):  # not UTF-8
            text = pl.Series([data]).cast(pl.String)
            if text.str.contains(SIMPLE).item() and (elements := cls._from_simple(text)):
                return elements
        return cls._from_simple(_simplified(data))

    @classmethod
    def _from_simple(cls, text: pl.Series) -> Elements:
        """Return no elements if the tags do not pair up."""
        tags = text.str.split("<").explode().alias("tag")[1:]
        closes = tags.str.starts_with("/").to_numpy()
        starts = ~closes & ~(tags.str.starts_with("?") | tags.str.starts_with("!")).to_numpy()
        opens = starts.copy()
        tags = tags.filter(starts)
        opens[starts] = ~tags.str.contains("/>", literal=True).to_numpy()
        level = np.cumsum(opens.view(np.int8) - closes, dtype=np.int32)
        depth = (level - opens)[starts]
        if level[-1] or level.min() < 0 or level.max() > DEEPEST or (depth == 0).sum() != 1:
            return cls(pl.DataFrame())
        place, parent = np.arange(len(depth)), np.full(len(depth), -1)
        for above in range(depth.max()):
            parents, children = place[depth == above], place[depth == above + 1]
            parent[children] = parents[parents.searchsorted(children) - 1]
        return cls(pl.DataFrame({"tag": tags, "place": place, "parent": parent}))

    def __len__(self) -> int:
        return len(self.frame)

    def named(self, name: str) -> Elements:
        alike = self.where(self.frame["tag"].str.starts_with(name))
        tag = alike.frame["tag"].str
        ends = [tag.starts_with(name + end) for end in " />"]
        return alike.where(ends[0] | ends[1] | ends[2])

    def where(self, mask: pl.Series) -> Elements:
        return Elements(self.frame.filter(mask))

    @cached_property
    def _pieces(self) -> list[pl.Series]:
        """The tags cut at their quotes: an attribute's name, its value, the next name, ..."""
        tags = self.frame["tag"].str
        cuts = cast(int, tags.count_matches('"', literal=True).max()) or 2
        return tags.splitn('"', min(cuts, MOST_QUOTES) + 1).struct.unnest().get_columns()

    def attribute(self, name: str) -> pl.Series:
        """Return each element's value of an XML attribute, or null."""
        found = pl.Series(dtype=pl.String).extend_constant(None, len(self))
        for before, value in zip(self._pieces[::2], self._pieces[1::2], strict=False):
            if (here := before.str.ends_with(f" {name}=").fill_null(False)).any():
                found = value.zip_with(here, found)
        return unescaped(found)

    def text(self) -> pl.Series:
        """Return what each element holds before its first child, or null."""
        tag, text = self.frame["tag"].str.splitn(">", 2).struct.unnest()
        return unescaped(text.set(tag.str.ends_with("/") | (text.str.strip_chars() == ""), None))

    def of_parents(self, values: pl.Series, parents: Elements) -> pl.Series:
        """Hand each element the value that belongs to its parent, or null."""
        return values.extend_constant(None, 1)[self.parents_among(parents)]

    def last_before(self, others: Elements) -> np.ndarray:
        """Return the index of the last of the others that starts before each element, or -1."""
        return others.frame["place"].to_numpy().searchsorted(self.frame["place"].to_numpy()) - 1

    def parents_among(self, others: Elements) -> np.ndarray:
        """Return the index of each element's parent among the others, or -1."""
        parents, places = self.frame["parent"].to_numpy(), others.frame["place"].to_numpy()
        index = np.full(max(parents.max(initial=0), places.max(initial=0)) + 2, -1)
        index[places] = np.arange(len(places))
        return index[parents]


def _simplified(data: bytes) -> pl.Series:
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"the XML is faulty or cut off: {error.msg}.") from None
    text = pl.Series([etree.tostring(root, encoding="unicode")])
    return text.str.replace_all(r"<[\w.-]+:", "<")
