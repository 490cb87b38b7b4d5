"""Studies of networks that have times."""

import pandas as pd
import pytest

import egozones as ez
from egozones.errors import InputError
from egozones.study.inputs import Input
from egozones.workflow.plan import Plan
from tests.graphs import FIGURE_1

ROWS = [(x, y, year) for year in (2019, 2020, 2022) for x, y in FIGURE_1[: 6 * (year - 2018)]]


def chosen_study(config):
    return Plan(config).study


def test_a_column_of_times_and_a_file_for_each_give_the_library_s_history(lab):
    table = pd.DataFrame(ROWS, columns=["source", "target", "year"])
    table.to_csv(lab.folder / "timed.csv", index=False)
    for year, rows in table.groupby("year"):
        rows[["source", "target"]].to_csv(lab.folder / f"in-{year}.csv", index=False)
    timed = {"name": "timed", "path": "timed.csv", "time": "year", "follow": ["1", "nobody"]}
    files = {"name": "files", "time": "in-*.csv"}
    pairs = {"name": "pairs", "command": "cut -f 1,2 {edges} > {groups}"}
    lab.configure(timed, files, methods=[{"name": "cliques", "k": 3}, pairs])
    assert "timed, cliques: follow:" in lab.run().stdout

    def events(network):
        path = lab.results / "networks" / network / "history/cliques/events.tsv"
        return pd.read_csv(path, sep="\t")[["event", "group", "size"]].to_numpy().tolist()

    def expected(*arguments, **keywords):
        found = ez.track(*arguments, "cliques", k=3, **keywords).events()
        return found[["event", "group", "size"]].to_numpy().tolist()

    assert events("timed") == expected(lab.folder / "timed.csv", time="year") != []
    assert events("files") == expected(dict(enumerate(sorted(lab.folder.glob("in-*")))))
    whole = ez.as_network(table[["source", "target"]])
    for network in ("timed", "files"):
        summary = lab.summary(network)
        assert (summary["edges"], summary["total_weight"]) == (whole.n_edges, whole.n_edges)
    assert (lab.results / "figures/timed_timeline1_cliques.png").exists()
    lives = pd.read_csv(lab.results / "networks/files/history/pairs/snapshots.tsv", sep="\t")
    assert lives.groups.tolist() == lives.edges.tolist() == [6, 12, 12]
    assert "Groups over time: files, cliques" in (lab.results / "report.html").read_text()


def test_a_listed_url_s_time_is_its_file_s_name_without_the_query():
    urls = [f"https://example.org/{year}.csv?token=secret" for year in (2019, 2020)]
    (entry,) = chosen_study({"name": "lab", "networks": [{"name": "n", "time": urls}]}).networks
    assert entry.snapshots == dict(zip((2019, 2020), urls, strict=True))


def test_times_that_are_numbers_stay_numbers_though_json_has_made_them_text(lab):
    entry = {"name": "n", "time": dict.fromkeys(("0.5", "0.25", "1"), "own.txt")}
    (read,) = chosen_study({"name": "lab", "folder": lab.folder, "networks": [entry]}).networks
    assert list(read.snapshots) == [0.5, 0.25, 1]


def test_the_network_of_several_snapshots_sums_their_weights():
    first, second = ez.as_network([("a", "b", 2)]), ez.as_network([("b", "a", 3), ("b", "c", 1)])
    whole = Input.over_time({2: Input(second), 1: Input(first)})
    assert list(whole.snapshots) == [1, 2]
    assert whole.network.edges()[2].tolist() == [5, 1]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"time": "year"}, "one source"),
        ({"time": ["a.csv", "a.csv"]}, "one name"),
        ({"path": "a.csv", "time": True}, "as in time: year"),
        ({"path": "a.csv", "window": 2}, "time must name their column"),
        ({"path": "a.csv", "follow": ["Ann"]}, "needs time"),
        ({"path": "a.csv", "time": "year", "window": "2 ages"}, "positive number"),
        ({"path": "a.csv", "time": {2019: "b.csv"}}, "one source"),
        ({"time": {2019: "absent.csv"}}, "no file .*absent.csv"),
    ],
)
def test_faults_are_named_before_any_job(entry, message):
    with pytest.raises(InputError, match=message):
        chosen_study({"name": "lab", "networks": [{"name": "n", **entry}]})
