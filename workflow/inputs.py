"""A network as a study receives it, with its ground truth and where both came from."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from egozones.core.network import Network
from egozones.core.wording import counted
from egozones.io.networks import as_network, read_network
from workflow.digests import sha256
from workflow.download import public
from workflow.status import OK
from workflow.store import Record, cover_parts, save_network

if TYPE_CHECKING:
    from egozones.core.cover import Cover


@dataclass
class Input:
    network: Network
    origins: list[dict[str, str]] = field(default_factory=list)  # source and SHA-256
    covers: dict[str, "Cover"] = field(default_factory=dict)  # "truth" and "annotations"

    def read_cover(self, name: str, path: Path, place: str, **options: Any) -> None:
        from egozones.io.groups import read_groups

        self.covers[name] = read_groups(path, self.network, **options)
        self.origins.append(_origin(path, place))

    def restrict(self, reading: dict[str, Any]) -> None:
        """Apply reading options to a network that is in memory already."""
        whole, self.network = self.network, as_network(self.network, **reading)
        for name in self.covers if self.network.n_nodes < whole.n_nodes else ():
            from egozones.io.networks import as_cover

            cover = as_cover(self.network, self.covers[name])
            self.covers[name] = cover.select(cover.sizes > 0)

    def save(self, title: str, path: str) -> None:
        """Store it for later jobs, and say what was read."""
        net = self.network
        arrays: dict[str, Any] = {}
        record: Record = {"status": OK, "origins": self.origins}
        for name, cover in self.covers.items():
            net = net.with_notes(
                f"{name}: {'; '.join(cover.notes) or counted(len(cover), 'group')}"
            )
            entries, parts = cover_parts(name, cover)
            record |= entries
            arrays |= parts
        print(f"{title}: {'; '.join([str(net), *net.notes])}", file=sys.stderr)
        save_network(path, net, record, **arrays)


def _origin(path: Path, place: str) -> dict[str, str]:
    return {"source": public(place), "sha256": sha256(path)}


def read_input(path: Path, place: str, reading: dict[str, Any]) -> Input:
    """Read the local copy of a network."""
    return Input(read_network(path, **reading), [_origin(path, place)])


def bundled_input(name: str) -> Input:
    """Return NetworkX's copy of a network, in the form that its publisher gives it."""
    import networkx as nx

    if name == "karate":
        net = as_network([(str(u + 1), str(v + 1)) for u, v in nx.karate_club_graph().edges])
    else:
        net = as_network(nx.les_miserables_graph())
    return Input(net, [{"source": f"NetworkX {nx.__version__}"}])
