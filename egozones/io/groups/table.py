"""Groups in a table: which column holds the network's nodes, and which their groups."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, compress
from typing import Any
from unicodedata import normalize

import numpy as np

from egozones.core.wording import counted
from egozones.io.groups.lines import GROUP, MISSING, NODE, TRAIT, Cells, Named, Nodes, gather, items
from egozones.io.groups.options import GroupOptions
from egozones.io.readings.publishers import LAYOUTS, recognise
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Table, plain
from egozones.io.tables.where import filtered
from egozones.io.two_mode import kind_name

YES, NO = {"1", "1.0", "true", "yes", "x"}, {"0", "0.0", "false", "no"}
CODE = re.compile(r"([A-Za-z]+:|-)?[\d.]+|https?:.*")  # 7, or GO:0000127
TERM = re.compile(r"(GO|HP):\d+|R-[A-Z]{3}-\d+")
COUNT = re.compile(r"\w*(degree|count|size|eccentricity|triangles|weight|length|citations)")
FRACTION = re.compile(r"-?\d*[.,]\d*[1-9]\d*([eE][-+]?\d+)?")


def table_groups(table: Table, nodes: Nodes, options: GroupOptions) -> tuple[Named, list[str]]:
    """Return the groups, and notes on what was read."""
    if options.layout == "columns":
        table = filtered(table, options.where)
        lists = [[*chain(*_members(table, at, nodes))] for at in range(table.width)]
        return [(_name(table, at), some) for at, some in enumerate(lists)], table.notes
    table = _with_kinds(table, nodes)
    publisher, roles = recognise(table.names or ())
    layout = LAYOUTS[publisher] if publisher and "group" in roles else {}
    node = _node_column(table, nodes, layout, options)
    members = _members(table, node, nodes)
    notes = [*([f"columns as in {publisher}"] if layout else []), f"nodes from {table.title(node)}"]
    if "synonyms" in layout and options.node_column is None:
        members = _by_synonyms(table, members, _called(table, layout["synonyms"]), nodes)
        notes[-1] += " or its synonyms"
    whole = table if layout else _filled_down(table, node)
    table = _affirmed(filtered(whole, options.where))
    if len(table) < len(whole):
        members = list(compress(members, np.isin(whole.lines, table.lines)))
    if options.group_column is not None:
        group = title = table.find(options.group_column, "group_column")
    elif layout:
        group, title = roles["group"], roles.get("group_name", roles["group"])
    elif marks := _matrix_columns(table, node, members, options):
        groups: Named = [(_name(table, at), _marked(table, at, members)) for at in marks]
        return groups, [*notes, "a group from each column of 0 and 1", *table.notes]
    else:
        group, title = _group_column(table, node, members)
    cells = table.columns[group].texts()
    titles = {} if title == group else dict(zip(cells, table.columns[title].texts(), strict=True))
    groups = gather(zip(cells, members, strict=True)) if layout else by_cells(cells, members)
    notes.append(f"groups from {table.title(group)}")
    return [(titles.get(name) or name, some) for name, some in groups], [*notes, *table.notes]


def _with_kinds(table: Table, nodes: Nodes) -> Table:
    """In a column named user, 7 is the node user:7 of a two-mode network."""
    columns = list(table.columns)
    for at, title in enumerate(table.names or ()):
        kind = kind_name(title)
        if any(f"{kind}:{cell}" in nodes for cell in columns[at][:100].texts()):
            columns[at] = Column.of([cell and f"{kind}:{cell}" for cell in columns[at].texts()])
    return replace(table, columns=columns)


def _name(table: Table, at: int) -> str:
    return (table.names and table.names[at]) or f"column {at + 1}"


def _called(table: Table, alternatives: str) -> list[int]:
    """Return the columns that have one of these names, as the table of layouts spells them."""
    keys = list(map(plain, table.names or ()))
    return [
        at for name in alternatives.split("|") for at, key in enumerate(keys) if key == name != ""
    ]


def _is_named(table: Table, at: int, *patterns: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(plain(_name(table, at))) for pattern in patterns)


def _members(table: Table, at: int, nodes: Nodes) -> list[Cells]:
    cells = table.columns[at].texts()
    members = [items(cell, nodes) for cell in cells]
    if max(map(len, members), default=0) > 1:  # a column of lists, and so not of prose
        return [items(cell, nodes, prose=False) for cell in cells]
    return members


def _values(table: Table, at: int) -> list[str | None]:
    cells = table.columns[at].texts()
    missing = {cell for cell in set(cells) if cell and cell.lower() in MISSING}
    return [None if cell in missing else cell for cell in cells]


def _node_column(table: Table, nodes: Nodes, layout: dict[str, str], options: GroupOptions) -> int:
    """Return the column that holds the most nodes, unless another holds as many other ones."""
    if options.node_column is not None:
        return table.find(options.node_column, "node_column")
    free = _called(table, layout.get("members", "")) or list(range(table.width))
    if options.group_column is not None:
        free = [at for at in free if at != table.find(options.group_column, "group_column")] or free
    known = {at: _known(table, at, nodes) for at in free}
    # Numbers are nodes by chance, if a column is named for other things or another for nodes.
    named = {at for at in free if _is_named(table, at, NODE)}
    grouping = {at for at in free if _is_named(table, at, GROUP, TRAIT)}
    chance = {at for at in free if all(map(is_number, known[at]))} - named
    holders = [at for at in free if known[at] and at not in grouping & chance] or free
    holders = [at for at in holders if at not in grouping] or holders
    if named.intersection(holders):
        holders = [at for at in holders if at not in chance]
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
    cells = set(filter(None, table.columns[at].texts()))
    known = set(filter(nodes.__contains__, cells))
    listed = (item for cell in cells - known for item in items(cell, nodes))
    return known.union(filter(nodes.__contains__, listed))


def _names_other_nodes(table: Table, at: int, best: int, nodes: Nodes) -> bool:
    """Whether a column is more than another name for the same nodes."""
    pairs: list[Any] = list(
        zip(table.columns[at].texts(), table.columns[best].texts(), strict=True)
    )
    differing = sum(a in nodes and b in nodes and nodes[a] != nodes[b] for a, b in pairs)
    return 10 * differing > len(pairs)


def _filled_down(table: Table, node: int) -> Table:
    """Repeat a value that is written only on the first of its rows, as merged cells save it."""
    columns = list(table.columns)
    for at, column in enumerate(columns):
        if at == node or column.empty.mean() < 1 / 3:
            continue
        cells = column.texts()
        filled = list(filter(None, cells))
        if cells[0] and 1 < len(set(filled)) == len(filled):
            columns[at] = column[~column.empty][np.cumsum(~column.empty) - 1]
    return replace(table, columns=columns)


def _affirmed(table: Table) -> Table:
    """Skip the annotations which say that a gene does not have a function."""
    for at in _called(table, "qualifier") if table.names else range(table.width)[2:]:
        if (denied := table.columns[at].matches(r"^NOT(\||$| [a-z])")).any():
            note = f"skipped {counted(int(denied.sum()), 'row')} qualified by NOT"
            table = replace(table[~denied], notes=[*table.notes, note])
    return table


def _by_synonyms(
    table: Table, members: list[Cells], columns: list[int], nodes: Nodes
) -> list[Cells]:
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
    sure = {
        gene: tuple(names) for gene, names in found.items() if len({nodes[n] for n in names}) == 1
    }
    return [sure.get(gene, some) for gene, some in zip(genes, members, strict=True)]


def _matrix_columns(
    table: Table, node: int, members: list[Cells], options: GroupOptions
) -> list[int]:
    """Return the columns of 0 and 1, if they are asked for or nothing else can be the groups."""
    marks = _marking_columns(table, node) if table.width > 2 or options.layout == "matrix" else []
    if options.layout == "matrix" and not marks:
        raise table.doubt("no column holds only 0 and 1.", {})
    alone = len(marks) > 1 and set(_candidates(table, node, members)) <= set(marks)
    return marks if options.layout == "matrix" or (alone and table.names) else []


def _marking_columns(table: Table, node: int) -> list[int]:
    used = ({str(v).lower() for v in set(_values(table, at)) if v} for at in range(table.width))
    return [at for at, some in enumerate(used) if at != node and some & YES and some <= YES | NO]


def _marked(table: Table, at: int, members: list[Cells]) -> list[str]:
    marks = (str(cell).lower() in YES for cell in table.columns[at].texts())
    return [node for some in compress(members, marks) for node in some]


def _candidates(table: Table, node: int, members: list[Cells]) -> list[int]:
    """Return the columns that divide the rows, or that name them if each row lists a group."""
    dividing, naming = [], []
    for at in set(range(table.width)) - {node}:
        values = _values(table, at)
        distinct = set(filter(None, values))
        if len(distinct) == len(table):
            naming.append(at)
        elif len(distinct) > 1 and _joins_nodes(values, members) and not _measures(table, at):
            dividing.append(at)
    lists = any(len(some) > 1 for some in members)
    return sorted((lists and naming) or dividing)


def _joins_nodes(values: list[str | None], members: list[Cells]) -> bool:
    firsts: dict[str, Cells] = {}
    rows = zip(values, members, strict=True)
    return any(value and firsts.setdefault(value, some) != some for value, some in rows)


def _measures(table: Table, at: int) -> bool:
    values = set(filter(None, _values(table, at)))
    counts = _is_named(table, at, COUNT) and all(map(is_number, values))
    return (counts or any(map(FRACTION.fullmatch, values))) and not _is_named(table, at, TRAIT)


def _group_column(table: Table, node: int, members: list[Cells]) -> tuple[int, int]:
    """Return the column of the groups, and that of their names."""
    others = [at for at in range(table.width) if at != node]
    named = {at for at in others if _is_named(table, at, GROUP)}
    if not table.names:
        named = {at for at in others if TERM.fullmatch(table.row(0)[at] or "")}
    if len(others) == 1 and (named or not _measures(table, others[0])):
        return others[0], others[0]
    candidates = _candidates(table, node, members)
    alike = defaultdict(list)
    for at in sorted({*candidates, *(named if named.isdisjoint(candidates) else ())}):
        firsts: dict[str | None, int] = {None: -1}
        division = map(firsts.setdefault, _values(table, at), range(len(table)))
        alike[tuple(division)].append(at)
    asked = named and named | {at for at in others if _is_named(table, at, TRAIT)}
    choices = [same for same in alike.values() if not asked or asked.intersection(same)]
    if len(choices) == 1:
        same = sorted(choices[0], key=lambda at: at not in named)
        return same[0], next(
            (at for at in same if not CODE.fullmatch(table.row(0)[at] or "")), same[0]
        )
    offered = [same[0] for same in choices]
    if not choices:
        offered = [at for at in others if _joins_nodes(_values(table, at), members)]
    readings: dict[str, dict[str, Any]] = {
        f"the groups in {table.title(at)}": {"group_column": table.key(at)} for at in offered[:12]
    }
    if len(_marking_columns(table, node)) > 1:
        readings["each column of 0 and 1 as a group"] = {"layout": "matrix"}
    if not table.names and node == 0:
        readings["all the cells after a node as its groups"] = {"layout": "lfr"}
    if not choices and not table.names:
        readings["each line as a group"] = {"layout": "lines"}
    problem = f"{len(choices)} columns could give" if choices else "no column gives"
    raise table.doubt(f"{problem} the groups of the nodes in {table.title(node)}.", readings)


def by_cells(cells: list[str | None], members: list[Cells]) -> Named:
    """Gather the members of the group, or of the groups, that each cell names."""
    rows: Iterable[tuple[str | None, Cells]] = zip(cells, members, strict=True)
    if several := _several_groups(cells, members):
        rows = ((name, some) for cell, some in rows if cell for name in several[cell])
    groups = gather(rows)
    spellings: dict[str, str] = {}
    return gather((spellings.setdefault(_form(name), name), some) for name, some in groups)


def _form(name: str) -> str:
    """Return what a name's typed variants share. In a short code, such as `Aa`, case may matter."""
    form = normalize("NFKC", name).removesuffix(".")
    return form.casefold() if len(form) > 2 else form


def _several_groups(cells: list[str | None], members: list[Cells]) -> dict[str, list[str]]:
    """Take apart cells such as `3|7` or `choir; chess`, where each node has a single row."""
    distinct = set(filter(None, cells))
    marks = [mark for mark in ";|, " if any(mark in cell for cell in distinct)]
    nodes = [some[0] for some in members if some] if marks else []
    for mark in marks if len(set(nodes)) >= 0.9 * len(nodes) else ():
        bare = {cell: re.sub(r"^[\[{(](.*)[\]})]$", r"\1", cell) for cell in distinct}
        parts = {cell: [p.strip(" '\"") for p in bare[cell].split(mark)] for cell in distinct}
        listed = {part for some in parts.values() if len(some) > 1 for part in some} - {""}
        alone = {some[0] for some in parts.values() if len(some) == 1} & listed
        coded = all(map(CODE.fullmatch, listed))
        if mark in ";|":
            uses = Counter(chain.from_iterable(parts.values()))
            sure = coded or bool(alone) or 2 * sum(uses[part] > 1 for part in listed) > len(listed)
        else:  # commas and spaces also stand within a name
            sure = coded and bool(alone) if mark == " " else coded or 2 * len(alone) > len(listed)
        if sure:
            return parts
    return {}
