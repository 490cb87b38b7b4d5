"""The ways in which files lay out groups, and how to tell them apart by the network's labels."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from egozones.core.network import Network
from egozones.errors import InputError
from egozones.io.columns import plain
from egozones.io.numbers import is_number
from egozones.io.pajek import declared_count, sections

Lines = list[tuple[int, list[str]]]  # line number, cells
Named = list[tuple[str, list[str]]]  # a group's name, its members
NODE = re.compile(
    r"(node|vertex|gene|protein|author|member|subunit|user|person)s?(id|name|symbol)?s?"
)
GROUP = re.compile(
    r"(group|community|cluster|complex|class|team|term|pathway|function|department|module|category"
    r"|annotation|label|partition|club|go|set)(id|name|term)?"
)


def arrange(lines: Lines, nodes: Collection[str], layout: str | None) -> tuple[str, Named]:
    """Return the layout, found from the content unless it is given, and the groups."""
    if layout == "gmt":
        return layout, [
            (cells[0], [c.strip() for c in cells[2:] if c.strip()]) for _, cells in lines
        ]
    for at, (_, cells) in enumerate(lines[:12] if layout != "lines" else ()):
        if columns := _header(cells, nodes):
            node, group = columns
            padded = (row + [""] * max(columns) for _, row in lines[at + 1 :])
            return "pairs", _from_pairs(((row[node], row[group]) for row in padded), nodes)
    lines = _without_title(lines, nodes)
    rows = [_items(cells, nodes) for _, cells in lines]
    layout = layout or _guess(rows, nodes, lines)
    if layout == "lines":
        return layout, [(f"line {line}", row) for (line, _), row in zip(lines, rows, strict=True)]
    if layout == "named":
        return layout, _from_pairs(((node, row[0]) for row in rows for node in row[1:]), nodes)
    if layout == "lfr":
        labels = ((row[0], label) for row in rows for cell in row[1:] for label in _labels(cell))
        return layout, _from_pairs(labels, nodes)
    return layout, _from_pairs(((cells[0], cells[1]) for _, cells in lines if cells[1:]), nodes)


def _labels(cell: str) -> list[str]:
    """Lancichinetti's program puts a tab after the node, and spaces between its communities."""
    return cell.split() if re.fullmatch(r"[\d ]+", cell) else [cell]


def _header(cells: list[str], nodes: Collection[str]) -> tuple[int, int] | None:
    """Return the node's and the group's column, if these cells name them."""
    names = [plain(cell) if cell not in nodes else "" for cell in cells]
    groups = [at for at, name in enumerate(names) if GROUP.fullmatch(name)]
    members = [at for at, name in enumerate(names) if NODE.fullmatch(name)]
    members = members or [at for at, name in enumerate(names) if name in ("id", "name")]
    if not (groups and members) or len(set(names) - {""}) < 2:
        return None
    return members[0], min(groups, key=lambda at: names[at] == "label")


def _without_title(lines: Lines, nodes: Collection[str]) -> Lines:
    """Drop the lines above an early empty line, if most of their cells are not nodes."""
    for at in range(1, min(6, len(lines))):
        if lines[at][0] > lines[at - 1][0] + 1:
            above = [cell for _, cells in lines[:at] for cell in cells]
            return lines[at:] if _share(above, nodes) < 0.34 else lines
    return lines


def _items(cells: Iterable[str], nodes: Collection[str]) -> list[str]:
    """Return the filled cells, with a cell that lists several nodes taken apart."""
    items = []
    for cell in filter(None, cells):
        parts = [cell]
        for mark in (";", "|", ",", " ") if cell not in nodes else ():
            listed = [part.strip() for part in cell.split(mark) if part.strip()]
            if len(listed) > 1 and _share(listed, nodes) > 0.5:
                parts = listed
                break
        items += parts
    return items


def _from_pairs(pairs: Iterable[tuple[str, str]], nodes: Collection[str]) -> Named:
    groups: dict[str, list[str]] = defaultdict(list)
    for node, group in pairs:
        if group:
            groups[group] += _items([node], nodes)
    return list(groups.items())


def _share(names: Iterable[str], nodes: Collection[str]) -> float:
    distinct = set(names) - {""}
    return sum(name in nodes for name in distinct) / max(len(distinct), 1)


def _guess(rows: list[list[str]], nodes: Collection[str], lines: Lines) -> str:
    firsts = [row[0] for row in rows]
    others = [cell for row in rows for cell in row[1:]]
    first_known, others_known = _share(firsts, nodes), _share(others, nodes)
    two_columns = sum(len(row) != 2 for row in rows) <= len(rows) // 10
    by_node = "pairs" if all(len(row) <= 2 for row in rows) else "lfr"
    if not others or not (first_known or others_known):
        return "lines"
    few_labels = 2 * len(set(others)) <= len(set(firsts))
    if first_known < others_known / 10 and not (few_labels and all(map(is_number, firsts))):
        return "named"
    if others_known < first_known / 10:
        return by_node
    # Both parts look like nodes, as they do when nodes and groups are both numbered.
    if few_labels and sum(name in nodes for name in set(firsts)) >= 0.9 * len(nodes):
        return by_node
    counts_up = len(rows) > 1 and firsts in ([str(i + k) for i in range(len(rows))] for k in (0, 1))
    if two_columns or few_labels or counts_up:
        raise InputError(
            f"line {lines[0][0]} ({' '.join(rows[0][:4])}) may be a group's members, or a node "
            "and its groups. Pass --layout lines, or --layout pairs, lfr or named."
        )
    return "lines"


def pajek_partition(text: str, net: Network) -> list[str]:
    """Return each node's class. The file lists them in the order of the network's own file."""
    found = list(sections(text))
    after = next((at for at, section in enumerate(found) if section.name == "partition"), 0)
    vertices = next((section for section in found[after:] if section.name == "vertices"), None)
    if vertices is None or len(vertices.lines) != declared_count(vertices):
        raise InputError("a Pajek partition is *Vertices N, then N lines with a class each.")
    numbers = net.attributes.get("vertex")
    if numbers is None or numbers.max(initial=0) > len(vertices.lines):
        raise InputError("a Pajek partition needs the Pajek network that it was made for.")
    return vertices.lines["text"].gather(numbers.astype(int) - 1).to_list()
