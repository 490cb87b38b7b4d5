"""Ground truth and annotations: groups of a network's nodes, from a file or a node attribute."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Iterable
from os import PathLike
from typing import Any

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.wording import counted, nearest
from egozones.errors import InputError, naming
from egozones.io.files import Content, unpack
from egozones.io.grid import find_delimiter, single_spaced, split_records, without_comments
from egozones.io.group_options import GroupOptions
from egozones.io.layouts import Lines, arrange, pajek_partition
from egozones.io.networks import as_cover, as_network
from egozones.io.options import ReadOptions
from egozones.io.workbook import read_sheet


def read_groups(
    path: str | PathLike[str],
    network: Any,
    layout: str | None = None,
    **keywords: Any,
) -> Cover:
    """Read groups of a network's nodes from a file.

    `layout` is one of `egozones.io.group_options.LAYOUTS`, needed if the content leaves doubt.
    Nodes that the network lacks are reported, and groups with none of its nodes are dropped.
    """
    net = as_network(network)
    options = GroupOptions.from_keywords({"layout": layout, **keywords}).reading()
    nodes = {str(label): label for label in net.positions}
    with naming(path):
        content = unpack(path, options.member)
        layout = layout or {".gmt": "gmt", ".clu": "pajek"}.get(content.suffix)
        text = "" if content.is_workbook else content.take_text(options.encoding)
        if layout == "pajek" or text.lstrip()[:10].lower() in ("*vertices ", "*partition"):
            layout, cover = "pajek", _by_value(net, pajek_partition(text, net))
        else:
            lines = _lines(text, layout, options) if text else _sheet_lines(content, options)
            layout, groups = arrange(lines, nodes.keys(), layout)
            members = [[nodes.get(name, name) for name in group] for _, group in groups]
            cover = as_cover(net, members)
            cover.names = [name for name, _ in groups]
        return _reported(cover, f"{path} (layout: {layout})")


def attribute_groups(network: Any, attribute: str) -> Cover:
    """Group the nodes by an attribute that their file gave them."""
    net = as_network(network)
    if attribute not in net.attributes:
        hint = nearest(attribute, net.attributes)
        raise InputError(f"The nodes have no attribute {attribute!r}.{hint}")
    return _reported(_by_value(net, net.attributes[attribute]), f"attribute {attribute!r}")


def _by_value(net: Network, values: Iterable[Any]) -> Cover:
    groups: dict[str, list[Hashable]] = defaultdict(list)
    for label, value in zip(net.labels, values, strict=True):
        if value not in (None, ""):
            groups[str(value)].append(label)
    return as_cover(net, groups)


def _reported(cover: Cover, source: str) -> Cover:
    kept = cover.select(cover.sizes > 0)
    if not len(kept):
        raise InputError("there are no groups in it.")
    note = counted(len(kept), "group")
    if len(kept) < len(cover):
        note += f"; dropped {len(cover) - len(kept):,} with no node of the network"
    logging.getLogger("egozones").info("%s: %s", source, note)
    kept.notes = (note, *cover.notes)
    return kept


def _sheet_lines(content: Content, options: ReadOptions) -> Lines:
    rows = read_sheet(content, options).frame.iter_rows()
    return [(line, [cell or "" for cell in cells]) for line, *cells in rows]


def _lines(text: str, layout: str | None, options: ReadOptions) -> Lines:
    text, _ = without_comments(text, options)
    if layout == "gmt":
        return [
            (at, line.split("\t")) for at, line in enumerate(text.split("\n"), 1) if line.strip()
        ]
    delimiter = find_delimiter(text, options)
    records = split_records(single_spaced(text) if delimiter == " " else text, delimiter)
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in records)
    return [(line, cells) for line, cells in stripped if any(cells)]
