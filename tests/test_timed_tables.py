"""One table with a column of times, through the library and the command."""

import json
from datetime import UTC, datetime
from itertools import combinations

import networkx as nx
import pandas as pd
import polars as pl
import pytest

import egozones as ez
from egozones.cli import main
from egozones.methods.table import METHODS
from egozones.study import ROOT
from tests.graphs import edge_set

MEMBERS = {2019: "abcd", 2020: "abcde", 2022: "abcd"}
ROWS = [(*pair, year) for year, nodes in MEMBERS.items() for pair in combinations(nodes, 2)]
EVENTS = [[2020, "grow"], [2022, "shrink"]]
FRAME = pd.DataFrame(ROWS, columns=["from", "to", "Year"])
BIBLIOGRAPHIES = ROOT / "tests/inputs/bibliographies"


def events(source, method="cliques", /, **options):
    return ez.track(source, method, **options).events()[["time", "event"]].to_numpy().tolist()


def written(row, header="from,to,when\n"):
    return header + "".join(row(*cells) + "\n" for cells in ROWS)


def unix(year):
    return int(datetime(year, 1, 1, tzinfo=UTC).timestamp())


@pytest.mark.parametrize(
    ("text", "time"),
    [
        (written("{},{},{}".format), "when"),
        (written("{2},{0},{1}".format, "Year,one,other\n"), None),
        (written("{},{},31/12/{}".format), "when"),
        (written('{},{},"Jan 1, {}"'.format), "when"),
        (written("{};{};{}-06-01 10:00".format, ""), 3),
        (written(lambda u, v, year: f"{u} {v} {unix(year)}", ""), 3),
        (written(lambda u, v, year: f"{u} {v} 1 {unix(year)}000", "% sym positive\n"), 4),
    ],
    ids=["years", "year first", "dmy", "month names", "no header", "Unix", "KONECT"],
)
def test_files(file, text, time):
    assert events(file(text, "edges.txt"), time=time) == EVENTS


def test_a_large_file_of_numbered_nodes(file):
    rows = [(10 * n + ord(u), 10 * n + ord(v), year) for n in range(1000) for u, v, year in ROWS]
    path = file("".join(f"{u} {v} {year}\n" for u, v, year in rows), "edges.txt")
    history = ez.track(path, "cliques", time=3)
    assert history.events().event.tolist() == [name for _, name in EVENTS for _ in range(1000)]
    assert history.of_node("101").time.tolist() == [2020]


def test_tables_in_memory():
    days = pd.to_datetime(FRAME["Year"].astype(str)).dt.tz_localize("Europe/Prague")
    for table in (FRAME, FRAME.assign(Year=days), FRAME.to_dict("records")):
        assert events(table) == EVENTS
    assert events(pl.DataFrame(FRAME.to_dict("list")), source="to", target="from") == EVENTS
    assert events(ROWS, time=3) == EVENTS


def test_a_series_of_networks_keeps_its_times():
    graphs = pd.Series({2020: nx.complete_graph(5), 2019: nx.complete_graph(4)})
    assert events(graphs) == EVENTS[:1]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {2019: 6, 2020: 10, 2022: 6}),
        ({"window": 1}, {2019: 6, 2020: 10, 2021: 0, 2022: 6}),
        ({"window": 2}, {2019: 16, 2021: 6}),
        ({"window": 2, "step": 1}, {2019: 16, 2020: 10, 2021: 6}),
        ({"cumulative": True}, {2019: 6, 2020: 16, 2022: 22}),
    ],
)
def test_windows_add_up_their_rows(options, expected):
    covers = ez.track(FRAME.assign(weight=1), "zones", **options).covers
    assert {time: c.network.adjacency().sum() / 2 for time, c in covers.items()} == expected


def test_repeats_at_one_time_follow_the_usual_rules():
    rows = [("a", "b", 2, 2019), ("b", "a", 2, 2019), ("a", "b", 3, 2020)]
    (cover,) = ez.track(rows, "zones", time=4, window=2).covers.values()
    assert edge_set(cover.network) == {frozenset("ab"): 5}
    with pytest.raises(ez.InputError, match="different weights"):
        ez.track([*rows, ("a", "b", 4, 2020)], "zones", time=4)


@pytest.mark.parametrize(
    "name", ["openalex.json", "refs.bib", "refs.ris", "scopus_old.csv", "wos_plain.txt"]
)
def test_a_bibliography_brings_its_years(name):
    history = ez.track(BIBLIOGRAPHIES / name, "zones", two_mode="fractional", cumulative=True)
    whole = ez.read_network(BIBLIOGRAPHIES / name, two_mode="fractional")
    first, _, last = (cover.network for cover in history.covers.values())
    assert history.times == [2019, 2020, 2021]
    assert set(edge_set(first)) < set(edge_set(last))
    assert edge_set(last) == edge_set(whole)


