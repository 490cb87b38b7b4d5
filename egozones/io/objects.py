"""Rows from objects in memory: other libraries' graphs, matrices, frames and plain rows."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, compress
from typing import Any

import numpy as np
import polars as pl

from egozones.core.network import Network, igraph_ends
from egozones.core.wording import counted, nearest
from egozones.errors import InputError
from egozones.io.columns import choose_columns
from egozones.io.matrix import matrix_rows
from egozones.io.options import AUTO, ReadOptions
from egozones.io.rows import Rows, distinct_labels


def object_rows(graph: Any, options: ReadOptions) -> Rows:
    """Pick the converter by the package that defines the object's class, importing none."""
    if isinstance(graph, Network):
        source, target, weights = graph.edges()
        rows = Rows(graph.labels.tolist(), source, target, weights, graph.directed)
        rows.notes, rows.attributes = list(graph.notes), dict(graph.attributes)  # type: ignore[arg-type]
        return rows
    for kind in type(graph).__mro__:
        if convert := CONVERTERS.get(kind.__module__.partition(".")[0]):
            return convert(graph, options)
    if isinstance(graph, Iterable) and not isinstance(graph, (Mapping, bytes)):
        return _from_tuples(graph, options)
    raise InputError(
        f"Cannot make a network from a {type(graph).__name__}. Give a path, a NetworkX or igraph "
        "graph, a SciPy sparse matrix, a DataFrame, or rows of (u, v) or (u, v, weight)."
    )


def _from_networkx(graph: Any, options: ReadOptions) -> Rows:
    if not hasattr(graph, "adjacency"):
        return _from_tuples(graph, options)
    if graph.is_multigraph():
        edges = list(graph.edges(data=True))
        source, target, data = zip(*edges, strict=True) if edges else ((), (), ())
        rows = _from_labels(source, target, list(graph))
    else:
        adjacency = dict(graph.adjacency())
        place = {label: position for position, label in enumerate(adjacency)}
        degrees = np.fromiter(map(len, adjacency.values()), np.int64, len(place))
        near = np.repeat(np.arange(len(place)), degrees)
        far = np.fromiter(map(place.__getitem__, chain(*adjacency.values())), np.int64, len(near))
        once = graph.is_directed() | (near <= far)
        rows = Rows(list(place), near[once], far[once])
        every = chain.from_iterable(row.values() for row in adjacency.values())
        data = tuple(compress(every, once.tolist())) if options.reads_weights else ()
    rows.directed = graph.is_directed()
    if key := _weight_key(set(chain.from_iterable(data)), options):
        _add_weights(rows, [attributes.get(key) for attributes in data])
    return rows


def _from_igraph(graph: Any, options: ReadOptions) -> Rows:
    rows = Rows(range(graph.vcount()), *igraph_ends(graph))
    rows.directed = graph.is_directed()
    if "name" in graph.vs.attributes():
        rows.labels = names = graph.vs["name"]
        if None in names or len(set(names)) < len(names):
            texts = pl.Series(
                [name if name is None else str(name) for name in names], dtype=pl.String
            )
            ids = pl.int_range(len(names), eager=True).cast(pl.String)
            rows.labels, rows.notes = distinct_labels(ids, texts)
    if key := _weight_key(graph.es.attributes(), options):
        _add_weights(rows, graph.es[key])
    return rows


def _from_sparse(matrix: Any, options: ReadOptions) -> Rows:
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"An adjacency matrix must be square, not of shape {matrix.shape}.")
    entries = matrix.tocsr(copy=True)
    entries.sum_duplicates()
    entries = entries.tocoo()
    return matrix_rows(range(matrix.shape[0]), entries.row, entries.col, entries.data)


