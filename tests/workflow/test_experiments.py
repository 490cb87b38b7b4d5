"""Studies that list methods, grids and repeats."""

import os
import re
import shutil
import sys
import time

import pandas as pd
import pytest
from scipy import stats

import egozones as ez
from egozones.errors import InputError
from egozones.io.writing import write_text
from egozones.study import outside
from egozones.study.cases import Method
from egozones.study.method_files import method_files
from egozones.study.records import load
from egozones.study.worker import Worker
from egozones.workflow.plan import Plan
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
    return pd.read_csv(lab.folder / SCORES, sep="\t")


def test_a_grid_gives_the_library_s_scores_and_runs_only_what_is_new(lab):
    (lab.folder / "ways.py").write_text(WAYS)
    methods = ["leiden", {"name": "cliques", "k": [3, 4]}]
    methods.append({"name": "mine", "call": "ways:parts", "smallestSize": 2, "depends": []})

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
    assert (row["groups"], row["omega"]) == pytest.approx(
        (len(found), found.scores(truth, ["omega"])["omega"]), rel=1e-12
    )
    assert not (lab.results / "networks").exists()
    assert (lab.results / "figures/scores_planted_by_mu.png").exists()
    report = (lab.results / "report.html").read_text()
    stated = "<code>k: 3", "<code>ways:parts</code>, with <code>smallestSize: 2", "did best"
    assert [text for text in stated if text not in report] == []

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
    (winner,) = summary.query("best").method
    assert re.search(rf"<li><b>{winner}.* on .*planted \(mu = 0.4\)", report)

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
    output = lab.run().stdout
    table = scores(lab).set_index("method")
    assert table.status.value_counts().to_dict() == {"failed": 5, "ok": 3, "timed out": 2}
    assert table.groups[["pairs", "theirs"]].tolist() == [4, 1]
    assert "no-such-program" in table.reason["absent"]
    assert "slow timed out in 1 of 1 run." in output
    assert not list(lab.folder.rglob("x"))
    (path,) = lab.results.glob("networks/*/pairs/memberships.tsv")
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
    repeated = OWN | {"repeats": 3, "threshold": [0.5]}
    rival = {"name": "rival", "command": "absent {edges} {groups}"}  # it has no seed to vary
    lab.configure(impossible, repeated, methods=[{"name": "mine", "call": "ways:find"}, rival])
    assert "ba, n = 2 (failed)" in lab.run(succeeds=False).stdout
    table = scores(lab)
    assert table.status.tolist() == ["failed"] * 10
    assert table.onmi_mcdaid.isna().all()
    assert table.reason[0].endswith("from 'json' (__init__.py)")
    summary = (lab.results / "report.html").read_text().partition('<h2 id="networks"')[0]
    said = ["No method gave a result", "ba (n = 2) could not be made."]
    said += ["mine failed in 4 of 4 runs. On ba (n = 9)", "rival failed in 2 of 2 runs."]
    assert [summary.count(text) for text in said] == [1] * 4
    assert lab.table("scores_ranking").runs.to_dict() == {"mine": 4, "rival": 2}


def tried(lab, *networks, **settings):
    lab.configure(*networks, **settings)
    lab.run(SCORES)
    return scores(lab)


def test_a_case_without_truth_is_ranked_by_modularity_but_not_counted(lab):
    tried(lab, {"name": "planted", "generate": LFR}, OWN, methods=["leiden", "zones"])
    summary = lab.table("scores_summary")
    assert summary.ranked_by.tolist() == ["onmi_mcdaid"] * 2 + ["modularity"] * 2
    assert summary["rank"].tolist() == [1, 2, 1, 2]
    assert lab.table("scores_ranking").wins.tolist() == [1, 0]


def test_each_level_of_a_nested_network_is_scored(lab):
    nested = {"model": "nested", "n": 400, "size": 20, "children": 5, "mu": 0.25, "level": [0, -1]}
    methods = [{"name": "communities", "level": [0, -1]}]
    table = tried(lab, {"name": "nested", "generate": nested}, methods=methods)
    assert (table.onmi_mcdaid > 0.9).tolist() == (table.level == table.method_level).tolist()


def planned(lab, *networks, **settings):
    return Plan({"name": "lab", "folder": lab.folder, "networks": [*networks], **settings})


def test_a_threshold_that_one_network_varies_labels_the_zones_of_all(lab):
    plan = planned(lab, OWN, OWN | {"name": "grid", "threshold": [0.4, 0.5]}, methods=["zones"])
    labels = {method.label for case in plan.cases.values() for method in case.scored}
    assert labels == {"zones, threshold = 0.4", "zones, threshold = 0.5"}


def test_repeats_of_one_network_rerun_only_what_takes_a_seed(lab):
    commands = {"plain": "a {edges} {groups}", "seeded": "a {edges} {groups} {seed}"}
    methods = ["zones", "leiden", *({"name": k, "command": v} for k, v in commands.items())]
    (case,) = planned(lab, OWN, methods=methods, repeats=3).cases.values()
    assert [len(method.seeds) for method in case.scored] == [1, 3, 1, 3]


def test_a_function_s_settings_may_have_any_name_and_its_draws_follow_the_seed(lab):
    (lab.folder / "ways.py").write_text(
        "from random import random\ndef draw(g, rank, n): return ([v] for v in g if random() < .5)"
    )
    entry = {"name": "er", "generate": {"model": "erdos_renyi", "n": [200], "p": 0.1}}
    mine = {"name": "mine", "call": "ways:draw", "rank": [7, 8], "n": {"deep": [1]}}
    tried(lab, entry, methods=[mine])
    summary = lab.table("scores_summary")
    rows = summary[["n", "method_rank", "rank"]].to_numpy().tolist()
    assert rows == [[200, 7, 1.5], [200, 8, 1.5]]
    assert summary.groups.nunique() == 1


