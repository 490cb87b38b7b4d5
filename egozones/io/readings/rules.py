"""From tables to rows, by whichever route the tables came."""

from dataclasses import replace
from itertools import chain, repeat

import numpy as np

from egozones.core.network import offsets
from egozones.errors import InputError
from egozones.io.bibliographies.maps import map_rows
from egozones.io.bibliographies.records import completed
from egozones.io.options import ReadOptions
from egozones.io.readings.edges import edge_rows
from egozones.io.readings.header import find_names, find_table
from egozones.io.readings.names import named_weight
from egozones.io.readings.proteins import protein_rows
from egozones.io.readings.publishers import recognise
from egozones.io.rows import Rows
from egozones.io.tables.column import Column
from egozones.io.tables.table import Table
from egozones.io.tables.where import filtered

LAYOUT = "layout: "  # starts the note that names it
PROJECTIONS = {
    "links between co-authors, each paper adding 1": {"two_mode": "full"},
    "them with a paper of n authors adding 1/(n − 1)": {"two_mode": "fractional"},
}


def data_table(table: Table, options: ReadOptions) -> Table:
    """Return a table's data rows, under their names."""
    return completed((find_table if table.unit == "line" else find_names)(table, options))


def joined(tables: dict[str, Table]) -> Table:
    """Make one table of several files' data. Bibliographies may differ in their columns."""
    (first, table), *others = tables.items()
    parts = [dict(zip(map(t.key, range(t.width)), t.columns, strict=True)) for t in tables.values()]
    layout = recognise(table.names or ())
    for (name, each), part in zip(others, parts[1:], strict=True):
        alike = layout.is_export and recognise(each.names or ()).name == layout.name
        alike = alike and not {"AU", "Authors"} & (part.keys() ^ parts[0].keys())
        if not alike and part.keys() != parts[0].keys():
            raise each.doubt(f"{name} has other columns than {first}, so it cannot join it.", {})
    gaps = [Column(np.full(len(each), None)) for each in tables.values()]
    keys = dict.fromkeys(chain.from_iterable(parts))
    starts = offsets(np.array([each.lines[-1] for each in tables.values()]))[:-1].tolist()
    notes = dict.fromkeys(note for each in tables.values() for note in each.notes)
    return replace(
        table,
        columns=[Column.joined([*map(dict.get, parts, repeat(key), gaps)]) for key in keys],
        names=table.names and [key if isinstance(key, str) else "" for key in keys],
        lines=np.concatenate([t.lines + at for t, at in zip(tables.values(), starts, strict=True)]),
        notes=[f"joined {len(tables):,} files", *notes],
        files=dict(zip(starts, tables, strict=True)),
    )


def selected(table: Table, options: ReadOptions) -> Table:
    """Return the rows that meet `where`. A bibliography's columns get their usual names too."""
    table.synonyms = recognise(table.names or (), of_papers=True).synonyms()
    return filtered(table, options.where)


def data_rows(table: Table, options: ReadOptions) -> Rows:
    layout = recognise(table.names or (), options.map is not None)
    roles, papers = layout.roles, "authors" in layout.roles
    if "group" in roles and not (options.source and options.target):
        ends = {"source": table.key(roles["group"]), "target": table.key(roles.get("members", 0))}
        raise table.doubt(
            f"this is a table of groups ({layout.name}), to be read beside a network, not as one.",
            {"links between the members of a group": {"two_mode": "full", **ends}},
        )
    if not options.two_mode and table.konect == "bip":
        whole = {"both kinds of node": {"two_mode": "keep"}}
        raise table.doubt(
            "this is a two-mode network, as of papers and authors.", whole | PROJECTIONS
        )
    if not options.two_mode and papers and None in (options.source, options.target):
        maps = {
            f"a map of {kind}": {"map": kind}
            for kind in ("keywords", "references")
            if kind in roles
        }
        raise table.doubt("the rows are papers and their authors.", PROJECTIONS | maps)
    weighted = named_weight(table.names or ()) is not None
    if options.projects or options.map or (papers and options.source is None and not weighted):
        rows = map_rows(table, layout, options)
    else:
        read = protein_rows if {"source", "target"} <= roles.keys() else edge_rows
        rows = read(table, roles, options)
        rows.directed = table.konect == "asym" if table.konect else rows.directed
    rows.notes[:0] = [LAYOUT + layout.name] if layout.name else []
    return rows


def refuse_table_options(options: ReadOptions) -> None:
    if options.where or options.map or options.thesaurus:
        what = "a filter" if options.where else "a map"
        raise InputError(f"{what} needs a table of edges or papers, and this input is none.")
