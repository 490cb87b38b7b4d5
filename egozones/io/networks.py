"""From files and other libraries' graphs to a Network.

A graph's reader returns `Rows`. Everything else becomes a `Table`, which one set of rules reads as
`Rows`. `assemble` alone turns rows into a Network.
"""

import logging
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from glob import glob
from itertools import chain
from os import PathLike
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.cover import Cover, cover_of
from egozones.core.docstrings import lists_options
from egozones.core.labelled import Groups, keyed_by_node
from egozones.core.labels import AT_ONCE
from egozones.core.network import Network
from egozones.core.wording import listed
from egozones.errors import InputError, NoRowsError, naming
from egozones.io.assemble import assemble, refined
from egozones.io.files import unpack_all
from egozones.io.formats import read_content
from egozones.io.objects import read_object
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.rules import data_rows, data_table, joined, refuse_table_options, selected
from egozones.io.readings.square import matrix_in
from egozones.io.rows import Rows
from egozones.io.tables.table import Table

Paths = str | PathLike[str] | Sequence[str | PathLike[str]]
log = logging.getLogger("egozones")


@lists_options(ReadOptions)
def read_network(path: Paths, **options: Any) -> Network:
    r"""Read a network from a file, or from several that are one table.

    The format is recognised from the content. A file that could mean several things raises an
    `InputError`, which gives the option for each reading.

    Parameters
    ----------
    path : path, or list of paths
        An edge list, a matrix, a workbook, a graph file, or a database's export. It may be
        compressed, an archive, or a pattern such as "batches/*.txt". An object in memory is passed
        on to `as_network`.
    **options
        Those below. A column is given by its name, or by its number from 1.

    Returns
    -------
    Network
        Its `notes` say what was read, merged and dropped.

    Examples
    --------
    >>> import egozones as ez
    >>> import pathlib, tempfile
    >>> path = pathlib.Path(tempfile.mkdtemp(), "edges.csv")
    >>> _ = path.write_text("from,to,score\na,b,0.9\nb,c,0.2\n")
    >>> ez.read_network(path, min_weight=0.5)
    <Network: 3 nodes, 1 weighted edge>
    """
    if isinstance(path, (list, tuple)) and not path:
        raise InputError("The list of paths is empty.")
    if not is_files(path):
        return as_network(path, **options)
    net = _network(path, ReadOptions.from_keywords(options))
    log.info("%s: %s; %s", _title(path), net, "; ".join(net.notes))
    return net


@lists_options(ReadOptions)
def as_network(graph: Any, **options: Any) -> Network:
    """Convert a graph or a table to a Network, leaving the original as it is.

    Parameters
    ----------
    graph : graph, matrix, table or path
        A NetworkX or igraph graph, a NumPy or SciPy matrix, a pandas or Polars frame, records
        (dicts), rows `(u, v)` or `(u, v, weight)`, a Network, or what `read_network` takes.
    **options
        Those below. `weight="score"` names the weights, and `weight=None` ignores them.

    Returns
    -------
    Network

    Examples
    --------
    >>> import egozones as ez
    >>> ez.as_network([("a", "b", 2.0), ("b", "c", 0.5)])
    <Network: 3 nodes, 2 weighted edges>
    """
    if is_files(graph):
        return read_network(graph, **options)
    if not isinstance(graph, Network):
        return _network(graph, ReadOptions.from_keywords(options))
    if not options:
        return graph
    chosen = ReadOptions.from_keywords({"directed": "keep", **options})
    refuse_table_options(chosen)
    if chosen.weight not in (AUTO, "weight", None):
        raise InputError(f"A Network has its weights. Give {option('weight')} when you read it.")
    return _network(graph, chosen) if chosen.projects else refined(graph, chosen, [])


def is_files(source: Any) -> bool:
    """Whether this is a path, a pattern, or a list of those."""
    if isinstance(source, (list, tuple)):
        return bool(source) and all(isinstance(each, (str, PathLike)) for each in source)
    return isinstance(source, (str, PathLike))


def files_of(source: Paths) -> list[str]:
    """Return the files that paths and patterns name. One that names none stays as it is."""
    paths = map(os.path.expanduser, [source] if isinstance(source, (str, PathLike)) else source)
    found = ([path] if os.path.exists(path) else sorted(glob(path)) or [path] for path in paths)
    return list(dict.fromkeys(chain.from_iterable(found)))


