"""The options that cut a table into snapshots, stated once for library, command and study."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.options import Options, declare

TIME_FORMATS = ("number", "unix", "excel", "dmy", "mdy", "ymd")
MONTHS = {"year": 12, "quarter": 3, "month": 1}
SECONDS = {"week": 7 * 86400, "day": 86400, "hour": 3600, "minute": 60, "second": 1}


class Span(NamedTuple):
    """A length of time. Without a unit, it counts in the time column's own numbers."""

    amount: float
    unit: str | None = None

    def __str__(self) -> str:
        unit = f" {self.unit}{'' if self.amount == 1 else 's'}" if self.unit else ""
        return f"{self.amount:.12g}{unit}"


@dataclass(frozen=True)
class TimeOptions(Options):
    """How to cut a table into snapshots. A column is a name, or a number counted from 1."""

    time: str | int | None = declare("column of the times (default: year)", metavar="COLUMN")
    end: str | int | None = declare("column of the times until which rows last", metavar="COLUMN")
    window: float | str | None = declare(
        "the length of a snapshot: a number, or with a unit, as in '3 months'", metavar="N"
    )
    step: float | str | None = declare("slide the window by this much at a time", metavar="N")
    cumulative: bool = declare("keep all earlier rows in each snapshot", False, action="store_true")
    time_format: str | None = declare(
        "plain numbers, Unix times, Excel's dates, or the order of day, month and year",
        choices=TIME_FORMATS,
    )
    drop_undated: bool = declare("leave out rows without a time", False, action="store_true")

    def __post_init__(self) -> None:
        super().__post_init__()
        self.span("window")
        self.span("step")

    def span(self, name: str) -> Span | None:
        """Return `window` or `step`. A unit may be cut short, as in 7d or 3mo, if one fits."""
        value = getattr(self, name)
        if value is None:
            return None
        if parts := re.fullmatch(r"([\d]*\.?\d+)?\s*([a-z]*)", str(value).strip().lower()):
            amount, word = float(parts[1] or 1), parts[2]
            units = [unit for unit in (*MONTHS, *SECONDS) if f"{unit}s".startswith(word)]
            if amount > 0 and parts[1] and not word:
                return Span(amount)
            if amount > 0 and len(units) == 1 and amount.is_integer():
                return Span(amount, units[0])
        raise InputError(
            f"{option(name)} is a positive number, or a whole number of "
            f"{'s, '.join([*MONTHS, *SECONDS])}s, as in {option(name, '3 months')}; not {value!r}."
        )
