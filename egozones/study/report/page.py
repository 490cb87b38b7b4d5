"""Put the report together from the study's records, tables and figures."""

import json
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from egozones.core.wording import counted
from egozones.io.writing import write_text
from egozones.study.report import findings, provenance, terms
from egozones.study.report.claims import Verdicts
from egozones.study.report.exhibits import Exhibits
from egozones.study.status import Records, listed_files
from egozones.study.tables.kinds import TablePlan
from egozones.study.tables.rows import table_rows, typeset

Settings = dict[str, Any]


def write_report(
    records: list[str],
    pictures: list[str],
    sections: list[str],
    attached: list[str],
    report: str,
    name: str,
    networks: list[Settings],
    grids: list[Settings],
    tables: list[Settings],
    figures: list[Settings],
    libraries: dict[str, str],
    paper: Settings | None = None,
    reproduction: str | None = None,
) -> None:
    """`attached` are the tables' files. Like the sections' files, they lie beside the report."""
    found, exhibits = Records(records), Exhibits(Path(report).parent, listed_files(pictures))
    read = [findings.Network(**each, records=found.of(each["name"])) for each in networks]
    have = {network.name for network in read if "zones" in network.results}
    plans = [TablePlan(**fields) for fields in tables]
    plans.sort(key=lambda plan: bool(paper) or plan.kind != "methods")  # a user asks for it first
    shown: dict[str, Any] = {
        "sections": [
            exhibits.section(section)
            for path in listed_files(sections)
            if path.suffix == ".section"
            for section in json.loads(path.read_bytes())
        ],
        "tables": [
            exhibits.table(plan.stem, typeset(plan, table_rows(plan, found)))
            for plan in plans
            if paper or have.intersection(plan.networks)
        ],
        "figures": [
            exhibits.figure(figure, lacking=bool(names) and have.isdisjoint(names))
            for figure in figures
            if not figure["own"] and ((names := figure["networks"]) or paper)
        ],
        "own_figures": exhibits.by_network([figure for figure in figures if figure["own"]]),
    }
    page = _environment().get_template("page.html")
    text = page.render(
        name=name,
        networks=read,
        grids=grids,
        paper=paper,
        verdicts=paper and reproduction and Verdicts.read(reproduction),
        overall=findings.Overall(read),
        attach=exhibits.attachment,
        program=provenance.program(libraries),
        terms=terms.defined(bool(paper), any(each["id"] == "scores" for each in shown["sections"])),
        **shown,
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
