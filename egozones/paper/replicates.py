"""Generate and measure the random networks again with further seeds, to learn their spread."""

from typing import Any

from egozones.methods.louvain import assignments
from egozones.methods.zones import ego_zones
from egozones.paper.contents import FOUR_GENERATED, SEEDS
from egozones.study.measure import partition_figures, zone_figures
from egozones.study.records import Record, save
from egozones.study.steps.generation import generated

PARTITIONED = FOUR_GENERATED[1:]  # the paper gives their modularity


def replicate_networks(record: str, entries: list[dict[str, Any]]) -> None:
    networks = {
        entry["name"]: [_measure(entry, entry["seed"] + shift) for shift in range(1, SEEDS)]
        for entry in entries
    }
    save(record, {"networks": networks})


def _measure(entry: dict[str, Any], seed: int) -> Record:
    found = generated(entry["generate"] | {"seed": seed}, entry["reading"])
    zones = ego_zones(found.network, entry["threshold"])
    figures, series = zone_figures(zones, found.covers.get("truth"), entry["overlap_min_size"])
    if entry["name"] in PARTITIONED:
        (assignment,) = assignments(found.network, [seed], entry["louvain"])
        figures |= partition_figures(zones, assignment)
    return {**figures, "series": series}
