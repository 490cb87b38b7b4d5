"""The tasks of one network."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from itertools import groupby
from typing import Any

from egozones.paper import contents as paper
from egozones.study.config import NetworkEntry, Study
from egozones.study.contents import own_figures
from egozones.study.downloads import fingerprint
from egozones.study.names import is_url, public
from egozones.workflow.resources import expected_edges
from egozones.workflow.tasks import Task, figure_files, record

STEPS = "egozones.study.steps"


def source_task(study: Study, entry: NetworkEntry) -> Task:
    """Return the task that reads, retrieves or generates the network."""
    task = network_task(entry, "network", "networks:read_network", reading=entry.reading)
    if entry.generate:
        task.function = f"{STEPS}.generation:generate_network"
        task.settings["model"] = entry.generate | {"seed": entry.generate.get("seed", entry.seed)}
        return task
    groups = {"truth": entry.ground_truth, "annotations": entry.annotations}
    task.settings |= {
        "sources": {role: public(place, study.folder) for role, place in entry.places.items()},
        "groups": {role: g.model_dump(exclude={"path"}) for role, g in groups.items() if g},
        "times": [*entry.snapshots] or entry.timing,
    }
    urls = {role: place for role, place in entry.places.items() if is_url(place)}
    task.given = {role: place for role, place in entry.places.items() if role not in urls}
    task.depends["files"] = [*map(fingerprint, task.given.values())]
    if urls or entry.dataset:
        task.function = f"{STEPS}.networks:retrieve_network"
        task.outputs["download"] = f"work/{entry.folder}/download"
        task.settings["dataset"] = entry.dataset and entry.dataset.model_dump()
        task.given["urls"] = urls
        task.depends["urls"] = hashlib.sha256(str(urls).encode()).hexdigest()
    return task


def analysis_tasks(study: Study, entry: NetworkEntry) -> Iterator[Task]:
    """Yield the tasks that leave a record."""
    threshold, seed = entry.threshold, entry.seed
    modest = entry.dataset and entry.dataset.edges <= paper.LOUVAIN_ONCE_ABOVE
    seeds = range(seed, seed + (paper.SEEDS if modest and study.name == paper.NAME else 1))
    chance = {"threshold": threshold, "seed": seed}

    def task(step: str, function: str, *needs: str, **settings: Any) -> Task:
        return network_task(entry, step, function, "network", *needs, **settings)

    yield task("louvain", "louvain:partition_network", seeds=list(seeds), engine=entry.louvain)
    least = {"overlap_min_size": entry.overlap_min_size}
    yield task("zones", "zones:measure_zones", "louvain", threshold=threshold, **least)
    if entry.cliques:
        yield task("cliques", "cliques:percolate_cliques", **entry.cliques.settings)
    if entry.cliques and entry.cliques.scan:
        yield task("scan", "cliques:scan_thresholds", **entry.cliques.settings)
    if entry.has_truth and not study.methods:
        yield task("methods", "known_groups:compare_methods", *_covers(entry), **chance)
    if entry.chance:
        yield task("chance", "robustness:rewire_network", count=entry.chance, **chance)
    if entry.sweep:
        yield task("sweep", "robustness:sweep_threshold", thresholds=entry.sweep)
    if entry.unions:
        yield task("unions", "known_groups:unite_zones", "louvain", most=entry.unions, **chance)


def writing_tasks(study: Study, entry: NetworkEntry) -> Iterator[Task]:
    """Yield the tasks that write the network's own tables and its page."""

    def task(step: str, needs: list[str], files: dict[str, str], **settings: Any) -> Task:
        made = network_task(entry, step.partition(":")[2], step, *needs, **settings)
        made.outputs = {key: f"networks/{entry.folder}/{name}" for key, name in files.items()}
        return made

    files = {key: f"{key}.tsv" for key in ("nodes", "memberships", "matches")}
    files |= {"groups": "zones.tsv", "summary": "summary.json"}
    yield task("zones:write_zones", ["network", "louvain", "zones"], files)
    if entry.cliques:
        files = {"groups": "communities.tsv", "memberships": "community_memberships.tsv"}
        files["summary"] = "cliques.json"
        yield task("cliques:write_cliques", ["network", "cliques"], files)
    if entry.cliques and entry.cliques.scan:
        yield task("cliques:write_scan", ["scan"], {"table": "scan.tsv"})
    if entry.annotations:
        files = {"terms": "enriched_terms.tsv", "predictions": "predictions.tsv"}
        needs = ["network", *_covers(entry)]
        yield task("known_groups:write_predictions", needs, files, threshold=entry.threshold)
    if not (entry.generate and study.name == paper.NAME):
        settings: dict[str, Any] = {"title": entry.name, "threshold": entry.threshold}
        settings["cliques"] = entry.cliques.settings if entry.cliques else {}
        yield task("explorer:write_explorer", ["network"], {"page": "explore.html"}, **settings)


def plotting_tasks(entry: NetworkEntry) -> Iterator[Task]:
    for batch, figures in groupby(own_figures(entry), lambda plan: plan.batch):
        plans = list(figures)
        steps = sorted({"network", *(step for plan in plans for _, step in plan.needs())})
        yield Task(
            f"{entry.folder}/plot_{batch}",
            "egozones.study.figures.draw:plot_network",
            {"records": [record(entry.folder, step) for step in steps]},
            figure_files([plan.stem for plan in plans]),
            {"plans": list(map(asdict, plans)), "thresholds": {entry.name: entry.threshold}},
            edges=expected_edges(entry),
        )


def _covers(entry: NetworkEntry) -> list[str]:
    return ["louvain", "cliques"] if entry.cliques else ["louvain"]


def network_task(
    entry: NetworkEntry, step: str, function: str, *needs: str, **settings: Any
) -> Task:
    return Task(
        f"{entry.folder}/{step}",
        f"{STEPS}.{function}",
        {need: record(entry.folder, need) for need in needs},
        {"record": record(entry.folder, step)},
        settings,
        depends=dict(limits_set()),
        edges=expected_edges(entry),
    )


@cache
def limits_set() -> dict[str, str]:
    """Return the limits that the environment moves, which can turn a refusal into a result."""
    return {key: os.environ[key] for key in sorted(os.environ) if key.startswith("EGOZONES_MAX_")}
