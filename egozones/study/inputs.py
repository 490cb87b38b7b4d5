"""A network as a study receives it, with its known groups and where each came from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.wording import counted
from egozones.errors import InputError, naming
from egozones.io.assemble import assemble
from egozones.io.groups.reading import read_groups
from egozones.io.networks import as_cover, as_network, read_network
from egozones.io.options import ReadOptions
from egozones.io.rows import Rows
from egozones.io.times.options import TimeOptions
from egozones.io.times.snapshots import cut_snapshots, in_order
from egozones.io.times.table import read_timed
from egozones.io.writing import sha256
from egozones.study.records import Record, save
from egozones.study.status import OK
from egozones.study.stored import cover_parts, network_parts


@dataclass
class Input:
    network: Network
    origins: list[dict[str, Any]] = field(default_factory=list)  # source, SHA-256, any mirror
    covers: dict[str, Cover] = field(default_factory=dict)  # "truth" and "annotations"
    snapshots: dict[Any, Network] = field(default_factory=dict)

    @classmethod
    def read(
        cls, path: Path, source: str, reading: dict[str, Any], reader: Any = read_network
    ) -> "Input":
        """Read a file, which messages and results call `source`."""
        with _called(path, source):
            return cls(reader(path, **reading), [_origin(path, source)])

    @classmethod
    def read_timed(
        cls, path: Path, source: str, reading: dict[str, Any], timing: dict[str, Any]
    ) -> "Input":
        """Read a table with a column of times. The network is that of all its rows."""
        with _called(path, source):
            table = read_timed(path, timing["time"], **reading)
            with naming(path):
                snapshots, notes = cut_snapshots(table, TimeOptions(**timing))
                whole = table.network(np.arange(len(table.times))).with_notes(*notes)
        return cls(whole, [_origin(path, source)], snapshots=snapshots)

    @classmethod
    def over_time(cls, inputs: dict[Any, "Input"]) -> "Input":
        """Join the inputs of several times. The network has the links that any of them has."""
        snapshots = in_order({time: each.network for time, each in inputs.items()})
        origins = [origin for each in inputs.values() for origin in each.origins]
        return cls(_joined(list(snapshots.values())), origins, snapshots=snapshots)

    def read_cover(self, name: str, path: Path, source: str, options: dict[str, Any]) -> None:
        with _called(path, source):
            self.covers[name] = read_groups(path, self.network, **options)
        self.origins.append(_origin(path, source))

    def restrict(self, reading: dict[str, Any]) -> None:
        """Apply reading options to a network that is in memory already."""
        whole, self.network = self.network, as_network(self.network, **reading)
        for name in self.covers if self.network.n_nodes < whole.n_nodes else ():
            cover = as_cover(self.network, self.covers[name])
            self.covers[name] = cover.select(cover.sizes > 0)

    def save(self, path: str) -> None:
        net = self.network
        arrays: dict[str, Any] = {}
        record: Record = {"status": OK, "origins": self.origins, "summary": str(net)}
        for name, cover in self.covers.items():
            notes = "; ".join(cover.notes) or counted(len(cover), "group")
            net = net.with_notes(f"{name}: {notes}")
            entries, parts = cover_parts(name, cover)
            record |= entries
            arrays |= parts
        networks = {f"snapshot_{at}_": each for at, each in enumerate(self.snapshots.values())}
        for prefix, each in {"": net, **networks}.items():
            entries, parts = network_parts(each, prefix)
            record |= entries
            arrays |= parts
        record["times"] = [t if type(t) in (int, float) else str(t) for t in self.snapshots]
        save(path, record, **arrays)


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
    return replace(whole, notes=(f"joined the links of {counted(len(networks), 'snapshot')}",))


def _origin(path: Path, source: str) -> dict[str, Any]:
    return {"source": source, "sha256": sha256(path)}


@contextmanager
def _called(path: Path, source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(str(error).replace(str(path), source)) from None
