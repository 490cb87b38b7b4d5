"""Write the study's report: one page that holds its own pictures."""

import csv
import os
import platform
from base64 import b64encode
from collections import Counter
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from egozones import __version__
from egozones.io.writing import write_text
from workflow.digests import LIBRARIES
from workflow.status import lacking, load_records
from workflow.table_rows import typeset
from workflow.tables import TablePlan


def run(
    name: str,
    entries: list[dict[str, Any]],
    records: dict[str, dict[str, str]],
    tables: list[dict[str, Any]],
    figures: list[list[str]],
    reproduction: str | None,
    out: str,
) -> None:
    loaded, claims = load_records(records), []
    if reproduction:
        with open(reproduction, encoding="utf-8", newline="") as stream:
            claims = list(csv.DictReader(stream, delimiter="\t"))
    pictures = {
        stem: b64encode(
            Path(out).with_name("figures").joinpath(f"{stem}.png").read_bytes()
        ).decode()
        for stem, _, _ in figures
    }
    libraries = {
        library: version(library) for library in sorted([*LIBRARIES.values(), "snakemake"])
    }
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = environment.from_string(template).render(
        name=name,
        entries=entries,
        records=loaded,
        lacking=lacking(loaded),
        pages={
            name: Path(os.path.relpath(stages["explorer"]["page"], Path(out).parent)).as_posix()
            for name, stages in loaded.items()
            if stages.get("explorer", {}).get("page")
        },
        claims=claims,
        verdicts=Counter(claim["verdict"] for claim in claims),
        tables={table["stem"]: typeset(TablePlan(**table), loaded) for table in tables},
        figures=figures,
        pictures=pictures,
        versions={"egozones": __version__, "Python": platform.python_version(), **libraries},
    )
    write_text(page, out)