def test_rows_without_a_time_are_left_out_only_on_request(file):
    path = file(written("{},{},{}".format, "from,to,year\nx,y,\n"), "edges.csv")
    with pytest.raises(ez.InputError, match=r"edges\.csv: line 2 has no time"):
        ez.track(path)
    assert events(path, drop_undated=True) == EVENTS


def test_the_advice_on_ambiguous_dates_works(file, capsys):
    words = ["track", str(file(written("{},{},03/04/{}".format), "edges.csv")), "--method=cliques"]
    assert main(words) == 2
    assert "name the column of times with --time" in capsys.readouterr().err
    assert main([*words, "--time=when"]) == 2
    assert "--time-format dmy" in capsys.readouterr().err
    assert main([*words, "--time=when", "--time-format", "dmy"]) == 0


@pytest.mark.parametrize("method", METHODS)
def test_the_command_takes_every_method(file, capsys, method):
    others = "".join(f"{u},{v},{year}\n" for year in MEMBERS for u, v in combinations("vwxyz", 2))
    path = file(written("{},{},{}".format) + others, "edges.csv")
    assert main(["track", str(path), "--time=when", f"--method={method}", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)["events"]
    assert [counts[name] for name in ("grow", "stay", "death", "shrink")] == [1, 2, 0, 1]


@pytest.mark.parametrize("name", ["yyyyww.csv", "waves.csv", "isoweek.csv", "clock.csv"])
def test_times_that_no_row_has_kill_no_group(name):
    assert {e for _, e in events(BIBLIOGRAPHIES.parent / "times" / name, time="time")} == {"stay"}


@pytest.mark.parametrize(
    "names",
    [
        ["Nov2019", "Jan2020", "Feb2020"],
        ["net_Q4_2019.csv", "net_Q1_2020.csv", "net_Q2_2020.csv"],
        ["30.12.2019", "31.12.2019", "01.01.2020"],
        ["W52 2019", "W1 2020", "W10 2020"],
        ["Fall2019", "Spring2020", "Fall2020"],
        ["H2_2019", "H1_2020", "H2_2020"],
        ["Jan20", "Feb20", "Mar20"],
        ["March", "April", "May"],
        ["wave9", "wave10", "wave11"],
        ["day-2", "day-10"],
        ["t-2", "t-1", "t0"],
        ["E9.5", "E10.5", "E12"],
        ["t0.25", "t0.5"],
        ["v1.9", "v1.10"],
        ["Q4_19", "Q1_20", "Q2_20"],
    ],
)
def test_snapshots_follow_the_times_in_their_names(names):
    graphs = {name: nx.complete_graph(4) for name in sorted(names)}
    assert ez.track(graphs, "cliques").times == names


def test_an_order_that_depends_on_the_day_s_place_is_refused():
    with pytest.raises(ez.InputError, match="day or the month"):
        ez.track(dict.fromkeys(["01.02.2020", "02.01.2020"], nx.complete_graph(4)))


def test_edges_last_from_their_start_to_their_end(file):
    path = BIBLIOGRAPHIES.parent / "times" / "intervals.csv"
    bare = file(path.read_text().partition("\n")[2].replace("z,2003,2004", "z,2003,"))
    for history in (ez.track(path, "cliques"), ez.track(bare, "cliques", time=3, end=4)):
        assert history.snapshots()["edges"].tolist() == [6, 6, 12, 12]
    with pytest.raises(ez.InputError, match="line 2 ends before it starts"):
        ez.track(file("from,to,start,end\na,b,2002,2001\n"))


@pytest.mark.parametrize("end", ["", "9999-12-31", "31.12.9999", "present", "Inf"])
def test_an_edge_without_an_end_lasts_as_long_as_the_others(file, end):
    path = file(f"from,to,start,end\na,b,2018-01-01,2020-01-01\nb,c,2019-01-01,{end}\n")
    assert ez.track(path, "cliques").snapshots()["edges"].tolist() == [1, 2, 2]


def test_networks_that_share_hardly_a_label_are_refused(file, capsys):
    graphs = {1: nx.complete_graph(10), 2: nx.complete_graph(range(9, 19))}
    with pytest.raises(ez.InputError, match=r"share only 1 of .*min_shared=0"):
        ez.track(graphs, "cliques")
    assert events(graphs, min_shared=0) == [[2, "birth"], [2, "death"]]


def test_several_files_with_times_are_one_table(file, capsys):
    header, *lines = written("{},{},{}".format).splitlines(keepends=True)
    paths = [str(file(header + "".join(lines[at::2]), f"{at}.csv")) for at in (0, 1)]
    assert events(paths, time="when") == EVENTS
    assert main(["track", *paths, "--time=when", "--method=cliques", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["events"]["shrink"] == 1
