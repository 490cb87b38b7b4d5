"""Ontologies in the OBO format, such as the Gene Ontology."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any

from egozones.core.deferred import Deferred, nx
from egozones.errors import InputError
from egozones.io.files import unpack
from egozones.io.networks import named

obonet = Deferred("obonet")

UPWARD = "is_a", "part_of"  # the relations along which an annotation stays true
IDENTIFIER = re.compile(r"[A-Za-z]+:\d+")
ESCAPE = re.compile(r"\\(?=[^\w\s])")  # OBO may put a backslash before punctuation
# Definitions, synonyms and references are most of a file, and of the time to parse it.
UNUSED = re.compile(
    r"\n(?!(?:id|name|namespace|alt_id|is_a|is_obsolete|replaced_by|ontology):"
    r"|relationship: *part_of )[\w-]+:.*"
)


@dataclass(frozen=True, eq=False)
class Ontology:
    """Terms and their relations, in the graph that obonet reads."""

    graph: nx.MultiDiGraph

    def name(self, term: str) -> str:
        return ESCAPE.sub("", str(self._about(term).get("name", term)))

    def namespace(self, term: str) -> str:
        return str(self._about(term).get("namespace", ""))

    def find(self, text: str) -> str | None:
        """Return the term that a text gives by its id, a former id or its name."""
        return next(filter(None, map(self._terms.get, [text, *IDENTIFIER.findall(text)])), None)

    def above(self, terms: Iterable[str]) -> dict[str, set[str]]:
        """Return for each term itself and all the terms that it is, or is part of."""
        upward = self._upward
        return {t: {t, *(nx.descendants(upward, t) if t in upward else ())} for t in set(terms)}

    @cached_property
    def _upward(self) -> nx.DiGraph:
        return nx.DiGraph(edge[:2] for edge in self.graph.edges(keys=True) if edge[2] in UPWARD)

    def _about(self, term: str) -> dict[str, Any]:
        return dict(self.graph.nodes.get(term, {}))

    @cached_property
    def _terms(self) -> dict[str, str]:
        by_name: dict[str, str] = {}
        by_id: dict[str, str] = {}
        for term, about in self.graph.nodes(data=True):
            successors = about.get("replaced_by", ())
            current = successors[0] if len(successors) == 1 else term
            by_id |= dict.fromkeys([term, *about.get("alt_id", ())], current)
            if about.get("is_obsolete") != "true":
                by_name[self.name(term)] = term
        return by_name | by_id


def read_ontology(source: Any) -> Ontology:
    """Read an OBO file, compressed or not, or take a graph that obonet has read."""
    if hasattr(source, "is_multigraph"):
        return Ontology(source)
    if not isinstance(source, (str, PathLike)):
        raise InputError("An ontology is the path of an OBO file, or a graph that obonet has read.")
    with named(source):
        text = unpack(source).take_text()
        if "[Term]" not in text:
            raise InputError("this has no [Term]. Use the ontology's OBO file, not OWL or JSON.")
        text = UNUSED.sub("", "ontology: given\n" + text).replace("\n[", "\n\n[")
        try:
            return Ontology(obonet.read_obo(io.StringIO(text), ignore_obsolete=False))
        except (ValueError, KeyError) as error:
            reason = "a term has no id" if isinstance(error, KeyError) else str(error).strip()
            raise InputError(f"this is not a whole OBO file: {reason}") from None
