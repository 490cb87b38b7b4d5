"""Which columns hold the two nodes and the weight: by option, by name, or else by evidence.

The evidence is that an edge's ends draw on one stock of labels, while a table of nodes names each
node once and then says other things about it.
"""

import re
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import Any

from egozones.advice import option
from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings.look_alikes import (
    NO_EDGES,
    are_intervals,
    lists_neighbours,
    lists_nodes,
    measures_nodes,
    named_as_pair,
    precedes_edges,
)
from egozones.io.readings.names import (
    MEASURES,
    ROW_KEYS,
    named_weight,
)
from egozones.io.readings.sample import FEW, Sample
from egozones.io.tables.numbers import is_number
from egozones.io.tables.table import Table

WIDEST = 12  # columns that are compared
UNCLEAR = "it is unclear which columns hold the nodes."
INTERVALS = "this is no list of edges. It looks like intervals, each with a start and an end."
Readings = dict[str, dict[str, Any]]


Pair = tuple[Sample, Sample]


@dataclass
class Columns:
    """The columns of the two nodes and of the weight, and the others."""

    ends: tuple[int, int]
    weight: int | None
    unused: list[Sample]

    def notes(self, table: Table, options: ReadOptions) -> list[str]:
        notes = ["nodes from {} and {}".format(*map(table.title, self.ends))]
        if self.weight is not None:
            notes.append(f"weights from {table.title(self.weight)}")
        if unused := [table.title(c.at) for c in self.unused if not table.names or c.name]:
            hint = f" ({option('weight')} takes weights from one)"
            wanted = self.weight is None and options.reads_weights
            notes.append(f"ignored {listed(unused, 3)}{hint if wanted else ''}")
        return notes


def choose_columns(table: Table, roles: dict[str, int], options: ReadOptions) -> Columns:
    given = {
        name: table.find(wanted, name)
        for name in ("source", "target", "weight")
        if (wanted := getattr(options, name)) not in (None, AUTO)
    }
    if len({*given.values(), table.time}) <= len(given):
        raise InputError("the nodes, the weights and the times must be in different columns.")
    columns = [Sample(table, at) for at in range(table.width)]
    free = [column for column in columns if column.at not in (*given.values(), table.time)]
    fixed = [columns[given[name]] for name in ("source", "target") if name in given]
    if len(fixed) + len(free) < 2:
        problem = "an edge list needs two columns of nodes, and this has one."
        way = f" If a character separates them, name it with {option('delimiter')}."
        raise InputError(problem + way if table.delimiter else problem)
    missing_first = sorted(("source", "target"), key=given.__contains__)
    named = [column for role in missing_first for column in free if column.at == roles.get(role)]
    if not fixed:
        one, other = _vetted_ends(table, free, named, options)
    elif len(fixed + named) < 2 and table.names:
        one, other = _only_pair(table, free, fixed)
    else:
        one, other, *_ = fixed + named + free
    free = [column for column in free if column not in (one, other)]
    weight = given.get("weight")
    if options.weight == AUTO and table.names:
        at = named_weight(["weight" if c.at == roles.get("weight") else c.name for c in free])
        weight = None if at is None else free[at].at
    elif options.weight == AUTO and free and free[0].at > max(one.at, other.at):
        weight = None if free[0].kind == "date" else free[0].at
    weight = weight if options.reads_weights else None
    ends = (other.at, one.at) if fixed and "source" not in given else (one.at, other.at)
    return Columns(ends, weight, [column for column in free if column.at != weight])


def _vetted_ends(
    table: Table, free: list[Sample], named: list[Sample], options: ReadOptions
) -> Pair:
    """Return the ends where no option gives one, or refuse the table."""
    if len(named) == 2:
        _vet_named(table, named[0], named[1], free[0], options)
        return named[0], named[1]
    if not table.names and len(free) > 2:
        _vet_unnamed(table, free, options)
    ends = _only_pair(table, free, []) if table.names else (free[0], free[1])
    if not options.two_mode and lists_nodes(table, *ends, free[0]):
        raise table.doubt(NO_EDGES, _readings(table, [ends]))
    if table.unit == "row" and _names_are_an_edge(table, *ends):
        problem = "the columns' names look like an edge. Give the file that the frame is from."
        raise table.doubt(problem, _readings(table, [ends]))
    return ends


def _readings(table: Table, pairs: list[Pair]) -> Readings:
    """Spell out reading each pair of columns as the nodes."""
    readings = {}
    for one, other in pairs[:4]:
        chosen: dict[str, Any] = {"source": table.key(one.at), "target": table.key(other.at)}
        if table.names is None and other.at + 1 < table.width:
            chosen["unweighted"] = True
        readings[f"edges between {table.title(one.at)} and {table.title(other.at)}"] = chosen
    return readings


def _likely_pairs(able: list[Sample], fixed: list[Sample]) -> list[Pair]:
    """The ends share their values, unless the network has two kinds of node.

    Numbers are also shared by chance, so they back no pair but the first.
    """
    pairs = [(a, b) for a, b in combinations(fixed + able[:WIDEST], 2) if a in (fixed or [a])]
    shares = {pair: Sample.shared(*pair) for pair in pairs}
    words = [(a, b) for a, b in pairs if a.kind == b.kind == "text"]
    if (sharing := [pair for pair in words if shares[pair]]) or not pairs:
        return sharing
    if all(shares[pairs[0]] > 1.5 * shares[pair] for pair in pairs[1:]):
        return pairs[:1]
    return list(dict.fromkeys([pairs[0], *words, *filter(shares.get, pairs)]))


