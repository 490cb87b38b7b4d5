"""Rows from graphs and matrices in memory. Whatever else is iterable is a table."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, compress
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.labelled import igraph_names
from egozones.core.network import Network, igraph_ends
from egozones.core.wording import counted, listed, nearest
from egozones.errors import InputError
from egozones.io.matrix import matrix_rows
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.names import named_weight
from egozones.io.rows import Rows, distinct_labels
from egozones.io.tables.column import Column
from egozones.io.tables.frames import Fields, fields_of, frame_table, is_counted_pair
from egozones.io.tables.numbers import is_number, parse_weights
from egozones.io.tables.table import Table


def read_object(graph: Any, options: ReadOptions) -> Rows | Table:
    """Tell the object's kind by what it offers, so that no library need be imported."""
    if isinstance(graph, Network):
        source, target, weights = graph.edges()
        return Rows(graph.labels.tolist(), source, target, weights, graph.directed)
    kind = type(graph)
    if hasattr(kind, "is_multigraph"):
        return _from_networkx(graph, options)
    if hasattr(kind, "get_edgelist"):
        return _from_igraph(graph, options)
    if hasattr(kind, "tocsr"):
        return _from_sparse(graph)
    if isinstance(graph, np.ndarray) and _is_matrix(graph, options):
        source, target = graph.nonzero()
        return matrix_rows(range(len(graph)), source, target, np.asarray(graph)[source, target])
    if isinstance(graph, dict) and graph and all(map(is_counted_pair, graph.items())):
        return frame_table(graph.items())
    if kind.__name__.endswith(("DegreeView", "NodeDataView")):
        raise InputError("This lists nodes and their values, not edges. Give the graph itself.")
    if hasattr(kind, "collect") or (
        isinstance(graph, Iterable) and not isinstance(graph, (dict, bytes))
    ):
        by_number = any(
            isinstance(at, int) for at in (options.source, options.target, options.weight)
        )
        return frame_table(graph, with_index=not by_number)  # the numbers are the frame's own
    raise InputError(
        f"Cannot make a network from a {kind.__name__}. Give a path, a NetworkX or igraph graph, a "
        "matrix, a DataFrame, records, or rows of (u, v) or (u, v, weight). Hand a dict of columns "
        "to pandas.DataFrame first, and a dict of neighbours to networkx.Graph."
    )


def _from_networkx(graph: Any, options: ReadOptions) -> Rows:
    place = {label: position for position, label in enumerate(graph)}
    if graph.is_multigraph():
        *ends, data = list(zip(*graph.edges(data=True), strict=True)) or ((), (), ())
        near, far = (np.fromiter(map(place.__getitem__, end), np.int64) for end in ends)
    else:
        adjacency = list(map(dict(graph.adjacency()).__getitem__, place))
        near = np.repeat(np.arange(len(place)), np.fromiter(map(len, adjacency), np.int64))
        far = np.fromiter(map(place.__getitem__, chain(*adjacency)), np.int64, len(near))
        once = graph.is_directed() | (near <= far)
        near, far = near[once], far[once]
        every = chain.from_iterable(row.values() for row in adjacency)
        data = tuple(compress(every, once.tolist()))
    rows = Rows(list(place), near, far, directed=graph.is_directed())
    rows.parallel = graph.is_multigraph() and any(
        len(edges) > 1 for node, row in graph.adjacency() for to, edges in row.items() if to != node
    )
    return _described(rows, fields_of(list(graph.nodes.values())), fields_of(data), options)


def _from_igraph(graph: Any, options: ReadOptions) -> Rows:
    names = igraph_names(graph)
    rows = Rows(names, *igraph_ends(graph), directed=graph.is_directed())
    if isinstance(names, list) and len(set(names) - {None}) < len(names):
        texts = [name if name is None else str(name) for name in names]
        rows.labels, rows.notes = distinct_labels(list(map(str, range(len(names)))), texts)
    rows.parallel = graph.has_multiple()
    of_nodes, of_edges = (
        {key: items[key] for key in items.attributes() if not key.startswith("_nx_")}
        for items in (graph.vs, graph.es)
    )
    of_nodes.pop("name", None)
    return _described(rows, of_nodes, of_edges, options)


def _described(rows: Rows, of_nodes: Fields, of_edges: Fields, options: ReadOptions) -> Rows:
    """Give the rows their weights and the graph's other attributes."""
    if (key := _weight_key(rows, of_edges, options)) is not None:
        _add_weights(rows, key, of_edges[key], options)
    rows.attributes = {str(name): Column.of(values) for name, values in of_nodes.items()}
    for name in of_edges:
        if name != key or rows.weights is None:
            rows.edge_attributes[str(name)] = Column.of(of_edges[name])
    return rows


def _from_sparse(matrix: Any) -> Rows:
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"An adjacency matrix must be square, not of shape {matrix.shape}.")
    entries = matrix.tocsr(copy=True)
    entries.sum_duplicates()
    entries = entries.tocoo()
    return matrix_rows(range(matrix.shape[0]), entries.row, entries.col, entries.data)


def _is_matrix(array: np.ndarray, options: ReadOptions) -> bool:
    square = array.ndim == 2 and array.shape[0] == array.shape[1] and array.dtype.kind in "biuf"
    if square and len(array) in (2, 3) and options.format is None:
        raise InputError(
            "A square array this small could be edge rows or an adjacency matrix. "
            f"Pass {option('format', 'edges')} or {option('format', 'matrix')}."
        )
    return square and options.format != "edges"


def _weight_key(rows: Rows, present: Iterable[Any], options: ReadOptions) -> Any:
    """Return the edge attribute that holds the weights, or None."""
    keys = sorted(present, key=str, reverse=True)  # so that weight comes before Weight
    if not options.reads_weights or (options.weight == "weight" and "weight" not in keys):
        return None
    if options.weight != AUTO:
        if options.weight not in keys:
            hint = nearest(options.weight, map(str, keys))
            raise InputError(f"No edge has the attribute {options.weight!r}.{hint}")
        return options.weight
    if (at := named_weight(keys)) is None:
        rows.notes += [f"ignored {listed(map(repr, keys), 3)}"] if keys else []
        return None
    return keys[at]


def _add_weights(rows: Rows, key: Any, values: list[Any], options: ReadOptions) -> None:
    """Set the weights. An edge without one weighs 1, as it does in NetworkX."""
    with suppress(TypeError, ValueError):
        rows.weights = np.fromiter(values, float, len(values))
    if rows.weights is None or np.isnan(rows.weights).any():
        if options.weight == AUTO and key != "weight" and not any(map(is_number, map(str, values))):
            rows.weights = None
            rows.notes.append(f"ignored {key!r}, which holds no numbers")
            return
        if missing := sum(value is None for value in values):
            rows.notes.append(f"gave weight 1 to {counted(missing, 'edge')} without one")
        filled = [1 if value is None else value for value in values]
        rows.weights = parse_weights(filled, rows.where, options.decimal)
    rows.notes.append(f"weights from {key!r}")
