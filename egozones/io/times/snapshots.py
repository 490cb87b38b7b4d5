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
from egozones.core.wording import counted
from egozones.errors import InputError, NoRowsError, naming
from egozones.io.networks import as_network, named
from egozones.io.times.column import read_times
from egozones.io.times.options import TimeOptions
from egozones.io.times.table import Timed, read_timed
from egozones.io.times.windows import cut


def read_snapshots(
    source: Any, options: TimeOptions, /, **reading: Any
) -> tuple[dict[Hashable, Network], list[str]]:
    """Return the network in each window of a table, and notes on what was read."""
    table = read_timed(source, time=options.time, **reading)
    with named(source):
        return cut_snapshots(table, options)


def cut_snapshots(table: Timed, options: TimeOptions) -> tuple[dict[Hashable, Network], list[str]]:
    dated = _dated_rows(table, options)
    values = [time for time in table.times if time is not None]
    times = read_times(values, options.time_format, lambda at: table.where(int(dated[at])))
    windows, notes = cut(times, options), list(table.notes)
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
    elif _numbered_alike(times):
        times.sort(key=_numbers_in)
    return {time: snapshots[time] for time in times}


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
