"""Put one of the open questions to a network: chance, the threshold, or unions of zones."""

from typing import Any

import pandas as pd

from egozones.analysis.comparison import union_curve
from egozones.analysis.robustness import against_chance, threshold_sweep
from workflow.covers import method_covers
from workflow.status import OK, excused, require
from workflow.store import Record, save, stored_cover, stored_network


def run(question: str, stages: dict[str, str], settings: dict[str, Any], out: str) -> None:
    with excused([out]):
        table = QUESTIONS[question](require(stages["network"]), stages, **settings)
        rows = table.astype(object).where(table.notna(), None).to_dict("records")
        save(out, {"status": OK, "rows": rows})


def _chance(stored: Record, _: object, chance: int, threshold: float, seed: int) -> pd.DataFrame:
    return against_chance(stored_network(stored), chance, threshold, seed)


def _sweep(stored: Record, _: object, sweep: list[float]) -> pd.DataFrame:
    net = stored_network(stored)
    table = threshold_sweep(net, sweep, stored_cover(stored, "truth", net))
    return table.astype(dict.fromkeys({"zones", "max_zone"} & {*table}, "Int64"))


def _unions(
    stored: Record, stages: dict[str, str], unions: int, threshold: float, seed: int
) -> pd.DataFrame:
    covers = method_covers(stored, stages, threshold)
    zones = covers["zones"]
    targets = {"louvain": covers["Louvain"], "truth": stored_cover(stored, "truth", zones.network)}
    curves = [
        union_curve(zones, groups, unions, seed).set_index("count").add_prefix(f"{name}_")
        for name, groups in targets.items()
        if groups is not None
    ]
    return pd.concat(curves, axis=1).reset_index()


QUESTIONS: dict[str, Any] = {"chance": _chance, "sweep": _sweep, "unions": _unions}
