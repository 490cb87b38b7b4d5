"""Studies that list methods, grids and repeats."""

import os
import shutil
import sys
import time

import pandas as pd
import pytest
from scipy import stats

import egozones as ez
from egozones.errors import InputError
from egozones.study.experiments import outside
from egozones.study.experiments.scores import Scores
from egozones.workflow.plan import Plan
from egozones.workflow.start import chosen_study
from tests.workflow.conftest import EDGES, OWN

SCORES = "results/lab/tables/scores.tsv"
LFR = {"model": "lfr", "n": 200, "mean_degree": 10, "max_degree": 20, "max_size": 40}
WAYS = """
import os, time
import networkx as nx

def parts(graph, seed, smallestSize=1):
    with open("calls.txt", "a") as calls:
        print(seed, file=calls)
    assert set(graph) == set(range(len(graph)))
    return (c for c in nx.community.louvain_communities(graph, seed=seed) if len(c) >= smallestSize)

def slow(graph):
    time.sleep(60)

def crash(graph):
    os._exit(3)

def stray(graph):
    return [[0, 1, 10**6]]
"""


def scores(lab):
    return pd.read_csv(lab.folder / SCORES, sep="\t", float_precision="round_trip")


def test_a_grid_gives_the_library_s_scores_and_runs_only_new_cells(lab):
    (lab.folder / "ways.py").write_text(WAYS)
    methods = ["leiden", {"name": "cliques", "k": [3, 4]}]
    methods.append({"name": "mine", "call": "ways:parts", "smallestSize": 2})

    def configure(*mu):
        grid = {"name": "planted", "generate": LFR | {"mu": list(mu)}, "repeats": 3, "save": True}
        lab.configure(grid, methods=methods)

    configure(0.1, 0.4)
    lab.run()
    first = scores(lab)
    assert len(first) == 2 * 3 * 4
    net, truth = ez.generate.lfr(200, 10, 20, mu=0.4, max_size=40, seed=2)
    (row,) = first.query("mu == 0.4 and seed == 2 and k == 3").to_dict("records")
    found = ez.clique_communities(net, 3)
    assert (row["groups"], row["omega"]) == (len(found), found.scores(truth, ["omega"])["omega"])
    assert not (lab.results / "networks").exists()
    assert (lab.results / "figures/scores_planted_by_mu.png").exists()
    assert "did best" in (lab.results / "report.html").read_text()

    saved = lab.results / "generated/planted/mu=0.4_seed=2"
    again = ez.read_network(saved / "network.tsv")
    assert again.n_edges == net.n_edges
    assert ez.read_groups(saved / "truth.txt", again).sizes.tolist() == truth.sizes.tolist()

    summary = lab.table("scores_summary").query("mu == 0.4")
    values = first.query("mu == 0.4 and k == 3").onmi_mcdaid
    interval = stats.t.interval(0.95, 2, values.mean(), stats.sem(values))
    (row,) = summary.query("k == 3").to_dict("records")
    assert (row["onmi_mcdaid_low"], row["onmi_mcdaid_high"]) == pytest.approx(interval)
    assert summary["best"].tolist() == (summary.onmi_mcdaid == summary.onmi_mcdaid.max()).tolist()

    methods.append("zones")
    configure(0.1, 0.2, 0.4)
    lab.run(SCORES)
    kept = scores(lab).query("mu != 0.2 and method != 'zones'")
    assert kept.seconds.tolist() == first.seconds.tolist()
    assert len((lab.folder / "calls.txt").read_text().split()) == 9

    (lab.folder / "ways.py").write_text(WAYS.replace(">= smallestSize", "> 1000"))
    lab.run(SCORES)
    assert set(scores(lab).query("method == 'mine'").groups) == {0}


