"""Which columns hold the two nodes and the weight: by option, by name, or else by evidence."""

import re
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.wording import listed
from egozones.errors import InputError
from egozones.io.columns import NOT_WEIGHTS, WEIGHTS, named_weight
from egozones.io.numbers import is_number
from egozones.io.options import AUTO, ReadOptions
from egozones.io.rows import Rows
from egozones.io.tables.table import Table, plain

SAMPLE, WIDEST, FEW = 20_000, 12, 5  # rows and columns that are compared; rows that prove nothing
KEYS = re.compile(r"|(edge|row|su)?id|index|no|unnamed0")
MEASURES = re.compile(
    "|".join(WEIGHTS) + r"|type|interaction|n|count|freq(uency)?|rating|t|.*time(stamp)?|date|year"
)
GROUPS = re.compile(r"group|communit|class|cluster|module|partition|label|department")
DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}.*"
NO_EDGES = (
    "this is no list of edges. It looks like a table of nodes and their attributes, or like a "
    "matrix whose rows are not its columns."
)
Pair = tuple[int, int]


@dataclass
class Columns:
    """`sure` says that names or options gave the ends. `unused` are the other columns."""

    ends: Pair
    weight: int | None
    unused: list[int]
    sure: bool

    def notes(self, table: Table, options: ReadOptions) -> list[str]:
        notes = ["nodes from {} and {}".format(*map(table.title, self.ends))]
        if self.weight is not None:
            notes.append(f"weights from {table.title(self.weight)}")
        if unused := [table.title(at) for at in self.unused if not table.names or table.names[at]]:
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
    free = [at for at in range(table.width) if at not in (*given.values(), table.time)]
    fixed = [given[name] for name in ("source", "target") if name in given]
    if len(fixed) + len(free) < 2:
        raise InputError(
            "an edge list needs two columns of nodes, and this has one. If a character separates "
            f"them, name it with {option('delimiter')}."
        )
    named = [roles[role] for role in ("source", "target") if roles.get(role) in free]
    sure = len(fixed + named) >= 2
    if sure or table.names is None:
        ends = fixed + named + free
    else:
        ends = list(_only_pair(table, free, fixed))
    pair = (ends[1], ends[0]) if fixed and "source" not in given else (ends[0], ends[1])
    free = [at for at in free if at not in pair]
    weight = given.get("weight")
    if options.weight == AUTO and table.names is not None:
        weight = named_weight([name if at in free else "" for at, name in enumerate(table.names)])
        weight = roles["weight"] if roles.get("weight") in free else weight
    if table.names is None and free:
        if not fixed:
            _vet_unnamed(table, pair, free, options)
        if options.weight == AUTO and free[0] > max(pair) and not _holds(table, free[0], DATE):
            weight = free[0]
    weight = weight if options.reads_weights else None
    return Columns(pair, weight, [at for at in free if at != weight], sure or bool(fixed))


def _holds(table: Table, at: int, pattern: str) -> bool:
    """Whether a column's first cells all have this form."""
    return all(re.fullmatch(pattern, cell) for cell in table.columns[at][:100].texts() if cell)


def _mostly_numbers(cells: Any) -> bool:
    filled = list(filter(None, cells))[:100]
    return 2 * sum(map(is_number, filled)) >= len(filled)


def _readings(table: Table, pairs: list[Pair]) -> dict[str, dict[str, Any]]:
    """Spell out reading each pair of columns as the nodes."""
    readings = {}
    for pair in pairs[:4]:
        chosen: dict[str, Any] = dict(zip(("source", "target"), map(table.key, pair), strict=True))
        after = max(pair) + 1
        if table.names is None and after < table.width and not _holds(table, after, r"[\d.,]+"):
            chosen["unweighted"] = True
        readings["edges between {} and {}".format(*map(table.title, pair))] = chosen
    return readings


