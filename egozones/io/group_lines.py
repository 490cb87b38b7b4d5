"""Files of groups as lines of cells: which cells are nodes, and what the lines then mean."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from statistics import median

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.group_options import GroupOptions
from egozones.io.numbers import is_number
from egozones.io.tables.table import plain

Lines = list[tuple[int, list[str]]]  # line number, cells
Named = list[tuple[str, list[str]]]  # a group's name, its members
Nodes = Collection[str]

TOP = 12  # lines, among which a header is sought
MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "-", "?", "unassigned"}
NODE = re.compile(
    r"(node|vertex|gene|protein|orf|author|member|subunit|user|person)s?(id|name|symbol)?s?"
    r"|id|name"
)
# Of several columns that could give the groups, only a name like this settles which does.
GROUP = re.compile(
    r"(group|community|communities|cluster|complex|module|zone|term|pathway|annotation|partition"
    r"|membership|go)(id|name|number|term)?s?"
)
TRAIT = re.compile(r"(class|team|function|department|category|label|club|set)(id|name)?s?")


def items(cell: str | None, nodes: Nodes) -> list[str]:
    """Return a cell as a node, or taken apart if it lists several."""
    if cell is None or cell in nodes:
        return [cell] if cell else []
    for mark in ";|, ":
        if mark in cell:
            parts = (part if part in nodes else _bare(part) for part in cell.split(mark))
            listed = list(filter(None, parts))
            prose = mark == " " and cell != cell.upper()  # such as "BET3 complex"
            if share(listed, nodes) > (0.5 if prose else 0):
                return listed
    return [bare if (bare := _bare(cell)) in nodes else cell] if cell else []


def _bare(text: str) -> str:
    """Take off a printed list's brackets and quotes, and a subunit's count, as in P04637(2)."""
    return re.sub(r"\(\d+\)$", "", text).strip(" []{}'\"")


def share(names: Iterable[str], nodes: Nodes) -> float:
    distinct = set(names) - {""}
    return sum(name in nodes for name in distinct) / max(len(distinct), 1)


def gather(pairs: Iterable[tuple[str | None, list[str]]]) -> Named:
    """Join the members of each group. A missing value is no group."""
    groups: dict[str | None, list[str]] = defaultdict(list)
    for group, members in pairs:
        groups[group] += members
    return [(name, some) for name, some in groups.items() if name and name.lower() not in MISSING]


def split_header(lines: Lines, nodes: Nodes, options: GroupOptions) -> tuple[list[str], Lines]:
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
        if not options.header and (numbered or _has_named_node(cells, nodes)):
            break
        if options.header or len(filled) >= max(2, usual - 1):
            return cells, lines[at + 1 :]
    return [], lines


def names_columns(cells: list[str], nodes: Nodes) -> bool:
    """Whether these cells are words for a column of nodes and for one of groups."""
    words = [plain(cell) for cell in cells if cell not in nodes]
    groups = any(GROUP.fullmatch(word) or TRAIT.fullmatch(word) for word in words)
    return groups and any(map(NODE.fullmatch, words))


def _has_named_node(cells: list[str], nodes: Nodes) -> bool:
    words = (cell for cell in cells if not is_number(cell))
    return any(item in nodes for cell in words for item in items(cell, nodes))


def without_title(lines: Lines, nodes: Nodes) -> Lines:
    """Drop the lines above an early empty line, if they are neither data nor a header."""
    for at in range(1, min(6, len(lines))):
        if lines[at][0] > lines[at - 1][0] + 1:
            above = [item for _, cells in lines[:at] for item in _listed(cells, nodes)]
            is_data = _has_named_node(above, nodes) or share(above, nodes) > 1 / 3
            is_header = len(lines[at - 1][1]) == len(lines[at][1]) and NODE.fullmatch(
                plain(above[0])
            )
            return lines if is_data or is_header else lines[at:]
    return lines


def _listed(cells: list[str], nodes: Nodes) -> list[str]:
    if all(map(nodes.__contains__, cells)):
        return cells
    return [item for cell in cells for item in items(cell, nodes)]


def line_groups(lines: Lines, nodes: Nodes, layout: str) -> Named:
    """Read the layouts in which lines may be of any length."""
    if layout == "lines":
        return [(f"line {line}", _listed(cells, nodes)) for line, cells in lines]
    if layout == "gmt":
        return [(cells[0], list(filter(None, cells[2:]))) for _, cells in lines]
    if layout == "named":
        rows = (list(filter(None, cells)) for _, cells in lines)
        return gather((row[0].removesuffix(":"), _listed(row[1:], nodes)) for row in rows)
    return gather((group, cells[:1]) for _, cells in lines for group in _groups_after(cells))


def _groups_after(cells: list[str]) -> list[str]:
    """Lancichinetti's program puts a tab after the node, and spaces between its communities."""
    numbered = len(cells) == 2 and cells[1].replace(" ", "").isdecimal()
    return cells[1].split() if numbered else list(filter(None, cells[1:]))


def find_layout(lines: Lines, nodes: Nodes) -> str:
    """Tell the layout of lines without a header from which of their cells are nodes."""
    rows = [_listed(cells, nodes) for _, cells in lines]
    firsts = [row[0] for row in rows]
    others = [cell for row in rows for cell in row[1:]]
    first_known, others_known = share(firsts, nodes), share(others, nodes)
    if not others or not (first_known or others_known):
        return "lines"
    if _one_later_column_holds_nodes(lines, nodes):
        return "pairs"
    few_labels = 2 * len(set(others)) <= len(set(firsts))
    if first_known < others_known / 10 and not (few_labels and all(map(is_number, firsts))):
        return "named"
    # If both parts look like nodes, as numbers do, then a line for each node shows which is.
    whole = few_labels and first_known * len(set(firsts)) >= 0.9 * len(nodes)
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
    rows = [_groups_after(cells) for _, cells in lines]
    seconds, later = {row[0] for row in rows if row}, {cell for row in rows for cell in row[1:]}
    ragged = len(set(map(len, rows))) > 1
    return not seconds.isdisjoint(later) and (ragged or all(len(set(r)) == len(r) for r in rows))
