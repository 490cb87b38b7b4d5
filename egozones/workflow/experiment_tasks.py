"""The tasks of a study that lists methods, grids or repeats."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from egozones.study import grids
from egozones.study.config import NetworkEntry, Study
from egozones.study.experiments import design
from egozones.study.experiments.design import Instance, Variant
from egozones.study.experiments.placeholders import filled, named_files, words_of
from egozones.study.names import folder_name
from egozones.workflow.batches import packed
from egozones.workflow.digests import meaning
from egozones.workflow.network_tasks import limits_set
from egozones.workflow.resources import expected_edges
from egozones.workflow.tasks import STUDY, Files, Task, figure_files, record, table_files

EXPERIMENTS = "egozones.study.experiments"
PACK_EDGES, PACK_INSTANCES = 300_000, 10  # the most that share a job
TABLES = ["scores_ranking", "scores_summary", "scores_agreement"]
BANDS = "Lines are means, and bands their 95% intervals."


def experiment_tasks(study: Study) -> Iterator[Task]:
    if saved := [entry for entry in study.networks if entry.save and entry.generate]:
        instances = [instance for entry in saved for instance in design.instances(entry)]
        files: Files = {"generated": "generated"}
        yield _task("keeping:save_networks", _networks(instances), files, instances=instances)
    if not study.is_experiment:
        return
    variants = design.variants(study)
    trials = list(_trials(study, variants))
    yield from trials
    records: Files = {"records": [task.writes[0] for task in trials]}
    figures = list(_figures(study, variants))
    yield _task(
        "figures:plot_scores", records, figure_files([f["stem"] for f in figures]), plans=figures
    )
    files = table_files(TABLES) | {"scores": "tables/scores.tsv"}
    files["section"] = f"work/{STUDY}/scores.section"
    settings = {"grids": [entry.name for entry in study.networks if entry.is_grid]}
    yield _task(
        "tables:write_scores", records, files, figures=figures, min_size=study.min_size, **settings
    )
    if not all(entry.scores_only for entry in study.networks):
        yield _task("keeping:write_groups", records, {"groups": "groups"})


def _task(function: str, inputs: Files, outputs: Files, **settings: Any) -> Task:
    name = f"{STUDY}/{function.partition(':')[2]}"
    return Task(name, f"{EXPERIMENTS}.{function}", inputs, outputs, settings)


def _networks(instances: list[Instance]) -> Files:
    names = {instance["network"] for instance in instances if not instance["model"]}
    return {"records": sorted(record(folder_name(name), "network") for name in names)}


def _trials(study: Study, variants: dict[str, list[Variant]]) -> Iterator[Task]:
    """Pack the instances into jobs. Cells are kept by their content, so packs may change freely."""
    sized = [
        (instance, expected_edges(entry, instance["point"]))
        for entry in study.networks
        for instance in design.instances(entry)
    ]
    kinds = {variant["label"]: variant for each in variants.values() for variant in each}
    code = {label: _digest(_code(variant, study.folder)) for label, variant in kinds.items()}
    code[""] = _digest(meaning("egozones.analysis.comparison"))
    packs = packed(sized, lambda item: item[1] / PACK_EDGES + 1 / PACK_INSTANCES - 1e-9)
    for number, pack in enumerate(packs, 1):
        instances = [instance for instance, _ in pack]
        own = {instance["network"]: variants[instance["network"]] for instance in instances}
        files = [
            named_files(instance, variant, study.folder)
            for instance in instances
            for variant in own[instance["network"]]
        ]
        yield Task(
            f"{STUDY}/trials_{number}",
            f"{EXPERIMENTS}.trials:run_trials",
            _networks(instances),
            {"record": record(STUDY, f"trials_{number}")},
            {
                "instances": instances,
                "code": code,
                "measures": study.measures,
                "min_size": study.min_size,
            },
            given={"variants": own, "folder": str(study.folder)},
            depends=_digest([own, files]),
            edges=max(edges for _, edges in pack),
        )


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, default=str).encode()).hexdigest()[:16]


def _code(variant: Variant, folder: Path) -> Any:
    """Return what identifies a method's code, so that editing it reruns its cells."""
    target = variant["target"]
    if variant["kind"] == "ours":
        return meaning(f"egozones.methods.{target}"), limits_set()
    if variant["kind"] == "groups":
        return meaning("egozones.io.groups.reading")
    if variant["kind"] == "call":
        modules = [(target.partition(":")[0], folder)]
    else:  # the Python scripts and modules that a command runs
        command = filled(target, variant["settings"])
        scripts = [folder / word for word in words_of(command) if word.endswith(".py")]
        modules = [(script.stem, script.parent) for script in scripts if os.path.isfile(script)]
        modules += [(name, folder) for name in re.findall(r"\s-m\s+([A-Za-z_][\w.]*)", command)]
    return target, [meaning(name, homes=_own_modules(name, home)) for name, home in modules]


def _own_modules(module: str, folder: Path) -> tuple[Path, ...]:
    """List the modules there and in the working folder, and this one unless it is a library's."""
    places = [path for place in (folder, Path.cwd()) for path in place.iterdir()]
    if spec := PathFinder.find_spec(module.partition(".")[0]):
        found = map(str, spec.submodule_search_locations or [str(spec.origin)])
        places += [Path(place) for place in found if "site-packages" not in place]
    return tuple(path.with_suffix("") for path in places if path.suffix in ("", ".py"))


def _figures(study: Study, variants: dict[str, list[Variant]]) -> Iterator[dict[str, Any]]:
    def plan(stem: str, title: str, caption: str, x: str, series: str, names: list[str]) -> Any:
        text = {"stem": folder_name(stem), "title": title, "caption": caption}
        return text | {"x": x, "series": series, "networks": names}

    plain: list[NetworkEntry] = []
    for entry in study.networks:
        keys = grids.varied(entry.generate or {})
        plain += [entry] * (not keys)
        for key in keys:
            others = f" They run over the seeds{' and the other settings' * (len(keys) > 1)}."
            caption = f"Each score, and the time, against {key} in {entry.name}. {BANDS}{others}"
            title = f"{entry.name}: scores against {key}"
            yield plan(
                f"scores_{entry.name}_by_{key}", title, caption, key, "variant", [entry.name]
            )
    if plain:
        caption = "Each score, and the time, by network. A bar is the mean's 95% interval."
        names = [entry.name for entry in plain]
        yield plan("scores", "Scores by network", caption, "network", "variant", names)
    values: dict[str, set[str]] = {}
    for variant in (variant for each in variants.values() for variant in each):
        for key, value in variant["columns"].items():
            values.setdefault(key, set()).add(repr(value))
    for key in (key for key in values if len(values[key]) > 1):
        caption = f"Each score, and the time, against the methods' {key}. {BANDS}"
        caption += " They run over all networks and seeds."
        yield plan(f"scores_by_{key}", f"Scores against {key}", caption, key, "method", [*variants])
