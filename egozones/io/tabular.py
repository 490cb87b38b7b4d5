"""Delimited text and spreadsheets: an adjacency matrix, or else a list of edges."""

import re

from egozones.errors import InputError
from egozones.io.edge_list import edge_rows
from egozones.io.grid import Grid
from egozones.io.matrix_table import matrix_in
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows


def table_rows(grid: Grid, options: ReadOptions) -> Rows:
    as_edges = options.source or options.target or options.two_mode or options.format == "edges"
    if not as_edges and (rows := matrix_in(grid, options)):
        return rows
    if options.format == "matrix":
        raise InputError("this is no square matrix, with the same labels on its rows and columns.")
    konect = re.match(r"%\s*(sym|asym|bip)\s", f"{grid.comments[0]} " if grid.comments else "")
    if konect and konect[1] == "bip" and not options.two_mode:
        raise InputError("this is a two-mode network. Pass --two-mode full or fractional.")
    rows = edge_rows(grid, options)
    if konect:
        rows.directed = konect[1] == "asym"
    return rows
