"""Networks, covers and tables within records."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.network import Network
from egozones.study.records import Record, save
from egozones.study.status import OK


def network_parts(net: Network, prefix: str = "") -> tuple[Record, dict[str, Any]]:
    """Return the record's entries and the arrays that store a network."""
    labels = np.frombuffer(json.dumps(net.labels.tolist()).encode(), np.uint8)
    entries = {"directed": net.directed, "notes": list(net.notes)}
    arrays = {
        "labels": labels,
        "indptr": net.indptr,
        "indices": net.indices,
        "weights": net.weights,
    }
    return {prefix + k: entries[k] for k in entries}, {prefix + k: arrays[k] for k in arrays}


def stored_network(record: Record, prefix: str = "") -> Network:
    """Rebuild the network of a record that was loaded with its arrays."""
    labels = np.array(json.loads(record[f"{prefix}labels"].tobytes()), object)
    indptr, indices, directed, notes = (
        record[prefix + key] for key in ("indptr", "indices", "directed", "notes")
    )
    return Network(labels, indptr, indices, record.get(f"{prefix}weights"), directed, tuple(notes))


def stored_snapshots(record: Record) -> dict[Any, Network]:
    times = enumerate(record["times"])
    return {time: stored_network(record, f"snapshot_{at}_") for at, time in times}


def cover_parts(name: str, cover: Cover) -> tuple[Record, dict[str, Any]]:
    """Return the record's entries and the arrays that store a cover under a name."""
    arrays = {f"{name}_indptr": cover.indptr, f"{name}_indices": cover.indices}
    return {f"{name}_names": cover.names}, arrays


def stored_cover(record: Record, name: str, net: Network) -> Cover | None:
    if f"{name}_indptr" not in record:
        return None
    cover = Cover(net, record[f"{name}_indptr"], record[f"{name}_indices"])
    cover.names = record[f"{name}_names"]
    return cover


def save_rows(path: str, table: pd.DataFrame) -> None:
    """Store a small table as the `rows` of a record."""
    rows = table.astype(object).where(table.notna(), None).to_dict("records")
    save(path, {"status": OK, "rows": rows})
