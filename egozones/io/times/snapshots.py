"""A network at several times: from one table with a time column, or from a network for each."""

import logging
import re
from collections.abc import Hashable, Iterable, Mapping
from datetime import date
from numbers import Real
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.network import Network
from egozones.core.wording import counted, listed
from egozones.errors import InputError, NoRowsError, naming
from egozones.io.networks import as_network, named
from egozones.io.times.column import read_times
from egozones.io.times.dates import MONTHS_BY_NAME, readings
from egozones.io.times.options import TimeOptions
from egozones.io.times.table import Timed, read_timed
from egozones.io.times.windows import cut


def read_snapshots(
    source: Any, options: TimeOptions, /, **reading: Any
) -> tuple[dict[Hashable, Network], list[str]]:
    """Return the network in each window of a table, and notes on what was read."""
    table = read_timed(source, options.time, options.end, **reading)
    with named(source):
        return cut_snapshots(table, options)


def cut_snapshots(table: Timed, options: TimeOptions) -> tuple[dict[Hashable, Network], list[str]]:
    dated = _dated_rows(table, options)
    ended = np.flatnonzero([table.ends[row] is not None for row in dated] if table.ends else [])
    values = [*(table.times[row] for row in dated), *(table.ends[row] for row in dated[ended])]
    rows_of = np.append(dated, dated[ended])
    times = read_times(values, options.time_format, lambda at: table.where(rows_of[at]))
    ends = np.full(len(dated), -1)
    ends[ended] = np.arange(len(dated), len(values))
    for row in dated[ended[times.values[len(dated) :] < times.values[ended]]][:1]:
        raise InputError(f"{table.where(row)} ends before it starts.")
    windows, notes = cut(times, options, ends if table.ends else None), list(table.notes)
    if undated := len(table.times) - len(dated):
        notes.append(f"left out {counted(undated, 'row')} without a time")
    notes.append(windows.note)
    logging.getLogger("egozones").info("%s", "; ".join(notes))
    networks = {}
    for time, rows in windows.rows.items():
        with naming(f"at {time}"):
            networks[time] = table.network(np.sort(dated[rows]))
    return networks, notes


def _dated_rows(table: Timed, options: TimeOptions) -> np.ndarray:
    dated = np.flatnonzero([time is not None for time in table.times])
    if not len(dated):
        raise InputError("no row has a time.")
    if (undated := len(table.times) - len(dated)) and not options.drop_undated:
        raise InputError(
            f"{table.where(table.times.index(None))} has no time. Fill it in, or pass "
            f"{option('drop_undated', True)} to leave out {counted(undated, 'such row')}."
        )
    return dated


def as_snapshot(source: Any, /, **reading: Any) -> Network:
    """Return one time's network. A table without rows is a time without edges."""
    try:
        return as_network(source, **reading)
    except NoRowsError:
        return as_network([], directed=reading.get("directed"))


def in_order(snapshots: Mapping[Any, Any] | Iterable[Any]) -> dict[Hashable, Any]:
    """Sort snapshots by their times, if those show an order. A plain list's count from 0."""
    if not hasattr(snapshots, "items"):  # which a pandas Series has too
        return dict(enumerate(snapshots))
    snapshots = dict(snapshots.items())
    times: list[Any] = list(snapshots)
    if any(all(isinstance(t, kind) for t in times) for kind in (Real, date, np.datetime64)):
        times.sort()
    elif days := _days_in(times):
        times.sort(key=days.__getitem__)
    elif _numbered_alike(times):
        times.sort(key=_numbers_in)
    return {time: snapshots[time] for time in times}


def _days_in(names: list[Any]) -> dict[str, Any]:
    """Return the date in each name, such as edges_Jan2020.csv, if all have one."""
    if not names or not all(isinstance(name, str) for name in names):
        return {}
    words = [re.findall(r"(?i)(?<![a-z])[qw]\d\d?(?!\d)|[^\W\d_]+|\d+", name) for name in names]
    common = {word for word in words[0] if word.isalpha() and all(word in some for some in words)}
    common = {word for word in common if word.lower() not in MONTHS_BY_NAME}
    texts = [" ".join(word for word in some if word not in common) for some in words]
    yearless = "".join(texts).isalpha()  # such as March and April
    orders = [
        dict(zip(names, days, strict=True))
        for days in readings([text + " 2000" * yearless for text in texts]).values()
        if all(days)
    ]
    ranked = [sorted(names, key=days.__getitem__) for days in orders]  # type: ignore[arg-type]
    if any(each != ranked[0] for each in ranked):
        raise InputError(
            f"the order of {listed(names, 3)} depends on whether the day or the month comes first. "
            "Name the times as in 2020-03-31."
        )
    return orders[0] if orders else {}


def _numbers_in(name: str) -> list[int]:
    return list(map(int, re.findall("[0-9]+", name)))


def _numbered_alike(names: list[Any]) -> bool:
    """Whether names differ only in one number, or in several of which the first is a year."""
    if not all(isinstance(name, str) for name in names):
        return False
    if len({re.sub("[0-9]+", "0", name) for name in names}) != 1:
        return False
    columns = list(zip(*map(_numbers_in, names), strict=True))
    varying = [column for column in columns if len(set(column)) > 1]
    return len(varying) == 1 or (bool(varying) and min(columns[0]) >= 1000)
