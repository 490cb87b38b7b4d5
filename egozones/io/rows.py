"""What every reader returns: nodes and edge rows as the input has them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from egozones.core.labels import Numerals
from egozones.core.wording import counted, listed
from egozones.io.options import ReadOptions
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import Where


@dataclass
class Records:
    """What a bibliography says of its papers, by their numbers."""

    count: int
    facts: dict[str, np.ndarray]  # year and citations
    cite: bool  # the items are references, so each paper is a citation
    keywords: tuple[np.ndarray, ...] = ()  # indptr, indices and words


@dataclass
class Rows:
    """Row i links `labels[source[i]]` to `labels[target[i]]`, and stands at `where(i)`.

    Loops, repeats and unusable weights are all still here. `directed` is None if the input does
    not say, and `is_arc` is there if only some rows are directed. In a two-mode table, `source`
    numbers the papers. Each of the `attributes` has a value for every label, as `aliases` has a
    tuple of other names. Each of the `edge_attributes` has a value for every row.
    """

    labels: Sequence[Any]
    source: np.ndarray
    target: np.ndarray
    weights: np.ndarray | None = None
    directed: bool | None = None
    where: Where = lambda row: f"edge {row + 1}"
    notes: list[str] = field(default_factory=list)
    attributes: dict[str, Column] = field(default_factory=dict)
    aliases: Sequence[tuple[str, ...]] | None = None
    edge_attributes: dict[str, Column] = field(default_factory=dict)
    parallel: bool = False  # repeated rows are a multigraph's edges, which add up
    is_arc: np.ndarray | None = None
    lines: np.ndarray | None = None
    records: Records | None = None

    @classmethod
    def from_names(cls, source: Any, target: Any, *others: Any) -> "Rows":
        """Number the nodes that two columns name. `others` name further nodes."""
        labels, codes = Column.of(source).coded(*map(Column.of, (target, *others)))
        return cls(labels, codes[0], codes[1])

    def are_arcs(self, options: ReadOptions) -> bool:
        """Whether the rows are directed: as the input says, or else as the options do."""
        return options.directed is not None if self.directed is None else self.directed

    def with_arcs(self, is_arc: np.ndarray) -> "Rows":
        """Mark the rows that are arcs."""
        self.directed = bool(is_arc.any())
        self.is_arc = is_arc if self.directed and not is_arc.all() else None
        return self

    def take(self, rows: np.ndarray) -> "Rows":
        """Return the rows at these positions, with all the nodes."""
        arrays = {
            name: getattr(self, name) for name in ("source", "target", "weights", "is_arc", "lines")
        }
        taken = {name: values[rows] for name, values in arrays.items() if values is not None}
        taken["edge_attributes"] = {name: c[rows] for name, c in self.edge_attributes.items()}
        return replace(self, **taken, where=lambda row: self.where(rows[row]))

    def only_nodes(self, kept: np.ndarray) -> "Rows":
        """Return the rows with only these nodes, which must ascend if there are rows."""
        held = self.labels
        labels = held[kept] if isinstance(held, Numerals) else [held[at] for at in kept.tolist()]
        return replace(
            self,
            labels=labels,
            source=kept.searchsorted(self.source),
            target=kept.searchsorted(self.target),
            attributes={name: column[kept] for name, column in self.attributes.items()},
            aliases=self.aliases and [self.aliases[at] for at in kept],
        )


def distinct_labels(ids: Sequence[Any], labels: Sequence[Any]) -> tuple[list[Any], list[str]]:
    """Return each node's label, or its id if it has none, with the id appended where they clash."""
    names = [key if label is None else label for key, label in zip(ids, labels, strict=True)]
    notes = []
    while len(set(names)) < len(names):
        shared = {name: None for name, count in Counter(names).items() if count > 1}
        if len({*zip(names, ids, strict=True)}) < len(names):
            ids = range(1, len(names) + 1)
        names = [f"{n} ({key})" if n in shared else n for n, key in zip(names, ids, strict=True)]
        notes.append(
            f"appended ids to {counted(len(shared), 'shared label')} ({listed(shared, 2)})"
        )
    return names, notes[:1]
