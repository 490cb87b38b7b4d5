import json
from itertools import chain, combinations

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from matplotlib.figure import Figure

import egozones as ez
from egozones.cli import main
from egozones.core.labels import Numerals
from egozones.methods.table import METHODS
from egozones.plot.history import alluvial, timeline
from tests.graphs import examples
from tests.histories import planted_history, shares_found_and_false


def cliques(*groups):
    return [pair for group in groups for pair in combinations(group, 2)]


def of_groups(*snapshots, **options):
    """Follow given groups, in networks of just their nodes."""
    covers = [ez.as_cover(nx.empty_graph(chain(*groups)), groups) for groups in snapshots]
    return ez.track(covers, **options)


def names(history):
    return history.events().event.tolist()


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([range(20)], [range(2, 22)], ["stay"]),
        ([range(20)], [range(22)], ["stay"]),
        ([range(20)], [range(23)], ["grow"]),
        ([range(20)], [range(6)], ["shrink"]),
        ([range(14)], [[0, 20, 21]], ["birth", "death"]),  # those who left count too
        ([range(14)], [[0]], ["birth", "death"]),
        ([range(30), range(30, 34)], [range(34)], ["merge"]),
        ([range(20)], [range(n, n + 4) for n in range(0, 20, 4)], ["split"]),
        ([range(10), range(3, 13)], [range(3, 13), range(10)], ["stay", "stay"]),
        ([range(5)], [], ["death"]),
    ],
)
def test_events(both_ways, before, after, expected):
    assert names(of_groups(before, after)) == expected


def test_the_larger_part_keeps_the_identity_and_lives_are_measured():
    history = of_groups([range(8), range(8, 12)], [range(12)], [range(9), range(9, 12)])
    lives = history.groups()
    assert lives[["first", "last", "age", "max_size"]].to_numpy().tolist() == [
        [0, 2, 3, 12],
        [0, 0, 1, 4],
        [2, 2, 1, 3],
    ]
    assert lives.stationarity[0] == pytest.approx((8 / 12 + 9 / 12) / 2)
    assert (lives.merged_into[1], lives.split_from[2]) == (0, 0)
    assert history.of_node(10).to_numpy().tolist() == [[0, 1, 4], [1, 0, 12], [2, 2, 3]]


@pytest.mark.parametrize("method", sorted(METHODS.keys() - {"zones"}))
def test_planted_events_are_found(method):
    noise = 0 if method in ("louvain", "leiden") else 0.5  # modularity joins small linked groups
    snapshots, planted = planted_history(40, 8, 0, noise)
    found, false = shares_found_and_false(ez.track(snapshots, method), planted)
    assert found >= 0.95
    assert false <= 0.05


def test_clique_communities_go_on_only_within_a_joint_community():
    chain_of_triangles = [(x, x + step) for x in range(30) for step in (1, 2)]
    assert names(ez.track([cliques(range(3)), chain_of_triangles], "cliques", k=3)) == ["grow"]
    before, after = cliques([0, 1, 2], [1, 2, 3]), cliques([0, 4, 5], [4, 5, 3])
    assert names(ez.track([before, after], "cliques", k=3)) == ["birth", "death"]
    assert names(of_groups([[0, 1, 2, 3]], [[0, 3, 4, 5]])) == ["stay"]


def joint_matching(before, after, k):
    """Palla, Barabási and Vicsek's rule as they state it, on the groups' own cliques."""
    union = nx.compose(before.network.to_networkx(), after.network.to_networkx())
    pairs = [
        (-len(a & b) / len(a | b), i, j)
        for joint in nx.community.k_clique_communities(union, k)
        for i, a in enumerate(before)
        for j, b in enumerate(after)
        if a & b and a | b <= joint
    ]
    matched = {}
    for _, i, j in sorted(pairs):
        if i not in matched and j not in matched.values():
            matched[i] = j
    return matched


@settings(max_examples=60)
@given(examples(weighted=False), examples(weighted=False))
def test_clique_matching_equals_the_definition(both_ways, one, other):
    history = ez.track([one.network, other.network], "cliques", k=3)
    expected = joint_matching(*history.covers.values(), 3)
    later = enumerate(history.identities[1].tolist())
    assert {i: j for j, i in later if i < len(history.covers[0])} == expected


@settings(max_examples=40)
@given(examples(), examples())
def test_zones_follow_their_egos(both_ways, one, other):
    history = ez.track([one.network, other.network], "zones")
    members = history.memberships()
    nodes = members.groupby(["time", "group"]).node.agg(set)
    egos = members[members.role == "ego"].groupby(["time", "group"]).node.agg(set)
    flows = history.flows()
    for flow in flows.itertuples():
        a, b = nodes[0, flow.source], nodes[1, flow.target]
        assert egos[0, flow.source] & egos[1, flow.target]
        assert flow.jaccard == len(a & b) / len(a | b)
    staying = {g for (time, g), its in egos.items() if time == 0 and min(its) < other.n}
    assert set(flows.source) == staying


