"""Files of groups as lines of cells: which cells are nodes, and what the lines then mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import Any

from egozones.advice import option
from egozones.advice import options as spelt
from egozones.core.labelled import without_noise
from egozones.errors import InputError
from egozones.io.groups.options import GroupOptions
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import plain

Cells = tuple[str, ...]  # not lists, which slow the garbage collector down in a large file
Lines = list[tuple[int, Cells]]  # with their numbers
Named = list[tuple[str, Sequence[str]]]  # a group's name, its members
Nodes = Mapping[str, Any]  # each name that finds a node, and that node's label

VAGUE = ("label", "category")  # names of columns that may hold groups, or something else
TOP = 12  # lines, among which a header is sought
MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "-", "?", "unassigned"}
NODE = re.compile(
    r"(node|vertex|gene|protein|orf|author|member|subunit|user|person)s?(id|name|symbol)?s?"
    r"|id|name|label"
)
# Of several columns that could give the groups, only a name like this settles which does.
GROUP = re.compile(
    r"(group|community|communities|cluster|complex|module|zone|term|pathway|annotation|partition"
    r"|membership|go|geneontology)(id|name|number|term)?s?"
)
# ... unless another has a name like this.
TRAIT = re.compile(
    r"((modularity)?class|team|function|department|club|set|louvain|leiden|truth)(id|name)?s?"
)


def items(cell: str | None, nodes: Nodes, prose: bool = True) -> Cells:
    """Return a cell as a node, or taken apart if it lists several.

    If it may be `prose`, such as "BET3 complex", spaces part it only if most words are nodes.
    """
    if not cell or cell in nodes or cell.isalnum():
        return (cell,) if cell else ()
    for mark in filter(cell.__contains__, ";|, " if " " in cell else ";|,/"):
        listed = [item for part in cell.split(mark) for item in _item(part, nodes) if item]
        if share(listed, nodes) > (0.5 if prose and mark == " " and not cell.isupper() else 0):
            return tuple(listed)
    bare = _item(cell, nodes)
    return tuple(bare) if bare[0] in nodes else (cell,)


def _item(text: str, nodes: Nodes) -> list[str]:
    """Take off a list's brackets and quotes, and a subunit's count, as in P04637(2)."""
    if (text := text.strip()) in nodes:
        return [text]
    text = re.sub(r"(?<=\w)\(\d+\)$", "", text).strip(" ,()[]{}'\"")
    return (
        known if "/" in text and (known := [n for n in text.split("/") if n in nodes]) else [text]
    )


def share(names: Iterable[str], nodes: Nodes) -> float:
    distinct = set(filter(None, names))
    return sum(map(nodes.__contains__, distinct)) / max(len(distinct), 1)


def gather(pairs: Iterable[tuple[str | None, Iterable[str]]]) -> Named:
    """Join the members of each group. A missing value is no group."""
    groups: dict[str | None, list[str]] = defaultdict(list)
    for group, members in pairs:
        groups[group] += members
    names = without_noise([name for name in groups if name and name.lower() not in MISSING])
    return [(name, groups[name]) for name in names]


def split_header(lines: Lines, nodes: Nodes, options: GroupOptions) -> tuple[Cells, Lines]:
    """Return the names of the columns, if they have any, and the lines of data."""
    wanted = {plain(name) for name in (options.node_column, options.group_column) if name}
    wanted = {name for name in wanted if not name.isdecimal()}
    top = [cells for _, cells in lines[:TOP]] if options.header is not False else []
    for at, cells in enumerate(top):
        if names_columns(cells, nodes) or (wanted and wanted <= set(map(plain, cells))):
            return cells, lines[at + 1 :]
    lines = without_title(lines, nodes)
    usual = median(len(list(filter(None, cells))) for _, cells in lines[:100])
    for at, (_, cells) in enumerate(lines[: len(top)]):
        filled = list(filter(None, cells))
        numbered = any(map(is_number, filled)) and cells[0] and not NODE.fullmatch(plain(cells[0]))
        if not options.header and (numbered or has_named_node(cells, nodes)):
            break
        if options.header or cells == ("", "0") or len(filled) >= max(2, usual - 1):
            return cells, lines[at + 1 :]
    return (), lines


def names_columns(cells: Sequence[str], nodes: Nodes) -> bool:
    """Whether these cells are words for a column of nodes and for one of groups."""
    words = [plain(cell) for cell in cells if cell not in nodes]
    groups = [w for w in words if GROUP.fullmatch(w) or TRAIT.fullmatch(w) or w in VAGUE]
    return any(NODE.fullmatch(word) and word != other for word in words for other in groups)


def has_named_node(cells: Sequence[str], nodes: Nodes) -> bool:
    words = (cell for cell in cells if not is_number(cell))
    return any(item in nodes for cell in words for item in items(cell, nodes))


def without_title(lines: Lines, nodes: Nodes) -> Lines:
    """Drop the lines above an early empty line, if they are neither data nor a header."""
    for at in range(1, min(6, len(lines))):
        if lines[at][0] > lines[at - 1][0] + 1:
            above = [item for _, cells in lines[:at] for item in _listed(cells, nodes)]
            is_data = has_named_node(above, nodes) or share(above, nodes) > 1 / 3
            is_header = len(lines[at - 1][1]) == len(lines[at][1]) and NODE.fullmatch(
                plain(above[0])
            )
            return lines if is_data or is_header else lines[at:]
    return lines


def without_sizes(lines: Lines) -> Lines:
    """Drop the first or second cell, if it counts the cells after it on lines of any length."""
    for at in (0, 1) if len(lines) > 2 else ():
        counts = all(cells[at : at + 1] == (str(len(cells) - at - 1),) for _, cells in lines)
        if counts and len({len(cells) for _, cells in lines}) > 1:
            return [(line, cells[:at] + cells[at + 1 :]) for line, cells in lines]
    return lines


def refuse_count_line(lines: Lines, nodes: Nodes) -> None:
    """Some programs first write the number of groups, alone or beside the number of nodes."""
    (line, cells), groups = lines[0], str(len(lines) - 1)
    counts = cells == (groups,) or sorted(cells) == sorted([groups, str(len(set(nodes.values())))])
    if counts and len(lines) > 2 and any(map(nodes.__contains__, cells)):
        raise InputError(
            f"line {line} ({' '.join(cells)}) may count the groups or be one.\n"
            f"To read it as a count, pass {spelt(layout='lines', header=True)}\n"
            f"To read it as a group, pass {option('layout', 'lines')}"
        )


def _listed(cells: Cells, nodes: Nodes) -> Cells:
    if all(map(nodes.__contains__, cells)) or all(map(str.isalnum, cells)):
        return cells
    return tuple(item for cell in cells for item in items(cell, nodes))


def line_groups(lines: Lines, nodes: Nodes, layout: str) -> Named:
    """Read the layouts in which lines may be of any length."""
    if layout == "lines":
        return [(f"line {line}", _listed(cells, nodes)) for line, cells in lines]
    if layout == "gmt":
        return [
            (cells[0].strip(), _listed(tuple(map(str.strip, cells[2:])), nodes))
            for _, cells in lines
        ]
    if layout == "named":
        rows = (tuple(filter(None, cells)) for _, cells in lines)
        return gather((row[0].removesuffix(":"), _listed(row[1:], nodes)) for row in rows)
    return gather((group, cells[:1]) for _, cells in lines for group in _groups_after(cells))


def _groups_after(cells: Sequence[str]) -> list[str]:
    """Lancichinetti's program puts a tab after the node, and spaces between its communities."""
    numbered = len(cells) == 2 and cells[1].replace(" ", "").isdecimal()
    return cells[1].split() if numbered else list(filter(None, cells[1:]))


