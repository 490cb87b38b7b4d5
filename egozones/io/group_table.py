"""Groups in a table: which column holds the network's nodes, and which their groups."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, compress
from typing import Any

import numpy as np

from egozones.core.wording import counted
from egozones.io.group_layouts import Layout, columns_like, published_layout
from egozones.io.group_lines import GROUP, MISSING, NODE, TRAIT, Named, Nodes, gather, items
from egozones.io.group_options import GroupOptions
from egozones.io.numbers import is_number
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table, plain
from egozones.io.tables.where import filtered

YES, NO = {"1", "1.0", "true", "yes", "x"}, {"0", "0.0", "false", "no"}
CODE = re.compile(r"([A-Za-z]+:)?\d+")  # 7, or GO:0000127
FRACTION = re.compile(r"-?\d*[.,]\d*[1-9]\d*([eE][-+]?\d+)?")


def table_groups(table: Table, nodes: Nodes, options: GroupOptions) -> tuple[Named, list[str]]:
    """Return the groups, and notes on what was read."""
    if options.layout == "columns":
        table = filtered(table, options.where)
        every = range(table.width)
        return [
            (_name(table, at), sum(_members(table, at, nodes), [])) for at in every
        ], table.notes
    layout = published_layout(table.names)
    node = _node_column(table, nodes, layout, options)
    members = _members(table, node, nodes)
    notes = [*([f"a {layout.name} table"] if layout else []), f"nodes from {table.title(node)}"]
    if layout and layout.synonyms and options.node_column is None:
        members = _by_synonyms(table, members, columns_like(layout.synonyms, table.names), nodes)
        notes[-1] += " or its synonyms"
    whole = table if layout else _filled_down(table, node)
    table = _affirmed(filtered(whole, options.where))
    members = list(compress(members, np.isin(whole.lines, table.lines)))
    if options.group_column is not None:
        group = title = table.find(options.group_column, "group_column")
    elif layout:
        group = columns_like(layout.group, table.names)[0]
        title = columns_like(layout.title or layout.group, table.names)[0]
    elif marks := _matrix_columns(table, node, members, options):
        groups = [(_name(table, at), _marked(table, at, members)) for at in marks]
        return groups, [*notes, "a group from each column of 0 and 1", *table.notes]
    else:
        group, title = _group_column(table, node, members)
    cells = table.columns[group].texts()
    titles = dict(zip(cells, table.columns[title].texts(), strict=True))
    pairs = zip(_several_groups(cells, members), members, strict=True)
    groups = gather((name, some) for names, some in pairs for name in names)
    notes.append(f"groups from {table.title(group)}")
    return [(titles.get(name) or name, some) for name, some in groups], [*notes, *table.notes]


def _name(table: Table, at: int) -> str:
    return (table.names and table.names[at]) or f"column {at + 1}"


def _is_named(table: Table, at: int, *patterns: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(plain(_name(table, at))) for pattern in patterns)


def _members(table: Table, at: int, nodes: Nodes) -> list[list[str]]:
    return [items(cell, nodes) for cell in table.columns[at].texts()]


def _values(table: Table, at: int) -> list[str | None]:
    cells = table.columns[at].texts()
    missing = {cell for cell in set(cells) if cell and cell.lower() in MISSING}
    return [None if cell in missing else cell for cell in cells]


def _node_column(table: Table, nodes: Nodes, layout: Layout | None, options: GroupOptions) -> int:
    """Return the column that holds the most nodes, unless another holds as many other ones."""
    if options.node_column is not None:
        return table.find(options.node_column, "node_column")
    free = columns_like(layout.nodes, table.names) if layout else list(range(table.width))
    if options.group_column is not None:
        free = [at for at in free if at != table.find(options.group_column, "group_column")] or free
    known = {at: _known(table, at, nodes) for at in free}
    holders = [at for at in free if known[at]] or free
    holders = [at for at in holders if not _is_named(table, at, GROUP, TRAIT)] or holders
    if any(_is_named(table, at, NODE) for at in holders):  # other numbers are nodes by chance
        named = {at for at in holders if _is_named(table, at, NODE)}
        holders = [at for at in holders if at in named or not all(map(is_number, known[at]))]
    best = max(holders, key=lambda at: len(known[at]))
    if layout or (options.layout and not table.names and holders[0] == 0):
        return best if layout else 0
    rivals = [at for at in holders if 2 * len(known[at]) > len(known[best])]
    rivals = [at for at in rivals if at == best or _names_other_nodes(table, at, best, nodes)]
    if len(rivals) > 1:
        readings: dict[str, dict[str, Any]] = {
            "each column as a group": {"layout": "columns"},
            "each line as a group": {"layout": "lines"},
        }
        if not known.get(0):
            readings["each line as a name and its members"] = {"layout": "named"}
        if len(rivals) < table.width or all(map(is_number, known[best])):
            readings |= {
                f"the nodes in {table.title(at)}": {"node_column": table.key(at)} for at in rivals
            }
        raise table.doubt("several columns hold nodes of the network.", readings)
    return best


def _known(table: Table, at: int, nodes: Nodes) -> set[str]:
    cells = set(table.columns[at].texts())
    return {item for cell in cells for item in items(cell, nodes) if item in nodes}


def _names_other_nodes(table: Table, at: int, best: int, nodes: Nodes) -> bool:
    """Whether a column is more than another name for the same nodes."""
    pairs = list(zip(table.columns[at].texts(), table.columns[best].texts(), strict=True))
    return 10 * sum(a != b and a in nodes and b in nodes for a, b in pairs) > len(pairs)


def _filled_down(table: Table, node: int) -> Table:
    """Repeat a value that is written only on the first of its rows, as merged cells save it."""
    columns = list(table.columns)
    for at, column in enumerate(columns):
        cells = column.texts()
        filled = list(filter(None, cells))
        if at != node and cells[0] and 1 < len(set(filled)) == len(filled) <= 2 * len(cells) / 3:
            columns[at] = Column.of(list(accumulate(cells, lambda above, cell: cell or above)))
    return replace(table, columns=columns)


def _affirmed(table: Table) -> Table:
    """Skip the annotations which say that a gene does not have a function."""
    for at in columns_like("qualifier", table.names):
        if (denied := table.columns[at].matches(r"^NOT\b")).any():
            note = f"skipped {counted(int(denied.sum()), 'row')} qualified by NOT"
            table = replace(table[~denied], notes=[*table.notes, note])
    return table


def _by_synonyms(
    table: Table, members: list[list[str]], columns: list[int], nodes: Nodes
) -> list[list[str]]:
    """Find genes by their other names, but never by a name that another gene has too."""
    genes = ["|".join(some) for some in members]
    owners: dict[str, set[str]] = defaultdict(set)
    for at in columns:
        for gene, cell in set(zip(genes, table.columns[at].texts(), strict=True)):
            for name in filter(nodes.__contains__, (cell or "").split("|")):
                owners[name].add(gene)
    found = defaultdict(list)
    for name, (gene, *others) in sorted(owners.items()):
        if not others and gene not in nodes:
            found[gene].append(name)
    return [found.get(gene, some) for gene, some in zip(genes, members, strict=True)]


def _matrix_columns(
    table: Table, node: int, members: list[list[str]], options: GroupOptions
) -> list[int]:
    """Return the columns of 0 and 1, if they are asked for or nothing else can be the groups."""
    marks = _marking_columns(table, node)
    if options.layout == "matrix" and not marks:
        raise table.doubt("no column holds only 0 and 1.", {})
    alone = len(marks) > 1 and set(_candidates(table, node, members)) <= set(marks)
    return marks if options.layout == "matrix" or (alone and table.names) else []


def _marking_columns(table: Table, node: int) -> list[int]:
    used = ({str(v).lower() for v in set(_values(table, at)) if v} for at in range(table.width))
    return [at for at, some in enumerate(used) if at != node and some & YES and some <= YES | NO]


def _marked(table: Table, at: int, members: list[list[str]]) -> list[str]:
    marks = (str(cell).lower() in YES for cell in table.columns[at].texts())
    return [node for some in compress(members, marks) for node in some]


def _candidates(table: Table, node: int, members: list[list[str]]) -> list[int]:
    """Return the columns that divide the rows, or that name them if each row lists a group."""
    dividing, naming = [], []
    for at in set(range(table.width)) - {node}:
        values = _values(table, at)
        distinct = set(filter(None, values))
        pairs = {(value, *some) for value, some in zip(values, members, strict=True) if value}
        if len(distinct) == len(table):
            naming.append(at)
        elif 1 < len(distinct) < len(pairs) and not _measures(distinct):
            dividing.append(at)
    lists = any(len(some) > 1 for some in members)
    return sorted((lists and naming) or dividing)


def _measures(values: Iterable[str | None]) -> bool:
    return any(value and FRACTION.fullmatch(value) for value in values)


def _group_column(table: Table, node: int, members: list[list[str]]) -> tuple[int, int]:
    """Return the column of the groups, and that of their names."""
    others = [at for at in range(table.width) if at != node]
    named = {at for at in others if _is_named(table, at, GROUP)}
    candidates = _candidates(table, node, members)
    if not candidates and len(others) == 1 and not _measures(_values(table, others[0])):
        candidates = others
    alike = defaultdict(list)
    for at in sorted({*candidates, *(named if named.isdisjoint(candidates) else ())}):
        firsts: dict[str | None, int] = {None: -1}
        division = (firsts.setdefault(cell, row) for row, cell in enumerate(_values(table, at)))
        alike[tuple(division)].append(at)
    choices = [same for same in alike.values() if not named or named.intersection(same)]
    if len(choices) == 1:
        same = sorted(choices[0], key=lambda at: at not in named)
        worded = (at for at in same if not CODE.fullmatch(table.row(0)[at] or ""))
        return same[0], next(worded, same[0])
    readings: dict[str, dict[str, Any]] = {
        f"the groups in {table.title(at)}": {"group_column": table.key(at)}
        for at in [same[0] for same in choices[:12]]
    }
    if len(_marking_columns(table, node)) > 1:
        readings["each column of 0 and 1 as a group"] = {"layout": "matrix"}
    if not table.names and node == 0:
        readings["all the cells after a node as its groups"] = {"layout": "lfr"}
    if not choices:
        readings = {"each line as a group": {"layout": "lines"}}
    problem = f"{len(choices)} columns could give" if choices else "no column gives"
    raise table.doubt(f"{problem} the groups of the nodes in {table.title(node)}.", readings)


def _several_groups(cells: list[str | None], members: list[list[str]]) -> list[list[str]]:
    """Take apart cells such as `3|7` or `choir; chess`, if their parts are groups elsewhere."""
    distinct = set(filter(None, cells))
    one_row_each = len(set(map(tuple, members))) == len(members)
    for mark in ";|, " if one_row_each else "":
        parts = {cell: [p.strip(" []{}()'\"") for p in cell.split(mark)] for cell in distinct}
        listed = {part for some in parts.values() if len(some) > 1 for part in some} - {""}
        uses = Counter(p for some in parts.values() if len(some) == 1 or mark in ";|" for p in some)
        recurring = sum(uses[part] > (mark in ";|") for part in listed)
        if listed and (all(map(CODE.fullmatch, listed)) or 2 * recurring > len(listed)):
            return [parts.get(cell or "", []) for cell in cells]
    return [[cell] if cell else [] for cell in cells]
