"""From a table to rows, by whichever route the table came."""

import re
from dataclasses import replace

from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.authors import membership_rows
from egozones.io.readings.edges import edge_rows
from egozones.io.readings.header import find_names, find_table
from egozones.io.readings.proteins import PROTEIN, interactions, without_dashes
from egozones.io.readings.publishers import PROTEINS, recognise
from egozones.io.readings.square import matrix_in
from egozones.io.rows import Rows
from egozones.io.tables.bibliographies import with_authorships
from egozones.io.tables.table import Table
from egozones.io.tables.where import filtered

LAYOUT = "layout: "  # starts the note that names it
PROJECTIONS = {
    "links between co-authors, each paper adding 1": {"two_mode": "full"},
    "them with a paper of n authors adding 1/(n − 1)": {"two_mode": "fractional"},
}


def table_rows(table: Table, options: ReadOptions) -> Rows:
    """Read a table as an adjacency matrix, or else row by row."""
    by_rows = options.source or options.target or options.two_mode or options.format == "edges"
    if not by_rows and (rows := matrix_in(table, options)):
        refuse_where(options)
        return rows
    if options.format == "matrix":
        raise InputError("this is no square matrix, with the same labels on its rows and columns.")
    return data_rows(data_table(table, options), options)


def refuse_where(options: ReadOptions) -> None:
    if options.where is not None:
        raise InputError("a filter needs a table of edges or papers, and this input is none.")


def data_table(table: Table, options: ReadOptions) -> Table:
    """Return a table's data rows that meet `where`, under their names."""
    table = (find_table if table.unit == "line" else find_names)(table, options)
    if table.names is None and table.unit == "row" and table.width in (2, 3):
        table = replace(table, names=["u", "v", "weight"][: table.width], is_bare=True)
    return filtered(with_authorships(table), options.where)


def data_rows(table: Table, options: ReadOptions) -> Rows:
    layout, roles = known = recognise(table.names or ())
    konect = re.match(r"%\s*(sym|asym|bip)\s", f"{table.comments[0]} " if table.comments else "")
    if layout in PROTEINS:
        table = interactions(table, roles, options)
        if options.weight == AUTO:  # each experiment's score is on a scale of its own
            options = replace(options, weight=None)
    elif (
        {"source", "target"} <= roles.keys()
        and table.names
        and PROTEIN.search(table.names[roles["source"]])
    ):
        table = without_dashes(table, roles)
    if "group" in roles and not (options.source and options.target):
        ends = {"source": table.key(roles["group"]), "target": table.key(roles.get("members", 0))}
        raise table.doubt(
            f"this is a table of groups ({layout}), to be read beside a network, not as one.",
            {"links between the members of a group": {"two_mode": "full", **ends}},
        )
    if options.projects:
        rows = membership_rows(table, known, options)
    elif konect and konect[1] == "bip" and not options.two_mode:
        raise table.doubt("this is a two-mode network, as of papers and authors.", PROJECTIONS)
    elif "authors" in roles and options.two_mode and "paper" in roles:
        rows = edge_rows(table, {"source": roles["paper"], "target": roles["authors"]}, options)
    elif "authors" in roles and None in (options.source, options.target):
        raise table.doubt("the rows are papers and their authors.", PROJECTIONS)
    else:
        rows = edge_rows(table, roles, options)
        rows.directed = konect[1] == "asym" if konect else rows.directed
    rows.notes[:0] = [LAYOUT + layout] if layout else []
    return rows
