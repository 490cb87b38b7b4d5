"""From files and other libraries' graphs to a Network.

Every format's reader returns `Rows`, and `assemble` alone turns rows into a Network.
"""

import logging
from os import PathLike
from typing import Any

from egozones.core.cover import Cover, cover_of
from egozones.core.labelled import Groups
from egozones.core.network import Network
from egozones.errors import naming
from egozones.io.assemble import assemble
from egozones.io.formats import read_rows
from egozones.io.objects import object_rows
from egozones.io.options import ReadOptions

log = logging.getLogger("egozones")


def read_network(path: str | PathLike[str], **options: Any) -> Network:
    """Read a network from a file, compressed or not.

    The keywords are the command's reading options, listed in `egozones.io.options.ReadOptions`.
    The network's `notes` say what was read, merged and dropped. What is ambiguous raises
    `InputError`, naming the line and the option that settles it.
    """

    settings = ReadOptions.from_keywords(options)
    with naming(path):
        net = assemble(read_rows(path, settings), settings)
    log.info("%s: %s; %s", path, net, "; ".join(net.notes))
    return net


def as_network(graph: Any, **options: Any) -> Network:
    """Convert a graph to a Network, leaving the original as it is.

    Takes a Network, a path, a NetworkX or igraph graph, a SciPy sparse matrix, a pandas or Polars
    DataFrame, or rows `(u, v)` or `(u, v, weight)`. The keywords are `read_network`'s:
    `weight="score"` names the weights, and `weight=None` ignores them.

    >>> as_network([("a", "b", 2.0), ("b", "c", 0.5)])
    <Network: 3 nodes, 2 weighted edges>
    """
    if isinstance(graph, Network) and not options:
        return graph
    if isinstance(graph, (str, PathLike)):
        return read_network(graph, **options)

    if isinstance(graph, Network):
        options.setdefault("directed", "keep")
    settings = ReadOptions.from_keywords(options)
    return assemble(object_rows(graph, settings), settings)


def as_cover(network: Any, groups: Groups) -> Cover:
    """Make a cover of a network from sets of labels, or from a mapping of names to such sets.

    Labels that the network lacks are left out and reported. If it has none of them, that is an
    error. Every group keeps its place, even if nothing is left of it.
    """
    return cover_of(as_network(network), groups)
