"""Which columns hold the nodes and the weights: by option, by name, or by a plain shape."""

import numpy as np

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.options import AUTO, ReadOptions
from egozones.io.readings import names, questions
from egozones.io.tables.numbers import NUMBERS, kind_of
from egozones.io.tables.table import Table, plain

Ends = tuple[int, int]


class Columns:
    """A table's columns, of which those are `free` that no option names."""

    def __init__(self, table: Table, roles: dict[str, int], options: ReadOptions) -> None:
        self.table, self.roles, self.options = table, roles, options
        wanted = {name: getattr(options, name) for name in ("source", "target", "weight")}
        self.given = {n: table.find(at, n) for n, at in wanted.items() if at not in (None, AUTO)}
        if len(taken := {*self.given.values(), *table.times}) < len(self.given) + len(table.times):
            raise InputError("the nodes, the weights and the times must be in different columns.")
        self.free = [at for at in range(table.width) if at not in taken]
        self.keys = [plain(name) for name in table.names or [""] * table.width]

    def ends(self) -> Ends:
        """Return the columns of the two nodes, or ask which they are."""
        table, free = self.table, self.free
        fixed = [self.given[end] for end in ("source", "target") if end in self.given]
        if len(fixed + free) < 2:
            way = f" If a character separates them, pass {option('delimiter')}." * (len(free) > 0)
            raise InputError(f"an edge list needs two columns of nodes, and this has one.{way}")
        roles = sorted(("source", "target"), key=self.given.__contains__)
        named = fixed + [self.roles[end] for end in roles if self.roles.get(end) in free]
        able = [at for at in free if names.may_name_nodes(self.keys[at], at == free[0])]
        able = fixed + (able if table.names and len(fixed + able) > 1 else free)
        one, other, *rest = named if len(named) > 1 else able
        if len(named) < 2:
            doubt = self.doubt(one, other, rest, bool(fixed))
        else:  # in `TF, target, source`, the source is a database
            misnamed = self.keys[one] == "source" and able[0] < other < one and not fixed
            doubt = questions.UNCLEAR if misnamed and self.kind(able[0]) == "text" else None
        if doubt:
            raise questions.about_ends(table, doubt, able, fixed, self.weight)
        return (other, one) if fixed and "source" not in self.given else (one, other)

    def doubt(self, one: int, other: int, rest: list[int], half_given: bool) -> str | None:
        """Say why two columns that nothing names as nodes are not plainly those of an edge list."""
        table, kinds = self.table, {self.kind(one), self.kind(other)}
        if names.twin(self.keys[one], self.keys) == other and "real" not in kinds:
            return None
        if half_given or table.konect:
            return questions.UNCLEAR if rest and table.names else None
        bare = table.unit == "row" and not table.names  # rows in memory are (u, v, weight)
        ragged = rest and not table.names and table.columns[rest[0]].empty.any()
        if rest and (ragged or self.kind(rest[0]) == "text") and not bare:
            return questions.UNCLEAR
        if self.options.two_mode:
            return questions.UNCLEAR if rest and table.names else None
        if len(rest) > 1:
            return questions.UNCLEAR
        if kinds & {"real", "date"} or (kinds == {"text", "whole"} and not bare):
            return questions.NO_EDGES
        if not table.names:
            first, second = (table.columns[at][:1000].floats() for at in (one, other))
            # The first column may number the rows, or hold times before two columns of nodes.
            counting = (np.diff(first) == 1).all() and (first == second).any() and len(first) > 1
            timed = rest and _are_times(first) and not _are_times(second)
            return questions.FIRST if (counting or timed) and not bare else None
        if names.PARTNERS.search(self.keys[other]):
            return None
        if self.keys[one] in ("id", "name", "label") or names.TRAITS.search(self.keys[other]):
            return questions.NO_EDGES
        titles = [table.names[at] for at in (one, other) if len(table.names[at]) > 1]
        if table.unit == "row" and any(c.among(titles).any() for c in table.columns[:2]):
            return questions.EDGE_ON_TOP
        return questions.TWO_KINDS if "whole" in kinds else None

    def weight(self, ends: Ends) -> int | None:
        """Return the column of the weights, or ask if one may be it."""
        table, free = self.table, [at for at in self.free if at not in ends]
        if not self.options.reads_weights or self.options.weight != AUTO:
            return self.given.get("weight") if self.options.reads_weights else None
        if not table.names:
            if not (free and len(table)) or free[0] < max(ends) or self.kind(free[0]) == "date":
                return None
            if self.kind(free[0]) == "text" and "target" in self.given:
                return None
            values = table.columns[free[0]][:1000].floats()
            large = _are_years(values) or 1e6 <= np.median(values) < np.inf
            if ((large and table.unit == "line") or not values.any()) and not table.konect:
                raise questions.about_weights(table, free[:1])
            return free[0]
        keys = ["weight" if at == self.roles.get("weight") else self.keys[at] for at in free]
        if (found := names.named_weight(keys)) is not None:
            return free[found]
        free = [at for at in free if not names.ROW_KEYS.fullmatch(self.keys[at])]
        numbers = {at: self.keys[at] for at in free if self.kind(at) in NUMBERS}
        amounts = [at for at, key in numbers.items() if names.AMOUNTS.fullmatch(key)]
        others = [at for at in numbers if names.may_weigh(table.names[at] or "", len(free) == 1)]
        if amounts[1:] or (others and not amounts):
            raise questions.about_weights(table, amounts or others)
        return amounts[0] if amounts else None

    def kind(self, at: int) -> str:
        return kind_of(self.table.columns[at])


def _are_years(values: np.ndarray) -> bool:
    return bool(np.isin(values, range(1900, 2101)).all())


def _are_times(values: np.ndarray) -> bool:
    """Whether numbers are years, Unix times, or SocioPatterns' seconds, which go by twenties."""
    ticks = values.min() > 0 and (values == (values / 20).round() * 20).all()
    return bool(_are_years(values) or values.min() >= 3e8 or ticks)
