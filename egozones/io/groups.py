"""Ground truth and annotations: groups of a network's nodes, from a file or a node attribute."""

import ast
import logging
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from typing import Any

from egozones.advice import option
from egozones.core.cover import Cover, cover_of
from egozones.core.network import Network
from egozones.core.wording import counted, nearest
from egozones.errors import InputError, naming
from egozones.io import group_lines
from egozones.io.files import Content, unpack
from egozones.io.group_layouts import GAF_COLUMNS, GAF_LINE
from egozones.io.group_lines import Lines, Named, Nodes, gather
from egozones.io.group_options import GroupOptions, advising_on_groups
from egozones.io.group_table import table_groups
from egozones.io.networks import as_network
from egozones.io.pajek import PARTITION, pajek_partition
from egozones.io.tables.table import Table
from egozones.io.tables.text import find_delimiter, split_records, without_comments
from egozones.io.tables.workbook import read_sheet

TABLES = ("pairs", "matrix", "columns")
SAMPLE = 1 << 16  # characters, in which a format shows
LEAST_MATCHED = 0.1  # of the file's nodes, or of the network's if those are fewer


def read_groups(
    path: str | PathLike[str],
    network: Any,
    layout: str | None = None,
    *,
    results: bool = False,
    **keywords: Any,
) -> Cover:
    """Read groups of a network's nodes from a file.

    The keywords are listed in `egozones.io.group_options.GroupOptions`, and are needed only if the
    content leaves doubt. Nodes that the network lacks are reported, and groups with none of its
    nodes are dropped. A reading that leaves nearly nothing is refused, unless `layout` is given,
    or `results` says that a program found these groups and so may have found little.
    """
    net, options = as_network(network), GroupOptions.from_keywords({"layout": layout, **keywords})
    nodes = {str(label): label for label in net.positions}
    with naming(path), advising_on_groups():
        layout, groups, notes = _read(unpack(path, options.member), net, nodes, options)
        cover = cover_of(net, [[nodes.get(name, name) for name in some] for _, some in groups])
        cover.names = [name for name, _ in groups]
        cover = _reported(cover, f"{path} (layout: {layout})", notes)
        if options.layout is None and not results:
            _check_what_is_left(cover, groups, layout)
        return cover


def attribute_groups(network: Any, attribute: str) -> Cover:
    """Group the nodes by an attribute that their file gave them."""
    net = as_network(network)
    if attribute not in net.attributes:
        hint = nearest(attribute, net.attributes)
        raise InputError(f"The nodes have no attribute {attribute!r}.{hint}")
    groups = dict(_by_value(net.labels, net.attributes[attribute]))
    cover = cover_of(net, list(groups.values()))
    cover.names = list(groups)
    return _reported(cover, f"attribute {attribute!r}", [])


def _by_value(labels: Iterable[Any], values: Iterable[Any]) -> Named:
    return gather((str(value), [label]) for label, value in zip(labels, values, strict=True))


def _read(
    content: Content, net: Network, nodes: Nodes, options: GroupOptions
) -> tuple[str, Named, list[str]]:
    """Return the layout, the groups, and notes on what was read."""
    if content.is_workbook:
        sheet = read_sheet(content, options.reading())
        rows = ([cell or "" for cell in row] for row in sheet.rows(slice(None)))
        return _arranged(list(zip(sheet.lines.tolist(), rows, strict=True)), nodes, options)
    text = content.take_text(options.encoding)
    if options.layout == "pajek" or PARTITION.search(text[:SAMPLE]):
        _refuse_table_options("pajek", options)
        return "pajek", _by_value(map(str, net.labels), pajek_partition(text, net)), []
    if GAF_LINE.search(text[:SAMPLE]):
        lines = [line for line in _tabbed(text) if not line[1][0].startswith("!")]
        return "pairs", *table_groups(_table(GAF_COLUMNS, lines), nodes, options)
    text, comments = without_comments(text, options.reading())
    if (options.layout or content.suffix[1:]) == "gmt":
        return _arranged(_tabbed(text), nodes, replace(options, layout="gmt"))
    if (printed := _printed(text)) is not None:
        _refuse_table_options("lines", options)
        cover = cover_of(replace(net, labels=net.labels.astype(str).astype(object)), printed)
        names = cover.names or [f"list {at + 1}" for at in range(len(cover))]
        return "lines", list(zip(names, cover.to_lists(), strict=True)), list(cover.notes)  # type: ignore[arg-type]
    return _arranged(_lines(text, comments, nodes, options), nodes, options)


