"""What graph files share: nodes declared by id, attributes as text, and the weights among them."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping, Sized

import numpy as np

from egozones.advice import option
from egozones.core.deferred import pl
from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.names import named_weight
from egozones.io.rows import Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import parse_weights
from egozones.io.tables.table import find_column

ENTITY = re.compile(r"&#?\w+;")


def declared_rows(ids: pl.Series, labels: pl.Series, *ends: pl.Series) -> Rows:
    """Link declared nodes by their ids. Nodes that share a label get their ids appended."""
    if ids.has_nulls():
        raise InputError(f"node {ids.is_null().arg_true()[0] + 1} has no id.")
    if ids.n_unique() < len(ids):
        raise InputError(f"two nodes have the id {ids.filter(ids.is_duplicated())[0]}.")
    named = pl.concat(ends)
    places = named.cast(pl.Enum(ids), strict=False).to_physical()
    for at in places.is_null().arg_true()[:1] if places.has_nulls() else ():
        edge = at % len(ends[0]) + 1
        raise InputError(f"edge {edge} names a node that is not declared: {named[at]}.")
    keys = ids.to_list()
    names, notes = distinct_labels(
        keys, keys if labels is ids else labels.replace("", None).to_list()
    )
    source, target = np.split(places.to_numpy().astype(np.int32), 2)
    return Rows(names, source, target, notes=notes)


def gathered(values: pl.Series, places: np.ndarray, length: int) -> pl.Series:
    """Return a column with the values at their places, and null elsewhere."""
    origins = np.full(length, len(values))
    origins[places] = np.arange(len(values))
    return values.extend_constant(None, 1)[origins]


def unescaped(values: pl.Series) -> pl.Series:
    """Replace entities, such as &amp; and &#233;, by their characters."""
    if (
        values.null_count() == len(values)
        or not (has := values.str.contains("&", literal=True)).any()
    ):
        return values
    escaped = values.filter(has).unique()
    texts = [ENTITY.sub(lambda found: html.unescape(found[0]), text) for text in escaped]
    return values.replace(escaped, texts)


def weight_name(names: list[str], options: ReadOptions) -> str | None:
    """Return the edge attribute that the options name, or that is named like a weight."""
    if not options.reads_weights:
        return None
    if options.weight == AUTO:
        chosen = named_weight(names)
    else:
        chosen = find_column(str(options.weight), names, 0, "weight")
    return None if chosen is None else names[chosen]


def add_weights(rows: Rows, attributes: Mapping[str, Sized], options: ReadOptions) -> None:
    """Take the weights from one of the edges' attributes, and keep the others."""
    name = weight_name(list(attributes), options) if len(rows.source) else None
    rows.edge_attributes = {key: Column.of(attributes[key]) for key in attributes if key != name}
    if name is not None:
        rows.weights = parse_weights(attributes[name], rows.where, options.decimal)
        rows.notes.insert(0, f"weights from {name!r}")
    elif attributes and options.reads_weights:
        ignored = listed(map(repr, attributes), 3)
        rows.notes.append(f"ignored {ignored} ({option('weight')} takes weights from one)")
