"""Write the study's report: one page that holds its own pictures."""

import csv
import json
import platform
from base64 import b64encode
from collections import Counter
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from egozones import __version__
from egozones.io.writing import write_text
from egozones.study.status import Records, faults, listed_files
from egozones.study.tables.kinds import TablePlan
from egozones.study.tables.rows import table_rows, typeset


def write_report(
    records: list[str],
    pictures: list[str],
    sections: list[str],
    report: str,
    name: str,
    networks: list[dict[str, Any]],
    tables: list[dict[str, Any]],
    figures: list[dict[str, Any]],
    libraries: dict[str, str],
    grids: list[dict[str, Any]],
    reproduction: str | None = None,
) -> None:
    """A network without results has no figures of its own, so those that are absent are skipped."""
    found, claims = Records(records), []
    if reproduction:
        with open(reproduction, encoding="utf-8", newline="") as stream:
            claims = list(csv.DictReader(stream, delimiter="\t"))
    loaded = {network["name"]: found.of(network["name"]) for network in networks}
    drawn = {path.stem: path for path in listed_files(pictures) if path.suffix == ".png"}
    plans = [TablePlan(**fields) for fields in tables]
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = environment.from_string(template).render(
        name=name,
        networks=networks,
        grids=grids,
        sections=[
            section
            for path in listed_files(sections)
            if path.suffix == ".section"
            for section in json.loads(path.read_bytes())
        ],
        records=loaded,
        lacking={n: next(iter(lacks.values())) for n in loaded if (lacks := faults(loaded[n]))},
        pages={
            network["name"]: network["page"]
            for network in networks
            if network["page"] and "network" not in faults(loaded[network["name"]])
        },
        claims=claims,
        verdicts=Counter(claim["verdict"] for claim in claims),
        tables={plan.stem: typeset(plan, table_rows(plan, found)) for plan in plans},
        figures=[figure for figure in figures if figure["stem"] in drawn],
        pictures={stem: b64encode(path.read_bytes()).decode() for stem, path in drawn.items()},
        versions={"egozones": __version__, "Python": platform.python_version(), **libraries},
    )
    write_text(page, report)
