"""Generate and measure a random network again with further seeds, to learn its spread."""

from egozones.methods.louvain import louvain_communities
from egozones.methods.zones import ego_zones
from egozones.paper.contents import FOUR_GENERATED, SEEDS
from egozones.study import grids
from egozones.study.config import NetworkEntry
from egozones.study.measure import partition_figures, zone_figures
from egozones.study.networks import generated
from egozones.study.records import Record, recording

PARTITIONED = FOUR_GENERATED[1:]  # the paper gives their modularity


@recording
def replicate_network(entry: NetworkEntry) -> Record:
    return {"by_seed": [_measure(entry, entry.seed + shift) for shift in range(1, SEEDS)]}


def _measure(entry: NetworkEntry, seed: int) -> Record:
    found = generated({**(entry.generate or {}), "seed": seed}, entry.reading)
    zones = ego_zones(found.network, *grids.values(entry.threshold))
    figures, series = zone_figures(zones, found.covers.get("truth"), entry.overlap_min_size)
    if entry.name in PARTITIONED:
        figures |= partition_figures(zones, louvain_communities(found.network, seed, entry.louvain))
    return {**figures, "series": series}