def test_labels_held_as_numbers_meet_each_other_and_their_text():
    ends = np.array(cliques(range(4)), np.uint32).T
    one, other = (ez.Network.from_edges(Numerals(np.arange(n, n + 4)), *ends) for n in (1, 2))
    for later in (other, cliques("2345")):
        assert ez.track([one, later], "cliques").events().jaccard.tolist() == [3 / 5]


def test_an_author_s_roles_by_year():
    star, apart = [("Ann", x) for x in "bcd"], [("b", "c")]
    history = ez.track({2021: star, 2019: star, 2020: apart}, "zones")
    own = history.of_node("Ann").query("role == 'ego'")
    assert own[["time", "size", "prominency"]].to_numpy().tolist() == [[2019, 4, 1], [2021, 4, 1]]
    changes = history.liaison_changes().to_numpy().tolist()
    assert changes == [[2020, "Ann", "ceased", False], [2021, "Ann", "became", True]]
    with pytest.raises(ez.InputError, match="Nearest: 'Ann'"):
        history.of_node("ann")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("filled", ["", "1", "010", "101"])
def test_every_table_and_figure_survives_empty_snapshots(method, filled):
    edges = cliques(range(5), range(5, 10))
    history = ez.track([edges * int(mark) for mark in filled or "00"], method)
    tables = {name: make() for name, make in history.tables().items()}
    assert tables["snapshots.tsv"].groups.tolist() == [2 * int(mark) for mark in filled or "00"]
    assert len(tables["events.tsv"]) == 4 * (len(filled) == 3)
    assert alluvial(history, ax=Figure().subplots()).has_data() == bool(filled)
    if filled:
        assert timeline(history, 0, ax=Figure().subplots()).has_data()


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ("net10 net9", "net9 net10"),
        ("2020-01 2019-12", "2019-12 2020-01"),
        ("spring autumn", "spring autumn"),
        ("31-12-2019 01-01-2020", "31-12-2019 01-01-2020"),
    ],
)
def test_snapshots_are_sorted_only_if_their_names_show_an_order(times, expected):
    assert ez.track({time: [(1, 2)] for time in times.split()}, "zones").times == expected.split()


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (nx.path_graph(3), {}, "one network"),
        ({}, {}, "no snapshots"),
        ([[(1, 2)]], {"window": 2}, "time column"),
        ([[(1, 2)]], {"method": "zones", "k": 3}, "method='cliques'"),
        ([[(1, 2)]], {"method": "cliques", "k": [3, 4]}, "one value"),
        ([[(1, 2)]], {"min_jaccard": 30}, "from 0 to 1"),
    ],
)
def test_refusals(source, options, message):
    with pytest.raises(ez.InputError, match=message):
        ez.track(source, **options)


def test_the_command_takes_a_file_for_each_time(file, tmp_path, capsys):
    texts = {"y10.txt": cliques("abcde"), "y9.txt": cliques("abcd")}
    paths = [str(file("\n".join(map(" ".join, edges)), name)) for name, edges in texts.items()]
    out = tmp_path / "out"
    assert main(["track", *paths, "--method=cliques", "--node=a", "--json", f"--out={out}"]) == 0
    assert json.loads(capsys.readouterr().out)["events"]["grow"] == 1
    assert pd.read_csv(out / "events.tsv", sep="\t").time.tolist() == ["y10"]
    assert {path.name for path in out.glob("*.png")} == {"alluvial.png", "timeline.png"}


def test_a_file_with_only_its_header_is_an_empty_snapshot(tmp_path):
    files = {year: tmp_path / f"{year}.csv" for year in (2019, 2020, 2021)}
    for year, path in files.items():
        path.write_text("source,target\n" + "a,b\nb,c\na,c\n" * (year != 2020))
    assert ez.track(files, "cliques", k=3).events().event.tolist() == ["death", "birth"]


class Level(ez.Cover):
    levels = ()


def hierarchy(sizes, default):
    """Return one level of 24 nodes in groups of these sizes."""
    net = ez.as_network(nx.path_graph(24))
    levels = [Level(net, np.arange(0, 25, size), np.arange(24, dtype=np.uint32)) for size in sizes]
    for level in levels:
        level.levels = levels
    return levels[default]


def test_a_change_of_the_default_level_is_no_event():
    covers = dict(enumerate([hierarchy([4, 12], 1), hierarchy([2, 4, 12], 1), hierarchy([4], 0)]))
    history = ez.track(covers, level="auto")
    assert history.events().event.tolist() == ["stay"] * 12
    counts = {level: ez.track(covers, level=level).snapshots()["groups"] for level in (None, 0, 2)}
    assert [list(each) for each in counts.values()] == [[2, 6, 6], [6, 12, 6], [2, 2, 6]]
