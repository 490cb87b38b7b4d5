"""Ground truth and annotations: groups of a network's nodes, from a file or a node attribute."""

import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from egozones.advice import option
from egozones.core.aliases import other_names
from egozones.core.cover import Cover, cover_of
from egozones.core.docstrings import lists_options
from egozones.core.labelled import has_labelled_rows
from egozones.core.network import Network
from egozones.core.wording import counted, nearest
from egozones.errors import InputError
from egozones.io.files import Content, unpack
from egozones.io.graphs.pajek import PARTITION, pajek_partition
from egozones.io.groups.lines import (
    Cells,
    Lines,
    Named,
    Nodes,
    find_layout,
    line_groups,
    refuse_count_line,
    split_header,
    without_sizes,
    without_title,
)
from egozones.io.groups.options import TABLES, GroupOptions, advising_on_groups
from egozones.io.groups.table import by_cells, table_groups
from egozones.io.groups.text import SAMPLE, printed_groups, split_lines
from egozones.io.networks import as_network, named
from egozones.io.readings.publishers import GAF_COLUMNS, GAF_LINE
from egozones.io.tables.column import Column
from egozones.io.tables.frames import frame_table
from egozones.io.tables.table import Table
from egozones.io.tables.text import split_text, without_comments
from egozones.io.tables.workbook import read_sheet

NETWORK = re.compile(r"(?im)<(graphml|gexf)\b|^[ \t]*graph\s*\[|^\*(edges|arcs|links)")
SHEET = re.compile(r"(?i)group|communit|cluster|complex|module|truth|annotation")
LEAST_MATCHED = 0.1  # of the file's nodes, or of the network's if those are fewer


@lists_options(GroupOptions)
def read_groups(
    path: Any,
    network: Any,
    layout: str | None = None,
    *,
    results: bool = False,
    **options: Any,
) -> Cover:
    """Read known groups or annotations of a network's nodes.

    The layout is recognised from the content, and options are needed only if that leaves doubt. A
    reading that leaves nearly nothing is refused, unless you state the `layout`.

    Parameters
    ----------
    path : path or DataFrame
        A file of groups, such as a table, a list on each line, GMT or GAF; or a pandas or Polars
        frame.
    network : Network, or anything that `as_network` takes
    layout : str, optional
        `lines` has a group's members on each line, `named` its name and then its members, and `lfr`
        a node and then its groups. `pairs` is a table with a column of nodes and one of groups,
        `matrix` has a column of 0 and 1 for each group, and `columns` a column of members. `vector`
        has a group for each node in turn. The others are `gmt` and `pajek`.
    results : bool, default False
        The groups are a program's results, and so may rightly be nearly nothing.
    **options
        Those below. A column is given by its name, or by its number from 1.

    Returns
    -------
    Cover
        It has the groups' `names`. Nodes that the network lacks are left out, and so are groups
        with none of its nodes. Its `notes` say so.

    Examples
    --------
    >>> import egozones as ez
    >>> import pandas as pd
    >>> table = pd.DataFrame({"gene": ["a", "b", "c"], "complex": ["left", "left", "right"]})
    >>> truth = ez.read_groups(table, [("a", "b"), ("b", "c")])
    >>> truth.names, truth.to_lists()
    (['left', 'right'], [['a', 'b'], ['c']])
    """
    net, chosen = as_network(network), GroupOptions.from_keywords({"layout": layout, **options})
    nodes = {name: net.labels[some[0]] if some else name for name, some in other_names(net).items()}
    nodes |= (own := {str(label): label for label in net.positions})
    is_file = isinstance(path, (str, PathLike))
    with named(path), advising_on_groups():
        if is_file:
            layout, groups, notes = _read(unpack(path, chosen.member), net, nodes, chosen)
        else:
            labelled = hasattr(path, "loc") and has_labelled_rows(path)
            table = frame_table(path.reset_index() if labelled else path)
            layout, groups, notes = "pairs", *table_groups(table, nodes, chosen)
        # As ordered sets, groups of two nodes cannot be taken for pairs of a node and its group.
        cover = cover_of(net, [dict.fromkeys(map(own.get, m, m)).keys() for _, m in groups])
        cover.names = [name for name, _ in groups]
        cover = _reported(cover, f"{path if is_file else 'table'} (layout: {layout})", notes)
        if chosen.layout is None and not results:
            _check_what_is_left(cover, groups, layout)
        return cover


