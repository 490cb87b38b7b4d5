"""Edge lists: a row for each edge."""

import re
from dataclasses import replace

import numpy as np

from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.options import ReadOptions
from egozones.io.readings.columns import Columns, Ends
from egozones.io.rows import Rows
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import parse_weights
from egozones.io.tables.table import Table, plain
from egozones.io.two_mode import two_kinds

TOP = 200  # rows that show how labels are written


def edge_rows(table: Table, roles: dict[str, int], options: ReadOptions) -> Rows:
    if "source" not in roles and options.target is None and (ends_in := _edge_names(table)):
        roles = {"source": table.width, "target": table.width + 1} | roles
        table = _with_ends_from_names(table, ends_in[0])
    columns = Columns(table, roles, options)
    weight = columns.weight(ends := columns.ends())
    one, other = _written_alike(table, *(table.columns[at] for at in ends))
    labels, (source, target) = one.coded(other)
    if not options.target:
        _vet_labels(table, ends, isinstance(labels, list) and "NA" in labels)
    if table.delimiter and isinstance(labels, list) and "\n" in "".join(labels):
        place = table.where((one.matches("\n") | other.matches("\n")).argmax())
        raise InputError(f"{place}: a label runs over several lines. Is a quote left open?")
    if (short := (source < 0) | (target < 0)).any():
        _vet_lone_nodes(table, short, ends, weight)
        table, source, target = table[~short], source[~short], target[~short]
    rows = Rows(labels, source, target, lines=table.lines, where=table.only([]).where)
    rows.notes.append("nodes from {} and {}".format(*map(table.title, ends)))
    if weight is not None:
        rows.weights = parse_weights(table.columns[weight], rows.where, options.decimal)
        rows.notes.append(f"weights from {table.title(weight)}")
    names = table.names or [""] * table.width
    unused = [
        at for at in columns.free if at not in (*ends, weight) and (names[at] or not table.names)
    ]
    if unused:
        rows.notes.append(f"ignored {listed(map(table.title, unused), 3)}")
    rows.notes += table.notes
    rows.edge_attributes = {names[at]: table.columns[at] for at in unused if names[at]}
    for at in (at for at in unused if plain(names[at]) == "type"):  # as Gephi says it
        if (arcs := table.columns[at].matches("(?i)^directed$")).any():
            rows.with_arcs(arcs)
    return two_kinds(rows, *(names[at] for at in ends)) if options.two_mode else rows


def _edge_names(table: Table) -> list[int]:
    """Cytoscape's edge table has no columns of nodes, but names each edge `A (type) B`."""
    named = (
        at for at, name in enumerate(table.names or ()) if plain(name) in ("name", "sharedname")
    )
    return [at for at in named if table.columns[at][:1].matches(r". \(.*\) .").any()]


def _with_ends_from_names(table: Table, at: int) -> Table:
    keys, names = list(map(plain, table.names or ())), table.columns[at].texts()
    typed = [table.columns[keys.index(key)] for key in keys if key.endswith("interaction")]
    marks = typed[0].map(re.escape, "") if typed else ["[^()]*"] * len(names)
    ends = [re.split(rf" \({mark}\) ", name or "") for name, mark in zip(names, marks, strict=True)]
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
        first, second = one[:TOP].values(), other[:TOP].values()
        if all(re.fullmatch(r"\d(\d*\.0+|[.\d]*[eE]\+\d+)", str(cell)) for cell in second):
            if all(isinstance(cell, str) and cell.isdecimal() for cell in first):
                raise InputError(
                    f"{table.where(0)}: one column writes nodes as {first[0]} and the other as "
                    f"{second[0]}, and labels are compared as text. Save both as whole numbers."
                )
        if isinstance(first[0], int) and isinstance(second[0], str) and table.names:
            if not set(one.texts()).isdisjoint(other.values()):
                return tuple(Column.of(end.texts()) for end in ends)
    return ends


def _vet_labels(table: Table, ends: Ends, has_na: bool) -> None:
    """Refuse cells such as `Bob, Cy` where both are nodes, and R's NA for a missing partner."""
    one, other = (table.columns[at] for at in ends)
    as_written = {
        "each cell as one label": {"source": table.key(ends[0]), "target": table.key(ends[1])}
    }
    cells = (
        c if isinstance(c, tuple) else re.split(r"[\s;,|]+", str(c)) for c in other[:TOP].values()
    )
    if lists := [{str(item).strip("[]'\"") for item in items} for items in cells if len(items) > 1]:
        sources = set(one[: TOP * TOP].texts())
        if 2 * sum(items <= sources for items in lists) > len(lists):
            raise table.doubt(f"{table.title(ends[1])} lists several nodes in a cell.", as_written)
    if has_na and not one.among(["NA"]).any():
        problem = "NA may mean that there is no second node. If so, leave those cells empty."
        raise table.doubt(f"{table.where(other.among(['NA']).argmax())}: {problem}", as_written)


def _vet_lone_nodes(table: Table, short: np.ndarray, ends: Ends, weight: int | None) -> None:
    """A row with one node and no weight declares that node. Other gaps are errors."""
    lone = table[short]
    source, target = (lone.columns[at] for at in ends)
    faulty = (source.empty & target.empty) | short.all()
    if weight is not None:
        faulty |= ~lone.columns[weight].empty
    if not table.columns[ends[0]][~short][:TOP].matches(" ").any():
        faulty |= source.matches(r"[\s,;]") | target.matches(r"[\s,;]")
    # A node that has edges needs no such row. The cell above may be meant, or pandas lost an NA.
    suspects = (target,) if table.unit == "line" else (source, target)
    if filled := [end for end in suspects if not end.empty.all()]:
        linked = [label for at in ends for label in table.columns[at][~short].texts()]
        faulty |= np.any([end.among(linked) for end in filled], axis=0)
    if faulty.any():
        place = lone.where(faulty.argmax())
        raise InputError(
            f"{place} does not name two nodes. Correct or delete it."
            if table.unit == "line"
            else f"{place} lacks a node: its label is None or NaN."
        )
    rows = counted(len(lone), "row")
    table.notes.append(f"took {rows} with one node, from {lone.where(0)}, for nodes without edges")
