"""The study, its folders, and the functions that the rules share."""

import json
import re

from egozones.study.names import folder_name
from egozones.workflow.resources import demand, threads
from egozones.workflow.start import open_session
from egozones.workflow.tasks import STUDY, record

session = open_session(config, workflow)
plan, study = session.plan, session.plan.study

RESULTS = study.results
WORK = f"{RESULTS}/work/{{network}}"
NETWORK = f"{RESULTS}/networks/{{network}}"
FIGURE = f"{RESULTS}/figures/{{network}}"
LOGS, BENCHMARKS = f"{RESULTS}/logs", f"{RESULTS}/benchmarks"


def task(step, wildcards=None):
    """Return a step's task: for the job's network, or else for the whole study."""
    names = dict(wildcards or {})
    return plan.tasks[f"{names.get('network', STUDY)}/{step.format(**names)}"]


def networks(step="network", function=""):
    """Return a pattern for the networks that take a step, with this function if one is named."""
    tasks = (plan.tasks.get(f"{entry.folder}/{step}") for entry in study.networks)
    folders = (t.name.partition("/")[0] for t in tasks if t and t.function.endswith(function))
    return "|".join(map(re.escape, folders)) or "(?!)"


def settings(step):
    """The file of a job's settings and code digest, which changes only when their meaning does."""
    return lambda wildcards: session.settings_file(task(step, wildcards))


def own_files(wildcards):
    """A network's files. Their content is among its settings, so their times do not count."""
    given = task("network", wildcards).given
    return {role: ancient(path) for role, path in given.items() if role != "urls"}


def cliques_if_any(wildcards):
    path = record(wildcards.network, "cliques")
    return {"cliques": f"{RESULTS}/{path}"} if path in plan.makers else {}


def verdicts_if_any(wildcards):
    path = task("write_report").inputs.get("reproduction")
    return {"reproduction": f"{RESULTS}/{path}"} if path else {}


def in_results(paths):
    return [f"{RESULTS}/{path}" for path in paths]


def records(step):
    """The records that a job gathers. Those of a batch of small networks come as its receipt."""

    def gathered(wildcards):
        paths = task(step, wildcards).inputs["records"]
        if "network" in wildcards.keys():
            return in_results(paths)
        own = task(step, wildcards).writes
        return in_results(path for path in plan.through_batches(paths) if path not in own)

    return gathered


def outputs(step, kind):
    """The files of a step that this study takes; none, and so no job, if it does not."""
    taken = plan.tasks.get(f"{STUDY}/{step}")
    return in_results(taken.outputs[kind]) if taken else []


def given(step, key):
    """A path, URL or command. These stay out of the settings files, which lie among the results."""
    return lambda wildcards: task(step, wildcards).given[key]


def obtainable(paths):
    """Leave out the files of networks that have turned out to lack what those are made from."""
    if session.executes:  # a dry run does not wait for the checkpoint, and so shows every job
        checkpoints.list_faults.get()
    listed = session.results / task("list_faults").outputs["faults"]
    faults = json.loads(listed.read_bytes()) if listed.exists() else {}
    lacking = {record(folder_name(name), step) for name in faults for step in faults[name]}
    makers = ((path, plan.makers[path]) for path in paths)
    kept = (p for p, t in makers if t.name.startswith(STUDY) or lacking.isdisjoint(t.reads))
    return in_results(plan.through_batches(kept))


def study_results():
    """List every file, since Snakemake would not notice the loss of one that is not asked for."""
    whole = (path for path, maker in plan.makers.items() if maker.name.startswith(STUDY))
    stored = (path for path in plan.makers if path.startswith("work/"))
    return in_results(plan.through_batches([*whole, *stored]))


def network_results(wildcards):
    return obtainable(path for path in plan.makers if not path.startswith("work/"))


def sections(wildcards):
    return obtainable(task("write_report").inputs["sections"])


def pictures(wildcards):
    return obtainable(task("write_report").inputs["pictures"])


def batch_files(wildcards):
    members = plan.batches[wildcards.batch]
    return [ancient(path) for member in members for path in member.given.values()]


def batch_tasks(wildcards):
    return [member.call() for member in plan.batches[wildcards.batch]]


def forced(wildcards):
    """Whether a job that keeps what it did before must do it again."""
    return workflow.dag_settings.forceall or bool(workflow.dag_settings.forcerun)


def by_size(wildcards):
    return threads(task("network", wildcards).edges)


def sized(cost, step="network"):
    """A job's memory and time, by its network's size. Each further attempt gets as much again."""

    def scaled(key):
        return lambda wildcards, attempt: attempt * demand(cost, task(step, wildcards).edges)[key]

    return {key: scaled(key) for key in ("mem_mb", "runtime")}
