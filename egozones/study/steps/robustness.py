"""Ask whether a network's zones are more than chance, and whether they hang on the threshold."""

from egozones.analysis.robustness import against_chance, threshold_sweep
from egozones.study.status import recording, require
from egozones.study.stored import save_rows, stored_cover, stored_network


@recording
def rewire_network(network: str, record: str, count: int, threshold: float, seed: int) -> None:
    save_rows(record, against_chance(stored_network(require(network)), count, threshold, seed))


@recording
def sweep_threshold(network: str, record: str, thresholds: list[float]) -> None:
    stored = require(network)
    net = stored_network(stored)
    table = threshold_sweep(net, thresholds, stored_cover(stored, "truth", net))
    save_rows(record, table.astype(dict.fromkeys({"zones", "max_zone"} & {*table}, "Int64")))
