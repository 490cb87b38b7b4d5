"""The tasks that follow a network's groups through time."""

from collections.abc import Iterator

from egozones.study import grids
from egozones.study.config import NetworkEntry, Study
from egozones.study.experiments import design
from egozones.workflow.network_tasks import network_task
from egozones.workflow.tasks import Task, figure_files

ALLUVIAL = (
    "The largest groups as bands, as thick as they are large, each named by its lead node. Bands "
    "join where groups merge or split. The strip counts the events of all groups."
)


def history_tasks(study: Study, entry: NetworkEntry) -> Iterator[Task]:
    """For each method, yield a task for its tables, and one for each figure."""
    if entry.time is None:
        return
    for variant in _followed(study, entry):
        method, title = grids.folder(variant["label"]), f"{entry.name}, {variant['label']}"
        tracking = {"method": variant["name"], "keywords": variant["settings"]}
        figures: dict[str, tuple[str | None, str, str]] = {}  # each one's node, title and caption
        figures[f"history_{method}"] = None, f"{title}: groups over time", ALLUVIAL
        for number, label in enumerate(entry.follow, 1):
            caption = f"The groups that hold {label} at each time. Grey marks times of absence."
            figures[f"timeline{number}_{method}"] = label, f"{title}: {label}", caption
        shown = []
        for slug, (node, heading, caption) in figures.items():
            stem = f"{entry.folder}_{slug}"
            shown.append({"stem": stem, "title": heading, "caption": caption, "node": node})
            function = "history_figures:plot_history"
            task = network_task(entry, f"plot_{slug}", function, "network", node=node, **tracking)
            task.outputs = figure_files([stem])
            yield task
        step, folder = f"history_{method}", f"networks/{entry.folder}/history/{method}"
        page = {"title": title, "link": folder, "figures": shown}
        task = network_task(entry, step, "history:write_history", "network", **tracking, **page)
        task.outputs = {"tables": folder, "section": f"work/{entry.folder}/{step}.section"}
        yield task


def _followed(study: Study, entry: NetworkEntry) -> Iterator[design.Variant]:
    """Those of the study's methods that are ours; without a list, the overlapping ones it runs."""
    usual = ["communities", "zones", *["cliques"] * bool(entry.cliques)]
    for variant in design.variants_of(study, entry):
        if variant["kind"] == "ours" and (study.methods or variant["name"] in usual):
            seed = design.seed_keyword(variant["name"], entry.seed)
            yield variant | {"settings": variant["settings"] | seed}
