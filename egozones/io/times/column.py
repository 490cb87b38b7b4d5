"""A column of times: plain numbers, years, Unix times, or dates with or without a time of day."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from egozones.advice import option
from egozones.core.deferred import pl
from egozones.errors import InputError
from egozones.io.tables.numbers import Where
from egozones.io.times.dates import ORDERS, read_days, readings
from egozones.io.times.options import MONTHS, SECONDS

UNITS = (*MONTHS, *SECONDS)  # the longest first
YEAR = r"(1[89]|20)\d\d"
COMPACT_DATE = rf"^{YEAR}(0[1-9]|1[0-2])([0-3]\d(\d{{4}}|\d{{6}})?)?$"
WEEK_CODE = rf"^{YEAR}(0[1-9]|[1-4]\d|5[0-3])$"
CLOCK = (
    r"(?i)(?:^|[\sT,]+)(?<hour>[01]?\d|2[0-3]):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:[.,]\d+)?)?"
    r"\s*(?<half>[ap]\.?m\.?)?\s*(?:Z|UTC|GMT)?"
    r"(?:(?<sign>[-+])(?<zone_hour>\d\d?):?(?<zone_minute>\d\d)?)?"
)
UNIX_SECONDS = 1e8, 5e9  # from 1973 to 2128
YEARS = 1000, 2200
EXCEL_1970 = 25569
FEW_STRAYS = 3  # more distinct values outside of YEARS than this, and the numbers are no years


class Times(NamedTuple):
    """Plain numbers; or, if there is a `unit`, seconds since 1970 that are exact to that unit.

    `tick` is the number of seconds that 1 stands for in a column of Unix times.
    """

    values: np.ndarray
    kind: str
    unit: str | None = None
    tick: float | None = None


def read_times(values: Sequence[Any], time_format: str | None, where: Where) -> Times:
    """Read times, none of which is missing. Python's and pandas' dates print as ISO 8601."""
    texts = pl.Series(list(map(str, values)), dtype=pl.String).str.strip_chars()
    texts = _counted(texts) if time_format in (None, "number") else texts
    numbers = texts.cast(pl.Float64, strict=False)
    numeric = (numbers.abs() < 2.0**62).fill_null(False)
    if time_format in ("number", "unix", "excel"):
        _refuse_text(texts, numeric, where)
        return _numbers(numbers.to_numpy(), time_format, where)
    texts = texts.str.strip_suffix(".0").zip_with(numeric, texts)
    if time_format is None and texts.str.contains(WEEK_CODE).all():
        if not texts.str.contains(COMPACT_DATE).all():  # some are past 12, so they are no months
            return _dates(texts.str.replace(r"^(\d{4})", "${1}W"), None, where)
    if time_format is None and numeric.all() and not texts.str.contains(COMPACT_DATE).all():
        _refuse_months_as_decimals(texts, where)
        return _numbers(numbers.to_numpy(), None, where)
    if time_format is None and 2 * numeric.sum() > len(texts):
        if not _is_date(texts.filter(numeric)[0]):  # so the fault is with the few that are text
            _refuse_text(texts, numeric, where)
    return _dates(texts, time_format if time_format in ORDERS else None, where)


def _counted(texts: pl.Series) -> pl.Series:
    """Take off a word that stands before the number in every row, as in "wave 3" or "FY2019"."""
    word = re.match(r"[^\W\d_]+[ _]?(?=[0-9]+$)", texts[0]) if len(texts) else None
    if word is None or _is_date(texts[0]):  # such as May 2019
        return texts
    is_alike = texts.str.contains(f"^{word[0]}[0-9]+$").all()
    return texts.str.strip_prefix(word[0]) if is_alike else texts


def _is_date(text: str) -> bool:
    return any(map(any, readings([text]).values()))


def _refuse_text(texts: pl.Series, numeric: pl.Series, where: Where) -> None:
    for row in (~numeric).arg_true().head(1):
        raise InputError(f"{where(row)}: the time {texts[row]!r} is not a number.")


def _refuse_months_as_decimals(texts: pl.Series, where: Where) -> None:
    if texts.str.contains(rf"^({YEAR}\.(0[1-9]|1[0-2])|(0?[1-9]|1[0-2])\.{YEAR})$").all():
        raise InputError(
            f"{where(0)}: {texts[0]!r} may be a month or a number. Pass "
            f"{option('time_format', 'ymd')} or {option('time_format', 'number')}."
        )


def _numbers(numbers: np.ndarray, time_format: str | None, where: Where) -> Times:
    if time_format == "excel":
        unit = "second" if (numbers % 1).any() else "day"
        return Times(np.round((numbers - EXCEL_1970) * SECONDS["day"]), "Excel's dates", unit)
    usual = np.median(numbers)
    low, high = UNIX_SECONDS
    ticks = [tick for tick in (1, 1e-3, 1e-6, 1e-9) if low <= usual * tick < high]
    if time_format == "unix" or (ticks and time_format is None):
        if time_format is None:
            _refuse_strays(numbers, numbers <= 0, "Unix times", "unix", where)
        tick = ticks[0] if ticks else 1
        return Times(np.floor(numbers / round(1 / tick)), "Unix times", "second", tick)
    if time_format is None and YEARS[0] <= usual < YEARS[1] and not (numbers % 1).any():
        strays = (numbers < YEARS[0]) | (numbers >= YEARS[1])
        if len(np.unique(numbers[strays])) <= FEW_STRAYS:
            _refuse_strays(numbers, strays, "years", "number", where)
            return Times(numbers, "years")
    return Times(numbers, "numbers")


def _refuse_strays(
    numbers: np.ndarray, strays: np.ndarray, kind: str, time_format: str, where: Where
) -> None:
    """Databases write 0 or 9999 for an unknown time, which would add a long empty history."""
    for row in np.flatnonzero(strays)[:1]:
        raise InputError(
            f"{where(row)}: the times are {kind}, but this one is {numbers[row]:.12g}. Correct or "
            f"empty it, or pass {option('time_format', time_format)} if it is meant."
        )


def _dates(texts: pl.Series, order: str | None, where: Where) -> Times:
    """Take the times of day off all rows at once, so that only the distinct days are left."""
    texts = texts.str.replace(r"^(\d{8})T?(\d\d)(\d\d)(\d\d)", "$1 $2:$3:$4")
    texts = texts.str.replace(r"^(\d{8})T?(\d\d)(\d\d)", "$1 $2:$3")
    clock = texts.str.extract_groups(CLOCK).struct.unnest()
    dates = texts.str.replace(CLOCK, " ").str.strip_chars()
    if (dates == "").all() and not clock["hour"].has_nulls():
        return Times(_seconds_of_day(clock), "times of day", "second")
    firsts = dates.arg_unique().sort()
    distinct = dates.gather(firsts)
    days = read_days(distinct.to_list(), order, lambda at: where(firsts[at]))
    midnights = np.array([day.first for day in days], "M8[s]").astype(np.int64)
    seconds = dates.replace_strict(distinct, midnights).to_numpy() + _seconds_of_day(clock)
    unit = min((day.unit for day in days), key=UNITS.index)
    unit = unit if clock["hour"].has_nulls() else "second"
    ahead = _ahead_of_utc(clock)
    if np.ptp(ahead) <= SECONDS["hour"]:  # one place, with its summer time, keeps its own calendar
        return Times(seconds, "dates", unit)
    return Times(seconds - ahead, "dates in UTC", unit)


def _seconds_of_day(clock: pl.DataFrame) -> np.ndarray:
    half, hour = pl.col("half").str.to_lowercase().str.head(1), _number("hour")
    hour = pl.when(half.is_null()).then(hour).otherwise(hour % 12 + 12 * (half == "p"))
    seconds = 3600 * hour + 60 * _number("minute") + _number("second")
    return clock.select(seconds).to_series().to_numpy()


def _ahead_of_utc(clock: pl.DataFrame) -> np.ndarray:
    zone = 3600 * _number("zone_hour") + 60 * _number("zone_minute")
    return clock.select(pl.when(sign="-").then(-zone).otherwise(zone)).to_series().to_numpy()


def _number(name: str) -> pl.Expr:
    return pl.col(name).cast(pl.Int64).fill_null(0)
