from datetime import UTC, date, datetime

import numpy as np
import pandas as pd
import pytest

import egozones as ez
from egozones.io.times.column import read_times
from egozones.io.times.options import TimeOptions
from egozones.io.times.windows import cut


def windows(values, **options):
    """Return each window's rows, by its time."""
    settings = TimeOptions(**options)
    times = read_times(values, settings.time_format, lambda row: f"row {row + 1}")
    return {time: sorted(rows.tolist()) for time, rows in cut(times, settings).rows.items()}


@pytest.mark.parametrize(
    "time",
    [
        *("2020-03-14", "2020/3/14", "20200314", "14.03.2020", "3/14/2020", "3/14/20"),
        *("14 March 2020", "March 14th, 2020", "14-Mar-20", "2020 Mar 14", "2020年3月14日"),
        *("Sat, 14 Mar 2020 10:00:00 GMT", "Sat Mar 14 10:00:00 +0000 2020", "3/14/2020 11:59 PM"),
        *("2020-03-14T23:59:59.999Z", "2020-03-14T23:30:00-05:00", "20200314101500"),
        *("1584180000", "1584180000.5", 1584180000123, 1584180000123456789, 20200314.0),
        *(date(2020, 3, 14), datetime(2020, 3, 14, 9, tzinfo=UTC), pd.Timestamp("2020-03-14")),
        np.datetime64("2020-03-14T10:00"),
    ],
)
def test_a_day_as_people_write_it(time):
    order = "dmy" if time == "14-Mar-20" else None
    assert windows([time], window="day", time_format=order) == {"2020-03-14": [0]}


@pytest.mark.parametrize("time", ["2020-04", "4/2020", "Apr 2020", "202004", "2020 Q2", "Q2-2020"])
def test_a_month_as_people_write_it(time):
    assert list(windows([time])) == ["2020-04"]


def test_one_date_settles_the_order_of_all():
    assert list(windows(["03/04/2020", "13/04/2020"], window="month")) == ["2020-04"]
    assert list(windows(["03/04/2020", "03/13/2020"], window="month")) == ["2020-03"]
    assert list(windows(["01/01/2019", "01/01/2020"])) == [2019, 2020]
    assert list(windows(["03/04/2020"], time_format="mdy")) == ["2020-03-04"]


YEARS = [2003, 2000, 2001, 2004]


@pytest.mark.parametrize(
    ("values", "options", "expected"),
    [
        (YEARS, {}, {2000: [1], 2001: [2], 2003: [0], 2004: [3]}),
        (YEARS, {"window": 1}, {2000: [1], 2001: [2], 2002: [], 2003: [0], 2004: [3]}),
        (["wave 10", "wave 2"], {}, {2: [1], 10: [0]}),
        (["FY2019", "FY2020"], {"window": "2 years"}, {2019: [0, 1]}),
        ([1, 10**6, 3], {}, {1: [0], 3: [2], 10**6: [1]}),
        (["2020-W53", "2021-W01"], {}, {"2020-12-28": [0], "2021-01-04": [1]}),
        ([202053, 202101, 202102], {"window": 2}, {"2020-12-28": [0, 1], "2021-01-11": [2]}),
        (["2019W52", "W1 2020", "2020-W02-3"], {"window": "year"}, {2019: [0], 2020: [1, 2]}),
        ([43831, 43862.5], {"time_format": "excel"}, {"2020-01": [0], "2020-02": [1]}),
        (["09:55:29", "11:00"], {}, {"09:00": [0], "11:00": [1]}),
        (YEARS, {"window": "2 years"}, {2000: [1, 2], 2002: [0], 2004: [3]}),
        (YEARS, {"window": 3, "step": 1}, {2000: [1, 2], 2001: [0, 2], 2002: [0, 3]}),
        (YEARS, {"window": 3, "cumulative": True}, {2000: [1, 2], 2003: [0, 1, 2, 3]}),
        (["1990", "2010.0", "2000"], {}, {1990: [0], 2000: [2], 2010: [1]}),
        ([0.1, 0.3, 0.29], {"window": 0.1}, {0.1: [0], 0.2: [2], 0.3: [1]}),
        (["2019", "2020-06-01"], {}, {2019: [0], 2020: [1]}),
        (["2020-01-31", "2020-02-01"], {}, {"2020-01": [0], "2020-02": [1]}),
        (["2020-02-10", "2020-04-01"], {"window": "quarter"}, {"2020-01": [0], "2020-04": [1]}),
        (["2020-03-15", "2020-03-16"], {"window": "1w"}, {"2020-03-09": [0], "2020-03-16": [1]}),
        (["1969-12-31 11:59 pm", "1970-01-01 12:00 am"], {}, {1969: [0], 1970: [1]}),
        ([1584180000, 1584270000], {"window": 86400}, {"2020-03-14": [0], "2020-03-15": [1]}),
        (["2020-01-01T00:00+01:00", "2021-07-01T00:00+02:00"], {}, {2020: [0], 2021: [1]}),
        (["2020-01-01T00:00+01:00", "2020-01-01T00:00-05:00"], {}, {2019: [0], 2020: [1]}),
        (range(0, 3000, 100), {"window": 2800}, {0: [*range(28)], 2800: [28, 29]}),
        ([0, 3600], {"time_format": "unix"}, {"1970-01-01T00:00": [0], "1970-01-01T01:00": [1]}),
    ],
)
def test_windows(values, options, expected):
    assert windows(values, **options) == expected


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        (["03/04/2020", "05/06/2020"], {}, "may be 2020-04-03 or 2020-03-04.*time_format='dmy'"),
        (["10/11/12"], {}, "may be"),
        (["13/04/2020", "04/13/2020"], {}, "row 2.*others' order"),
        (["2020-01-01", "2020-02-30"], {}, "row 2: '2020-02-30' is not a date"),
        (["2019", "in press"], {}, "row 2"),
        (["pre1", "post1"], {}, "or other numbers"),
        (["1", "2", "late"], {}, "row 3: the time 'late' is not a number"),
        (["2019", "nan"], {}, "row 2"),
        (["2020-01-01 10:00 EST"], {}, "not a date"),
        (["2020.01", "2020.10"], {}, "month or a number"),
        (["2020-01-01"], {"window": 7}, "needs a unit"),
        (["2019", "2020-06-01"], {"window": "month"}, "only the year"),
        (["2020-01-01"], {"window": "month", "step": "7d"}, "both in months"),
        ([1, 2], {"window": "day"}, "as a number.*excel"),
        ([2019, 0, 2020], {}, "row 2: the times are years, but this one is 0"),
        ([1584180000, 1684180000, 0], {}, "row 3.*time_format='unix'"),
        ([0.5, 1], {}, "window must be given"),
        (YEARS, {"window": 1, "step": 2}, "skip rows"),
        (YEARS, {"window": "3m"}, "3 months"),
        (YEARS, {"window": 0}, "positive"),
        ([1584180000, 1684180000], {"window": 1}, "10,000 snapshots"),
    ],
)
def test_refusals(values, options, message):
    with pytest.raises(ez.InputError, match=message):
        windows(values, **options)
