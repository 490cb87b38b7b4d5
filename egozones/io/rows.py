"""What every reader returns: nodes and edge rows as the input has them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import polars as pl

from egozones.core.network import offsets
from egozones.core.wording import counted, listed
from egozones.errors import InputError

Where = Callable[[int], str]


@dataclass
class Rows:
    """Row i links `labels[source[i]]` to `labels[target[i]]`, and stands at `where(i)`.

    Loops, repeats and unusable weights are all still here. `directed` is None if the input does
    not say. Labels in a Series are text, even if it holds them as integers.
    Each of the `attributes` has a value for every label.
    """

    labels: pl.Series | Sequence[Hashable]
    source: np.ndarray
    target: np.ndarray
    weights: np.ndarray | None = None
    directed: bool | None = None
    where: Where = lambda row: f"edge {row + 1}"
    notes: list[str] = field(default_factory=list)
    attributes: dict[str, Sequence[Any]] = field(default_factory=dict)

    @classmethod
    def from_names(cls, source: pl.Series, target: pl.Series, *others: pl.Series) -> "Rows":
        """Number the nodes that two columns of text name. `others` name further nodes."""
        columns = [column.alias("name") for column in (source, target, *others)]
        if (numbers := _small_numbers(columns)) is not None:
            present = np.zeros(max(column.max(initial=0) for column in numbers) + 1, bool)
            for column in numbers:
                present[column] = True
            place = offsets(present, np.uint32)
            return cls(pl.Series(np.flatnonzero(present)), place[numbers[0]], place[numbers[1]])
        labels = pl.concat(columns).to_frame().lazy().unique().collect().to_series()
        return cls(labels, *positions(labels, source, target))

    @classmethod
    def from_ids(
        cls, ids: pl.Series, labels: pl.Series, source: pl.Series, target: pl.Series, where: Where
    ) -> "Rows":
        """Link declared nodes by their ids. Nodes that share a label get their ids appended."""
        if ids.has_nulls():
            raise InputError(f"node {first(ids.is_null()) + 1} has no id.")
        if ids.n_unique() < len(ids):
            raise InputError(f"two nodes have the id {ids[first(ids.is_duplicated())]}.")
        for named in (source, target):
            if (unknown := ~named.is_in(ids.implode()).fill_null(False)).any():
                row = first(unknown)
                raise InputError(f"{where(row)} names a node that is not declared: {named[row]}.")
        ends = positions(ids, source, target)
        names, notes = distinct_labels(ids.cast(pl.String), labels)
        return cls(names, ends[0], ends[1], where=where, notes=notes)

    def with_arcs(self, is_arc: np.ndarray) -> "Rows":
        """Mark the rows that are arcs. Among arcs, an undirected edge is an arc each way."""
        self.directed = bool(is_arc.any())
        if self.directed and not is_arc.all():
            both, where = np.flatnonzero(~is_arc), self.where
            origin = np.append(np.arange(len(is_arc)), both)
            self.source, self.target = (
                np.append(self.source, self.target[both]),
                np.append(self.target, self.source[both]),
            )
            self.weights = None if self.weights is None else self.weights[origin]
            self.where = lambda row: where(origin[row])
        return self


def _small_numbers(columns: list[pl.Series]) -> list[np.ndarray] | None:
    """Return labels as integers if that loses nothing, and they are small enough to index by."""
    if not columns[0].head(20).str.contains(r"^\d+$").all():
        return None
    name, bound = pl.col("name"), 10 * len(columns[0]) + 10**6
    number = name.cast(pl.Int32, strict=False)
    plain = (name >= "1") | (name == "0")  # no sign and no leading zero
    query = pl.when(plain & (number < bound)).then(number)
    frames = pl.collect_all([column.to_frame().lazy().select(query) for column in columns])
    numbers = [frame.to_series() for frame in frames]
    return None if any(n.has_nulls() for n in numbers) else [n.to_numpy() for n in numbers]


def first(mask: pl.Series) -> int:
    """Return the index of the first true value."""
    return int(mask.arg_true()[0])


def gathered(values: pl.Series, places: np.ndarray, length: int) -> pl.Series:
    """Return a column with the values at their places, and null elsewhere."""
    origins = np.full(length, len(values))
    origins[places] = np.arange(len(values))
    return values.extend_constant(None, 1)[origins]


def positions(
    known: pl.Series, source: pl.Series, target: pl.Series
) -> tuple[np.ndarray, np.ndarray]:
    """Return the places of the sources and of the targets among the known, distinct values."""
    places = known.alias("key").to_frame().lazy().with_row_index("place")
    wanted = pl.concat([source.alias("key"), target.alias("key")]).to_frame().lazy()
    joined = wanted.join(places, "key", "left", maintain_order="left")
    found = joined.select("place").collect().to_series().to_numpy()
    return found[: len(source)], found[len(source) :]


def distinct_labels(ids: pl.Series, labels: pl.Series) -> tuple[pl.Series, list[str]]:
    """Return each node's label, or its id if it has none, with the id appended where they clash."""
    names = labels.cast(pl.String).replace("", None).fill_null(ids)
    shared = names.filter(names.is_duplicated()).unique(maintain_order=True)
    while (clash := names.is_duplicated()).any():
        names = (names + " (" + ids + ")").zip_with(clash, names)
    note = f"appended ids to {counted(len(shared), 'shared label')} ({listed(shared, 2)})"
    return names, [note] if len(shared) else []
