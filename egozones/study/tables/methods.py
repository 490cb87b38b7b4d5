"""The table of methods for reading: each control gets a row, and the best method is marked."""

from itertools import groupby
from math import isclose

from egozones.study.records import OK, Record
from egozones.study.tables.kinds import SCORES
from egozones.study.tables.typeset import Typeset, cell, row_name

DECISIVE = "onmi_mcdaid"  # it charges for surplus groups, and for missed ones
NEGLIGIBLE = 0.05  # a lower score is about 0, and makes no method the best
RANDOM, NEIGHBOURS = "control: random", "control: neighbours"


def best_methods(rows: list[Record]) -> list[Record]:
    """Return the rows with the highest score, of one network's methods."""
    top = max((row[DECISIVE] for row in rows), default=0)
    return [row for row in rows if isclose(row[DECISIVE], top) and top >= NEGLIGIBLE]


def with_controls(table: Typeset, rows: list[Record]) -> Typeset:
    table.headings = ["Network", "Method", "Groups", "Nodes covered", *SCORES.values()]
    table.naming = 2
    for name, group in groupby(rows, row_name):
        own = list(group)
        if own[0]["status"] != OK:
            table.rows.append([name, *["–"] * (len(table.headings) - 1)])
            continue
        best = best_methods(own)
        for row in own:
            if row in best:
                table.best += [(len(table.rows), 1), (len(table.rows), len(table.headings) - 1)]
            keys = "groups", "covered_share", *SCORES
            table.rows.append([name, row["method"], *(cell(key, row[key]) for key in keys)])
            spreads = (
                f"{row[f'random_{key}_mean']:.3f} ± {row[f'random_{key}_sd']:.3f}" for key in SCORES
            )
            table.rows.append([name, RANDOM, cell("groups", row["groups"]), "", *spreads])
        count, *scores = (cell(key, own[0][f"neighbours_{key}"]) for key in ("groups", *SCORES))
        table.rows.append([name, NEIGHBOURS, count, "", *scores])
    return table
