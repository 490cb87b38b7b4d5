"""A user's table of nodes, joined to a network."""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any
from unicodedata import normalize

import numpy as np

from egozones.advice import option
from egozones.core.aliases import find_nodes
from egozones.core.deferred import pd
from egozones.core.labelled import has_labelled_rows
from egozones.core.network import Network
from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.files import unpack
from egozones.io.networks import named
from egozones.io.options import ReadOptions
from egozones.io.tables.column import Column
from egozones.io.tables.frames import frame_table
from egozones.io.tables.numbers import parse_numbers
from egozones.io.tables.table import Table, plain
from egozones.io.tables.text import split_text
from egozones.io.tables.workbook import read_sheet

SHEET = re.compile(r"(?i)node|vert|gene|protein|author|attribute")
GENE_IDS = re.compile(r"entrez.*|.*geneid")  # numbers that are names
KEYS = "id", "node", "nodeid"
NO_NUMBER = re.compile(r"|n/?a|#n/a|<na>|nan|none|null|-|#[a-z/0]+[!?]")  # the last as in #DIV/0!
CODE = re.compile(r"0\d+|\d{16,}")  # digits that would not survive as a number
Matches = tuple[np.ndarray, np.ndarray]  # rows, and the positions of their nodes


def read_node_table(
    source: Any, net: Network, key: str | int | None = None, sheet: str | None = None
) -> tuple[dict[str, pd.Series], str]:
    """Return the table's columns with a value for each node, and a note on what matched."""
    with named(source):
        table = load_table(source, net, sheet)
        at, *rivals = key_columns(table, net) if key is None else [table.find(key, "nodes_key")]
        if rivals:
            ways = {
                f"the nodes in {table.title(c)}": {"nodes_key": table.key(c)} for c in [at, *rivals]
            }
            raise table.doubt("several columns name nodes of the network.", ways)
        rows, nodes = matches(table.columns[at], net)
        if not len(rows):
            raise InputError(
                f"no row names a node. {table.title(at)} has {_some(table.columns[at].texts())}; "
                f"the network has {_some(net.labels[:3])}."
            )
        is_own = np.array_equal(
            net.labels[nodes], np.array(table.columns[at].values(), object)[rows]
        )
        columns = {
            name: _by_node(table[rows], other, nodes, net)
            for other, name in enumerate(_titles(table))
            if not (other == at and is_own) and not table.columns[other].empty.all()
        }
    note = f"{len(set(nodes.tolist())):,} of {counted(net.n_nodes, 'node')} matched"
    note += f" by {table.title(at)}"
    if spare := len(table) - len(set(rows.tolist())):
        note += f"; {counted(spare, 'row')} matched no node"
    return columns, note


def load_table(source: Any, net: Network, sheet: str | None = None) -> Table:
    """Return the rows of a file, a frame, a dictionary by node, or a dictionary of columns."""
    if isinstance(source, Mapping):
        by_node = len(find_nodes(net, list(source))[0]) > 0
        source = pd.DataFrame.from_dict(dict(source), orient="index" if by_node else "columns")
        source = source.rename(columns={0: "value"}).rename_axis("node" if by_node else None)
    if hasattr(source, "iloc"):
        frame = pd.DataFrame(source)
        holders = (_found(Column.of(cells), net) for _, cells in frame.items())
        indexed = has_labelled_rows(source) or not any(holders)
        return frame_table(frame.reset_index(allow_duplicates=True) if indexed else frame, False)
    if not isinstance(source, (str, PathLike)):
        if not isinstance(source, Iterable) and not hasattr(source, "collect_schema"):
            raise InputError("A table is a path, a data frame, or a dictionary by node.")
        return frame_table(source)
    try:
        content, options = unpack(source, sheet), ReadOptions(member=sheet)
        if content.is_workbook:
            return _under_header(read_sheet(content, options, SHEET), net)
    except InputError as error:
        advice = str(error).replace(f"as in {option('member')}", f"as in {option('nodes_sheet')}")
        raise type(error)(advice) from None
    return _under_header(split_text(content.take_text(), options), net)