def _from_array(array: np.ndarray, options: ReadOptions) -> Rows:
    if array.ndim != 2 or array.shape[0] != array.shape[1] or array.dtype.kind not in "biuf":
        return _from_tuples(array.tolist(), options)
    if len(array) in (2, 3):
        raise InputError(
            "A square array this small could be edge rows or an adjacency matrix. "
            "Pass array.tolist() for rows, or scipy.sparse.csr_array(array) for a matrix."
        )
    source, target = array.nonzero()
    return matrix_rows(range(len(array)), source, target, np.asarray(array)[source, target])


def _from_frame(frame: Any, options: ReadOptions) -> Rows:
    if not hasattr(frame, "columns"):
        return _from_tuples(frame, options)
    names = list(frame.columns)
    if len(names) > 3 and list(getattr(frame, "index", ())) == names:
        return replace(_from_array(frame.to_numpy(), options), labels=names)
    unnamed = names == list(range(len(names)))
    chosen = choose_columns(None if unnamed else [str(name) for name in names], len(names), options)
    rows = _from_labels(*(frame[names[at]].to_list() for at in (chosen.source, chosen.target)))
    rows.notes = chosen.notes
    if chosen.weight is not None:
        rows.weights = _floats(frame[names[chosen.weight]].to_numpy())
    return rows


def _from_tuples(edges: Iterable[Any], options: ReadOptions) -> Rows:
    edges = list(edges)
    sized = all(hasattr(kind, "__len__") and kind is not str for kind in set(map(type, edges)))
    widths = set(map(len, edges)) if sized else {0}
    if len(widths) > 1 or widths - {2, 3}:
        raise InputError("Rows must all be (u, v), or all be (u, v, weight).")
    source, target, *rest = zip(*edges, strict=True) if edges else ((), ())
    rows = _from_labels(source, target)
    if rest and isinstance(rest[0][0], Mapping):
        if key := _weight_key(set(chain.from_iterable(rest[0])), options):
            _add_weights(rows, [attributes.get(key) for attributes in rest[0]])
    elif rest and options.reads_weights:
        rows.weights = _floats(rest[0])
    return rows


def _from_labels(
    source: Sequence[Hashable], target: Sequence[Hashable], declared: Sequence[Hashable] = ()
) -> Rows:
    try:
        labels = list(dict.fromkeys(chain(declared, source, target)))
    except TypeError as error:
        raise InputError(f"Node labels must be hashable ({error}).") from None
    unusual = (label for label in labels if not isinstance(label, (int, str)))
    if any(str(label) in ("None", "nan", "<NA>", "NaT") for label in unusual):
        raise InputError("A row lacks a node: its label is None or NaN.")
    place = {label: position for position, label in enumerate(labels)}
    near, far = (np.fromiter(map(place.__getitem__, end), np.int64) for end in (source, target))
    return Rows(labels, near, far, where=lambda row: f"row {row + 1}")


def _weight_key(present: Iterable[Any], options: ReadOptions) -> Any:
    """Return the edge attribute that holds the weights, or None."""
    key = "weight" if options.weight == AUTO else options.weight
    if not options.reads_weights or (key == "weight" and key not in present):
        return None
    if key not in present:
        raise InputError(f"No edge has the attribute {key!r}.{nearest(key, map(str, present))}")
    return key


def _add_weights(rows: Rows, values: list[Any]) -> None:
    """Set the weights. An edge without one weighs 1, as it does in NetworkX."""
    if missing := values.count(None):
        values = [1 if value is None else value for value in values]
        rows.notes.append(f"gave weight 1 to {counted(missing, 'edge')} without one")
    rows.weights = _floats(values)


def _floats(values: Any) -> np.ndarray:
    try:
        return np.array(values, float).reshape(len(values))
    except (TypeError, ValueError) as error:
        raise InputError(f"Weights must be numbers ({error}). Or pass weight=None.") from None


CONVERTERS = {
    "networkx": _from_networkx,
    "igraph": _from_igraph,
    "scipy": _from_sparse,
    "numpy": _from_array,
    "pandas": _from_frame,
    "polars": _from_frame,
}