def _arranged(lines: Lines, nodes: Nodes, options: GroupOptions) -> tuple[str, Named, list[str]]:
    if not lines:
        raise InputError("there are no groups in it.")
    layout = options.layout
    if layout in (None, *TABLES):
        names, lines = group_lines.split_header(lines, nodes, options)
        if not lines:  # the only line was no header, and has no node
            return "lines", [("", names)], []
        chosen = options.node_column is not None or options.group_column is not None
        if layout is None and not chosen and (not names or _is_ragged(names, lines, nodes)):
            layout = group_lines.find_layout(lines, nodes)
        if layout in (None, *TABLES):
            return layout or "pairs", *table_groups(_table(names, lines), nodes, options)
    elif layout != "gmt":
        lines = group_lines.without_title(lines, nodes)[bool(options.header) :]
    assert layout is not None
    _refuse_table_options(layout, options)
    return layout, group_lines.line_groups(lines, nodes, layout), []


def _is_ragged(names: list[str], lines: Lines, nodes: Nodes) -> bool:
    """Whether lines run on past their header, or list members after a column that has none."""
    beyond = {len(list(filter(None, cells[len(names) :]))) for _, cells in lines}
    stems = {re.sub(r"\W*\d+$", "", name) for name in names[1:]}  # member 1, member 2, ...
    numbered = len(names) > 2 and len(stems) == 1 and lines[0][1][-1] in {"", *nodes}
    return beyond not in ({0}, {1}) or (numbered and lines[0][1][0] not in nodes)


def _table(names: list[str], lines: Lines) -> Table:
    table = Table.of_records(lines)
    if names:  # R leaves out the name of its first column
        unnamed = [""] * (table.width == len(names) + 1)
        table.names = [name.lstrip("#") for name in unnamed + names + [""] * table.width]
        del table.names[table.width :]
    return table


def _refuse_table_options(layout: str, options: GroupOptions) -> None:
    for name in ("node_column", "group_column", "where"):
        if getattr(options, name) is not None:
            raise InputError(f"the layout {layout!r} has no columns. Leave out {option(name)}.")


def _tabbed(text: str) -> Lines:
    lines = enumerate(text.split("\n"), 1)
    return [(at, list(map(str.strip, line.split("\t")))) for at, line in lines if line.strip()]


def _lines(text: str, comments: list[str], nodes: Nodes, options: GroupOptions) -> Lines:
    text = re.sub(r"(?m)^#module \d+ size:.*", "", text) if "#module" in text else text  # OSLOM's
    delimiter = find_delimiter(text, options.reading())
    if not options.delimiter and "\t" in text and any(delimiter in label for label in nodes):
        delimiter = "\t"  # though most lines may hold a single node, and so no tab
    lines = list(split_records(text, delimiter))
    for _, names in split_records("".join(comments[-1:]).lstrip("#% ").replace('"', ""), delimiter):
        if lines and len(names) == len(lines[0][1]) and group_lines.names_columns(names, nodes):
            lines[:0] = [(lines[0][0] - 1, names)] * (options.layout in (None, *TABLES))
    return lines


def _printed(text: str) -> Any:
    """Return the lists, sets or dictionary that Python printed or saved as JSON, if this is that."""
    if not re.match(r"\s*(frozenset\()?[\[{(]", text):
        return None
    text = text.replace("frozenset(", "(").strip()
    for source in (text, "[" + re.sub(r",?\s*\n", ",", text) + "]"):
        with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            value = _as_text(ast.literal_eval(source))
            return [value] if isinstance(value, list) and set(map(type, value)) == {str} else value
    return None


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_text(item) for key, item in value.items()}
    return list(map(_as_text, value)) if isinstance(value, (list, set, tuple)) else str(value)


def _reported(cover: Cover, source: str, notes: list[str]) -> Cover:
    kept = cover.select(cover.sizes > 0)
    if not len(kept):
        raise InputError("there are no groups in it.")
    note = counted(len(kept), "group")
    if len(kept) < len(cover):
        note += f"; dropped {len(cover) - len(kept):,} with no node of the network"
    logging.getLogger("egozones").info("%s: %s", source, "; ".join([note, *notes]))
    kept.notes = (note, *notes, *cover.notes)
    return kept


def _check_what_is_left(cover: Cover, groups: Named, layout: str) -> None:
    matched = int((cover.memberships > 0).sum())
    listed = len({name for _, some in groups for name in some})
    if matched <= LEAST_MATCHED * min(listed, cover.network.n_nodes):
        fault = f"only {matched:,} of its {counted(listed, 'label')} in the network"
    elif layout in ("gmt", "pajek"):  # which cannot be misread
        return
    elif len(cover) == 1:
        fault = "only one group"
    elif cover.sizes.max() == 1:
        fault = "only groups of a single node"
    else:
        return
    columns = f" {option('node_column')} and {option('group_column')} choose a table's columns."
    raise InputError(
        f"this gives {fault} ({'; '.join(cover.notes[:4])}).{columns}\n"
        f"To read it so all the same, pass {option('layout', layout)}"
    )
