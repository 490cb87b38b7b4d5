"""Everything that is known about a network's nodes, read once for all the levels."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from functools import cached_property
from os import PathLike
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.analysis.description.names import brief
from egozones.analysis.description.terms import Terms, terms_of
from egozones.analysis.enrichment import is_one_list, list_advice
from egozones.core.cover import Cover, cover_of
from egozones.core.deferred import pd
from egozones.core.network import Network
from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.io.descriptions.hits import plain_list, read_hits
from egozones.io.descriptions.node_table import matches, read_node_table, typed
from egozones.io.descriptions.ontology import IDENTIFIER, read_ontology
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.groups.lines import MISSING
from egozones.io.groups.reading import read_groups
from egozones.io.groups.table import by_cells
from egozones.io.tables.column import Column
from egozones.io.tables.table import plain

log = logging.getLogger("egozones")
LABELS = "label", "displayname", "preferredname", "symbol", "genesymbol", "genename", "name"


class Knowledge:
    """The nodes' `columns` and shown `labels`, and the `truth`, `terms` and `hits`, or None.

    `network` has the nodes' other names from the annotations and the node table as its aliases.
    """

    def __init__(self, net: Network, options: DescribeOptions, reading: Mapping[str, Any]) -> None:
        self.network, self._reading = net, reading
        self.notes: list[str] = []
        self.columns = {name: typed(values, repr(name)) for name, values in net.attributes.items()}
        numeric = {name for name, values in self.columns.items() if values.dtype != object}
        # Whole numbers may be the codes of categories, but not a map's counts of papers.
        self._figures = numeric if net.papers is not None else set()
        self._label = options.label
        self._add_symbols(options.annotations)
        if options.nodes is not None:
            self._add_table(options)
        if self._label is not None and self._label not in self.columns:
            hint = nearest(self._label, self.columns)
            raise InputError(
                f"{option('label', self._label)}: the nodes have no such column.{hint}"
            )
        self.truth = None if options.truth is None else self._groups(options.truth)
        self.terms = None if options.annotations is None else self._terms(options)
        self.hits = None
        if options.hits is not None:
            self.hits, note = read_hits(options.hits, self.network)
            self._note("hits", note)

    @property
    def relabelled(self) -> bool:
        return self._label is not None

    @cached_property
    def labels(self) -> np.ndarray:
        """The text that is shown for each node."""
        own = np.fromiter(map(str, self.network.held_labels), object, self.network.n_nodes)
        if self._label is None:
            return own
        shown = _given(self.columns[self._label])
        return np.where(shown.isna(), own, shown.astype(str).to_numpy(object))

    @cached_property
    def brief_labels(self) -> np.ndarray:
        return np.fromiter(map(brief, self.labels), object, len(self.labels))

    @cached_property
    def categories(self) -> dict[str, Cover]:
        """The nodes of each value, for the columns of text or whole numbers whose values recur."""
        covers = {}
        for name, values in self.columns.items():
            if values.dtype.kind != "f" and name not in self._figures and not _identifies(values):
                cells = values.dropna().astype(str).str.split(r"\s*;\s*", regex=True).explode()
                groups = sorted(by_cells(cells.tolist(), [(node,) for node in cells.index]))
                owners = np.repeat(np.arange(len(groups)), [len(nodes) for _, nodes in groups])
                nodes = np.array([node for _, nodes in groups for node in nodes], np.int64)
                covers[name] = Cover.from_pairs(self.network, owners, nodes, len(groups))
                covers[name].names = [value for value, _ in groups]
        return covers

    def _note(self, subject: str, note: str) -> None:
        log.info("%s: %s", subject, note)
        self.notes.append(f"{subject}: {note}")

    def _groups(self, source: Any) -> Cover:
        if isinstance(source, (str, PathLike)) or (self._reading and hasattr(source, "columns")):
            return read_groups(source, self.network, **self._reading)
        return cover_of(self.network, source)

    def _terms(self, options: DescribeOptions) -> Terms:
        try:
            annotations = self._groups(options.annotations)
        except InputError:
            names = plain_list(options.annotations, self.network) or []
            found = len(matches(Column.of(names), self.network)[0])
            if names and 2 * found >= min(len(names), 3):  # it is a list of the network's nodes
                raise InputError(list_advice()) from None
            raise
        if is_one_list(annotations):
            raise InputError(list_advice())
        ontology = None if options.ontology is None else read_ontology(options.ontology)
        terms, note = terms_of(annotations, ontology)
        if ontology is None and all(map(IDENTIFIER.fullmatch, terms.ids)):
            note += f"; {option('ontology')} would give them names"
        self._note("annotations", note)
        return terms

    def _add_symbols(self, annotations: Any) -> None:
        """A GAF file gives the gene symbols of a network that has other identifiers."""
        if not isinstance(annotations, (str, PathLike)):
            return
        was_disabled, log.disabled = log.disabled, True  # or the file would be reported twice
        try:
            genes = read_groups(annotations, self.network, "pairs", group_column="DB_Object_Symbol")
        except InputError:
            return
        finally:
            log.disabled = was_disabled
        symbols = np.full(self.network.n_nodes, None)
        symbols[genes.indices] = np.array(genes.names, object)[genes.owners]
        self.columns.setdefault("symbol", pd.Series(symbols, dtype=object))
        self._add_aliases([pd.Series(symbols)])

    def _add_table(self, options: DescribeOptions) -> None:
        columns, note = read_node_table(
            options.nodes, self.network, options.nodes_key, options.nodes_sheet
        )
        self.columns |= columns
        self._figures -= set(columns)
        names = {n: v for n, v in columns.items() if v.dtype == object and _identifies(_given(v))}
        if self._label is None:
            marked = (name for mark in LABELS for name in names if plain(name) == mark)
            self._label = next(marked, None)
        if self._label is not None:
            note += f"; labels from {self._label!r}"
        self._add_aliases(list(names.values()))
        self._note("nodes", note)

    def _add_aliases(self, columns: list[pd.Series]) -> None:
        net = self.network
        known = [()] * net.n_nodes if net.aliases is None else net.aliases
        rows = zip(known, *(column.tolist() for column in columns), strict=True)
        aliases = ((*old, *(name for name in new if isinstance(name, str))) for old, *new in rows)
        self.network = net.changed(aliases=np.fromiter(aliases, object, net.n_nodes))


def _given(values: pd.Series) -> pd.Series:
    """Blank out the marks of a missing value, such as R's NA."""
    return values.mask(values.astype(str).str.lower().isin(MISSING))


def _identifies(values: pd.Series) -> bool:
    """Whether most nodes have a value of their own."""
    return bool(values.nunique() > 0.75 * values.count() or not values.count())