def attribute_groups(network: Any, attribute: str) -> Cover:
    """Group the nodes by an attribute that their file or graph gave them.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    attribute : str
        One of the network's `attributes`.

    Returns
    -------
    Cover
        A group for each value, which is its name.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.attribute_groups(nx.karate_club_graph(), "club").names
    ['Mr. Hi', 'Officer']
    """
    net = as_network(network)
    if attribute not in net.attributes:
        hint = nearest(attribute, net.attributes)
        raise InputError(f"The nodes have no attribute {attribute!r}.{hint}")
    groups = _by_value(net.labels, net.attributes[attribute])
    cover = cover_of(net, [set(some) for _, some in groups])
    cover.names = [name for name, _ in groups]
    if len(cover) > 1 == cover.sizes.max() or cover.sizes.tolist() == [net.n_nodes]:
        fault = "a value of its own" if len(cover) > 1 else "the same value"
        raise InputError(f"Every node has {fault} of {attribute!r}, so that gives no groups.")
    return _reported(cover, f"attribute {attribute!r}", [])


def _by_value(labels: Iterable[Any], values: Any) -> Named:
    return by_cells(Column.of(values).texts(), [(label,) for label in labels])


def _read(
    content: Content, net: Network, nodes: Nodes, options: GroupOptions
) -> tuple[str, Named, list[str]]:
    """Return the layout, the groups, and notes on what was read."""
    if content.is_workbook:
        sheet = read_sheet(content, options.reading(), SHEET)
        rows = (tuple(cell or "" for cell in row) for row in sheet.rows(slice(None)))
        return _arranged(list(zip(sheet.lines.tolist(), rows, strict=True)), nodes, options)
    text = content.take_text(options.encoding)
    head = text[:SAMPLE]
    if NETWORK.search(head) and "*partition" not in text.lower():
        raise InputError(
            "this is a network, not a file of groups. If an attribute of its nodes gives the "
            "groups, name that with --attribute, or with attribute_groups in Python."
        )
    if options.layout in ("pajek", "vector") or PARTITION.search(head):
        layout = "vector" if options.layout == "vector" else "pajek"
        _refuse_table_options(layout, options)
        classes = _vector(text, net) if layout == "vector" else pajek_partition(text, net)
        return layout, _by_value(map(str, net.labels), classes), []
    if (is_gaf := GAF_LINE.search(head)) or head.startswith("!gpa"):  # which quote no cells
        reading = replace(options.reading(), delimiter="tab", comments="!")
        table = _under(GAF_COLUMNS if is_gaf else [], split_text(text.replace('"', "'"), reading))
        return "pairs", *table_groups(table, nodes, options)
    text, comments = without_comments(text, options.reading())
    if (options.layout or content.suffix[1:]) == "gmt":
        lines = enumerate(text.split("\n"), 1)
        tabbed = [(at, tuple(line.split("\t"))) for at, line in lines if line.strip()]
        return _arranged(tabbed, nodes, replace(options, layout="gmt"))
    if (printed := printed_groups(text)) is not None:
        if isinstance(printed, list) and set(map(type, printed)) == {dict}:
            return "pairs", *table_groups(frame_table(printed), nodes, options)
        _refuse_table_options("lines", options)
        cover = cover_of(net.with_text_labels(), printed)
        names = cover.names or [f"list {at + 1}" for at in range(len(cover))]
        members = [list(map(str, some)) for some in cover.to_lists()]
        return "lines", list(zip(names, members, strict=True)), list(cover.notes)
    return _arranged(split_lines(text, comments, nodes, options), nodes, options)


