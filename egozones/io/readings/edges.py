"""Edge lists: a row for each edge."""

import re
from dataclasses import replace

import numpy as np

from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.evidence import WIDEST, Columns, choose_columns
from egozones.io.readings.names import NOT_WEIGHTS, ROW_KEYS
from egozones.io.readings.sample import FEW, SAMPLE
from egozones.io.rows import Rows
from egozones.io.tables.column import Column
from egozones.io.tables.numbers import parse_weights
from egozones.io.tables.table import Table
from egozones.io.two_mode import two_kinds

TOP = 200  # rows that show how labels are written
TIMES: list[tuple[str, float, float]] = [("years", 1900, 2100), ("dates", 19500101, 20501231)]
TIMES += [("Unix times", 3e8 * unit, 4.2e9 * unit) for unit in (1, 1e3, 1e6, 1e9)]  # 1979 to 2103
LAST_PUBMED_ID = 1e8  # they have up to eight digits


def edge_rows(table: Table, roles: dict[str, int], options: ReadOptions) -> Rows:
    if "edge_name" in roles and "source" not in roles and options.target is None:
        roles = {"source": table.width, "target": table.width + 1} | roles
        table = _with_ends_from_names(table, roles)
    chosen = choose_columns(table, roles, options)
    one, other = _written_alike(table, *(table.columns[at] for at in chosen.ends))
    labels, (source, target) = one.coded(other)
    if not options.target:
        _refuse_lists(table, one, other, chosen)
        if isinstance(labels, list) and "NA" in labels:
            _vet_na(table, source, target, labels.index("NA"), chosen)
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
    if options.weight == AUTO and options.reads_weights and len(source):
        _vet_weights(rows, table, chosen)
    for column in chosen.unused:  # as Gephi says it
        if (
            column.name == "type"
            and (arcs := table.columns[column.at].matches("(?i)^directed$")).any()
        ):
            rows.with_arcs(arcs)
    names = table.names if table.names and not table.is_bare else [""] * table.width
    rows.edge_attributes = {
        names[c.at]: table.columns[c.at] for c in chosen.unused if c.name and names[c.at]
    }
    if options.two_mode:
        return two_kinds(rows, *(names[at] for at in chosen.ends))
    return rows


def _with_ends_from_names(table: Table, roles: dict[str, int]) -> Table:
    """Cytoscape's edge table has no columns of nodes, but names each edge `A (type) B`."""
    names, types = (table.columns[roles[role]].texts() for role in ("edge_name", "edge_type"))
    ends = [
        (name or "").split(f" ({kind or ''}) ") for name, kind in zip(names, types, strict=True)
    ]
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
        if isinstance(first[0], int) and isinstance(second[0], str) and table.names != ["u", "v"]:
            if not set(one.texts()).isdisjoint(other.values()):
                return tuple(Column.of(end.texts()) for end in ends)
    return ends


def _refuse_lists(table: Table, one: Column, other: Column, chosen: Columns) -> None:
    """A cell such as `Bob, Cy` is no label if Bob and Cy have rows of their own."""
    once_each = len(set(one[:TOP].texts())) == min(len(one), TOP) >= FEW
    between = r"\s*[;,|]\s*|(?<=\d)\s+"
    split = [
        cell if isinstance(cell, tuple) else re.split(between, str(cell))
        for cell in set(other[:TOP].values())
    ]
    if once_each and all(len(items) == 1 for items in split):
        split = [str(items[0]).split() for items in split]
    if lists := [{str(item).strip("[]'\"") for item in items} for items in split if len(items) > 1]:
        sources = set(one[: TOP * TOP].texts())
        if 2 * sum(items <= sources for items in lists) > len(lists):
            source, target = map(table.key, chosen.ends)
            raise table.doubt(
                f"{table.title(chosen.ends[1])} lists several nodes in a cell.",
                {"each cell as one label": {"source": source, "target": target}},
            )


