"""GraphML and GEXF, of any version."""

from __future__ import annotations

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.core.deferred import pl
from egozones.errors import InputError
from egozones.io.graphs.attributes import add_weights, declared_rows, gathered, weight_name
from egozones.io.graphs.elements import Elements
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows
from egozones.io.tables.column import Column

Columns = dict[str, "pl.Series"]


def read_xml(data: bytes, options: ReadOptions) -> Rows:
    limits.MARKUP_BYTES.check(len(data))
    document = Elements.parse(data)
    graphs, nodes, edges = map(document.named, ("graph", "node", "edge"))
    if (count := (graphs.parents == 0).sum()) != 1:
        raise InputError(f"the file must hold one graph, and it holds {count}.")
    if document.named("hyperedge"):
        raise InputError("hyperedges are not read. Save a table of each one's nodes instead.")
    if document.named("gexf"):
        of_nodes, of_edges = _gexf(document, nodes, edges, options)
        arcs = edges.attribute("type").fill_null(graphs.attribute("defaultedgetype")[0] or "")
    else:
        of_nodes, of_edges = _graphml(document, nodes, edges)
        default = edges.of_parents(graphs.attribute("edgedefault"), graphs)
        arcs = edges.attribute("directed").str.to_lowercase().fill_null(default)
    ids, source, target = nodes.attribute("id"), *map(edges.attribute, ("source", "target"))
    labels = (of_nodes.pop(name) for name in ("label", "Label", "name") if name in of_nodes)
    rows = declared_rows(ids, next(labels, ids), source, target)
    rows.attributes = {name: Column.of(values) for name, values in of_nodes.items()}
    add_weights(rows, {name: v.str.strip_chars() for name, v in of_edges.items()}, options)
    return rows.with_arcs(arcs.is_in(["directed", "true", "1"]).fill_null(False).to_numpy())


def _graphml(document: Elements, nodes: Elements, edges: Elements) -> tuple[Columns, Columns]:
    data, all_keys = document.named("data"), document.named("key")
    values = pl.DataFrame({"key": data.attribute("key"), "value": data.text()})

    def columns(kind: str, items: Elements) -> Columns:
        keys = all_keys.where(all_keys.attribute("for").fill_null("all").is_in([kind, "all"]))
        declared = _declared(document, keys, keys.attribute("attr.name"))
        return _columns(values.with_columns(item=data.parents_among(items)), declared, len(items))

    of_nodes = columns("node", nodes)
    if drawn := document.named("NodeLabel"):  # where yEd keeps a node's label
        texts = pl.DataFrame({"text": drawn.text(), "node": drawn.last_before(nodes)})
        texts = texts.drop_nulls().filter(pl.col("node") >= 0).unique("node", keep="first")
        labels = gathered(texts["text"], texts["node"].to_numpy(), len(nodes))
        of_nodes["label"] = of_nodes.get("label", labels).fill_null(labels)
    of_edges = columns("edge", edges)
    if "weight" not in of_edges and (weights := edges.attribute("weight")).is_not_null().any():
        of_edges["weight"] = weights  # against the standard, but Gephi reads it
    return of_nodes, of_edges


def _gexf(
    document: Elements, nodes: Elements, edges: Elements, options: ReadOptions
) -> tuple[Columns, Columns]:
    """Attributes that change over time are left out, and refused as weights."""
    blocks, all_keys, lists, data = map(
        document.named, ("attributes", "attribute", "attvalues", "attvalue")
    )
    kinds = all_keys.of_parents(blocks.attribute("class"), blocks).fill_null("node")
    key = data.attribute("for").fill_null(data.attribute("id"))
    values = pl.DataFrame({"key": key, "value": data.attribute("value")})
    changes = pl.col("value").n_unique().over("item", "key") > 1

    def columns(kind: str, items: Elements) -> tuple[Columns, list[str]]:
        keys = all_keys.where(kinds == kind)
        declared = _declared(document, keys, keys.attribute("title").replace("Weight", "weight"))
        item = data.of_parents(pl.Series(lists.parents_among(items)), lists)
        own = values.with_columns(item=item).filter(pl.col("item") >= 0)
        changing = _columns(own.filter(changes), declared.with_columns(default=None), len(items))
        return _columns(own, declared, len(items)), list(changing)

    of_nodes, changing = columns("node", nodes)
    of_nodes = {name: column for name, column in of_nodes.items() if name not in changing}
    of_edges, changing = columns("edge", edges)
    weights = edges.attribute("weight")
    weights = weights.fill_null(of_edges.get("weight", weights))
    if weights.null_count() < len(weights):  # Gephi leaves out a weight of 1
        of_edges["weight"] = weights.fill_null("1")
    if changing and (name := weight_name(list(of_edges), options)) in changing:
        raise InputError(
            f"the edges' {name!r} changes over time. Export the network at one time, "
            f"or ignore the weights with {option('unweighted', True)}."
        )
    labels = nodes.attribute("label")
    return of_nodes | {"label": labels.fill_null(of_nodes.get("label", labels))}, of_edges


def _declared(document: Elements, keys: Elements, names: pl.Series) -> pl.DataFrame:
    """Return the id, the name and the default value of each key."""
    ids = keys.attribute("id")
    defaults = document.where(np.isin(document.parents, keys.places)).named("default")
    default = gathered(defaults.text(), defaults.parents_among(keys), len(keys))
    declared = pl.DataFrame({"key": ids, "name": names.fill_null(ids), "default": default})
    return declared.drop_nulls("key").unique("key", keep="first", maintain_order=True)


def _columns(values: pl.DataFrame, declared: pl.DataFrame, count: int) -> Columns:
    """Return a column for each name. NetworkX gives a name two keys if it has two types."""
    values = values.lazy().filter(pl.col("item") >= 0).drop_nulls().collect()
    names = dict(declared.select("key", "name").iter_rows())
    columns: Columns = {}
    for (key,), part in values.partition_by("key", as_dict=True, include_key=False).items():
        name, column = names.get(key, key), gathered(part["value"], part["item"].to_numpy(), count)
        columns[name] = columns[name].fill_null(column) if name in columns else column
    missing = pl.Series(dtype=pl.String).extend_constant(None, count)
    for name, default in declared.select("name", "default").drop_nulls().iter_rows():
        columns[name] = columns.get(name, missing).fill_null(default)
    return columns
