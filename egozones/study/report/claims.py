"""The verdicts on a paper's claims, sorted and counted as the report shows them."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Self

Claim = dict[str, str]


@dataclass
class Verdicts:
    claims: list[Claim]

    @classmethod
    def read(cls, path: Path) -> Self:
        with open(path, encoding="utf-8", newline="") as stream:
            rows = csv.DictReader(stream, delimiter="\t")
            return cls([row | {"id": f"claim-{number}"} for number, row in enumerate(rows, 1)])

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(claim["topic"] for claim in self.claims))

    def having(self, **wanted: str) -> list[Claim]:
        return [claim for claim in self.claims if wanted.items() <= claim.items()]

    def count(self, **wanted: str) -> int:
        return len(self.having(**wanted))
