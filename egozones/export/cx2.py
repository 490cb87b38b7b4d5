"""CX2, the format of Cytoscape and NDEx, with a style that shows the groups."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from egozones.analysis.description import beside
from egozones.core.deferred import pl
from egozones.export.graphs import Graph
from egozones.export.markup import TYPES
from egozones.export.text import Rows, columns_of, frame_of, json_member, json_object

HUES = "#89CBF0", "#EEBC4C", "#4CBB9D", "#DBA1C1", "#F4EC7B", "#4C9CC9", "#E28E4C"


def cx2(graph: Graph) -> Iterator[str | Rows]:
    """CX2 keeps `name` for what is shown and `represents` for the identifier, and forbids `id`."""
    nodes, places = graph.nodes, ["x", "y"] * graph.is_placed
    ours = nodes[["label"]].rename(columns={"label": "name"})
    ours = ours.assign(represents=list(map(str, graph.ids)), id=0, alias=0)
    rest = nodes.drop(columns=["label", *places])
    if "name" in rest and rest["name"].equals(nodes["label"]):
        rest = rest.drop(columns="name")
    tables = {
        "nodes": columns_of(beside(ours, dict(rest.items())).drop(columns=["id", "alias"])),
        "edges": columns_of(
            beside(graph.edges[[]].assign(id=0), dict(graph.edges.items())).drop(columns="id")
        ),
    }
    declared = {
        aspect: {name: {"d": TYPES[str(values.dtype)]} for name, values in columns.items()}
        for aspect, columns in tables.items()
    }
    counts = {"attributeDeclarations": 1, "networkAttributes": 1, "nodes": len(nodes)}
    counts |= {"edges": len(graph.source), "visualProperties": 1}
    head = [
        {"CXVersion": "2.0", "hasFragments": False},
        {"metaData": [{"name": name, "elementCount": count} for name, count in counts.items()]},
        {"attributeDeclarations": [{"networkAttributes": {"name": {"d": "string"}}, **declared}]},
        {"networkAttributes": [{"name": "egozones"}]},
    ]
    yield "[" + "".join(json.dumps(block) + ",\n" for block in head)
    own = {
        "nodes": {axis: nodes[axis].to_numpy(float) for axis in places},
        "edges": {"s": graph.source, "t": graph.target},
    }
    for aspect, columns in tables.items():
        fixed = {"id": np.arange(counts[aspect]), **own[aspect]}
        values = (
            json_member(n, pl.col(f"c{at}"), v.dtype) for at, (n, v) in enumerate(columns.items())
        )
        pieces = [piece for name in fixed for piece in (f'"{name}":', pl.col(name), ",")]
        yield f'{{"{aspect}":[\n'
        yield Rows(
            frame_of(columns, **fixed), ["{", *pieces, '"v":', json_object(values), "}"], ","
        )
        yield "]},\n"
    yield json.dumps({"visualProperties": [_style(graph.directed, tables["nodes"])]}) + ",\n"
    yield json.dumps({"status": [{"error": "", "success": True}]}) + "]\n"


def _style(directed: bool, nodes: dict[str, pl.Series]) -> dict[str, Any]:
    node = {"NODE_SHAPE": "ellipse", "NODE_WIDTH": 30, "NODE_HEIGHT": 30, "NODE_BORDER_WIDTH": 0}
    node |= {"NODE_BACKGROUND_COLOR": "#D0D0D0", "NODE_LABEL_FONT_SIZE": 10}
    edge = {"EDGE_LINE_COLOR": "#B5B5B5", "EDGE_WIDTH": 1}
    edge |= {"EDGE_TARGET_ARROW_SHAPE": "triangle" if directed else "none"}
    mappings: dict[str, Any] = {
        "NODE_LABEL": {"type": "PASSTHROUGH", "definition": {"attribute": "name", "type": "string"}}
    }
    if "group" in nodes and nodes["group"].dtype == pl.Int64:
        groups = nodes["group"].drop_nulls().unique().sort()
        hues = [{"v": group, "vp": hue} for group, hue in zip(groups, cycle(HUES))]
        definition = {"attribute": "group", "type": "long", "map": hues}
        mappings["NODE_BACKGROUND_COLOR"] = {"type": "DISCRETE", "definition": definition}
    network = {"NETWORK_BACKGROUND_COLOR": "#FFFFFF"}
    default = {"network": network, "node": node, "edge": edge}
    return {"default": default, "nodeMapping": mappings, "edgeMapping": {}}
