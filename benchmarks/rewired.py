"""Find the claims that also hold in rewired networks, and compare with those marked `rewired`.

Run a publication's study, and then `python -m benchmarks.rewired results/paper` or `.../slides`.
Each network is rewired once with its degrees kept, but for ER and BA, which are random already.
Only claims that hold are tried, so those that fail stay among the independent ones.
"""

import sys
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pandas as pd

import egozones as ez
from benchmarks.common import heading, row
from egozones.analysis.robustness import rewirings
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.tally import tally
from egozones.io.networks import as_cover
from egozones.paper.contents import BA, ER
from egozones.paper.evidence import Evidence
from egozones.paper.publications import PUBLICATIONS
from egozones.paper.reproduction import evidence_by_seed
from egozones.paper.verdicts import INDEPENDENT, REPRODUCED, WITHIN_SPREAD
from egozones.study.loading import shipped
from egozones.study.measure import partition_figures, zone_figures
from egozones.study.records import OK, Record, Records
from egozones.study.stored import Stored


class Rewired:
    """A finished study's evidence, with its networks rewired."""

    def __init__(self, results: Path) -> None:
        self.method = PUBLICATIONS[results.name].method
        self.stored = Records(map(str, results.glob("work/*/*.zip")))
        entries = shipped(results.name)["networks"]
        names = [entry if isinstance(entry, str) else entry["name"] for entry in entries]
        self.real = evidence_by_seed(self.stored, names, self.method)[0].figures
        self.network, self.cover = cache(self._network), cache(self._cover)

    def evidence(self) -> Evidence:
        figures = {
            name: real | self._figures(name) | {"louvain_seeds": 1}
            for name, real in self.real.items()
            if real["status"] == OK
        }
        return Evidence(figures, self.cover, {name: self._scan(name) for name in figures})

    def _network(self, name: str) -> Network:
        net = Stored(self.stored.path(name, "network")).network()
        net = net if name in ER + BA else next(rewirings(net))
        return net.largest_component() if self.method == "zones" else net  # as the studies do

    def _cover(self, name: str, method: str, seed: int = 0) -> Any:
        net, real = self.network(name), self.real[name]
        if method == "cliques":
            return ez.clique_communities(net, real["k"], min_weight=real["min_weight"])
        return ez.ego_zones(net) if method == "zones" else ez.louvain_communities(net, seed)

    def _figures(self, name: str) -> Record:
        found = self.cover(name, self.method, 0)
        if self.method == "cliques":
            statistics = found.statistics()
            series = {key: tally(values) for key, values in statistics.distributions.items()}
            return {**found.summary(), **statistics.figures, "series": series}
        least, parts = self.real[name]["overlap_min_size"], self.cover(name, "louvain", 0)
        figures, series = zone_figures(found, self._truth(name), least)
        return figures | partition_figures(found, parts) | {"series": series}

    def _truth(self, name: str) -> Cover | None:
        if "truth_groups" not in self.real[name]:
            return None
        stored = Stored(self.stored.path(name, "network"))
        truth = as_cover(self.network(name), stored.cover(stored.network()))
        return truth.select(truth.sizes > 0)

    def _scan(self, name: str) -> dict[str, Record]:
        if "scan" not in self.stored.of(name):
            return {}
        table = ez.clique_scan(self.network(name), range(3, 7))
        return {"scan": {"status": OK, "scan": table.to_dict("list")}}


def compare(results: Path, evidence: Evidence) -> None:
    real = pd.read_csv(results / "reproduction.tsv", sep="\t", index_col="claim")["verdict"]
    topics = resolve_name(PUBLICATIONS[results.name].claims)
    heading("Claim", "Rewired", "Marked")
    for claim in (claim for own in topics.values() for claim in own):
        random_already = {name for _, name in claim.check.uses} <= {*ER, *BA} and claim.check.uses
        if claim.basis != INDEPENDENT or random_already:
            continue
        holds = real[claim.text] in (REPRODUCED, WITHIN_SPREAD)
        verdict = claim.judge([evidence])["verdict"] if holds else "not tested"
        if claim.rewired or verdict == REPRODUCED:
            row(claim.text, verdict, "yes" if claim.rewired else "NO")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    compare(folder, Rewired(folder).evidence())
