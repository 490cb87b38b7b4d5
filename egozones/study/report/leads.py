"""The groups that lead a network in the report: their map, and the first of their names."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from egozones.core.deferred import pd
from egozones.study.report.exhibits import Exhibits, Shown
from egozones.study.report.findings import Network

FIRST, FIRST_WITHOUT_MAP = 8, 3
COLUMNS = ["name", "size", "evidence", "reason"]


@dataclass
class Lead:
    map: Shown
    groups: list[dict[Any, Any]]
    count: int
    table: str  # the file with all the groups


def lead(network: Network, results: Path, exhibits: Exhibits) -> Lead | None:
    """Take the first method that found any groups, as the network's own page does."""
    for folder, method in network.case.shown.items() if network.case.lead else ():
        file = f"networks/{folder}/{method.groups}.tsv"
        if method.record in network.results and len(groups := _groups(results / file)):
            what = method.groups + f" by {method.label}" * (method.label != method.groups)
            drawn = exhibits.map(folder, f"{network.name}: map of its {what}")
            first = groups.head(FIRST if drawn["data"] else FIRST_WITHOUT_MAP).to_dict("records")
            return Lead(drawn, first, len(groups), file)
    return None


def _groups(path: Path) -> "pd.DataFrame":
    """The largest come first, but one that is only called after its members comes late."""
    table = pd.read_csv(path, sep="\t", usecols=COLUMNS, dtype=str, keep_default_na=False)
    table = table.replace(r"^'(?=\s*[=+@-])", "", regex=True)  # a spreadsheet's apostrophe
    table = table.astype({"size": int}).assign(named=table["evidence"] != "members")
    return table.sort_values(["named", "size"], ascending=False, kind="stable")
