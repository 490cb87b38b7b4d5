"""The tasks that gather the networks' records into a study's tables, figures and report."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from importlib.metadata import version
from typing import Any

from egozones.paper import contents as paper
from egozones.study import contents
from egozones.study.config import NetworkEntry, Study
from egozones.study.figures.plans import FigurePlan
from egozones.study.names import folder_name, public
from egozones.study.settings import settings_of, settings_sentence
from egozones.study.tables.kinds import KINDS, TablePlan
from egozones.workflow.tasks import STUDY, Files, Task, figure_files, record, table_files

REPLICATES, FAULTS = record(STUDY, "replicates"), f"work/{STUDY}/faults.txt"


def study_tasks(study: Study, earlier: list[Task]) -> Iterator[Task]:
    """`earlier` are the networks' own tasks."""
    entries = [entry for entry in study.networks if not entry.scores_only]
    is_paper = study.name == paper.NAME
    tables = paper.tables() if is_paper else contents.zone_tables(entries)
    tables += [
        plan
        for plan in contents.further_tables(entries)
        if not (study.methods and plan.kind == "methods")  # the scores take its place
    ]
    tables = [_with_settings(plan, study) for plan in tables]
    figures = paper.figures() if is_paper else contents.zone_figures(entries)
    figures += contents.further_figures(entries)
    records = [path for task in earlier for path in task.writes if path.endswith(".zip")]
    gathering = [_tables(study, tables), *_figures(study, figures)]
    gathering += _claims(study) if is_paper else ()
    yield from gathering
    names = {"networks": [entry.name for entry in study.networks]}
    function = "egozones.workflow.faults:list_faults"
    yield _task("list_faults", function, {"records": records}, {"faults": FAULTS}, **names)
    yield _report(study, tables, records, [*gathering, *earlier])
    required = [
        entry.name
        for entry in study.networks
        if study.strict and not (entry.dataset and not entry.dataset.addresses)
    ]
    files: tuple[Files, Files] = {"faults": FAULTS}, {"passed": f"work/{STUDY}/passed.txt"}
    yield _task(
        "check_results", "egozones.workflow.faults:check_results", *files, required=required
    )


def _task(name: str, function: str, inputs: Files, outputs: Files, /, **settings: Any) -> Task:
    return Task(f"{STUDY}/{name}", function, inputs, outputs, settings)


def _records(needs: Iterable[tuple[str, str]]) -> Files:
    return {"records": sorted({record(folder_name(name), step) for name, step in needs})}


def _with_settings(plan: TablePlan, study: Study) -> TablePlan:
    shown = set(plan.networks)
    entries = [entry for entry in study.networks if entry.name in shown]
    return replace(plan, settings=settings_sentence(entries, KINDS[plan.kind].step))


def _tables(study: Study, plans: list[TablePlan]) -> Task:
    return _task(
        "write_tables",
        "egozones.study.tables.rows:write_tables",
        _records((name, KINDS[plan.kind].step) for plan in plans for name in plan.networks),
        table_files([plan.stem for plan in plans]) | {"settings_table": "tables/settings.tsv"},
        plans=list(map(asdict, plans)),
        settings_rows=[{"network": entry.name, **settings_of(entry)} for entry in study.networks],
    )


def _figures(study: Study, figures: list[FigurePlan]) -> Iterator[Task]:
    batches = defaultdict(list)
    for plan in figures:
        batches[plan.batch].append(plan)
    for batch, plans in batches.items():
        general = batch == "overview"
        yield _task(
            f"plot_{batch}",
            "egozones.study.figures.draw:plot_overview"
            if general
            else "egozones.paper.panels:plot_paper",
            _records(need for plan in plans for need in plan.needs()),
            figure_files([plan.stem for plan in plans]),
            plans=list(map(asdict, plans)),
            thresholds={entry.name: entry.threshold for entry in study.networks},
        )


def _claims(study: Study) -> Iterator[Task]:
    entries = [entry.model_dump() for entry in study.networks if entry.generate]
    function = "egozones.paper.replicates:replicate_networks"
    yield _task("replicate_networks", function, {}, {"record": REPLICATES}, entries=entries)
    names = [entry.name for entry in study.networks]
    needs = [*((name, "zones") for name in names), *((name, "network") for name in paper.SMALL)]
    yield _task(
        "judge_claims",
        "egozones.paper.reproduction:judge_claims",
        _records(needs) | {"replicates": REPLICATES},
        {"reproduction": "reproduction.tsv"},
        networks=names,
    )


def _report(study: Study, tables: list[TablePlan], records: list[str], others: list[Task]) -> Task:
    written = {path for task in others for path in task.writes}
    plotting = [task for task in others if "png" in task.outputs and "plans" in task.settings]
    figures = [
        _caption(FigurePlan(**plan), own=not task.name.startswith(STUDY))
        for task in plotting
        for plan in task.settings["plans"]
    ]
    inputs: Files = {
        "records": records,
        "pictures": [path for task in plotting for path in task.outputs["png"]],
        "attached": next(task.writes for task in others if "settings_table" in task.outputs),
    }
    source = None
    if study.name == paper.NAME:
        figures.sort(key=lambda figure: (not figure["subject"], figure["stem"]))
        inputs["reproduction"] = "reproduction.tsv"
        rules = {"verdicts": paper.VERDICTS, "bases": paper.BASES, "seeds": paper.SEEDS}
        changed = {str(entry.threshold) for entry in study.networks} - {str(paper.THRESHOLD)}
        source = {**paper.SOURCE, **rules, "other_thresholds": sorted(changed)}
    networks = [
        {
            "name": entry.name,
            "credit": entry.credit,
            "address": _address(entry),
            "settings": settings_of(entry),
            "page": page if (page := f"networks/{entry.folder}/explore.html") in written else None,
        }
        for entry in study.networks
    ]
    used = (library for task in others for library in task.statement()["libraries"].items())
    return _task(
        "write_report",
        "egozones.study.report.page:write_report",
        inputs,
        {"report": "report.html"},
        name=study.name,
        networks=networks,
        tables=list(map(asdict, tables)),
        figures=figures,
        libraries=dict(sorted({*used, ("snakemake", version("snakemake"))})),
        paper=source,
    )


def _caption(plan: FigurePlan, own: bool) -> dict[str, Any]:
    keys = "stem", "title", "subject", "caption", "networks"
    return {"own": own, **{key: getattr(plan, key) for key in keys}}


def _address(entry: NetworkEntry) -> str | None:
    if entry.dataset and entry.dataset.addresses:
        return public(f"{entry.dataset.addresses[0].rstrip('/')}/{entry.dataset.file}")
    return None
