"""Row filters, such as `year >= 2015 and type != review`."""

import operator
import re
from dataclasses import replace

import numpy as np

from egozones.advice import option
from egozones.core.wording import counted, listed
from egozones.errors import InputError
from egozones.io.tables.numbers import parse_numbers
from egozones.io.tables.table import Table

TESTS = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "==": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
DATE = r"^\d{4}-\d\d"
QUOTED = r""""[^"]*"|'[^']*'|`[^`]*`"""
CONDITION = re.compile(
    rf"(?i)\s*({QUOTED}|[^<>=!]+?)\s*({'|'.join(TESTS)})\s*({QUOTED}|[^<>=]+?)"
    r"(?:\s+and\s+(?=.*[<>=])|\s*$)"
)


def filtered(table: Table, where: str | None) -> Table:
    """Keep the rows that meet every condition. An empty cell meets only `!=`."""
    if where is None:
        return table
    kept, start = np.ones(len(table), bool), 0
    while start < len(where) or not start:
        if not (condition := CONDITION.match(where, start)):
            raise InputError(
                f"{option('where', where)}: write a column, one of == != < <= > >=, and a value, "
                "such as year >= 2015. Join several conditions with 'and'."
            )
        column, sign, value = (re.sub(r"""^(["'`])(.*)\1$""", r"\2", s) for s in condition.groups())
        at = table.find(column, "where")
        kept &= _meeting(table, at, sign, value)
        if not kept.any():
            values = listed(dict.fromkeys(filter(None, table.columns[at][:1000].texts())))
            raise InputError(
                f"no row meets {option('where', where)}. {table.title(at)} holds {values}."
            )
        start = condition.end()
    note = f"kept {int(kept.sum()):,} of {counted(len(table), 'row')}, where {where}"
    return replace(table[kept], notes=[*table.notes, note])


def _meeting(table: Table, at: int, sign: str, value: str) -> np.ndarray:
    """Compare numbers as numbers, dates as dates, and other text without its case."""
    test, column, ordered = TESTS[sign], table.columns[at], sign[0] in "<>"
    if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", value):
        numbers = parse_numbers(column, table.where)
        met, odd = test(numbers, float(value)), np.isnan(numbers)
    elif re.match(DATE, value):  # 2020-01-31 12:00 is on 2020-01-31
        met = column.map(lambda cell: test(cell[: len(value)], value), sign == "!=")
        odd = ~column.matches(DATE)
    else:
        met = column.map(lambda cell: test(cell.casefold(), value.casefold()), sign == "!=")
        odd = np.ones(len(table), bool)
    for row in np.flatnonzero(odd)[column[odd].matches(r"\d")][:1] if ordered else ():
        raise InputError(
            f"{table.where(row)}: {table.row(row)[at]!r} cannot be compared with {value}. Both "
            "must be numbers, or dates written as 2015-01-31."
        )
    return met.astype(bool)
