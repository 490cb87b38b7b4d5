"""GML. The text is cut into tokens, and the rest is done on whole columns at once."""

from __future__ import annotations

import re

import numpy as np

from egozones import limits
from egozones.core.deferred import pl
from egozones.errors import InputError
from egozones.io.graphs.attributes import add_weights, declared_rows, gathered, unescaped
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows
from egozones.io.tables.column import Column

TOKEN = r'"[^"]*"|#[^\n]*|[\[\]"]|[^ \t\n\[\]"]+'
GRAPH, RECORD = 1, 2  # depths of the graph's own keys, and of a node's or an edge's


def read_gml(text: str, options: ReadOptions) -> Rows:
    limits.MARKUP_BYTES.check(len(text))
    pairs = _pairs(text)
    key, opens = pl.col("key"), pl.col("value") == "["
    if (graphs := len(pairs.filter((pl.col("depth") == 0) & (key == "graph") & opens))) != 1:
        raise InputError(f"a GML file must hold one graph, and this holds {graphs}.")
    top = pairs.filter(pl.col("depth") == GRAPH)
    nodes, edges = (_records(pairs, kind) for kind in ("node", "edge"))
    ids, labels = nodes.pop("id"), nodes.pop("label")
    if labels.null_count() == len(labels) and "name" in nodes:
        labels = nodes.pop("name")
    rows = declared_rows(ids, labels, edges.pop("source"), edges.pop("target"))
    rows.directed = "1" in top.filter(key == "directed")["value"]
    if "directed" in edges:  # as Gephi marks the arcs among edges
        rows.with_arcs((edges.pop("directed") == "1").fill_null(rows.directed).to_numpy())
    rows.attributes = {name: Column.of(values) for name, values in nodes.items()}
    add_weights(rows, edges, options)
    return rows


def _pairs(text: str) -> pl.DataFrame:
    """Return every key with its value and depth. The value of a list is its opening bracket."""
    if re.search(r'\\"[^\s\]]', text):  # GML has no such escape, but some programs write it
        text = text.replace('\\"', "&quot;")
    tokens = pl.Series([text]).str.extract_all(TOKEN).explode().drop_nulls()
    tokens = tokens.filter(~tokens.str.starts_with("#"))
    closes = (tokens == "]").to_numpy()
    steps = (tokens == "[").to_numpy().astype(np.int8) - closes
    depth = steps.cumsum(dtype=np.int32)
    if not len(depth) or depth[-1] or depth.min() < 0 or '"' in tokens:
        raise InputError("the GML's brackets or quotes do not pair up; the file may be cut off.")
    items = np.flatnonzero(~closes)
    keys, values = items[::2], items[1::2]
    if len(keys) != len(values) or (values != keys + 1).any() or steps[keys].any():
        raise InputError("a key in the GML has no value, or a value with spaces has no quotes.")
    return pl.DataFrame({"key": tokens[keys], "value": tokens[values], "depth": depth[keys]})


def _records(pairs: pl.DataFrame, kind: str) -> dict[str, pl.Series]:
    """Return a column for each key of the nodes, or of the edges."""
    key, value, depth = pl.col("key"), pl.col("value"), pl.col("depth")
    head = (depth <= GRAPH) & (value == "[")
    wanted = head & (depth == GRAPH) & (key == kind)
    count = pairs.select(wanted.sum()).item()
    inside = pl.when(head).then(wanted).forward_fill() & (depth == RECORD) & (value != "[")
    fields = pairs.lazy().with_columns(record=wanted.cum_sum() - 1).filter(inside).collect()
    empty = pl.Series(dtype=pl.String).extend_constant(None, count)
    columns = dict.fromkeys(("id", "label") if kind == "node" else ("source", "target"), empty)
    for (name,), given in fields.partition_by("key", as_dict=True).items():
        group = given.with_columns(value.str.strip_chars('"'))
        if not np.diff(group["record"].to_numpy()).all():  # a list, as NetworkX writes one
            items = value.filter(value != "_networkx_list_start")
            group = group.group_by("record").agg(items.unique(maintain_order=True).str.join("|"))
        values = unescaped(group["value"])
        columns[str(name)] = gathered(values, group["record"].to_numpy(), count)
    return columns