def _only_pair(table: Table, free: list[Sample], fixed: list[Sample]) -> Pair:
    """Return the ends among columns of unknown names, if exactly one pair can be them."""
    able = [column for column in free if not MEASURES.fullmatch(column.name)]
    if len(fixed + able) > 2:
        able = [
            column
            for column in able
            if column.kind in ("whole", "text") or (column.kind == "flag" and column in able[:2])
            if not (ROW_KEYS.fullmatch(column.name) and len(column.values) == len(column.cells))
        ]
    if not fixed and able[1:] and named_as_pair(table, able[0], able[1]):
        return able[0], able[1]
    pairs = _likely_pairs(able, fixed)
    if len(pairs) == 1:
        return pairs[0]
    if pairs and not (free[0].is_key and all(column.kind != "text" for column in free[1:WIDEST])):
        raise table.doubt(UNCLEAR, _readings(table, pairs))
    one, other, *_ = fixed + free
    raise table.doubt(NO_EDGES, _readings(table, [(one, other)]))


def _vet_named(
    table: Table, one: Sample, other: Sample, first: Sample, options: ReadOptions
) -> None:
    """`source` may also be where a row is from, and `start` and `end` may be positions."""
    measures = table.is_bare and not options.two_mode and measures_nodes(one, other)
    if measures or (one.name == "start" and are_intervals(one, other)):
        raise table.doubt(NO_EDGES if measures else INTERVALS, _readings(table, [(one, other)]))
    if first in (one, other) or not re.fullmatch("source|from", one.name) or len(table) < FEW:
        return
    beside = ROW_KEYS.fullmatch(first.name) or MEASURES.fullmatch(first.name)
    if first.kind == "text" and not beside and not one.shared(other):
        rivals = [Sample(table, at) for at in range(first.at, table.width) if at != one.at]
        raise table.doubt(UNCLEAR, _readings(table, [(one, other), *_likely_pairs(rivals, [])]))


def _vet_unnamed(table: Table, free: list[Sample], options: ReadOptions) -> None:
    """Without a header, only numbers or dates are safe to find after the two nodes."""
    one, other, third, *_ = free
    readings = _readings(table, [(one, other)])
    lists = {"each line as a node and its neighbours": {"format": "adjlist"}}
    lists = lists if table.delimiter else {}
    gaps = [column.column.empty for column in free[2:]]
    sparse = [empty for empty in gaps[options.weight != AUTO :] if 2 * empty.sum() > len(table)]
    if sparse or (table.width > 3 and gaps[0].any() and options.weight == AUTO):
        row = sparse[0].argmin() if sparse else gaps[0].argmax()
        raise table.doubt(
            f"{table.where(row)} has {'more' if sparse else 'fewer'} cells than most lines. If a "
            "label holds the separator, quote it.",
            readings | lists,
        )
    if options.weight not in (AUTO, None):
        return
    if third.kind != "date" and 2 * sum(map(is_number, third.cells[:100])) < min(len(table), 100):
        pairs = _likely_pairs(free, [])
        if table.delimiter and pairs[0] == (one, third):
            lists = {"column 2 as the type of interaction": {"format": "sif"}}
        raise table.doubt(
            f"{table.where(0)}: column {third.at + 1} has no name and holds text, so {UNCLEAR} If "
            "labels hold the separator, quote them.",
            _readings(table, pairs) | lists,
        )
    if table.width >= 5:
        last = table.rows(slice(-20, None))
        words = median(sum(not is_number(cell or "0") for cell in row) for row in last)
        if words <= (2 if len(table) <= table.width + 2 else 1):
            raise table.doubt(NO_EDGES, readings | lists)
    _vet_third(table, one, other, third, lists)


def _vet_third(table: Table, one: Sample, other: Sample, third: Sample, lists: Readings) -> None:
    """Numbers in a third column are weights, unless they are further nodes or positions."""
    if lists_neighbours(one, other, third):
        problem, rivals = "each line may be a node and its neighbours.", lists
    elif not one.shared(other) and are_intervals(other, third):
        problem, rivals = INTERVALS, {}
    elif third.kind == "whole" and {one.kind, other.kind} == {"whole", "real"}:
        node, weight = (one, other) if one.kind == "whole" else (other, one)
        way = {"source": node.at + 1, "target": third.at + 1, "weight": weight.at + 1}
        problem, rivals = UNCLEAR, {f"{table.title(weight.at)} as weights": way}
    elif precedes_edges(one, other, third):
        problem, rivals = UNCLEAR, _readings(table, [(other, third)]) | lists
    else:
        return
    readings = _readings(table, [(one, other)])
    if len(set(zip(one.cells, other.cells, strict=True))) == len(one.cells):
        weighted = {"source": one.at + 1, "target": other.at + 1, "weight": third.at + 1}
        readings = {f"{table.title(third.at)} as weights": weighted}
    raise table.doubt(problem, readings | rivals)


def _names_are_an_edge(table: Table, *ends: Sample) -> bool:
    """pandas takes the first line of a file for its header, even if it has none."""
    names = [table.names[end.at] for end in ends] if table.names else []
    labels = ends[0].values | ends[1].values
    return any(name in labels for name in names if name.isdecimal() or len(name) > 1)
