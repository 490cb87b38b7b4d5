"""What a study read and found, in the sentences with which its report opens."""

from dataclasses import dataclass
from functools import cached_property

from egozones.core.wording import counted
from egozones.study.cases import Case
from egozones.study.names import public
from egozones.study.records import OK, Record
from egozones.study.scores import outcome
from egozones.study.settings import settings_of
from egozones.study.tables.methods import DECISIVE, NEGLIGIBLE, best_methods

FAULTS = {
    "network": "It could not be read",
    "truth": "Its known groups could not be read",
    "knowledge": "Some of what is known of its nodes could not be read",
}


class Network:
    """One of the study's networks, with its `records` by name."""

    def __init__(self, case: Case, records: dict[str, Record], in_experiment: bool) -> None:
        self.case, self.records = case, records
        self._summed_up = {method.record for method in case.scored if in_experiment}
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
        read = (self.records.get(name, {}) for name in FAULTS)
        return [origin for record in read for origin in record.get("origins", [])]

    @property
    def notes(self) -> str:
        notes = {name: self.records.get(name, {}).get("notes") for name in FAULTS}
        return "; ".join(
            "known groups: " * (name == "truth") + note.rstrip(".")
            for name, note in notes.items()
            if note
        )

    @cached_property
    def problems(self) -> list[str]:
        """Give each message once, though later records repeat it. The scores have the methods'."""
        messages: dict[str, str] = {}
        for name in (
            name for name in self.case.records if name not in {*self.results, *self._summed_up}
        ):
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
        """The rows of the methods that match its known groups best, unless all score about 0."""
        return best_methods(self.scores)

    @property
    def scores(self) -> list[Record]:
        return list(self.results.get("scores", {}).get("rows", []))

    @property
    def controls(self) -> tuple[float, float]:
        return self.best[0][f"random_{DECISIVE}_mean"], self.best[0][f"neighbours_{DECISIVE}"]

    @property
    def winner(self) -> str:
        if not self.best:
            return outcome.NOBODY
        labels = (row["method"] for row in self.best)
        return outcome.winner(labels, self.best[0][DECISIVE], self.controls)

    @property
    def ranking(self) -> str:
        if not self.best:
            none = (
                f"No method matches its known groups: none has an overlapping NMI of {NEGLIGIBLE}."
            )
            return none * bool(self.scores)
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
    def winners(self) -> list[tuple[str, str]]:
        return outcome.by_winner({each.name: each.winner for each in self.networks if each.scores})