def test_outside_methods_fail_alone_and_never_see_a_label(lab):
    name = """it's "$(touch x)" """.strip()
    (lab.folder / "ways.py").write_text(WAYS)
    (lab.folder / "n.txt").write_text("$(a)\tb c\nb c\td\n$(a)\td\nd\t;e\n")
    (lab.folder / f"{name}.gmt").write_text("first\t\t$(a)\tb c\td\n")
    pairs = "echo \"{network}\" >/dev/null; awk '{print $1, $2}' {edges} > {groups}"
    methods = [
        {"name": "pairs", "command": pairs},
        {"name": "theirs", "groups": "{network}.gmt"},
        {"name": "limited", "command": "sleep 60 # {edges} {groups}", "timeout": 0.3},
        {"name": "absent", "command": "no-such-program {edges} {groups}"},
        {"name": "unwritten", "groups": "none/{network}.txt"},
        {"name": "slow", "call": "ways:slow", "timeout": 0.5},
        *({"name": way, "call": f"ways:{way}"} for way in ("crash", "stray", "misspelt")),
        {"name": "louvain", "timeout": 200},
    ]
    lab.configure({"name": name, "path": "n.txt"}, methods=methods)
    output = lab.run(SCORES, "results/lab/groups").stdout
    table = scores(lab).set_index("method")
    assert table.status.value_counts().to_dict() == {"failed": 5, "ok": 3, "timed out": 2}
    assert table.groups[["pairs", "theirs"]].tolist() == [4, 1]
    assert "no-such-program" in table.reason["absent"]
    assert "slow timed out in 1 of 1 run." in output
    assert not list(lab.folder.rglob("x"))
    (path,) = lab.results.glob("groups/*/pairs/memberships.tsv")
    assert set(pd.read_csv(path, sep="\t").node) == {"$(a)", "b c", "d", ";e"}
    for path in (str(lab.folder), sys.prefix, str(lab.root)):
        assert [name for name, text in lab.files("*").items() if path.encode() in text] == []

    (lab.folder / f"{name}.gmt").write_text("first\t\t$(a)\tb c\nsecond\t\td\t;e\n")
    lab.run(SCORES)
    assert scores(lab).set_index("method").groups["theirs"] == 2


@pytest.mark.skipif(not shutil.which("mcl"), reason="needs mcl")
def test_mcl_on_a_glob_with_a_grid_of_its_own(lab):
    for name in ("a", "b"):
        (lab.folder / f"net-{name}.txt").write_text(EDGES)
        (lab.folder / f"net-{name}.gmt").write_text("x\t\t1\t2\t3\t4\ny\t\t5\t6\t7\t8\t9\n")
    mcl = {"name": "mcl", "command": "mcl {edges} --abc -I {I} -o {groups}", "I": [1.2, 3]}
    entry = {"name": "nets", "path": "net-*.txt", "ground_truth": "{network}.gmt"}
    lab.configure(entry, methods=[mcl, "zones"], threshold=[0.4, 0.5])
    lab.run()
    table = scores(lab)
    assert table.network.tolist() == ["net-a"] * 4 + ["net-b"] * 4
    assert table.groups[0] < table.groups[1]
    assert table.threshold.dropna().tolist() == [0.4, 0.5] * 2
    assert table.onmi_mcdaid.notna().all()


def test_a_study_in_which_nothing_works_still_has_its_scores_and_report(lab):
    (lab.folder / "ways.py").write_text("from json import absent")
    impossible = {"name": "ba", "generate": {"model": "barabasi_albert", "n": [9, 2], "m": 3}}
    lab.configure(impossible, methods=[{"name": "mine", "call": "ways:find"}])
    assert "ba, n = 2 (failed)" in lab.run(succeeds=False).stdout
    table = scores(lab)
    assert table.status.tolist() == ["failed"] * 2
    assert table.onmi_mcdaid.isna().all()
    assert table.reason[0].endswith("from 'json' (__init__.py)")
    assert "No method gave a result" in (lab.results / "report.html").read_text()


def tried(lab, *networks, **settings):
    """Run a study's trials in this process."""
    plan = Plan(
        chosen_study({"name": "lab", "folder": lab.folder, "networks": [*networks]} | settings)
    )
    lab.perform(plan, "network", "trials_1")
    return Scores.load([lab.results / "work/.study/trials_1.zip"])


def test_a_first_repeat_or_value_runs_only_new_cells(lab):
    counted = {"name": "counted", "command": "echo >> calls.txt; head -1 {edges} > {groups}"}
    model = {"model": "erdos_renyi", "n": 30, "p": 0.2}
    tried(lab, {"name": "er", "generate": model}, methods=[counted])
    tried(lab, {"name": "er", "generate": model | {"p": [0.2, 0.3]}}, methods=[counted], repeats=2)
    assert (lab.folder / "calls.txt").read_text() == "\n" * 4


def test_a_case_without_truth_is_ranked_by_modularity_but_not_counted(lab):
    found = tried(lab, {"name": "planted", "generate": LFR}, OWN, methods=["leiden", "zones"])
    assert found.summary.ranked_by.tolist() == ["onmi_mcdaid"] * 2 + ["modularity"] * 2
    assert found.summary["rank"].tolist() == [1, 2, 1, 2]
    assert found.ranking.wins.tolist() == [1, 0]


