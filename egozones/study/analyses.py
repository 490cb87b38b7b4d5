"""What is asked of one network and its stored covers. Each answer is a record of its own."""

from __future__ import annotations

from typing import Any

from egozones.analysis.comparison import union_curve
from egozones.analysis.robustness import against_chance, threshold_sweep
from egozones.core.deferred import pd
from egozones.core.tally import tally
from egozones.methods.cliques import clique_scan
from egozones.study.config import NetworkEntry
from egozones.study.measure import partition_figures, zone_figures
from egozones.study.records import Record, load, recording
from egozones.study.stored import Stored, cover_if_any


@recording
def analyse_network(name: str, **keywords: Any) -> Record:
    return dict(getattr(_Analyses(**keywords), name)())


class _Analyses:
    """A method for each of `cases.ANALYSES`, which also says what `covers` it gets."""

    def __init__(self, network: str, covers: list[str], truth: str, entry: NetworkEntry) -> None:
        self.entry: Any = entry
        self.net, self.stored = Stored(network).network(), list(map(Stored, covers))
        self.covers: list[Any] = [each.cover(self.net) for each in self.stored]
        self.truth, self.sources = cover_if_any(truth, self.net), [network, truth or network]

    def zones(self) -> Record:
        (zones, _), (_, louvain) = self.covers, self.stored
        figures, series = zone_figures(zones, self.truth, self.entry.overlap_min_size)
        partitions = (louvain.cover(self.net, at) for at in range(len(louvain.runs)))
        by_seed = [partition_figures(zones, partition) for partition in partitions]
        read = list(map(load, dict.fromkeys(self.sources)))
        origins = [origin for record in read for origin in record.get("origins", [])]
        further = {"by_seed": by_seed, "origins": origins, "truth_status": read[-1]["status"]}
        return figures | by_seed[0] | further | {"series": series, "seconds": list(zones.seconds)}

    def cliques(self) -> Record:
        statistics = self.covers[0].statistics()
        series = {name: tally(values) for name, values in statistics.distributions.items()}
        return {**self.covers[0].summary(), **statistics.figures, "series": series}

    def scan(self) -> Record:
        """Scan for the network's own k, and for k from 3 to 6."""
        settings = self.entry.cliques.settings | {"k": {*range(3, 7), self.entry.cliques.k}}
        if settings.get("min_intensity") != "auto":  # then the weight is what is scanned
            settings["min_weight"] = None
        return {"scan": clique_scan(self.net, **settings).to_dict("list")}

    def chance(self) -> Record:
        return _rows(against_chance(self.covers[0], self.entry.chance, seed=self.entry.seed))

    def sweep(self) -> Record:
        table = threshold_sweep(self.net, self.entry.sweep, self.truth)
        return _rows(table.astype(dict.fromkeys({"zones", "max_zone"} & {*table}, "Int64")))

    def unions(self) -> Record:
        """Build Louvain's and the known communities from a few zones each."""
        (zones, louvain), most, seed = self.covers, self.entry.unions, self.entry.seed
        curves = [
            union_curve(zones, groups, most, seed).set_index("count").add_prefix(f"{name}_")
            for name, groups in {"louvain": louvain, "truth": self.truth}.items()
            if groups is not None
        ]
        return _rows(pd.concat(curves, axis=1).reset_index())


def _rows(table: pd.DataFrame) -> Record:
    return {"rows": table.astype(object).where(table.notna(), None).to_dict("records")}
