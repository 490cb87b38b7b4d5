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
from egozones.io.times.dates import MONTHS_BY_NAME, latest_year, readings
from egozones.io.times.options import TimeOptions
from egozones.io.times.table import Timed, read_timed
from egozones.io.times.windows import cut

SEASONS = {"winter": 0, "spring": 1, "summer": 2, "autumn": 3, "fall": 3}
NO_END = re.compile(r"(?i)inf(inity)?|present|ongoing|9999-12-31.*|(31.12|12.31).9999.*")
DECIMAL = r"[0-9]+(?:\.[0-9]*[1-9]|\.0)?"  # not 1.10, which comes after 1.9


def read_snapshots(
    source: Any, options: TimeOptions, /, **reading: Any
) -> tuple[dict[Hashable, Network], list[str]]:
    """Return the network in each window of a table, and notes on what was read."""
    table = read_timed(source, options.time, options.end, **reading)
    with named(source):
        return cut_snapshots(table, options)


def cut_snapshots(table: Timed, options: TimeOptions) -> tuple[dict[Hashable, Network], list[str]]:
    dated = _dated_rows(table, options)
    endless = {end for end in set(table.ends) if end is None or NO_END.fullmatch(str(end))}
    ended = np.flatnonzero([table.ends[row] not in endless for row in dated] if table.ends else [])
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
    elif all(isinstance(time, str) for time in times):
        if order := _days_in(times) or _amounts_in(times) or _numbers_in(times):
            times.sort(key=order.__getitem__)
        elif times[1:]:
            note = "the times' names show no order, so they stay as given: %s"
            logging.getLogger("egozones").info(note, listed(times))
    return {time: snapshots[time] for time in times}


def _days_in(names: list[Any]) -> dict[str, Any]:
    """Return the date in each name, such as edges_Jan2020.csv, if all have one."""
    words = [re.findall(r"(?i)(?<![a-z])[qw]\d\d?(?!\d)|[^\W\d_]+|\d+", name) for name in names]
    common = {word for word in words[0] if word.isalpha() and all(word in some for some in words)}
    common = {word for word in common if word.lower() not in MONTHS_BY_NAME}
    texts = [" ".join(word for word in some if word not in common) for some in words]
    if all(re.fullmatch(r"(?i)[qw]\d+ \d\d|\d\d [qw]\d+", text) for text in texts):  # Q4_19
        texts = [re.sub(r"\b\d\d\b", lambda y: str(latest_year(int(y[0]))), text) for text in texts]
    # Jan20 lacks its day or its year, and March lacks both.
    forms = ("{}", "1 {}", "{} 2000") if any(map(str.isalpha, texts[0].split())) else ("{}",)
    fitting = ([*filter(all, readings([*map(form.format, texts)]).values())] for form in forms)
    orders = [dict(zip(names, days, strict=True)) for days in next(filter(None, fitting), [])]
    ranked = [sorted(names, key=days.__getitem__) for days in orders]  # type: ignore[arg-type]
    if any(each != ranked[0] for each in ranked):
        raise InputError(
            f"the order of {listed(names, 3)} depends on which part is the day or the month. "
            "Name the times as in 2020-03-31."
        )
    return orders[0] if orders else {}


def _amounts_in(names: list[str]) -> dict[str, float]:
    """Return the one number by which names such as E9.5 or t-2 differ. In day-2 it has no sign."""
    for number in (DECIMAL, f"-?{DECIMAL}"):
        found = [re.fullmatch(rf"(\D*?)({number})(\D*)", name) for name in names]
        if all(found) and len({each.group(1, 3) for each in found if each}) == 1:
            return {each[0]: float(each[2]) for each in found if each}
    return {}


def _numbers_in(names: list[str]) -> dict[str, list[int]]:
    """Return what orders names by their year and season and then their numbers, or by a number."""
    numbers = {name: list(map(int, re.findall("[0-9]+", name))) for name in names}
    if all(sum(1000 <= number < 2200 for number in some) == 1 for some in numbers.values()):
        for name, some in numbers.items():
            season = [at for word, at in SEASONS.items() if word in name.lower()]
            some.sort(key=lambda number: not 1000 <= number < 2200)
            some[1:1] = season
        return numbers
    alike = len({re.sub("[0-9]+", "0", name) for name in names}) == 1
    varying = sum(len(set(column)) > 1 for column in zip(*numbers.values(), strict=False))
    return numbers if alike and varying == 1 else {}
