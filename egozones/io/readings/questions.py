"""Refusals of a table that may be read in several ways, with the likeliest reading first."""

from collections.abc import Callable
from contextlib import suppress
from itertools import combinations
from operator import eq
from typing import Any

from egozones.errors import InputError
from egozones.io.tables.numbers import NUMBERS, kind_of
from egozones.io.tables.table import Table

Readings = dict[str, dict[str, Any]]
UNCLEAR = "it is unclear which columns hold the nodes."
NO_EDGES = "this may be a table of nodes and their attributes or a matrix, and no list of edges."
FIRST = "the first column may hold times or the rows' numbers, and not nodes."
TWO_KINDS = "the two columns may number one kind of node or two, or be a table of nodes."
EDGE_ON_TOP = "the columns' names look like an edge. Give the file that the frame is from."


def about_header(grid: Table, at: int) -> InputError:
    line = int(grid.lines[at])
    way = ({"skip": line - 1} if at else {}) | (
        {"source": 1, "target": 2} if grid.width > 2 else {}
    )
    readings = {"it as names": {"header": True} | way, "it as an edge": {"header": False} | way}
    return grid[at:].doubt(f"line {line} may name the columns or be data.", readings)


def about_title(grid: Table, at: int) -> InputError:
    line = int(grid.lines[at])
    readings = {"it as a count of nodes or edges": {"skip": line}, "it as data": {"skip": 0}}
    return grid.doubt(f"line {line} may be an edge or not.", readings)


def about_weights(table: Table, columns: list[int]) -> InputError:
    ways: Readings = {f"{table.title(at)} as weights": {"weight": table.key(at)} for at in columns}
    without: Readings = {"it without weights": {"unweighted": True}}
    if table.names:
        return table.doubt(f"{table.title(columns[0])} may hold the weights.", ways | without)
    problem = f"{table.title(columns[0])} has no name, and may hold times or ids, not weights."
    return table.doubt(problem, without | ways)


def about_ends(
    table: Table, problem: str, able: list[int], fixed: list[int], weight: Callable[[Any], Any]
) -> InputError:
    """Offer the pairs of columns that share the most labels, and what else the table may be."""
    kinds = [kind_of(column) for column in table.columns[: max(able[:12]) + 1]]
    cells = {at: table.columns[at][:1000].texts() for at in able[:12]}
    labels = {at: set(texts) - {None} for at, texts in cells.items()}

    def unlikeliness(pair: tuple[int, int]) -> tuple[bool, int, int]:
        both, shared = [kinds[at] for at in pair], len(labels[pair[0]] & labels[pair[1]])
        loops = sum(map(eq, *map(cells.__getitem__, pair)))  # as between the two nodes' classes
        odd = "real" in both or (problem == FIRST and 0 in pair) or 2 * loops > len(cells[pair[0]])
        return odd, -shared * (both[0] == both[1]), -both.count("text")

    pairs = sorted((p for p in combinations(labels, 2) if p[0] in (fixed or p)), key=unlikeliness)
    readings: Readings = {}
    if table.names and kinds[0] == "text" and len(kinds) > 2 and {*kinds[1:]} <= {*NUMBERS}:
        readings["a matrix between two kinds of node"] = {"format": "matrix", "two_mode": "keep"}
    elif table.names and len(table) == table.width > 2 and {*kinds} <= {*NUMBERS}:
        readings["an adjacency matrix"] = {"format": "matrix"}
    gaps = table.columns[-1].empty & (not table.names)
    for ends in pairs[:3]:
        way: dict[str, Any] = {"source": table.key(ends[0]), "target": table.key(ends[1])}
        weights: dict[str, Any] = {"unweighted": True}
        with suppress(InputError):
            if (at := weight(ends)) is None or table.names:
                weights = {}
            elif kind_of(table.columns[at]) in NUMBERS and not gaps.any():
                weights = {"weight": at + 1}
        between = "edges between {} and {}".format(*map(table.title, ends))
        if problem == TWO_KINDS and ends == tuple(able[:2]):
            readings[f"{between}, as two kinds of node"] = {"two_mode": "keep"} | way | weights
        readings[between] = way | weights
    if table.delimiter and not table.names and table.width > 2:
        lists: Readings = {"each line as a node and its neighbours": {"format": "adjlist"}}
        if gaps.any():
            long, short = table.where(gaps.argmin()), table.where(gaps.argmax())
            problem = f"{long} has more cells than {short}. Quote labels that hold the separator."
        elif pairs[0] == (0, 2) and kinds[1] == "text":
            lists = {"column 2 as the type of interaction": {"format": "sif"}}
        readings = lists | readings if gaps.any() else readings | lists
    return table.doubt(problem, readings)