def named(source: Any) -> AbstractContextManager[None]:
    """Put the files' names before the errors in reading them."""
    return naming(_title(source)) if is_files(source) else nullcontext()


def _title(source: Paths) -> str:
    return str(source) if isinstance(source, (str, PathLike)) else listed(source, 2)


def _network(source: Any, options: ReadOptions) -> Network:
    with named(source):
        return assemble(_rows(source, options), options)


def load(source: Any, options: ReadOptions) -> Rows | Table:
    """Return the rows of a graph or a matrix, or else the data of the table that a source holds."""
    if is_files(source):
        found = _from_files(files_of(source), options)
    else:
        found = _data(read_object(source, options), options)
    return found if isinstance(found, Rows) else selected(found, options)


def _from_files(paths: list[str], options: ReadOptions) -> Rows | Table:
    def are_batches(names: list[str]) -> bool:
        numbered = len({re.sub(r"[\W\d_]", "", name) for name in names}) == 1
        return numbered or options.projects or "*" in (options.member or "")

    several, parts = len(paths) > 1, dict[str, Any]()
    for path in paths:
        with naming(path) if several else nullcontext():
            for content in unpack_all(path, options.member, are_batches):
                with suppress(NoRowsError) if several else nullcontext():
                    part = _data(read_content(content, options), options)
                    part.notes[:0] = content.notes
                    places = [*content.inside, path]
                    parts[" in ".join(places) if several else places[0]] = part
    if not parts:
        raise NoRowsError("the files have column names but no data rows.")
    if len(parts) == 1:
        return part
    for name, part in parts.items():
        if isinstance(part, Rows):
            way = f"Read it alone; from an archive, with {option('member', name)}."
            raise InputError(f"{name} is a whole graph, and only tables are joined. {way}")
    return joined(parts)


def _data(found: Rows | Table, options: ReadOptions) -> Rows | Table:
    if isinstance(found, Table) and not (matrix := matrix_in(found, options)):
        return data_table(found, options)
    refuse_table_options(options)
    return found if isinstance(found, Rows) else matrix  # type: ignore[return-value]


def _rows(source: Any, options: ReadOptions) -> Rows:
    found = load(source, options)
    found = data_rows(found, options) if isinstance(found, Table) else found
    if is_files(source) and isinstance(found.labels, list) and not options.map:
        found.notes += _look_alikes(found.labels)
    return found


def _look_alikes(labels: list[Any]) -> list[str]:
    """Labels stay as written, so say if some differ only in case, spacing, form or a full stop."""
    forms = np.fromiter(map(hash, _forms(labels)), np.int64, len(labels))  # as text, they are large
    ordered = np.sort(forms)
    suspects = [
        labels[at] for at in np.isin(forms, ordered[1:][np.diff(ordered) == 0]).nonzero()[0]
    ]
    if not suspects:
        return []
    (_, one), (_, other), *_ = sorted(zip(_forms(suspects), suspects, strict=True))
    return [f"kept apart labels that look alike, such as {one!r} and {other!r}"]


def _forms(labels: list[Any]) -> Iterator[str]:
    for start in range(0, len(labels), AT_ONCE):
        text = "\0".join(map(str, [*labels[start : start + AT_ONCE], ""]))
        text = unicodedata.normalize("NFKC", text).lower()
        yield from text.replace(".0\0", "\0").replace(".\0", "\0").split("\0")[:-1]


def as_cover(network: Any, groups: Groups) -> Cover:
    """Make a Cover of a network from groups of its nodes, such as another library's result.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    groups : groups
        Sets of labels, `{name: nodes}`, `{node: group}`, `{node: groups}`, a group for each node in
        turn, an igraph or cdlib clustering, a Series or a frame. `read_groups` reads a file.

    Returns
    -------
    Cover
        Labels that the network lacks are left out and reported; if it has none of them, that is an
        error. Every group keeps its place, even if nothing is left of it.

    Examples
    --------
    >>> import egozones as ez
    >>> cover = ez.as_cover([("a", "b"), ("b", "c")], {"a": "left", "b": "left", "c": "right"})
    >>> cover.names, cover.to_lists()
    (['left', 'right'], [['a', 'b'], ['c']])
    """
    return cover_of(as_network(network), keyed_by_node(network, groups))
