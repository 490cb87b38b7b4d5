"""A list of nodes that a user is interested in, such as the hits of a screen."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from os import PathLike
from typing import Any

import numpy as np

from egozones.core.deferred import pd
from egozones.core.network import Network
from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.descriptions.node_table import key_columns, load_table, matches
from egozones.io.files import unpack
from egozones.io.networks import named
from egozones.io.tables.column import Column

SEPARATOR, GAP = re.compile(r"[\t,;]"), re.compile(r"[\s,;]")
NOES = {"false", "no", "ns", "not significant"}


def read_hits(source: Any, net: Network) -> tuple[np.ndarray, str]:
    """Return a mask of the nodes that a list or a table names, and a note on what matched."""
    with named(source) if isinstance(source, (str, PathLike)) else nullcontext():
        names = plain_list(source, net)
        is_table = names is None
        if names is None:
            table = load_table(source, net)
            column, *rivals = key_columns(table, net)
            if rivals:
                raise table.doubt("several columns name nodes. List one hit on each line.", {})
            for at, cells in enumerate(table.columns):
                if at != column and NOES & {str(cell).casefold() for cell in cells.values()}:
                    raise table.doubt("some rows are marked as no hit. List only the hits.", {})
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
        return _in_memory(source, net)
    content = unpack(source)
    if content.is_workbook:
        return None
    lines = [line.strip().strip(' \t,;"') for line in content.take_text().split("\n")]
    lines = [line for line in lines if line and (line[0] != "#" or line in net.positions)]
    whole = set(matches(Column.of(lines), net)[0].tolist())
    if len(lines) == 1 and not whole:
        line = re.sub(r"^[\[{](.*)[\]}]$", r"\1", lines[0])  # as Python and JSON write a list
        parts = SEPARATOR.split(line) if SEPARATOR.search(line) else line.split()
        return [part.strip(" \"'") for part in parts]
    others = [line for at, line in enumerate(lines) if at not in whole and GAP.search(line)]
    return None if others and (not whole or _are_rows(others, net)) else lines


def _in_memory(source: Iterable[Any], net: Network) -> list[Any] | None:
    if isinstance(source, Mapping) and _are_truths(source.values()):
        source = pd.Series(source, dtype="boolean")
    if str(getattr(source, "dtype", "")) in ("bool", "boolean"):
        labels, mask = getattr(source, "index", net.labels), pd.Series(source).fillna(False)
        if len(mask) != len(labels):
            raise InputError(f"A mask of hits needs a value for each of the {len(labels):,} nodes.")
        return list(labels[mask.to_numpy(bool)])
    names = Column.of(list(source)).values()
    return None if any(isinstance(name, (set, frozenset, dict)) for name in names) else names


def _are_truths(values: Iterable[Any]) -> bool:
    return bool(pd.api.types.infer_dtype(list(values)) == "boolean")


def _are_rows(lines: list[str], net: Network) -> bool:
    """Whether lines that are no label hold one, beside other cells. No label's own mark splits."""
    labels = "".join(map(str, net.labels))
    marks = "".join(mark for mark in "\t,; " if mark not in labels)
    cells = [(line, cell) for line in set(lines) for cell in re.split(f'["{marks}]+', line)]
    found = matches(Column.of([cell for _, cell in cells]), net)[0]
    holders = Counter(cells[at][0] for at in set(found.tolist()))
    for line in (line for line in lines if holders[line] > 1):
        raise InputError(f"{line!r} names several nodes. List one hit on each line.")
    return bool(holders)
