"""What a study read and found, in the sentences with which its report opens."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from egozones.core.wording import counted, joined, listed
from egozones.study.records import Record
from egozones.study.status import OK, faults
from egozones.study.tables.methods import DECISIVE, best_methods

STEPS = {
    "louvain": "The Louvain method",
    "zones": "The search for zones",
    "cliques": "Clique percolation",
    "scan": "The scan of clique percolation",
    "methods": "The comparison of methods",
    "chance": "The comparison with chance",
    "sweep": "The sweep of thresholds",
    "unions": "The search for unions",
}


@dataclass
class Network:
    """One of the study's networks. `records` are by step, and `page` is its explorer's path."""

    name: str
    credit: str | None
    address: str | None
    settings: dict[str, str]
    page: str | None
    records: dict[str, Record]

    @cached_property
    def results(self) -> dict[str, Record]:
        return {step: record for step, record in self.records.items() if record["status"] == OK}

    @cached_property
    def problems(self) -> list[str]:
        """Give each message once, though later steps repeat it."""
        messages: dict[str, str] = {}
        lacking = faults(self.records)
        for step in sorted(lacking, key=lambda step: step != "network"):
            status, reason = lacking[step]["status"], lacking[step]["reason"]
            what = "It could not be read"
            if step != "network":
                what = f"{STEPS.get(step, f'The step {step}')} gave no result"
            messages.setdefault(reason, f"{what} ({status}): {reason}")
        return list(messages.values())

    @property
    def found(self) -> str:
        zones, cliques, sentences = self.results.get("zones"), self.results.get("cliques"), []
        if zones:
            prominent = zones["strongly_prominent_percent"] + zones["weakly_prominent_percent"]
            sentences.append(
                f"It has {counted(zones['zones'], 'zone')}, the largest of "
                f"{counted(zones['max_zone'], 'node')}, and {prominent:.0f}% of its nodes are "
                f"prominent. The Louvain method finds "
                f"{counted(zones['louvain_communities'], 'community')}."
            )
        if cliques:
            sentences.append(
                f"Clique percolation with k = {cliques['k']} finds "
                f"{counted(cliques['communities'], 'community')}, with "
                f"{cliques['covered_share']:.0%} of the nodes."
            )
        return " ".join(sentences)

    @cached_property
    def best(self) -> list[Record]:
        """The rows of the methods that match its known groups best, if any matches them at all."""
        rows = best_methods(self.results["methods"]["rows"]) if "methods" in self.results else []
        return [row for row in rows if row[DECISIVE] > 0]

    @property
    def controls(self) -> tuple[float, float]:
        return self.best[0][f"random_{DECISIVE}_mean"], self.best[0][f"neighbours_{DECISIVE}"]

    @property
    def winner(self) -> str:
        methods = [re.sub(", (.*)", r" (\1)", row["method"]) for row in self.best]
        names = joined(methods) + " alike" * (len(methods) > 1)
        return names + ", though no better than a control," * (
            max(self.controls) >= self.best[0][DECISIVE]
        )

    @property
    def ranking(self) -> str:
        if not self.best:
            return "No method matches its known groups at all." * ("methods" in self.results)
        random, neighbours = self.controls
        return (
            f"Its known groups are matched best by {self.winner} with an ONMI of "
            f"{self.best[0][DECISIVE]:.2f}. Random groups reach {random:.2f}, and each node with "
            f"its neighbours {neighbours:.2f}."
        )

    @property
    def seeds(self) -> str:
        first = int(self.settings["seed"])
        count = len(self.results.get("zones", {}).get("by_seed", [0]))
        return f"seeds {first} to {first + count - 1} for Louvain" if count > 1 else ""


@dataclass
class Overall:
    """What can be said of all the networks together."""

    networks: list[Network]

    @property
    def troubled(self) -> list[Network]:
        return [network for network in self.networks if network.problems]

    @property
    def read(self) -> str:
        count = sum("network" in network.results for network in self.networks)
        zones = [each.results["zones"] for each in self.networks if "zones" in each.results]
        text = f"The study read {counted(count, 'network')}"
        text += f" of {len(self.networks):,}" * (count < len(self.networks))
        if zones:
            nodes, found = (sum(record[key] for record in zones) for key in ("nodes", "zones"))
            text += f", and found {counted(found, 'zone')} among {counted(nodes, 'node')}"
            text += f" in {len(zones):,} of them" * (len(zones) < count)
        return f"{text}."

    @property
    def best(self) -> str:
        won = defaultdict(list)
        for network in self.networks:
            if network.best:
                won[network.winner].append(network.name)
        ranked = sorted(won, key=lambda winner: -len(won[winner]))
        return "; ".join(f"{winner} on {listed(won[winner], 3)}" for winner in ranked)
