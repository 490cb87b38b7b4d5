"""A network as a study receives it, with its known groups and where each came from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.wording import counted
from egozones.errors import naming
from egozones.io.assemble import assemble
from egozones.io.networks import as_cover, as_network, read_network
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows
from egozones.io.times.options import TimeOptions
from egozones.io.times.snapshots import cut_snapshots, in_order
from egozones.io.times.table import read_timed
from egozones.io.writing import sha256

Files = dict[Path, str]  # those of one table, with what results call each


@dataclass
class Input:
    network: Network
    origins: list[dict[str, Any]] = field(default_factory=list)  # source, SHA-256, any mirror
    covers: dict[str, Cover] = field(default_factory=dict)  # "truth", if it came with the network
    snapshots: dict[Any, Network] = field(default_factory=dict)

    @classmethod
    def read(cls, files: Files, reading: dict[str, Any], reader: Any = read_network) -> "Input":
        return cls(reader(_source(files), **reading), [*map(origin, files, files.values())])

    @classmethod
    def read_timed(cls, files: Files, reading: dict[str, Any], timing: dict[str, Any]) -> "Input":
        """Read a table with a column of times. The network is that of all its rows."""
        table = read_timed(_source(files), timing["time"], timing["end"], **reading)
        with naming(", ".join(files.values())):
            snapshots, notes = cut_snapshots(table, TimeOptions(**timing))
            whole = table.network(np.arange(len(table.times))).with_notes(*notes)
        return cls(whole, [*map(origin, files, files.values())], snapshots=snapshots)

    @classmethod
    def over_time(cls, inputs: dict[Any, "Input"]) -> "Input":
        """Join the inputs of several times. The network has the links that any of them has."""
        snapshots = in_order({time: each.network for time, each in inputs.items()})
        origins = [one for each in inputs.values() for one in each.origins]
        return cls(_joined(list(snapshots.values())), origins, snapshots=snapshots)

    def restrict(self, reading: dict[str, Any]) -> None:
        """Apply reading options to a network that is in memory already."""
        whole, self.network = self.network, as_network(self.network, **reading)
        for name in self.covers if self.network.n_nodes < whole.n_nodes else ():
            cover = as_cover(self.network, self.covers[name])
            self.covers[name] = cover.select(cover.sizes > 0)


def _joined(networks: list[Network]) -> Network:
    """A link's weight is the sum of its weights, if every snapshot that has links has weights."""
    edges = [net.edges() for net in networks]
    source, target = (
        np.concatenate([net.labels[ends[side]] for net, ends in zip(networks, edges, strict=True)])
        for side in (0, 1)
    )
    rows = Rows.from_names(source, target, np.concatenate([net.labels for net in networks]))
    weights = [each for *_, each in edges if each is not None]
    if weights and sum(map(len, weights)) == len(source):
        rows.weights = np.concatenate(weights)
    rows.directed = all(net.directed for net in networks)
    summed = None if rows.weights is None else "sum"
    whole = assemble(rows, ReadOptions(duplicates=summed, directed="keep"))
    return whole.changed(notes=(f"joined the links of {counted(len(networks), 'snapshot')}",))


def _source(files: Files) -> Any:
    return list(files) if len(files) > 1 else next(iter(files))


def origin(path: Path, source: str) -> dict[str, Any]:
    return {"source": source, "sha256": sha256(path)}
