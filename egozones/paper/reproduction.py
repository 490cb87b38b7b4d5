"""Write the record of reproduction: a verdict on each of the paper's claims."""

import pandas as pd

from egozones.io.writing import write_table
from egozones.methods.zones import ego_zones
from egozones.paper.claims import TOPICS
from egozones.paper.contents import SEEDS, SMALL
from egozones.paper.evidence import Evidence
from egozones.paper.teaching import FIGURE_1, FIGURE_4
from egozones.study.records import Record, load
from egozones.study.status import OK, Records, require
from egozones.study.stored import stored_network


def judge_claims(
    records: list[str], replicates: str, reproduction: str, networks: list[str]
) -> None:
    found, again = Records(records), load(replicates)["networks"]
    runs = {name: _runs(found.load(name, "zones"), again.get(name, [])) for name in networks}
    zones = {
        name: ego_zones(stored_network(require(found.path(name, "network"))), first["threshold"])
        for name, (first, *_) in runs.items()
        if name in SMALL and first["status"] == OK
    }
    zones |= {"figure_1": ego_zones(FIGURE_1), "figure_4": ego_zones(FIGURE_4)}
    seeds = [
        Evidence({name: each[seed % len(each)] for name, each in runs.items()}, zones)
        for seed in range(SEEDS)
    ]
    rows = [claim.judge(seeds) | {"topic": topic} for topic in TOPICS for claim in TOPICS[topic]]
    write_table(pd.DataFrame(rows), reproduction)


def _runs(record: Record, replicates: list[Record]) -> list[Record]:
    """Return a network's figures under each seed that ran, the generator's or Louvain's."""
    others = replicates or record.get("by_seed", [])[1:]
    louvain_seeds = 1 + sum("modularity" in figures for figures in others)
    first = record | {"louvain_seeds": louvain_seeds}
    return [first, *(first | figures for figures in others)]
