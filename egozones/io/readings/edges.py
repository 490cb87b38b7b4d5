"""Edge lists: a row for each edge."""

import re
from dataclasses import replace

import numpy as np

from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.numbers import parse_weights
from egozones.io.options import ReadOptions
from egozones.io.readings.evidence import Columns, choose_columns, vet_rows
from egozones.io.rows import Rows
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table, plain

DIRECTED = "(?i)^directed$"  # as Gephi says it in the column Type


def edge_rows(table: Table, roles: dict[str, int], options: ReadOptions) -> Rows:
    if "edge_name" in roles and "source" not in roles and options.target is None:
        roles = {"source": table.width, "target": table.width + 1} | roles
        table = _with_ends_from_names(table, roles)
    chosen = choose_columns(table, roles, options)
    one, other = _written_alike(table, *(table.columns[at] for at in chosen.ends))
    labels, (source, target) = one.coded(other)
    if (short := (source < 0) | (target < 0)).any():
        _vet_lone_nodes(table, short, chosen)
        table, source, target = table[~short], source[~short], target[~short]
    rows = Rows(labels, source, target, notes=[*chosen.notes(table, options), *table.notes])
    rows.place(table.lines, table.unit)
    if table.delimiter and isinstance(labels, list) and "\n" in "".join(labels):
        broken = one.matches("\n") | other.matches("\n")
        place = table.where(broken[~short].argmax())
        raise InputError(f"{place}: a label runs over several lines. Is a quote left open?")
    if chosen.weight is not None:
        rows.weights = parse_weights(table.columns[chosen.weight], rows.where, options.decimal)
    vet_rows(rows, table, chosen, options)
    keys = [plain(name) for name in table.names or ()]
    if "type" in keys and (is_arc := table.columns[keys.index("type")].matches(DIRECTED)).any():
        rows.with_arcs(is_arc)
    return rows


def _with_ends_from_names(table: Table, roles: dict[str, int]) -> Table:
    """Cytoscape's edge table has no columns of nodes, but names each edge `A (type) B`."""
    names, types = (table.columns[roles[role]].texts() for role in ("edge_name", "edge_type"))
    ends = [(name or "").split(f" ({kind}) ") for name, kind in zip(names, types, strict=True)]
    for row in (row for row, parts in enumerate(ends) if len(parts) != 2):
        raise InputError(
            f"{table.where(row)}: Cytoscape's name for this edge, {names[row]!r}, does not show "
            "its two nodes. Export the network as GraphML or SIF."
        )
    columns = [Column.of([parts[end] for parts in ends]) for end in (0, 1)]
    titles = [*(table.names or ()), "source in name", "target in name"]
    return replace(table, columns=[*table.columns, *columns], names=titles)


def _written_alike(table: Table, *ends: Column) -> tuple[Column, ...]:
    """pandas and R make 4.0, 4e+05 or "4" of the numbers in one column, which splits the nodes."""
    for one, other in (ends, ends[::-1]) if len(table) else ():
        first, second = one[:200].values(), other[:200].values()
        if all(isinstance(cell, str) and cell.isdecimal() for cell in first):
            if all(re.fullmatch(r"\d(\d*\.0+|[.\d]*[eE]\+\d+)", str(cell)) for cell in second):
                raise InputError(
                    f"{table.where(0)}: one column writes nodes as {first[0]} and the other as "
                    f"{second[0]}, and labels are compared as text. Save both as whole numbers."
                )
        if isinstance(first[0], int) and isinstance(second[0], str) and table.names != ["u", "v"]:
            if not set(one.texts()).isdisjoint(other.values()):
                return tuple(Column.of(end.texts()) for end in ends)
    return ends


def _vet_lone_nodes(table: Table, short: np.ndarray, chosen: Columns) -> None:
    """In a file, a row with one node and no weight declares that node. Other gaps are errors."""
    if table.unit != "line":  # where pandas may have taken a name such as NA for a gap
        raise InputError(f"{table.where(short.argmax())} lacks a node: its label is None or NaN.")
    lone, full = table[short], table[~short].columns[chosen.ends[0]][:200].texts()
    source, target = (lone.columns[at] for at in chosen.ends)
    faulty = (source.empty & target.empty) | short.all()
    if chosen.weight is not None:
        faulty |= ~lone.columns[chosen.weight].empty
    if not any(" " in str(label) for label in full):
        faulty |= source.matches(r"[\s,;]") | target.matches(r"[\s,;]")
    if faulty.any():
        place = lone.where(faulty.argmax())
        raise InputError(f"{place} does not name two nodes. Correct or delete it.")
    rows = counted(len(lone), "row")
    table.notes.append(f"took {rows} with one node, from {lone.where(0)}, for nodes without edges")
