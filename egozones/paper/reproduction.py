"""Write the record of reproduction: a verdict on each of a publication's claims."""

from functools import cache
from pkgutil import resolve_name

import pandas as pd

from egozones.core.cover import Cover
from egozones.io.writing import write_table
from egozones.paper.contents import SEEDS
from egozones.paper.evidence import Evidence
from egozones.study.config import Study
from egozones.study.records import Record, Records
from egozones.study.stored import Stored


def judge_claims(records: list[str], reproduction: str, study: Study, claims: str) -> None:
    """`claims` is the "module:name" of their lists by topic."""
    found = Records(records)
    stored = {entry.name: found.of(entry.name) for entry in study.networks}
    runs = {name: _runs(own) for name, own in stored.items()}

    @cache
    def cover(name: str, method: str) -> Cover:
        net = Stored(found.path(name, "network")).network()
        return Stored(found.path(name, f"cover-{method}")).cover(net)

    seeds = [
        Evidence({name: each[seed % len(each)] for name, each in runs.items()}, cover, stored)
        for seed in range(SEEDS)
    ]
    topics = resolve_name(claims)
    rows = [claim.judge(seeds) | {"topic": topic} for topic in topics for claim in topics[topic]]
    write_table(pd.DataFrame(rows), reproduction)


def _runs(records: dict[str, Record]) -> list[Record]:
    """Return a network's figures under each seed that ran, the generator's or Louvain's."""
    zones = records["zones"]
    others = records.get("replicates", {}).get("by_seed") or zones.get("by_seed", [])[1:]
    first = zones | {"louvain_seeds": 1 + sum("modularity" in figures for figures in others)}
    return [first, *(first | figures for figures in others)]
