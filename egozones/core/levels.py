"""Covers that are the levels of one hierarchy."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from numbers import Integral
from typing import Any, Self

import numpy as np

from egozones.core.cover import Cover, Rows
from egozones.core.incidence import shared_counts
from egozones.core.tally import Summary
from egozones.core.wording import counted
from egozones.errors import InputError


def place_of_level(level: int, count: int) -> int:
    """Return a level's place among so many. As in a list, −1 is the last."""
    if not (isinstance(level, Integral) and -count <= level < count):
        raise InputError(
            f"This network has {counted(count, 'level')} of groups, so there is no level "
            f"{level!r}. The finest is 0, and the coarsest -1."
        )
    return int(level) % count


class Hierarchy(Cover):
    """A cover that knows the finer and the coarser ones."""

    _levels: list[Self]

    @classmethod
    def of(cls, covers: Sequence[Cover]) -> list[Self]:
        """Internal: return the levels that these covers of one network make, finest first."""
        levels = [cls(cover.network, cover.indptr, cover.indices) for cover in covers]
        for place, level in enumerate(levels):
            level.level, level._levels = place, levels
        return list(levels)

    @property
    def levels(self) -> list[Self]:
        return list(self._levels)

    @property
    def parents(self) -> np.ndarray:
        return self._parents.copy()

    @cached_property
    def _parents(self) -> np.ndarray:
        parents = np.full(len(self), -1)
        if self is self._levels[-1]:
            return parents
        upper = self._levels[self.level + 1]
        child, parent, shared = shared_counts(self.owners, self.indices, *upper.by_node())
        rising = np.lexsort((-upper.sizes[parent], shared))  # a tie goes to the smaller
        rising = rising[(2 * shared > self.sizes[child])[rising]]
        parents[child[rising]] = parent[rising]
        return parents

    def summary(self) -> Summary:
        return super().summary() | {"level": self.level, "levels": len(self._levels)}

    def table_columns(self, rows: Rows) -> dict[str, Any]:
        if rows == "levels":
            tables = [level._group_columns() for level in self._levels]
        elif rows == "level_memberships":
            pairs = ((level.owners.view(np.int32), level.indices) for level in self._levels)
            tables = [{self.noun: groups, "node": nodes} for groups, nodes in pairs]
        else:
            return super().table_columns(rows)
        counts = [len(table[self.noun]) for table in tables]
        columns = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        return {"level": np.arange(len(tables)).repeat(counts)} | columns

    def _group_columns(self) -> dict[str, Any]:
        tree = {"level": np.full(len(self), self.level), "parent": self._parents}
        return super()._group_columns() | tree
