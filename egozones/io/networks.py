"""From files and other libraries' graphs to a Network.

A graph's reader returns `Rows`. Everything else becomes a `Table`, which one set of rules reads as
`Rows`. `assemble` alone turns rows into a Network.
"""

import logging
import unicodedata
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from os import PathLike
from typing import Any

import numpy as np

from egozones.core.cover import Cover, cover_of
from egozones.core.labelled import Groups, keyed_by_node
from egozones.core.labels import AT_ONCE
from egozones.core.network import Network
from egozones.errors import naming
from egozones.io.assemble import assemble, refined
from egozones.io.files import unpack
from egozones.io.formats import read_content
from egozones.io.objects import read_object
from egozones.io.options import ReadOptions
from egozones.io.readings.rules import refuse_where, table_rows
from egozones.io.rows import Rows
from egozones.io.tables.table import Table

log = logging.getLogger("egozones")


def read_network(path: str | PathLike[str], **options: Any) -> Network:
    """Read a network from a file, compressed or not.

    The keywords are the command's reading options, listed in `egozones.io.options.ReadOptions`.
    The network's `notes` say what was read, merged and dropped. What is ambiguous raises
    `InputError`, naming the line and the option that settles it.
    """
    net = _network(path, ReadOptions.from_keywords(options))
    log.info("%s: %s; %s", path, net, "; ".join(net.notes))
    return net


def as_network(graph: Any, **options: Any) -> Network:
    """Convert a graph to a Network, leaving the original as it is.

    Takes a Network, a path, a NetworkX or igraph graph, a matrix, a pandas or Polars frame,
    records (dicts), or rows `(u, v)` or `(u, v, weight)`. The keywords are `read_network`'s:
    `weight="score"` names the weights, and `weight=None` ignores them.

    >>> as_network([("a", "b", 2.0), ("b", "c", 0.5)])
    <Network: 3 nodes, 2 weighted edges>
    """
    if isinstance(graph, Network) and not options:
        return graph
    if isinstance(graph, (str, PathLike)):
        return read_network(graph, **options)

    if not isinstance(graph, Network):
        return _network(graph, ReadOptions.from_keywords(options))
    chosen = ReadOptions.from_keywords({"directed": "keep", **options})
    refuse_where(chosen)
    return _network(graph, chosen) if chosen.projects else refined(graph, chosen, [])


def _network(source: Any, options: ReadOptions) -> Network:
    with named(source):
        return assemble(_rows(source, options), options)


def named(source: Any) -> AbstractContextManager[None]:
    """Put a file's name before the errors in reading it."""
    return naming(source) if isinstance(source, (str, PathLike)) else nullcontext()


def load(source: Any, options: ReadOptions) -> Rows | Table:
    """Return the rows of a graph, or else the table, that a path or an object holds."""
    if not isinstance(source, (str, PathLike)):
        return read_object(source, options)
    content = unpack(source, options.member)
    found = read_content(content, options)
    found.notes[:0] = content.notes
    return found


def _rows(source: Any, options: ReadOptions) -> Rows:
    found = load(source, options)
    if isinstance(found, Table):
        found = table_rows(found, options)
    else:
        refuse_where(options)
    if isinstance(source, (str, PathLike)) and isinstance(found.labels, list):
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
    """Make a cover of a network from groups of its nodes.

    `groups` may be sets of labels, `{name: nodes}`, `{node: group}`, `{node: groups}`, a group for
    each node, an igraph or cdlib clustering, a Series or a frame.
    Labels that the network lacks are left out and reported. If it has none of them, that is an
    error. Every group keeps its place, even if nothing is left of it.
    """
    return cover_of(as_network(network), keyed_by_node(network, groups))
