"""Generate and measure the random networks again with further seeds, to learn their spread."""

from typing import Any

from egozones.methods.louvain import assignments
from egozones.methods.zones import ego_zones
from workflow.jobs.generate import generated
from workflow.measure import measure_partition, measure_zones
from workflow.store import Record, save


def run(entries: list[dict[str, Any]], count: int, partitioned: list[str], out: str) -> None:
    records = {
        entry["name"]: [
            _measure(entry, shift, entry["name"] in partitioned) for shift in range(1, count)
        ]
        for entry in entries
    }
    save(out, {"networks": records})


def _measure(entry: dict[str, Any], shift: int, partitioned: bool) -> Record:
    found = generated(entry, shift)
    zones = ego_zones(found.network, entry["threshold"])
    figures, series = measure_zones(zones, found.covers.get("truth"), entry["overlap_min_size"])
    if partitioned:
        (assignment,) = assignments(found.network, [entry["seed"] + shift], entry["louvain"])
        figures |= measure_partition(zones, assignment)
    return {**figures, "series": series}
