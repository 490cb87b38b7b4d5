"""Write a study's tables from its networks' records, as TSV, Markdown and LaTeX."""

from typing import Any

import pandas as pd

from egozones.io.writing import write_table, write_text
from workflow.status import load_records
from workflow.table_rows import table_rows, typeset
from workflow.tables import TablePlan


def run(plans: list[dict[str, Any]], records: dict[str, dict[str, str]], folder: str) -> None:
    loaded = load_records(records)
    for plan in (TablePlan(**fields) for fields in plans):
        stem, readable = f"{folder}/{plan.stem}", typeset(plan, loaded)
        write_table(pd.DataFrame(table_rows(plan, loaded), dtype=object), f"{stem}.tsv")
        write_text(readable.markdown(), f"{stem}.md")
        write_text(readable.latex(), f"{stem}.tex")
