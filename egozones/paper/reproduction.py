"""Write the record of reproduction: a verdict on each of the paper's claims."""

import pandas as pd

from egozones.io.writing import write_table
from egozones.methods.zones import ego_zones
from egozones.paper.caption_claims import caption_claims
from egozones.paper.claims import network_claims
from egozones.paper.contents import SEEDS, SMALL
from egozones.paper.evidence import Evidence
from egozones.study.records import Record, load
from egozones.study.status import OK, Records, require
from egozones.study.stored import stored_network


def judge_claims(
    records: list[str], replicates: str, reproduction: str, networks: list[str]
) -> None:
    found = Records(records)
    first = {name: found.load(name, "zones") for name in networks}
    again = load(replicates)["networks"]
    zones = {
        name: ego_zones(stored_network(require(found.path(name, "network"))), record["threshold"])
        for name, record in first.items()
        if name in SMALL and record["status"] == OK
    }
    seeds = [
        Evidence({name: _under(seed, first[name], again.get(name)) for name in first}, zones)
        for seed in range(SEEDS)
    ]
    rows = [claim.judge(seeds[:1]) for claim in caption_claims()]
    rows += [claim.judge(seeds) for claim in network_claims()]
    write_table(pd.DataFrame(rows), reproduction)


def _under(seed: int, record: Record, replicates: list[Record] | None) -> Record:
    """Return a network's figures under another seed, as far as they were computed again."""
    others = [{}, *replicates] if replicates else record.get("by_seed", [])
    return record | others[seed] if seed < len(others) else record
