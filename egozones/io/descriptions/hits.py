"""A list of nodes that a user is interested in, such as the hits of a screen."""

import re
from collections.abc import Iterable
from os import PathLike
from typing import Any

import numpy as np

from egozones.core.network import Network
from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.descriptions.node_table import key_columns, load_table, matches
from egozones.io.files import unpack
from egozones.io.networks import named
from egozones.io.tables.column import Column

SEPARATOR = re.compile(r"[\t,;]")


def read_hits(source: Any, net: Network) -> tuple[np.ndarray, str]:
    """Return a mask of the nodes that a list or a table names, and a note on what matched."""
    with named(source):
        names = plain_list(source, net)
        is_table = names is None
        if names is None:
            table = load_table(source, net)
            column, *rivals = key_columns(table, net)
            if rivals:
                raise table.doubt("several columns name nodes. List one hit on each line.", {})
            names = table.columns[column].values()
        names = [name for name in dict.fromkeys(names) if name is not None]
        rows, nodes = matches(Column.of(names), net)
        hits = np.bincount(nodes, minlength=net.n_nodes) > 0
        if not hits.any():
            raise InputError(
                f"none of the hits is in the network: [{listed(map(repr, names), 3)}]. "
                f"It has labels such as {listed(map(repr, net.labels[:3]))}."
            )
        if hits.mean() > 0.5 if is_table else hits.all():
            raise InputError(
                f"this names {hits.sum():,} of the {counted(net.n_nodes, 'node')}, as a table of "
                "all results would. List only the hits, with a node on each line."
            )
    note = f"{counted(int(hits.sum()), 'node')} in the network"
    if lacking := [names[at] for at in np.setdiff1d(np.arange(len(names)), rows)]:
        note += f"; {counted(len(lacking), 'name')} not in it: {listed(lacking)}"
    return hits, note


def plain_list(source: Any, net: Network) -> list[Any] | None:
    """Return the names in a list, or in a file of one column or one line. A table gives None."""
    if hasattr(source, "columns"):
        return None
    if not isinstance(source, (str, PathLike)):
        if not isinstance(source, Iterable):
            raise InputError("The hits are a list of nodes, or the path of a file with one.")
        if str(getattr(source, "dtype", "")) == "bool":  # a mask
            return list(getattr(source, "index", net.labels)[np.asarray(source)])
        names = Column.of(list(source)).values()
        is_nested = any(isinstance(n, (set, frozenset, dict)) for n in names)
        return None if is_nested else names
    content = unpack(source)
    if content.is_workbook:
        return None
    lines = [line.strip(' \t,;"') for line in content.take_text().split("\n")]
    lines = [line for line in lines if line and (line[0] != "#" or line in net.positions)]
    whole = len(matches(Column.of(lines), net)[0])
    if len(lines) == 1 and not whole:
        parts = SEPARATOR.split(lines[0]) if SEPARATOR.search(lines[0]) else lines[0].split()
        return [part.strip(" \"'") for part in parts]
    return lines if whole or not any(re.search(r"[\s,;]", line) for line in lines) else None