def _under_header(table: Table, net: Network) -> Table:
    """The header is the first row that is half full, unless that names a node."""
    if not len(table):
        raise InputError("the table has no rows.")
    filled = np.array([sum(map(bool, row)) for row in table.rows(slice(20))])
    top = int((2 * filled > filled.max()).argmax())
    table = table[top:]
    if _found(table.columns[key_columns(table, net)[0]][:1], net):
        return table
    table = table.under_header(0)
    assert table.names is not None
    if table.names[0] and not table.names[-1] and not table.columns[-1].empty.all():
        table.names = ["", *table.names[:-1]]  # R leaves out the name of its first column
    return table


def matches(column: Column, net: Network) -> Matches:
    """Match cells to nodes. The text 7 finds the node 7, and the other way round."""
    rows, nodes = find_nodes(net, column.values())
    if not len(rows):
        rows, nodes = find_nodes(net.with_text_labels(), column.texts())
    return rows, nodes


def _found(column: Column, net: Network) -> int:
    return len(np.unique(matches(column, net)[1]))


def key_columns(table: Table, net: Network) -> list[int]:
    """Return the column that names the most nodes, then any that rival it with other nodes."""
    found = [dict(zip(*matches(column, net), strict=True)) for column in table.columns]
    counts = [len(set(nodes.values())) for nodes in found]
    rivals = [at for at, count in enumerate(counts) if 3 * count >= 2 * max(counts)]
    rivals = [at for at in rivals if plain(_titles(table)[at]) in KEYS] or rivals
    best = max(rivals, key=counts.__getitem__)

    def differs(at: int) -> bool:
        disputed = sum(found[best].get(row, node) != node for row, node in found[at].items())
        return 10 * disputed > counts[best]

    return [best, *filter(differs, rivals)]


def _titles(table: Table) -> list[str]:
    keys = map(table.key, range(table.width))
    return [key if isinstance(key, str) else f"column {key}" for key in keys]


def _some(labels: Iterable[Any]) -> str:
    return listed([repr(label) for label in labels if label is not None][:3]) or "nothing"


def _by_node(table: Table, at: int, nodes: np.ndarray, net: Network) -> pd.Series:
    """A node with several rows gets all their values, as text if they differ."""
    values = typed(table.columns[at], table.title(at), table.where).set_axis(nodes).dropna()
    if GENE_IDS.fullmatch(plain(table.title(at))):
        values = values.astype(str).str.removesuffix(".0").astype(object)
    values = values[~pd.MultiIndex.from_arrays([values.index, values]).duplicated()]
    if values.index.has_duplicates:
        if values.dtype != object:
            node = values.index[values.index.duplicated()][0]
            _warn_of_text(table.title(at), f"the rows of {net.labels[node]} differ in it")
        texts = defaultdict(list)
        for node, text in values.items():
            texts[node].append(str(text))
        values = pd.Series({node: "; ".join(some) for node, some in texts.items()}, dtype=object)
    return values.reindex(range(net.n_nodes))


def _warn_of_text(title: str, reason: str) -> None:
    logging.getLogger("egozones").warning("The column %s is read as text, since %s.", title, reason)


def typed(cells: Any, title: str, where: Any = str) -> pd.Series:
    """Return cells as whole numbers, numbers or truth values if all are, or else as text."""
    column = Column.of(cells)
    if isinstance(cells, np.ndarray) and cells.dtype.kind in "iuf":
        return pd.Series(cells, dtype="Float64" if cells.dtype.kind == "f" else "Int64")
    texts = pd.Series(column.texts(), dtype=object)
    codes, distinct = pd.factorize(texts)
    words = np.array([normalize("NFKC", text).casefold() for text in distinct], object)
    given = np.array([not NO_NUMBER.fullmatch(word) for word in words], bool)
    if given.any() and set(words[given]) <= {"true", "false"}:
        values = pd.array(np.where(given, words == "true", None), "boolean")
        return pd.Series(values.take(codes, allow_fill=True))
    numbers = parse_numbers(Column.of(words), lambda at: where((codes == at).argmax()))
    others = distinct[given & np.isnan(numbers)]
    if 0 < 2 * len(others) < given.sum():
        _warn_of_text(title, f"{others[0]!r} is not a number")
    if not given.any() or len(others) or any(map(CODE.fullmatch, words)):
        return texts
    whole = all(word.lstrip("-").isdecimal() for word in words[given])
    return pd.Series(np.append(numbers, np.nan)[codes]).astype("Int64" if whole else "Float64")
