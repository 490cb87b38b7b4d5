"""What the input said about its edges, kept row by row until someone asks for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np


@dataclass(frozen=True, eq=False)
class EdgeRows:
    """Row i joins the nodes `places[source[i]]` and `places[target[i]]`; -1 is a dropped node.

    Each column is anything that `np.asarray` turns into a value for every row.
    """

    places: np.ndarray
    source: np.ndarray
    target: np.ndarray
    columns: Mapping[str, Any]

    def among(self, keep: np.ndarray) -> EdgeRows:
        """Renumber the nodes, for a network of those that a mask keeps."""
        places = np.append(np.where(keep, keep.cumsum() - 1, -1), -1)
        return replace(self, places=places[self.places])

    def beside(self, keys: np.ndarray, directed: bool) -> dict[str, np.ndarray]:
        """Return each column with a value for each of these ascending `pair_keys`."""
        source, target = (self.places.astype(np.int64)[end] for end in (self.source, self.target))
        ways = [(source, target)] if directed else [(source, target), (target, source)]
        wanted = np.concatenate([one << 32 | other for one, other in ways])
        entries = keys.searchsorted(wanted)
        found = np.flatnonzero(np.append(keys, 0)[entries] == wanted)
        found = found[entries[found] < len(keys)]
        return {
            name: _agreed(np.asarray(column).take(found, mode="wrap"), entries[found], len(keys))
            for name, column in self.columns.items()
        }


def _agreed(values: np.ndarray, entries: np.ndarray, count: int) -> np.ndarray:
    """Give each entry the value of its rows. Where those differ, list them all as text."""
    if values.dtype.kind == "f":
        agreed, given = np.full(count, np.nan), ~np.isnan(values)
    elif values.dtype == object:
        agreed, given = np.full(count, None), values != np.array(None)
    else:
        agreed, given = np.zeros(count, values.dtype), np.ones(len(values), bool)
    values, entries = values[given], entries[given]
    agreed[entries] = values
    if (disputed := np.isin(entries, entries[agreed[entries] != values])).any():
        texts = defaultdict(set)
        for entry, value in zip(entries[disputed].tolist(), values[disputed].tolist(), strict=True):
            texts[entry].add(str(value))
        agreed = np.where(agreed == agreed, agreed, np.array(None))
        agreed[list(texts)] = ["|".join(sorted(some)) for some in texts.values()]
    return agreed
