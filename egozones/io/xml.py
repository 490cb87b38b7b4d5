"""GraphML and GEXF, of any version. Entities are not expanded, and nothing is fetched."""

from collections import defaultdict
from typing import Any

import polars as pl
from lxml import etree

from egozones import limits
from egozones.errors import InputError
from egozones.io.attributes import add_weights
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows


class _Items:
    """The nodes or the edges of a graph, whose values are fetched a column at a time."""

    def __init__(self, graph: Any, path: str) -> None:
        self.graph, self.path = graph, path
        self.count = int(graph.xpath(f"count({path})", namespaces=self._spaces()))

    def _spaces(self) -> dict[str, str]:
        return {"g": etree.QName(self.graph).namespace}

    def column(self, step: str, **variables: str) -> pl.Series:
        """Return what an XPath step finds under each item, null where it finds nothing."""
        settings = {"namespaces": self._spaces(), "smart_strings": False}
        values = self.graph.xpath(f"{self.path}/{step}", **settings, **variables)
        if 0 < len(values) != self.count:
            find = etree.XPath(f"string({step})", **settings)
            values = [
                find(item, **variables) or None for item in self.graph.xpath(self.path, **settings)
            ]
        return pl.Series(values, dtype=pl.String).extend_constant(None, self.count - len(values))


def read_xml(data: bytes, options: ReadOptions) -> Rows:
    limits.MARKUP_BYTES.check(len(data))
    parser = etree.XMLParser(resolve_entities=False, remove_blank_text=True, remove_comments=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"the XML is faulty or cut off: {error.msg}.") from None
    for element in root.iter(etree.Element) if etree.QName(root).namespace is None else ():
        element.tag = "{none}" + etree.QName(element).localname
    graphs = root.findall("{*}graph")
    if len(graphs) != 1:
        raise InputError(f"the file must hold one graph, and it holds {len(graphs)}.")
    if next(root.iter("{*}hyperedge"), None) is not None:
        raise InputError("hyperedges are not read. List their nodes in a --two-mode table.")
    nested = sum(1 for _ in root.iter("{*}graph", "{*}nodes")) > 1 + (
        graphs[0].find("{*}nodes") is not None
    )
    read = _gexf if etree.QName(root).localname == "gexf" else _graphml
    return read(graphs[0], "descendant::" if nested else "", options)


def _graphml(graph: Any, axis: str, options: ReadOptions) -> Rows:
    nodes, edges = _Items(graph, f"{axis}g:node"), _Items(graph, f"{axis}g:edge")
    columns: dict[str, dict[str, pl.Series]] = defaultdict(dict)
    for key in graph.getparent().iterfind("{*}key[@id]"):
        name = key.get("attr.name") or key.get("yfiles.type") or key.get("id")
        for kind, items in (("node", nodes), ("edge", edges)):
            if key.get("for", "all") in (kind, "all"):
                step = "g:data[@key=$key]/text()"
                if name == "nodegraphics":  # where yEd keeps the label
                    name, step = "label", "g:data[@key=$key]//*[local-name()='NodeLabel'][1]/text()"
                values = items.column(step, key=key.get("id"))
                _add(columns[kind], name, values, key.findtext("{*}default"))
    said = edges.column("@directed").fill_null(str(graph.get("edgedefault") == "directed"))
    names = (
        columns["node"].pop(name) for name in ("label", "Label", "name") if name in columns["node"]
    )
    rows = _rows(nodes, next(names, None), edges, columns, options)
    return rows.with_arcs(said.str.to_lowercase().is_in(["true", "1"]).to_numpy())


def _gexf(graph: Any, axis: str, options: ReadOptions) -> Rows:
    nodes, edges = (_Items(graph, f"{axis}g:{kind}s/g:{kind}") for kind in ("node", "edge"))
    columns: dict[str, dict[str, pl.Series]] = defaultdict(dict)
    _add(columns["edge"], "weight", edges.column("@weight"), None)
    for declared in graph.iterfind("{*}attributes/{*}attribute[@id]"):
        kind, key = declared.getparent().get("class", "node"), declared.get("id")
        step = "g:attvalues/g:attvalue[@for=$key or @id=$key]/@value"
        values = (edges if kind == "edge" else nodes).column(step, key=key)
        _add(columns[kind], declared.get("title", key), values, declared.findtext("{*}default"))
    if "weight" in columns["edge"]:  # Gephi leaves out a weight of 1
        columns["edge"]["weight"] = columns["edge"]["weight"].fill_null("1")
    types = edges.column("@type").fill_null(graph.get("defaultedgetype", "undirected"))
    rows = _rows(nodes, nodes.column("@label"), edges, columns, options)
    return rows.with_arcs((types == "directed").to_numpy())


def _add(columns: dict[str, pl.Series], name: str, values: pl.Series, default: str | None) -> None:
    """NetworkX declares one name twice if its values are of two types."""
    values = columns[name].fill_null(values) if name in columns else values
    values = values if default is None else values.fill_null(default)
    if values.null_count() < len(values):
        columns[name] = values


def _rows(
    nodes: _Items,
    labels: pl.Series | None,
    edges: _Items,
    columns: dict[str, dict[str, pl.Series]],
    options: ReadOptions,
) -> Rows:
    ids, source, target = nodes.column("@id"), edges.column("@source"), edges.column("@target")
    rows = Rows.from_ids(ids, ids if labels is None else labels, source, target, Rows.where)
    rows.attributes = {name: values.to_list() for name, values in columns["node"].items()}
    add_weights(rows, {name: v.str.strip_chars() for name, v in columns["edge"].items()}, options)
    return rows
