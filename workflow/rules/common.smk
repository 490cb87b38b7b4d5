"""The study, its folders, the results that it wants, and the functions that the rules share."""

import json
import re
from functools import cache

from egozones.paper.publications import preamble
from egozones.study.cases import ANALYSES
from egozones.study.method_files import method_files, values_of
from egozones.study.names import folder_name, is_url
from egozones.workflow.resources import demand, edges, threads
from egozones.workflow.session import Session
from egozones.workflow.settings import libraries

session = Session(config, workflow, lambda: wanted())
plan, study, cases, job = session.plan, session.study, session.plan.cases, session.run

RESULTS = study.results
WORK, STUDY = f"{RESULTS}/work/{{network}}", f"{RESULTS}/work/.study"
NETWORKS, TABLES, FIGURES = (f"{RESULTS}/{name}" for name in ("networks", "tables", "figures"))
LOGS = f"{RESULTS}/logs"
PLACES = {"folder": study.folder, "store": session.store}
saved = [case for case in cases.values() if case.models and case.entry.save]


@cache
def wanted():
    """List each result within the results folder, with the records that it cannot do without."""
    found = {}

    def want(rule, case=None, *needs, **wildcards):
        needed = [(case.folder, need) for need in ("network", *needs) if need] if case else []
        for path in getattr(rules, rule).output:
            path = Path(path.format(network=case and case.folder, **wildcards))
            if not path.is_relative_to(session.results / "work"):
                found[path.relative_to(session.results).as_posix()] = needed

    for name, (output, covers) in plan.outputs.items():
        for cover in covers:
            case, method = plan.covers[cover]
            want(name, case, method.record, output.need, cover=cover)
    for case in cases.values():
        if case.folders:
            want("write_explorer", case)
            want("write_matches", case, "cover-zones", matched(case))
        if "scan" in case.records:
            want("write_scan", case, "scan", cover=cliques_folder(case))
        for folder, method in case.followed.items():
            want(history_rule(case), case, f"snapshots-{method.key}", method=folder)
    for stem, figure in plan.figures.items():
        own = cases[folder_name(figure.networks[0])] if figure.own else None
        want("plot_figure", own, *(name for _, name in figure.needs()), figure=stem)
    for stem in plan.score_figures:
        want("plot_scores", figure=stem)
    for stem in plan.tables:
        want("write_table", table=stem)
    optional = {"write_scores": study.is_experiment, "save_networks": saved}
    optional["judge_claims"] = plan.publication
    for name in (*filter(optional.get, optional), "write_report"):
        want(name)
    return found


def in_results(paths):
    return [local(f"{session.results}/{path}") for path in paths]


def unconditional_results(wildcards):
    return in_results(path for path, needs in wanted().items() if not needs)


def lacking():
    """The records that have turned out to have no result, each by its network and its name."""
    if session.executes and not workflow.touch:  # a dry run does not wait, and shows every job
        checkpoints.list_faults.get()
    listing = session.results / "work/.study/faults.json"
    return set(map(tuple, json.loads(listing.read_bytes())["lacking"] if listing.exists() else ()))


def obtainable(pattern=".*"):
    """The results that match, but for those that need such a record."""

    def listed(wildcards):
        faults = lacking()
        sound = (path for path, needs in wanted().items() if faults.isdisjoint(needs))
        return in_results(filter(re.compile(pattern).fullmatch, sound))

    return listed


def sections(wildcards):
    """The parts of the report that the scores and the histories write."""
    faults = lacking()
    return [f"{STUDY}/ranking.zip"] * study.is_experiment + [
        record(case, f"history-{folder}")
        for case in cases.values()
        for folder, method in case.followed.items()
        if (case.folder, f"snapshots-{method.key}") not in faults
    ]


def step(name, function, /, places=(), always=False, **keywords):
    """A job's settings file, and the user's files that it reads.

    `function` is its step, within egozones. Each further argument may be a function of the
    wildcards, and `keywords` reach the step.
    """

    def inputs(wildcards):
        def value(given):
            return given(wildcards) if callable(given) else given

        settings = {key: value(given) for key, given in keywords.items()}
        named = name.format(**wildcards)
        return session.inputs(named, f"egozones.{function}", settings, value(places), value(always))

    return inputs


def case(wildcards):
    if "cover" in wildcards.keys():
        return plan.covers[wildcards.cover][0]
    return cases[wildcards.network]


def entry(wildcards):
    return case(wildcards).entry


def method(wildcards):
    if "cover" in wildcards.keys():
        return plan.covers[wildcards.cover][1]
    return case(wildcards).methods[wildcards.method]


def record(case, name):
    return f"{RESULTS}/work/{case.folder}/{name}.zip"


def records(needs):
    """The records of some pairs of a network's name and a record's."""
    return [record(cases[folder_name(network)], name) for network, name in dict.fromkeys(needs)]


def all_records(chosen):
    return [record(case, name) for case in chosen for name in case.records]


def matched(case):
    """The record of the groups that zones are matched with."""
    own = "truth" if case.entry.ground_truth else "network"
    return own if case.entry.has_truth else "cover-louvain"


def truth(wildcards):
    return record(case(wildcards), matched(case(wildcards))) if entry(wildcards).has_truth else []


def knowledge(wildcards):
    return record(case(wildcards), "knowledge") if entry(wildcards).has_knowledge else []


def support(wildcards):
    own, found = case(wildcards), method(wildcards)
    return record(own, f"support-{found.key}") if found in own.supported else []


def summarised(wildcards):
    """The summary in a network's own folder also has all that was measured of its zones."""
    return record(case(wildcards), "zones") if wildcards.cover in cases else []


def cliques_folder(case):
    return next(folder for folder, method in case.folders.items() if method.key == "cliques")


def history_rule(case):
    return f"write_history_{len(case.entry.follow)}".removesuffix("_0")


def among(names):
    """A wildcard's constraint."""
    return "|".join(map(re.escape, dict.fromkeys(names))) or "(?!)"


def cases_where(test):
    return among(folder for folder, case in cases.items() if test(case))


def size(wildcards):
    """The edges of a job's network, or else of the study's largest."""
    own = {"network", "cover"} & set(wildcards.keys())
    return edges(case(wildcards)) if own else largest()


largest = cache(lambda: max(map(edges, cases.values())))


def by_size(wildcards):
    return threads(size(wildcards))


def sized(cost):
    """A job's memory and time. Each further attempt gets as much again."""

    def scaled(key):
        return lambda wildcards, attempt: attempt * demand(cost, size(wildcards))[key]

    return {key: scaled(key) for key in ("mem_mb", "runtime")}