def find_layout(lines: Lines, nodes: Nodes) -> str:
    """Tell the layout of lines without a header from which of their cells are nodes."""
    rows = [_listed(cells, nodes) for _, cells in lines]
    firsts = [row[0] for row in rows]
    others = [cell for row in rows for cell in row[1:]]
    first_known, others_known = share(firsts, nodes), share(others, nodes)
    if not others or not (first_known or others_known) or {*firsts, *others} == {"0", "1"}:
        return "lines"
    if _one_later_column_holds_nodes(lines, nodes):
        return "pairs"
    few_labels = 2 * len(set(others)) <= len(set(firsts))
    if first_known < others_known / 10 and not (few_labels and all(map(is_number, firsts))):
        return "named"
    # If both parts look like nodes, as numbers do, then a line for each node shows which is.
    whole = few_labels and first_known * len(set(firsts)) >= 0.9 * len(set(nodes.values()))
    if whole or others_known < first_known / 10:
        return "lfr" if _later_cells_are_alike(lines) else "pairs"
    weighted = (len(row) == 3 and is_number(row[2]) and row[2] not in nodes for row in rows)
    two_columns = sum(len(row) == 2 for row in rows) + sum(weighted) >= 0.9 * len(rows)
    counts_up = len(rows) > 1 and firsts in ([str(i + k) for i in range(len(rows))] for k in (0, 1))
    if two_columns or few_labels or counts_up:
        raise InputError(
            f"line {lines[0][0]} ({' '.join(rows[0][:4])}) may be read in several ways.\n"
            f"To read a group's members, pass {option('layout', 'lines')}\n"
            f"To read a node and then its groups, pass {option('layout', 'lfr')}\n"
            f"To read a group and then its members, pass {option('layout', 'named')}"
        )
    return "lines"


def _one_later_column_holds_nodes(lines: Lines, nodes: Nodes) -> bool:
    holders = {at for _, cells in lines[:1000] for at, cell in enumerate(cells) if cell in nodes}
    return len(holders) == 1 and 0 not in holders and len({len(c) for _, c in lines}) <= 2


def _later_cells_are_alike(lines: Lines) -> bool:
    """Whether the cells after a node all list its groups, and are not columns of other things."""
    if all(len(cells) == 2 and " " not in cells[1] for _, cells in lines):
        return False
    rows = [_groups_after(cells) for _, cells in lines]
    seconds = {row[0] for row, (_, cells) in zip(rows, lines, strict=True) if row and cells[1]}
    later = {cell for row in rows for cell in row[1:]}
    ragged = len(set(map(len, rows))) > 1
    return not seconds.isdisjoint(later) and (ragged or all(len(set(r)) == len(r) for r in rows))