def _arranged(lines: Lines, nodes: Nodes, options: GroupOptions) -> tuple[str, Named, list[str]]:
    if not lines:
        raise InputError("there are no groups in it.")
    layout = options.layout
    if layout in (None, *TABLES):
        names, lines = split_header(lines, nodes, options)
        if not lines:  # the only line was no header, and has no node
            return "lines", [("", names)], []
        chosen = options.node_column is not None or options.group_column is not None
        if layout is None and not chosen and (not names or _is_ragged(names, lines, nodes)):
            lines = lines if names else without_sizes(lines)
            layout = find_layout(lines, nodes)
            if layout == "lines" and options.header is None:
                refuse_count_line(lines, nodes)
        if layout in (None, *TABLES):
            table = _under(names, Table.of_records(lines))
            return layout or "pairs", *table_groups(table, nodes, options)
    elif layout != "gmt":
        lines = without_title(lines, nodes)[bool(options.header) :]
    assert layout is not None
    _refuse_table_options(layout, options)
    return layout, line_groups(lines, nodes, layout), []


def _is_ragged(names: Cells, lines: Lines, nodes: Nodes) -> bool:
    """Whether lines run on past their header, or list members after a column that has none."""
    beyond = {sum(map(bool, rest)) for rest in {cells[len(names) :] for _, cells in lines}}
    stems = {re.sub(r"\W*\d+$", "", name) for name in names[1:]}  # member 1, member 2, ...
    numbered = len(names) > 2 and len(stems) == 1 and lines[0][1][-1] in {"", *nodes}
    return beyond not in ({0}, {1}) or (numbered and lines[0][1][0] not in nodes)


def _under(names: Sequence[str], table: Table) -> Table:
    if names:  # R leaves out the name of its first column
        unnamed = [""] * (table.width == len(names) + 1)
        table.names = [name.lstrip("#") for name in [*unnamed, *names, *[""] * table.width]]
        del table.names[table.width :]
    return table


def _refuse_table_options(layout: str, options: GroupOptions) -> None:
    for name in ("node_column", "group_column", "where"):
        if getattr(options, name) is not None:
            raise InputError(f"the layout {layout!r} has no columns. Leave out {option(name)}.")


def _vector(text: str, net: Network) -> list[str]:
    classes = re.findall(r"[^\s,;\[\]]+", text)
    if len(classes) != net.n_nodes or net.reordered:
        raise InputError(
            f"a vector gives a group for each of the {counted(net.n_nodes, 'node')}, and needs a "
            "network whose file lists them in sorted order. Save the nodes beside their groups."
        )
    return classes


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
    labels = [name for _, some in groups for name in some]
    listed = len(set(labels))
    if matched <= LEAST_MATCHED * min(listed, cover.network.n_nodes):
        fault = f"only {matched:,} of its {counted(listed, 'label')} in the network"
    elif layout in ("gmt", "pajek"):  # which cannot be misread
        return
    elif len(cover) == 1:
        fault = "only one group"
    elif cover.sizes.max() == 1:
        fault = "only groups of a single node"
    elif listed == 2 < cover.network.n_nodes and len(cover) > 3:
        fault = "only two nodes, as a matrix of 0 and 1 without the nodes' labels would"
    else:
        return
    net = cover.network
    is_vector = layout == "lines" and len(labels) == net.n_nodes > listed and not net.reordered
    vector = f"\nTo read a group for each node in turn, pass {option('layout', 'vector')}"
    columns = f" {option('node_column')} and {option('group_column')} choose a table's columns."
    raise InputError(
        f"this gives {fault} ({'; '.join(cover.notes[:4])}).{columns * (layout in TABLES)}\n"
        f"To read it so all the same, pass {option('layout', layout)}{vector * is_vector}"
    )
