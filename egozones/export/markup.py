"""GraphML and GEXF."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from egozones.core.deferred import pl
from egozones.export.graphs import Graph
from egozones.export.text import Rows, columns_of, escape, escaped, frame_of, joined, texts

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
TYPES = {"Boolean": "boolean", "Int64": "long", "Float64": "double", "String": "string"}


def graphml(graph: Graph) -> Iterator[str | Rows]:
    """Older versions of Gephi take the key d3 for the label, so keys are named if they can be."""
    tables = {"node": columns_of(graph.nodes), "edge": columns_of(graph.edges)}
    yield DECLARATION + '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    data: dict[str, list[pl.Expr]] = {kind: [] for kind in tables}
    keys: set[str] = set()
    for kind, columns in tables.items():
        for at, (name, values) in enumerate(columns.items()):
            is_key = re.fullmatch(r"\w+", name, re.ASCII) and name not in keys
            keys.add(key := name if is_key else f"{kind}-{at}")
            named = f'attr.name="{escape(name)}" attr.type="{TYPES[str(values.dtype)]}"'
            yield f'<key id="{key}" for="{kind}" {named}/>\n'
            data[kind].append(joined(f'<data key="{key}">', _value(at, values), "</data>"))
    yield f'<graph edgedefault="{_direction(graph)}">\n'
    nodes, edges = _frames(graph, *tables.values())
    yield Rows(nodes, ['<node id="', pl.col("id"), '">', *data["node"], "</node>"])
    yield Rows(edges, ["<edge", *_ends(), ">", *data["edge"], "</edge>"])
    yield "</graph>\n</graphml>\n"


def gexf(graph: Graph) -> Iterator[str | Rows]:
    """The label, the place and the weight are GEXF's own. Its y grows upwards."""
    tables = {"node": columns_of(graph.nodes), "edge": columns_of(graph.edges)}
    own = {"label": tables["node"].pop("label").cast(pl.String)}
    place, weight, weights = [], [], {}
    if graph.is_placed:
        own |= {axis: tables["node"].pop(axis) for axis in "xy"}
        place = ['<viz:position x="', pl.col("x"), '" y="', 0 - pl.col("y"), '" z="0.0"/>']
    if "weight" in tables["edge"] and tables["edge"]["weight"].dtype.is_numeric():
        weights["weight"] = tables["edge"].pop("weight")
        weight = [joined(' weight="', pl.col("weight"), '"')]
    space = "http://www.gexf.net/1.2draft"
    yield DECLARATION + f'<gexf xmlns="{space}" xmlns:viz="{space}/viz" version="1.2">\n'
    yield f'<graph defaultedgetype="{_direction(graph)}" mode="static">\n'
    data = {}
    for kind, columns in tables.items():
        yield f'<attributes class="{kind}" mode="static">\n'
        cells = []
        for at, (name, values) in enumerate(columns.items()):
            typed = f'title="{escape(name)}" type="{TYPES[str(values.dtype)]}"'
            yield f'<attribute id="{kind[0]}{at}" {typed}/>\n'
            cells.append(
                joined(f'<attvalue for="{kind[0]}{at}" value="', _value(at, values), '"/>')
            )
        yield "</attributes>\n"
        data[kind] = ["<attvalues>", *cells, "</attvalues>"] if cells else []
    nodes, edges = _frames(graph, *tables.values())
    label = ['" label="', escaped(pl.col("label")), '">']
    yield "<nodes>\n"
    yield Rows(
        nodes.with_columns(**own),
        ['<node id="', pl.col("id"), *label, *data["node"], *place, "</node>"],
    )
    yield "</nodes>\n<edges>\n"
    edges = edges.with_row_index("id").with_columns(**weights)
    yield Rows(
        edges, ['<edge id="', pl.col("id"), '"', *_ends(), *weight, ">", *data["edge"], "</edge>"]
    )
    yield "</edges>\n</graph>\n</gexf>\n"


def _direction(graph: Graph) -> str:
    return "directed" if graph.directed else "undirected"


def _ends() -> list[str | pl.Expr]:
    return [' source="', pl.col("source"), '" target="', pl.col("target"), '"']


def _frames(
    graph: Graph, nodes: dict[str, pl.Series], edges: dict[str, pl.Series]
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Nodes go by their labels, or by numbers if two labels print alike, as 1 and "1" do."""
    ids = pl.select(escaped(pl.lit(texts(graph.ids)))).to_series()
    if ids.n_unique() < len(ids):
        ids = pl.Series(np.arange(len(ids)))
    ends = {"source": ids.gather(graph.source), "target": ids.gather(graph.target)}
    return frame_of(nodes, id=ids), frame_of(edges, **ends)


def _value(at: int, values: pl.Series) -> pl.Expr:
    """Numbers are spelt as Java reads them."""
    column = pl.col(f"c{at}")
    if values.dtype == pl.String:
        return escaped(column)
    if values.dtype == pl.Float64 and not values.is_finite().all():
        return column.cast(pl.String).str.replace("inf", "Infinity")
    return column
