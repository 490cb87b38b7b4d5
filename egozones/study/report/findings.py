"""What a study read and found, in the sentences with which its report opens."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from egozones.core.wording import counted, joined, listed
from egozones.study.cases import Case
from egozones.study.names import public
from egozones.study.records import OK, Record
from egozones.study.settings import settings_of
from egozones.study.tables.methods import DECISIVE, best_methods

FAULTS = {
    "network": "It could not be read",
    "truth": "Its known groups could not be read",
    "annotations": "Its annotations could not be read",
}


class Network:
    """One of the study's networks, with its `records` by name."""

    def __init__(self, case: Case, records: dict[str, Record]) -> None:
        self.case, self.records = case, records
        self.name, self.credit = case.entry.name, case.entry.credit
        self.settings = settings_of(case.entry)
        self.page = case.folders and f"networks/{case.folder}/explore.html"
        self.results = {name: record for name, record in records.items() if record["status"] == OK}

    @property
    def address(self) -> str | None:
        dataset = self.case.entry.dataset
        if dataset and dataset.addresses:
            return public(f"{dataset.addresses[0].rstrip('/')}/{dataset.file}")
        return None

    @property
    def origins(self) -> list[Record]:
        read = (self.results.get(name, {}) for name in FAULTS)
        return [origin for record in read for origin in record.get("origins", [])]

    @property
    def notes(self) -> str:
        notes = {self.case.subject(n): self.results.get(n, {}).get("notes") for n in FAULTS}
        named = (f"{what}: {note.rstrip('.')}" for what, note in notes.items() if note)
        return "; ".join(named).removeprefix("network: ")

    @cached_property
    def problems(self) -> list[str]:
        """Give each message once, though later records repeat it."""
        messages: dict[str, str] = {}
        for name in (name for name in self.case.records if name not in self.results):
            status, reason = self.records[name]["status"], self.records[name]["reason"]
            what = FAULTS.get(name) or f"There is no result for {self.case.subject(name)}"
            messages.setdefault(reason, f"{what} ({status}): {reason}")
        return list(messages.values())

    @property
    def communities(self) -> Record | None:
        method = self.case.methods.get("communities")
        return self.results.get(method.record) if method and method.ours else None

    @property
    def found(self) -> str:
        zones, cliques, sentences = self.results.get("zones"), self.results.get("cliques"), []
        if (found := self.communities) and found["communities"]:
            sentences.append(
                f"It has {counted(found['communities'], 'community')}, of up to "
                f"{counted(found['max_community'], 'node')}, and {found['covered_share']:.0%} of "
                "its nodes are in one or more."
            )
        elif found:
            sentences.append("No community in it stands out from chance.")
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
        return [row for row in best_methods(self.scores) if row[DECISIVE] > 0]

    @property
    def scores(self) -> list[Record]:
        return list(self.results.get("scores", {}).get("rows", []))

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
            return "No method matches its known groups at all." * bool(self.scores)
        random, neighbours = self.controls
        return (
            f"Its known groups are matched best by {self.winner} with an overlapping NMI of "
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
        own = [each.communities["communities"] for each in self.networks if each.communities]
        if zones:
            nodes, found = (sum(record[key] for record in zones) for key in ("nodes", "zones"))
            text += ", and found " + f"{counted(sum(own), 'community')} and " * bool(own)
            text += f"{counted(found, 'zone')} among {counted(nodes, 'node')}"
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
