"""Write the record of reproduction: a verdict on each of the paper's claims."""

import pandas as pd

from egozones.io.writing import write_table
from egozones.methods.zones import ego_zones
from workflow.paper.caption_claims import caption_claims
from workflow.paper.claims import network_claims
from workflow.paper.contents import SEEDS
from workflow.paper.evidence import Evidence
from workflow.status import OK
from workflow.store import Record, load, stored_network


def run(
    records: dict[str, dict[str, str]], thresholds: dict[str, float], replicates: str, out: str
) -> None:
    first = {name: load(stages["zones"]) for name, stages in records.items()}
    again = load(replicates)["networks"]
    zones = {
        name: ego_zones(stored_network(load(records[name]["network"], arrays=True)), threshold)
        for name, threshold in thresholds.items()
        if first[name]["status"] == OK
    }
    seeds = [
        Evidence({name: _under(seed, first[name], again.get(name)) for name in first}, zones)
        for seed in range(SEEDS)
    ]
    rows = [claim.judge(seeds[:1]) for claim in caption_claims()]
    rows += [claim.judge(seeds) for claim in network_claims()]
    write_table(pd.DataFrame(rows), out)


def _under(seed: int, record: Record, replicates: list[Record] | None) -> Record:
    """Return a network's figures under another seed, as far as they were computed again."""
    others = [{}, *replicates] if replicates else record.get("by_seed", [])
    return record | others[seed] if seed < len(others) else record
