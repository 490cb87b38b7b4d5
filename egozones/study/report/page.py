"""Put the report together from the study's records, tables and figures."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from egozones.core.deferred import pd
from egozones.core.wording import counted
from egozones.io.writing import write_table, write_text
from egozones.study.cases import Case
from egozones.study.config import Study
from egozones.study.figures.plans import FigurePlan
from egozones.study.records import Records, load
from egozones.study.report import findings, provenance, terms
from egozones.study.report.claims import Verdicts
from egozones.study.report.exhibits import Exhibits
from egozones.study.report.leads import lead
from egozones.study.settings import settings_of
from egozones.study.tables.kinds import TablePlan
from egozones.study.tables.rows import table_rows, typeset


def write_report(
    records: list[str],
    pictures: list[str],
    attached: list[str],
    leading: list[str],
    sections: list[str],
    report: str,
    settings: str,
    study: Study,
    cases: dict[str, Case],
    tables: list[TablePlan],
    figures: list[FigurePlan],
    libraries: dict[str, str],
    command: str,
    paper: dict[str, Any] | None,
) -> None:
    """The `attached` and `leading` files lie beside it. `paper` is what it says of a source."""
    results = Path(report).parent
    found, exhibits = Records(records), Exhibits(results, list(map(Path, pictures)))
    stored = (case for case in cases.values() if not case.entry.is_grid)
    read = [findings.Network(case, found.of(case.folder), study.is_experiment) for case in stored]
    write_table(pd.DataFrame({"network": each.name, **each.settings} for each in read), settings)
    have = {network.name for network in read if "network" in network.results}
    generates = any(entry.generate for entry in study.networks)
    text = (
        _environment()
        .get_template("page.html")
        .render(
            name=study.name,
            networks=read,
            grids={
                entry.name: settings_of(entry, ["generate", "seed", "repeats"])
                for entry in study.networks
                if entry.is_grid
            },
            paper=paper,
            verdicts=paper and Verdicts.read(results / "reproduction.tsv"),
            overall=findings.Overall(read),
            tables=[
                exhibits.table(plan.stem, typeset(plan, table_rows(plan, found)))
                for plan in tables
                if paper or have.intersection(plan.networks)
            ],
            figures=[
                exhibits.figure(vars(plan), lacking=bool(names) and have.isdisjoint(names))
                for plan in figures
                if not plan.own and ((names := plan.networks) or paper)
            ],
            sections=[exhibits.section(load(path)) for path in sections],
            leads={network.name: lead(network, results, exhibits) for network in read},
            own_figures=exhibits.by_network([plan for plan in figures if plan.own]),
            attach=exhibits.attachment,
            probe=next((f"figures/{Path(path).name}" for path in pictures), ""),
            program=provenance.program(libraries),
            command=command,
            methods=study.is_experiment and provenance.methods(cases.values(), study.folder),
            terms=terms.defined(bool(paper) and generates, study.is_experiment),
        )
    )
    write_text(text, report)


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "explained": terms.explained}
    return environment
