"""Cut times into windows: fixed, sliding or cumulative, and aligned with the calendar."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from egozones.advice import option
from egozones.errors import InputError, LimitError
from egozones.io.times.column import UNITS, Times
from egozones.io.times.options import MONTHS, SECONDS, Span, TimeOptions

MOST_WINDOWS = 10_000
MONDAY = 4 * SECONDS["day"]  # the first of 1970
ROUNDING = 1e-9  # in steps, so that 0.1 + 0.2 opens the window of 0.3
SHOWN_TO = {"week": "D", "day": "D", "hour": "m", "minute": "m", "second": "s"}


class Windows(NamedTuple):
    """Each window's rows, by the time at which it starts, and a note on how they were cut."""

    rows: dict[Hashable, np.ndarray]
    note: str


def cut(times: Times, options: TimeOptions, ends: np.ndarray | None = None) -> Windows:
    """Give each row to the windows that its time is in; or, with `ends`, that it lasts into.

    `times` holds the rows' times, and `ends` the place in it of each row's end, or -1 if open.
    """
    window, step = (_fitted(options.span(name), times, name) for name in ("window", "step"))
    chosen, window = bool(window or step), window or step or _usual_window(times)
    step = step or window
    if (window.unit in MONTHS) != (step.unit in MONTHS):
        raise InputError(
            f"Months differ in length, so a window of {window} cannot slide by {step}. "
            f"Give {option('window')} and {option('step')} both in months, or both in days."
        )
    if _length(step) > _length(window):
        raise InputError(f"A {option('step')} longer than the window, {window}, would skip rows.")
    positions, origin = _positions(times, step)
    reached = (positions - origin) / _length(step) + ROUNDING
    width = _length(window) / _length(step)
    count = max(int(np.floor(reached.max() - width)) + 2, 1)
    occupied = np.unique(np.floor(reached))
    _check_count(count if chosen or ends is not None else len(occupied), window, times)

    starts = np.arange(count) if chosen or ends is not None else occupied
    lows = starts * (not options.cumulative)
    if ends is None:
        order = reached.argsort(kind="stable")
        rows = [order[a:b] for a, b in reached[order].searchsorted(np.c_[lows, starts + width])]
    else:
        first, last = reached[: len(ends)], np.append(reached, np.inf)[ends]
        rows = [np.flatnonzero((first < a + width) & (last >= b)) for a, b in np.c_[starts, lows]]
    names = _names(origin + starts * _length(step), step.unit)
    if times.kind == "times of day":
        names = [str(name).removeprefix("1970-01-01T") for name in names]
    kept = {name: some for name, some in zip(names, rows, strict=True) if chosen or len(some)}
    note = f"read the times as {times.kind}; {len(kept):,} {'cumulative ' * options.cumulative}"
    return Windows(kept, f"{note}windows of {window}" + f", sliding by {step}" * (step != window))


def _fitted(span: Span | None, times: Times, name: str) -> Span | None:
    """Return a span with a unit if the times are on the calendar, and without one if not."""
    if span is None:
        return None
    if times.unit is None:
        if span.unit is None or (span.unit == "year" and times.kind == "years"):
            return Span(span.amount)
        raise InputError(
            f"The times are {times.kind}, which cannot be cut by the {span.unit}. Give "
            f"{option(name)} as a number, or pass {option('time_format', 'unix')} for seconds "
            f"or {option('time_format', 'excel')} for Excel's dates."
        )
    if span.unit is None:
        return _in_own_unit(span.amount, times, name)
    if UNITS.index(span.unit) > UNITS.index(times.unit):
        raise InputError(
            f"Some times give only the {times.unit}, so they cannot be cut by the {span.unit}. "
            f"Pass {option(name, times.unit)}."
        )
    return span


def _in_own_unit(amount: float, times: Times, name: str) -> Span:
    """A bare number counts Unix times' ticks, or weeks or months if no day is given; not days."""
    if times.unit in (*MONTHS, "week") and amount.is_integer():
        return Span(amount, times.unit)
    seconds = round(amount * (times.tick or 0), 9)
    for unit in ("day", "hour", "minute", "second"):
        if seconds and seconds % SECONDS[unit] == 0:
            return Span(seconds // SECONDS[unit], unit)
    raise InputError(
        f"The times are {times.kind}, so {option(name)} needs a unit, as in "
        f"{option(name, '1 year')} or {option(name, '7 days')}."
    )


def _usual_window(times: Times) -> Span:
    """For numbers, their common spacing. For dates, the longest unit that parts them."""
    if times.unit is None:
        if (times.values % 1).any():
            excel = f"If they are Excel's dates, pass {option('time_format', 'excel')}."
            raise InputError(
                f"The times have fractions, so {option('window')} must be given. {excel}"
            )
        return Span(int(np.gcd.reduce((times.values - times.values.min()).astype(np.int64))) or 1)
    if times.unit == "week":
        return Span(1, "week")
    ends = times._replace(values=np.array([times.values.min(), times.values.max()]))
    for span in (Span(1, unit) for unit in UNITS if unit not in ("quarter", "week")):
        positions, origin = _positions(ends, span)
        if positions[1] - origin >= _length(span):
            return span
    return Span(1, times.unit)


def _length(span: Span) -> float:
    return span.amount * (MONTHS | SECONDS).get(span.unit or "", 1)


def _positions(times: Times, step: Span) -> tuple[np.ndarray, float]:
    """Return the times in the measure of `_length`, and where the first window starts."""
    positions, grain = times.values, _length(Span(1, step.unit))
    if step.unit is None:
        grain = step.amount if (positions % 1).any() else 1
    elif step.unit in MONTHS:
        positions = positions.astype(np.int64).astype("M8[s]").astype("M8[M]").astype(np.int64)
    shift = MONDAY if step.unit == "week" else 0
    return positions, np.floor((positions.min() - shift) / grain + ROUNDING) * grain + shift


def _check_count(count: int, window: Span, times: Times) -> None:
    if count > MOST_WINDOWS:
        ends = _names(np.sort(times.values)[[0, -1]], times.unit and "day")
        longer = option("window", "1 year") if times.unit else option("window")
        raise LimitError(
            f"Over the limit of {MOST_WINDOWS:,} snapshots: the times run from {ends[0]} to "
            f"{ends[1]}, in windows of {window}. Make them longer with {longer}."
        )


def _names(starts: np.ndarray, unit: str | None) -> list[Hashable]:
    """Numbers and years stay numbers. Other times are written as in ISO 8601."""
    if unit is None:
        return starts.round(9).tolist() if (starts % 1).any() else starts.astype(np.int64).tolist()
    whole = starts.astype(np.int64)
    if unit == "year":
        return (1970 + whole // 12).tolist()
    moments = whole.astype("M8[M]") if unit in MONTHS else whole.astype("M8[s]")
    return moments.astype(f"M8[{SHOWN_TO.get(unit, 'M')}]").astype(str).tolist()