def test_a_threshold_that_one_network_varies_labels_the_zones_of_all(lab):
    found = tried(lab, OWN, OWN | {"name": "grid", "threshold": [0.4, 0.5]}, methods=["zones"])
    assert set(found.table.variant) == {"zones, threshold = 0.4", "zones, threshold = 0.5"}


def test_a_function_s_settings_may_have_any_name_and_its_draws_follow_the_seed(lab):
    (lab.folder / "ways.py").write_text(
        "from random import random\ndef draw(g, rank, n): return ([v] for v in g if random() < .5)"
    )
    entry = {"name": "er", "generate": {"model": "erdos_renyi", "n": [200], "p": 0.1}}
    mine = {"name": "mine", "call": "ways:draw", "rank": [7, 8], "n": {"deep": [1]}}
    summary = tried(lab, entry, methods=[mine]).summary
    assert summary[["n", "method_rank", "rank"]].to_numpy().tolist() == [
        [200, 7, 1.5],
        [200, 8, 1.5],
    ]
    assert summary.groups.nunique() == 1


@pytest.mark.parametrize(
    ("method", "edited"),
    [
        ({"command": "python find.py {edges} {groups}"}, "helper.py"),
        ({"command": "python -m find {edges} {groups}"}, "helper.py"),
        ({"command": "sh -c 'sh run.sh {edges} {groups}'"}, "run.sh"),
        (
            {"command": "sh {script} {edges} {groups} '" + "x" * 300 + "'", "script": "run.sh"},
            "run.sh",
        ),
        ({"command": "find --start={network}.cfg {edges} {groups}"}, "own.cfg"),
        ({"call": "find:find"}, "helper.py"),
        ({"call": "find:find", "start": "own.cfg"}, "own.cfg"),
    ],
)
def test_a_method_is_out_of_date_once_a_file_that_it_uses_is_edited(lab, method, edited):
    def statement(folder, content):
        folder.mkdir()
        for name, text in {"find.py": "import helper", "own.txt": EDGES, edited: content}.items():
            (folder / name).write_text(text)
        study = {"name": "lab", "folder": folder, "networks": [OWN]}
        plan = Plan(chosen_study(study | {"methods": [{"name": "mine", **method}]}))
        return plan.tasks[".study/trials_1"].statement()

    first = statement(lab.folder / "first", "x = 1")
    assert first == statement(lab.folder / "copy", "x = 1")
    assert first != statement(lab.folder / "edited", "x = 2")


def test_what_a_command_starts_ends_with_it(tmp_path):
    command = "(sleep 0.3; touch late) & wait # {edges} {groups}"
    with pytest.raises(TimeoutError):
        outside.run_command(ez.as_network([(0, 1)]), command, {"network": "n"}, tmp_path, 0.1)
    time.sleep(0.5)
    assert not os.listdir(tmp_path)


def test_a_pattern_s_files_may_be_renamed_and_one_match_is_like_many(lab):
    entries = [{"name": "old {network}", "path": "o*.txt"}, {"name": "new", "path": "ow?.txt"}]
    study = {"name": "lab", "folder": lab.folder, "networks": entries, "methods": ["zones"]}
    found = chosen_study(study).networks
    assert [(each.name, each.scores_only) for each in found] == [("old own", True), ("own", True)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"methods": ["lieden"]}, "Did you mean 'leiden'"),
        ({"methods": [{"name": "cliques", "kk": 3}]}, "Did you mean 'k'"),
        ({"methods": [{"name": "cliques", "k": []}]}, "at least one value"),
        ({"methods": [{"name": "cliques", "k": [3, "x"]}]}, "k: .*integer"),
        ({"methods": ["zones", "zones"]}, "listed twice"),
        ({"methods": [{"name": "m", "call": "find"}]}, "module:function"),
        ({"methods": [{"name": "m", "command": "find {edges}"}]}, "> {groups}"),
        ({"methods": [{"name": "m", "groups": "a.txt", "timout": 3}]}, "unknown key 'timout'"),
        ({"measures": ["omeg"]}, "Did you mean 'omega'"),
        ({"repeats": 10**9}, "EGOZONES_MAX_CELLS"),
        ({"repeats": 10**9, "save": True, "networks": [{"name": "n", "generate": LFR}]}, "CELLS"),
        ({"networks": [{"name": "n", "path": "none/*.txt"}]}, "no file .* matches"),
    ],
)
def test_faults_are_named_before_any_job(settings, message):
    with pytest.raises(InputError, match=message):
        Plan(chosen_study({"name": "lab", "networks": ["karate"], **settings}))
