"""What claims are tested on: every network's figures under one seed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from egozones.methods.zones import Zones, ego_zones
from egozones.paper.teaching import FIGURE_1, FIGURE_4
from egozones.study.records import OK, Record

TEACHING = {"figure_1": FIGURE_1, "figure_4": FIGURE_4}


class NoDataError(Exception):
    """A claim needs a network that the run lacks."""


@dataclass
class Evidence:
    """`figures` are those of each network's zones. `records` has all of its records, by name."""

    figures: dict[str, Record]
    stored_cover: Callable[[str, str], Any]
    records: dict[str, dict[str, Record]] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Record:
        return _present(name, self.figures.get(name))

    def record(self, name: str, record: str) -> Record:
        """Return another of a network's records, such as "cliques" or "scan"."""
        return _present(name, self.records.get(name, {}).get(record))

    def cover(self, name: str, method: str) -> Any:
        self.record(name, f"cover-{method}")
        return self.stored_cover(name, method)

    def zones(self, name: str) -> Zones:
        return ego_zones(TEACHING[name]) if name in TEACHING else self.cover(name, "zones")


def _present(name: str, record: Record | None) -> Record:
    if record is None or record["status"] != OK:
        raise NoDataError(name)
    return record