def _likely_pairs(table: Table, able: list[int], fixed: list[int]) -> tuple[list[Pair], bool]:
    """Return the pairs of columns that may be an edge's ends, and whether they share values.

    The ends share their values, unless the network has two kinds of node.
    """
    sample = table[:: len(table) // SAMPLE + 1]
    cells = {at: set(sample.columns[at].texts()) - {None} for at in fixed + able[:WIDEST]}
    pairs = [(a, b) for a, b in combinations(cells, 2) if a in (fixed or cells)]
    words = [pair for pair in pairs if not any(_mostly_numbers(cells[at]) for at in pair)]
    sharing = [(a, b) for a, b in pairs if not cells[a].isdisjoint(cells[b])]
    likely = [pair for pair in words if pair in sharing] or words + sharing or pairs
    return likely, bool(likely) and likely[0] in sharing


def _only_pair(table: Table, free: list[int], fixed: list[int]) -> Pair:
    """Return the ends among columns of unknown names, if exactly one pair can be them."""
    keys, top = [plain(name) for name in table.names or ()], table[:1000]
    able = [at for at in free if not MEASURES.fullmatch(keys[at])]
    first = able[0] if able else 0
    keyed = len(set(top.columns[first].texts())) == len(top)
    if len(fixed + able) > 2:
        measured = r"(?i)[01]|true|false|yes|no|[-+]?\d*[.,]\d*[1-9].*|" + DATE
        able = [at for at in able if not _holds(table, at, measured)]
        able = able[keyed and first in able and bool(KEYS.fullmatch(keys[first])) :]
    pairs, sharing = _likely_pairs(table, able, fixed)
    if len(pairs) > 1 and not (keyed and all(_holds(table, at, r"[-\d.,]+") for at in free[1:])):
        raise table.doubt("it is unclear which columns hold the nodes.", _readings(table, pairs))
    # A first column that names each row, and is no end of an edge, names nodes.
    if len(pairs) == 1 and keyed and first not in pairs[0] and keys[first] not in ("", "unnamed0"):
        pairs *= len(table) < FEW or (sharing and bool(KEYS.fullmatch(keys[first])))
    if len(pairs) != 1:
        one, other = (fixed + free)[:2]
        raise table.doubt(NO_EDGES, _readings(table, [(one, other)]))
    return pairs[0]


def _vet_unnamed(table: Table, ends: Pair, rest: list[int], options: ReadOptions) -> None:
    """Without a header, only numbers or dates are safe to find after the two nodes."""
    readings = _readings(table, [ends])
    lists = {"each line as a node and its neighbours": {"format": "adjlist"}}
    lists = lists if table.delimiter else {}
    gaps = [table.columns[at].empty for at in rest]
    sparse = [empty for empty in gaps[options.weight != AUTO :] if 2 * empty.sum() > len(table)]
    if sparse or (table.width > 3 and gaps[0].any() and options.weight == AUTO):
        row = sparse[0].argmin() if sparse else gaps[0].argmax()
        raise table.doubt(
            f"{table.where(row)} has {'more' if sparse else 'fewer'} cells than most lines. If a "
            "label holds the separator, quote it.",
            {name: {**chosen, "unweighted": True} for name, chosen in readings.items()} | lists,
        )
    words = [
        sum(not is_number(cell or "0") for cell in row) for row in table.rows(slice(-20, None))
    ]
    if table.width >= 5 and median(words) <= (2 if len(table) <= table.width + 2 else 1):
        raise table.doubt(NO_EDGES, readings | lists)
    third = table.columns[rest[0]][:100].texts()
    if options.weight in (AUTO, None) and not (
        _mostly_numbers(third) or _holds(table, rest[0], DATE)
    ):
        pairs, _ = _likely_pairs(table, [*ends, *rest], [])
        if table.delimiter and pairs[0] == (0, 2):
            lists = {"column 2 as the type of interaction": {"format": "sif"}}
        raise table.doubt(
            f"{table.where(0)}: column {rest[0] + 1} has no name and holds text, so it is unclear "
            "which columns hold the nodes. If labels hold the separator, quote them.",
            _readings(table, pairs) | lists,
        )


def vet_rows(rows: Rows, table: Table, chosen: Columns, options: ReadOptions) -> None:
    """Refuse a reading that no name or option backs, if what it gives speaks against it."""
    if not chosen.sure and len(rows.source) >= FEW and _lists_nodes(rows, table, chosen):
        raise table.doubt(NO_EDGES, _readings(table, [chosen.ends]))
    if options.weight != AUTO or not options.reads_weights or not len(rows.source):
        return
    unweighted = {"it without weights": {"unweighted": True}}
    if table.names is None and rows.weights is not None and chosen.weight is not None:
        low, high = rows.weights.min(), rows.weights.max()
        if any(3e8 * unit <= low and high <= 4.2e9 * unit for unit in (1, 1e3, 1e6, 1e9)):
            raise table.doubt(  # those are the seconds from 1979 to 2103
                f"{table.where(0)}: {table.title(chosen.weight)} has no name, and its values look "
                "like Unix times.",
                unweighted | {"them as weights": {"weight": chosen.weight + 1}},
            )
    numbers = {
        f"{table.title(at)} as weights": {"weight": table.key(at)}
        for at in chosen.unused[:WIDEST]
        if table.names and not NOT_WEIGHTS.search(key := plain(table.names[at]))
        if not KEYS.fullmatch(key) and _holds(table, at, r"[-+\d.,eE]+")
    }
    if rows.weights is None and numbers and _lists_every_pair(rows):
        problem = "every pair of nodes is listed, so without weights all would be linked."
        raise table.doubt(problem, numbers | unweighted)


def _lists_every_pair(rows: Rows) -> bool:
    n = len(rows.labels)
    if n < 4 or 2 * len(rows.source) < n * (n - 1):
        return False
    linked = np.eye(n, dtype=bool)
    linked[rows.source, rows.target] = linked[rows.target, rows.source] = True
    return bool(linked.all())


def _lists_nodes(rows: Rows, table: Table, chosen: Columns) -> bool:
    """Whether one column names each node once, and the other says something about it."""
    n = len(rows.source)
    if table.names is not None and np.array_equal(rows.source, rows.target):
        return True
    if len(rows.labels) < n:
        return table.width > 2 and {str(label) for label in rows.labels[:3]} == {"0", "1"}
    first, second = (
        np.bincount(end, minlength=len(rows.labels)) > 0 for end in (rows.source, rows.target)
    )
    keys, values = int(first.sum()), int(second.sum())
    if min(keys, values) < 2:
        return False
    if (first & second).any():
        name = plain(table.names[chosen.ends[1]]) if table.names else ""
        return keys == n and (10 * values <= n or bool(GROUPS.search(name)))
    if table.names is not None:
        return n in (keys, values)
    kinds = [(_holds(table, at, r"\d+"), _holds(table, at, r"-?\d*\.\d+")) for at in chosen.ends]
    return keys == n and (2 * values <= n or kinds[0] != kinds[1] or kinds[1][1])