def _vet_na(table: Table, source: np.ndarray, target: np.ndarray, na: int, chosen: Columns) -> None:
    """R writes NA beside the nodes that have no partner, which would make it their hub."""
    lone, others = source[target == na], np.append(source[target != na], target)
    if len(lone) > 1 and na not in source and not np.isin(lone, others).any():
        ends = dict(zip(("source", "target"), map(table.key, chosen.ends), strict=True))
        raise table.doubt(
            f"{table.where((target == na).argmax())}: NA may mean that there is no second node. If "
            "so, leave those cells empty.",
            {"NA as a node": ends},
        )


def _vet_lone_nodes(table: Table, short: np.ndarray, chosen: Columns) -> None:
    """A row with one node and no weight declares that node. Other gaps are errors."""
    lone, full = table[short], table.columns[chosen.ends[0]][~short][:TOP].texts()
    source, target = (lone.columns[at] for at in chosen.ends)
    faulty = (source.empty & target.empty) | short.all()
    if chosen.weight is not None:
        faulty |= ~lone.columns[chosen.weight].empty
    if not any(" " in str(label) for label in full):
        faulty |= source.matches(r"[\s,;]") | target.matches(r"[\s,;]")
    # A node that has edges needs no such row. The cell above may be meant, or pandas lost an NA.
    suspects = (target,) if table.unit == "line" else (source, target)
    if filled := [end for end in suspects if not end.empty.all()]:
        linked = [n for at in chosen.ends for n in table.columns[at][~short].texts()]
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


def _vet_weights(rows: Rows, table: Table, chosen: Columns) -> None:
    """Refuse to take times or ids for weights, or to drop weights where all pairs are listed."""
    unweighted = {"it without weights": {"unweighted": True}}
    if rows.weights is None:
        numbers = {
            f"{table.title(column.at)} as weights": {"weight": table.key(column.at)}
            for column in (chosen.unused[:WIDEST] if _lists_every_pair(rows) else ())
            if not (NOT_WEIGHTS.search(column.name) or ROW_KEYS.fullmatch(column.name))
            if column.kind in ("flag", "whole", "real")
        }
        if numbers:
            problem = "every pair of nodes is listed, so without weights all would be linked."
            raise table.doubt(problem, numbers | unweighted)
    elif (table.names is None or table.is_bare) and chosen.weight is not None:
        low, high = rows.weights.min(), rows.weights.max()
        if high == 0 == low and len(rows.weights) > 1:
            raise table.doubt(
                f"{table.title(chosen.weight)} would give no edge a weight.", unweighted
            )
        kinds = [kind for kind, start, end in TIMES if start <= low and high <= end]
        if kinds == ["years"] and (low == high or (rows.weights % 1).any()):
            return
        kinds += ["PubMed ids"] * _are_paper_ids(rows, rows.weights)
        if kinds and not table.is_bare:
            raise table.doubt(
                f"{table.where(0)}: {table.title(chosen.weight)} has no name, and its values look "
                f"like {kinds[0]}.",
                unweighted | {"them as weights": {"weight": chosen.weight + 1}},
            )


def _are_paper_ids(rows: Rows, values: np.ndarray) -> bool:
    """A paper reports many links, whereas measurements in the millions hardly ever repeat."""
    some = values[:SAMPLE]
    if np.median(some) < 1e6 or some.max() > LAST_PUBMED_ID or (some % 1).any():
        return False
    pairs = np.sort([rows.source[:SAMPLE], rows.target[:SAMPLE]], axis=0)
    repeats = len(np.unique(some)) < 0.9 * np.unique(pairs, axis=1).shape[1]
    return bool(repeats and np.median(some % 10))  # amounts may be rounded


def _lists_every_pair(rows: Rows) -> bool:
    n = len(rows.labels)
    if n < 4 or 2 * len(rows.source) < n * (n - 1):
        return False
    linked = np.eye(n, dtype=bool)
    linked[rows.source, rows.target] = linked[rows.target, rows.source] = True
    return bool(linked.all())
