"""VOSviewer's JSON. An item has one cluster, so its description lists all its groups."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from egozones.core.deferred import pl
from egozones.export.graphs import Graph
from egozones.export.text import (
    Rows,
    columns_of,
    escape,
    escaped,
    frame_of,
    joined,
    json_member,
    json_object,
)

MOST_CLUSTERS = 1000  # that VOSviewer takes
SIZES = "papers", "citations", "degree"  # the columns that may size an item; the first one does


def vosviewer(graph: Graph) -> Iterator[str | Rows]:
    """Numbers become scores, which colour the items. All other columns go into descriptions."""
    nodes, edges = columns_of(graph.nodes), columns_of(graph.edges)
    own: dict[str, Any] = {
        "id": np.arange(1, len(graph.ids) + 1),
        "label": nodes.pop("label").cast(pl.String),
    }
    if graph.is_placed:
        own |= {"x": nodes.pop("x"), "y": 0 - nodes.pop("y")}
    clusters = []
    if "group_name" in nodes and "group" in nodes:
        groups, names = nodes.pop("group"), nodes.pop("group_name")
        largest = graph.nodes["group"].value_counts().index[:MOST_CLUSTERS]
        numbers = {int(group): at for at, group in enumerate(sorted(largest), 1)}
        own["cluster"] = groups.replace_strict(numbers, default=None, return_dtype=pl.Int64)
        named = dict(zip(own["cluster"], names, strict=True))
        clusters = [{"cluster": number, "label": named[number]} for number in numbers.values()]
    places = {name: pl.col(f"c{at}") for at, name in enumerate(nodes)}
    scores = [name for name, values in nodes.items() if values.dtype.is_numeric()]
    sizes = [
        name for name in SIZES if name in scores and (nodes[name] >= 0).all(ignore_nulls=False)
    ]
    members = [json_member(name, pl.col(name)) for name in own]
    for key, chosen in {"weights": sizes, "scores": scores}.items():
        values = json_object(json_member(name, places[name], nodes[name].dtype) for name in chosen)
        members.append(joined(f'"{key}":', values))
    members += _description({name: at for name, at in places.items() if name not in scores})
    yield '{"network":{"items":[\n'
    yield Rows(frame_of(nodes, **own), [json_object(members)], ",")

    ends = {"source_id": graph.source + 1, "target_id": graph.target + 1}
    ends["strength"] = edges.pop("weight", np.ones(len(graph.source), int))
    members = [json_member(name, pl.col(name)) for name in ends]
    members += _description({name: pl.col(f"c{at}") for at, name in enumerate(edges)})
    yield '],"links":[\n'
    yield Rows(frame_of(edges, **ends), [json_object(members)], ",")
    yield '],"clusters":' + json.dumps(clusters) + "}}\n"


def _description(columns: dict[str, pl.Expr]) -> list[pl.Expr]:
    """A description is HTML."""
    lines = [
        joined(f"{escape(name)}: ", escaped(values.cast(pl.String).replace("", None)))
        for name, values in columns.items()
    ]
    text = joined(*lines, skipping=True, between="<br>").replace("", None)
    return [json_member("description", text)] if columns else []
