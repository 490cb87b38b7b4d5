"""A cover with all that is known about it, and how each of its files is written."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

import egozones as ez
from egozones.analysis.summary import network_summary
from egozones.core.cover import Cover, Rows, cover_of
from egozones.core.deferred import pd
from egozones.core.network import Network
from egozones.io.cover_tables import write_cover_table
from egozones.io.writing import write_json, write_table
from egozones.study.outputs.files import OutputOptions

if TYPE_CHECKING:
    from egozones.analysis.description import Description

BETWEEN_MEMBERS = "; "


def knowledge(net: Network, options: OutputOptions, **reading: Any) -> Description:
    """Read and check the options' files, before there are any groups to describe."""
    keywords = options.for_description() | {"colour": None}  # it may be a column of the groups
    return ez.Description(cover_of(net, []), **keywords, **reading)


@dataclass
class Subject:
    """`known` is the network's `knowledge`, if it is read already, and `support` the groups'.

    `figures` go into the summary, after the cover's own.
    """

    cover: Cover
    options: OutputOptions
    known: Description | None = None
    support: pd.DataFrame | None = None
    figures: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def summary(self) -> dict[str, Any]:
        return network_summary(self.cover.network) | self.cover.summary() | self.figures

    @cached_property
    def about(self) -> Description:
        known = self.known or knowledge(self.cover.network, self.options)
        return known.of(self.cover, self.support)

    def write_summary(self, path: Path) -> None:
        write_json(self.summary, path)

    def write_map(self, *paths: Path) -> None:
        ez.plot.write_map(self.about, *paths, colour=self.options.colour)

    def write_table(self, rows: Rows, path: Path) -> None:
        """The cover's own table is written from its arrays, unless there is more to say."""
        table = None if self.options.names is False else self._described(rows)
        if table is None:
            write_cover_table(self.cover, rows, path)
        else:
            write_table(table, path)

    def write_export(self, groups: str, kind: str, *paths: Path) -> None:
        write = ez.export.export_writers(self.about, groups, [kind])
        for path in paths:
            write[path.name](path)

    def write_terms(self, telling: Path, enriched: Path, predicted: Path) -> None:
        terms, fdr = self.about.annotations, self.options.fdr
        assert terms is not None
        write_table(self.about.terms(), telling)
        write_table(ez.enriched_terms(self.cover, terms, fdr), enriched)
        write_table(ez.predict_functions(self.cover, terms, fdr), predicted)

    def _described(self, rows: Rows) -> pd.DataFrame | None:
        about, known = self.about, self.about.known
        if rows == "groups":  # a zone's ego names it, so the columns of zones stay in front
            own = self.cover.table_columns(rows) if self.cover.noun == "zone" else ()
            return _in_front(self._groups(), *own)
        if rows == "levels":
            return _in_front(pd.concat(map(self._groups, range(len(about.levels)))), "level")
        if rows == "nodes" and (known.columns or known.hits is not None):
            table = about.node_table().drop(columns=[] if known.relabelled else "label")
            return _in_front(table, *self.cover.table_columns(rows))
        return None

    def _groups(self, level: int | None = None) -> pd.DataFrame:
        about = self.about
        table, own = about.group_table(level), about.level(level)
        lists = {"members": self._own_labels}
        lists |= {"member_labels": about.labels} if about.known.relabelled else {}
        for name, labels in lists.items():
            table[name] = list(map(BETWEEN_MEMBERS.join, own.lists(labels)))
        return table

    @cached_property
    def _own_labels(self) -> np.ndarray:
        return np.array(list(map(str, self.cover.network.printable_labels.tolist())), object)


def _in_front(table: pd.DataFrame, *columns: str) -> pd.DataFrame:
    return table[list(dict.fromkeys([*columns, *table]))]
