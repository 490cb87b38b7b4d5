"""What claims are tested on: every network's figures under one seed."""

from dataclasses import dataclass

from egozones.methods.zones import Zones
from egozones.study.records import Record
from egozones.study.status import OK


class NoDataError(Exception):
    """A claim needs a network that the run lacks."""


@dataclass
class Evidence:
    records: dict[str, Record]
    small_zones: dict[str, Zones]

    def __getitem__(self, name: str) -> Record:
        if name not in self.records or self.records[name]["status"] != OK:
            raise NoDataError(name)
        return self.records[name]

    def zones(self, name: str) -> Zones:
        if name not in self.small_zones:
            raise NoDataError(name)
        return self.small_zones[name]
