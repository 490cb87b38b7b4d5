"""Predict the functions of a network's unannotated nodes, from each method's groups."""

import pandas as pd

from egozones.analysis.enrichment import enriched_terms, predict_functions
from egozones.io.writing import write_table
from workflow.covers import method_covers
from workflow.status import OK, excused, require
from workflow.store import save, stored_cover


def run(stages: dict[str, str], threshold: float, files: list[str], out: str) -> None:
    with excused([*files, out]):
        stored = require(stages["network"])
        covers = method_covers(stored, stages, threshold)
        terms = stored_cover(stored, "annotations", covers["zones"].network)
        assert terms is not None
        for find, path in zip((enriched_terms, predict_functions), files, strict=True):
            tables = {
                method: find(cover, terms).rename(columns={cover.noun: "group"})
                for method, cover in covers.items()
            }
            write_table(pd.concat(tables, names=["method", None]).reset_index("method"), path)
        save(out, {"status": OK})
