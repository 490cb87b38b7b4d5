"""A network as a study receives it, with its known groups and where each came from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.core.wording import counted
from egozones.errors import InputError
from egozones.io.groups import read_groups
from egozones.io.networks import as_cover, as_network, read_network
from egozones.io.writing import sha256
from egozones.study.records import Record
from egozones.study.status import OK
from egozones.study.stored import cover_parts, save_network


@dataclass
class Input:
    network: Network
    origins: list[dict[str, Any]] = field(default_factory=list)  # source, SHA-256, any mirror
    covers: dict[str, Cover] = field(default_factory=dict)  # "truth" and "annotations"

    @classmethod
    def read(cls, path: Path, source: str, reading: dict[str, Any]) -> "Input":
        """Read a file, which messages and results call `source`."""
        with _called(path, source):
            return cls(read_network(path, **reading), [_origin(path, source)])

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
        save_network(path, net, record, **arrays)


def _origin(path: Path, source: str) -> dict[str, Any]:
    return {"source": source, "sha256": sha256(path)}


@contextmanager
def _called(path: Path, source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(str(error).replace(str(path), source)) from None
