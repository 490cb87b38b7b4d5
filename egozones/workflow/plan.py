"""All of a study's tasks, each after those that it needs."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from egozones.paper import contents as paper
from egozones.study.config import NetworkEntry, Study
from egozones.study.experiments.design import check_size
from egozones.study.settings import settings_of
from egozones.workflow import network_tasks
from egozones.workflow.batches import packed
from egozones.workflow.experiment_tasks import experiment_tasks
from egozones.workflow.history_tasks import history_tasks
from egozones.workflow.study_tasks import study_tasks
from egozones.workflow.tasks import STUDY, Task

SMALL_EDGES, SHARED_FROM = 250_000, 8  # in a study of that many small networks, they share jobs
BATCH_EDGES, BATCH_NETWORKS = 400_000, 16


class Plan:
    """`batches` holds the tasks that each shared job does, and `receipts` its output by theirs."""

    def __init__(self, study: Study) -> None:
        self.study = study
        if study.is_experiment:
            check_size(study)
        stages = [_stages(study, entry) for entry in study.networks if not entry.is_grid]
        own = [task for network in stages for task in chain(*network.values())]
        self.batches = _batches(stages)
        self.receipts = {
            path: _receipt(batch)
            for batch, tasks in self.batches.items()
            for task in tasks
            for path in task.writes
        }
        experiment = list(experiment_tasks(study))
        gathering = [*experiment, *_gathering(study, own, experiment)]
        most_edges = max(task.edges for task in (*own, *experiment))
        for task in gathering:
            task.edges = task.edges or most_edges
        shared = [_batch_task(name, tasks) for name, tasks in self.batches.items()]
        self.tasks = {task.name: task for task in (*own, *shared, *gathering)}
        self.makers = {path: task for task in self.tasks.values() for path in task.writes}

    def through_batches(self, paths: Iterable[str]) -> list[str]:
        """Replace each file that a shared job makes by that job's receipt."""
        return list(dict.fromkeys(self.receipts.get(path, path) for path in paths))


def _stages(study: Study, entry: NetworkEntry) -> dict[str, list[Task]]:
    source = network_tasks.source_task(study, entry)
    history = list(history_tasks(study, entry))
    if entry.scores_only:
        return {"analyse": [source], "follow": history}
    return {
        "analyse": [source, *network_tasks.analysis_tasks(study, entry)],
        "write": list(network_tasks.writing_tasks(study, entry)),
        "plot": [] if study.name == paper.NAME else list(network_tasks.plotting_tasks(entry)),
        "follow": history,
    }


def _gathering(study: Study, own: list[Task], experiment: list[Task]) -> list[Task]:
    """Return the study's own tasks, with the sections that other tasks write for its report."""
    stored = [entry for entry in study.networks if not entry.is_grid]
    tasks = list(study_tasks(study.model_copy(update={"networks": stored}), own))
    report = next(task for task in tasks if "report" in task.outputs)
    others = [*experiment, *own]
    report.inputs["sections"] = [
        str(t.outputs["section"]) for t in others if "section" in t.outputs
    ]
    pictures = (path for task in others for path in task.outputs.get("png", ()))
    report.inputs["pictures"] = list(dict.fromkeys([*report.inputs["pictures"], *pictures]))
    report.settings["grids"] = [
        {"name": entry.name, "settings": settings_of(entry, ["generate", "seed", "repeats"])}
        for entry in study.networks
        if entry.is_grid
    ]
    return tasks


def _batches(networks: list[dict[str, list[Task]]]) -> dict[str, list[Task]]:
    def edges(stages: dict[str, list[Task]]) -> int:
        return stages["analyse"][0].edges

    small = [stages for stages in networks if edges(stages) <= SMALL_EDGES]
    batches = defaultdict(list)
    packs = packed(small, lambda stages: edges(stages) / BATCH_EDGES + 1 / BATCH_NETWORKS)
    for number, pack in enumerate(packs if len(small) >= SHARED_FROM else (), 1):
        for stage, tasks in chain(*(stages.items() for stages in pack)):
            for task in tasks:
                if "download" not in task.outputs:  # downloads stay on a cluster's login node
                    batches[f"{stage}_{number}"].append(task)
    return dict(batches)


def _receipt(batch: str) -> str:
    return f"work/{STUDY}/{batch}.receipt"


def _batch_task(name: str, tasks: list[Task]) -> Task:
    return Task(
        f"{STUDY}/{name}",
        "egozones.workflow.batches:run_batch",
        {"records": sorted({path for task in tasks for path in task.reads})},
        {"receipt": _receipt(name)},
        depends=[task.name for task in tasks],
        edges=max(task.edges for task in tasks),
    )
