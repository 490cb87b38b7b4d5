"""The verdicts on a paper's claims, sorted and counted as the report shows them."""

import csv
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Self

from egozones.study.tables.typeset import cell

Claim = dict[str, str]
MEASURES = "tables/further_measures.tsv"


@dataclass
class Verdicts:
    """`measures` has the number, the name and each network's value of those in no other table."""

    claims: list[Claim]
    measures: list[tuple[str, str, dict[str, str]]]

    @classmethod
    def read(cls, path: Path) -> Self:
        by_measure = groupby(_rows(path.parent / MEASURES), itemgetter("number", "measure"))
        return cls(
            [row | {"id": f"claim-{number}"} for number, row in enumerate(_rows(path), 1)],
            [
                (number, name, {row["network"]: _shown(row["value"]) for row in own})
                for (number, name), own in by_measure
            ],
        )

    @property
    def observations(self) -> list[tuple[str, Claim]]:
        """The claims that the source numbers as its observations."""
        places = ((claim["where"].partition(";")[0], claim) for claim in self.claims)
        return sorted((each for each in places if "Observation" in each[0]), key=itemgetter(0))

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(claim["topic"] for claim in self.claims))

    def having(self, **wanted: str) -> list[Claim]:
        return [claim for claim in self.claims if wanted.items() <= claim.items()]

    def count(self, **wanted: str) -> int:
        return len(self.having(**wanted))


def _rows(path: Path) -> list[dict[str, str]]:
    with open(path, encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def _shown(text: str) -> str:
    value = float(text) if text else None
    return cell("", int(value) if value is not None and value.is_integer() else value)