def test_no_method_is_the_best_where_all_score_about_0(lab):
    noise = {"name": "noise", "generate": LFR | {"mu": [0.7]}}
    table = tried(lab, noise, methods=["leiden", {"name": "cliques", "k": 3}])
    assert table.onmi_mcdaid.nunique() == 2
    assert lab.table("scores_summary")["rank"].tolist() == [1.5, 1.5]
    assert not lab.table("scores_ranking").best.any()
    section = load(lab.results / "work/.study/ranking.zip")
    assert section["verdict"].endswith("every method scores about 0 over 1 case.")
    assert section["winners"] == [["no method, as none reaches 0.05,", "noise (mu = 0.7)"]]
    assert [table["best"] for table in section["tables"]] == [[], [], []]

    tried(lab, noise, methods=["leiden"])
    section = load(lab.results / "work/.study/ranking.zip")
    assert section["verdict"].startswith("Only one method is listed.")
    assert section["winners"] == []


def test_a_command_runs_again_unless_it_declares_what_it_depends_on(lab):
    (lab.folder / "tools").mkdir()
    script, calls = lab.folder / "tools/a.sh", lab.folder / "calls.txt"
    script.write_text("head -1 $1")

    def method(name, test="true", **more):
        command = f"echo {name} >> calls.txt; {test}; cd tools && sh a.sh {{edges}} > {{groups}}"
        return {"name": name, "command": command, **more}

    methods = [method("opaque"), method("declared", depends="tools")]
    methods.append(method("flaky", "test -e ready", depends=[]))

    def run():
        calls.write_text("")
        groups = tried(lab, OWN, methods=methods).groups.fillna(0).tolist()
        return sorted(calls.read_text().split()), groups

    assert run() == (["declared", "flaky", "opaque"], [1, 1, 0])
    (lab.folder / "ready").touch()
    assert run() == (["flaky", "opaque"], [1, 1, 1])
    script.write_text("head -2 $1")
    os.utime(script, (0, 0))
    assert run() == (["declared", "opaque"], [2, 2, 1])


@pytest.mark.parametrize(
    ("method", "names"),
    [
        ({"command": "a {edges} {groups}", "depends": ["{network}.txt", "sh"]}, "own.txt sh"),
        ({"command": "a {edges} {groups}", "depends": ["$TOOLS/*.py"]}, "find.py"),
        ({"command": "a {edges} {groups}", "depends": "."}, "find.py own.txt"),
        ({"call": "find:find", "depends": ["own.txt"]}, "own.txt find.py"),
        ({"groups": "{network}-{seed}.txt"}, "own-0.txt own-1.txt"),
    ],
)
def test_the_files_that_a_method_reads(lab, method, names, monkeypatch):
    monkeypatch.setenv("TOOLS", str(lab.folder))
    (lab.folder / "find.py").touch()
    write_text("", lab.results / "report.html")
    (case,) = planned(lab, OWN, methods=[{"name": "mine", **method}], repeats=2).cases.values()
    files = method_files(case, case.scored[0], lab.folder)
    assert [os.path.basename(path) for path in files] == names.split()


def run_command(command, folder, timeout=None):
    method = Method("mine", "mine", "mine", {}, range(1), target=command, timeout=timeout)
    net, worker = ez.as_network([(0, 1)]), Worker(apart=True)
    return outside.run_command(worker, net, method, {"network": "n"}, folder)[0]


@pytest.mark.parametrize(
    "command",
    [
        "absent {edges} | sort > {groups}",
        "absent {edges} > {groups}; true",
        "(absent {edges}; true) > {groups}",
        "absent | yes 0 | head -1 > {groups}",
    ],
)
def test_a_command_fails_if_any_of_its_programs_does(command, tmp_path):
    with pytest.raises(InputError, match=r"status 127\. absent: command not found"):
        run_command(command, tmp_path)


def test_a_program_may_be_cut_short_by_its_reader(tmp_path):
    assert len(run_command("yes 0 | head -2 > {groups}; echo 1 >> {groups}", tmp_path)) == 3


def test_what_a_command_starts_ends_with_it(tmp_path):
    with pytest.raises(TimeoutError):
        run_command("(sleep 0.3; touch late) & wait", tmp_path, 0.1)
    run_command("(sleep 0.3; touch late) & touch {groups}", tmp_path)
    time.sleep(0.5)
    assert not os.listdir(tmp_path)


def test_a_pattern_s_files_may_be_renamed_and_one_match_is_like_many(lab):
    entries = [{"name": "old {network}", "path": "o*.txt"}, {"name": "new", "path": "ow?.txt"}]
    found = planned(lab, *entries, methods=["zones"]).study.networks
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
        ({"methods": [{"name": "m", "call": "a:b", "depends": "absent.py"}]}, "no file .*absent"),
        ({"methods": [{"name": "zones", "depends": []}]}, "goes with a call or a command"),
        ({"measures": ["omeg"]}, "Did you mean 'omega'"),
        ({"repeats": 10**9}, "EGOZONES_MAX_CELLS"),
        ({"repeats": 10**9, "save": True, "networks": [{"name": "n", "generate": LFR}]}, "CELLS"),
        ({"networks": [{"name": "n", "path": "none/*.txt"}]}, "no file .* matches"),
    ],
)
def test_faults_are_named_before_any_job(settings, message):
    with pytest.raises(InputError, match=message):
        Plan({"name": "lab", "networks": ["karate"], **settings})
