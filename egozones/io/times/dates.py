"""Dates as people type them. One order of day, month and year must fit all of a column's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from egozones.advice import option
from egozones.errors import InputError
from egozones.io.tables.numbers import Where

ORDERS = ("dmy", "mdy", "ymd")
MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
MONTHS_BY_NAME = {
    name[:end]: n for n, name in enumerate(MONTH_NAMES, 1) for end in range(3, len(name) + 1)
}
FILLER = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)[a-z]*|st|nd|rd|th|of|at|[年月日]")


class Day(NamedTuple):
    """The first day of the `unit` that was written, or a week's Thursday."""

    first: date
    unit: str


def read_days(texts: Sequence[str], order: str | None, where: Where) -> list[Day]:
    """Read distinct dates. Refuse them if two orders fit them all and give different days."""
    read = readings(texts, [order] if order else ORDERS)
    fitting = {each: [*filter(None, days)] for each, days in read.items() if all(days)}
    if not fitting:
        at = min(read.values(), key=lambda days: days.count(None)).index(None)
        like = " in the others' order" * any(map(any, readings([texts[at]]).values()))
        raise InputError(
            f"{where(at)}: {texts[at]!r} is not a date{like}. "
            "Write the times as in 2020-03-31, or as years or other numbers."
        )
    (first, days), *others = fitting.items()
    for second, other in others:
        for at in (at for at, day in enumerate(days) if day != other[at]):
            raise InputError(
                f"{where(at)}: {texts[at]!r} may be {days[at].first} or {other[at].first}, and no "
                f"other date settles it. Pass {option('time_format', first)} for the first, or "
                f"{option('time_format', second)} for the second."
            )
    return days


def readings(texts: Sequence[str], orders: Sequence[str] = ORDERS) -> dict[str, list[Day | None]]:
    """Return the dates that each order of day, month and year makes of the texts."""
    parts = list(map(_parts, texts))
    return {order: [_day(one, order) for one in parts] for order in orders}


def latest_year(digits: int) -> int:
    """Two digits name the latest such year that has begun."""
    return date.today().year - (date.today().year - digits) % 100


def _parts(text: str) -> list[str]:
    if week := re.fullmatch(r"(?i)(\d{4})[-_ ]?W(?:eek)?[-_ ]?(\d\d?)(?:-?([1-7]))?", text):
        return [week[1], f"w{week[2]}", *filter(None, [week[3]])]
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)?", text):
        return [part for part in compact.groups() if part]
    words = re.findall(r"q[1-4](?!\d)|\bw\d\d?(?!\d)|[0-9]+|[^\W\d_]+", text.lower())
    return [word for word in words if not FILLER.fullmatch(word)]


def _day(parts: list[str], order: str) -> Day | None:
    """Return the date, if the parts make one. The order places only what does not show its role."""
    if week := re.fullmatch(
        r"(\d{4}) w(\d+)( \d)?", " ".join(parts if parts[:1] < ["w"] else parts[::-1])
    ):
        with suppress(ValueError):  # a week is in the year and the month of its Thursday
            day = date.fromisocalendar(int(week[1]), int(week[2]), int(week[3] or 4))
            return Day(day, "day" if week[3] else "week")
    known: dict[str, int] = {}
    unit, loose = {1: "year", 2: "month", 3: "day"}.get(len(parts)), []
    for part in parts:
        if re.fullmatch("[0-9]{1,2}", part):
            loose.append(int(part))
        elif re.fullmatch("[0-9]{4}", part):
            known["y"] = int(part)
        elif re.fullmatch("q[1-4]", part) and len(parts) == 2:
            known["m"], unit = 3 * int(part[1]) - 2, "quarter"
        elif part in MONTHS_BY_NAME:
            known["m"] = MONTHS_BY_NAME[part]
    if not unit or len(known) + len(loose) < len(parts) or (unit != "day" and "y" not in known):
        return None
    if re.fullmatch("[0-9]{4}", parts[0]):
        order = "ymd"
    elif order == "ymd" and len(loose) == 2 and "y" in known:
        return None
    roles = [role for role in order if role not in known and (role != "d" or unit == "day")]
    fields = {"m": 1, "d": 1} | known | dict(zip(roles, loose, strict=False))
    if "y" not in known:
        fields["y"] = latest_year(fields["y"])
    with suppress(ValueError):
        return Day(date(fields["y"], fields["m"], fields["d"]), unit)
    return None
