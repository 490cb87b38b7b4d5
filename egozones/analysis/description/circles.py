"""What a map shows of a level: which groups, where, and within which rings."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from egozones.analysis.description import Description
from egozones.analysis.description.colouring import HUES, NEUTRAL, tint
from egozones.core.deferred import pd
from egozones.methods.zones import Zones

MOST_GROUPS = 1200


class Map(NamedTuple):
    """The circles of the `groups` and of their `parents`, each with a `place` and a `radius`.

    Both are indexed by their numbers, and have a `fill` that goes by the parent's `hue`. The groups
    that are `rich` in hits come first, and then the largest. `which` says what was chosen.
    """

    groups: pd.DataFrame
    parents: pd.DataFrame
    which: str


def map_of(about: Description, level: int | None = None) -> Map:
    """Place a level's groups. A parent gets a ring if it has several children on the map."""
    own = about.level(level)
    cover = own.cover
    rich = own.columns.get("hits_q", np.full(len(cover), np.inf)) <= about.options.fdr
    order = np.lexsort((-cover.sizes, ~rich))
    which = "the largest" + " and those rich in hits" * bool(rich.any())
    if isinstance(cover, Zones):
        order, which = _outstanding(cover, order), f"{which}, if not mostly within others"
    drawn = order[:MOST_GROUPS]
    layout = about.with_parents(level, None if len(drawn) == len(cover) else drawn)
    groups, *above = (
        pd.DataFrame({"place": places, "radius": radii})
        for places, radii in zip(layout.centres, layout.radii, strict=True)
    )
    groups = groups.assign(rich=rich, parent=cover.parents).iloc[drawn]
    children = groups["parent"][groups["parent"] >= 0].value_counts().sort_index()
    parents = (above[0] if above else groups).loc[children.index[children > 1], ["place", "radius"]]
    parents = parents.sort_values("radius", ascending=False, kind="stable")
    hues = dict(zip(parents.index, _hues(parents), strict=True))
    parents = parents.assign(hue=list(hues.values()), fill=[tint(h, 0.12) for h in hues.values()])
    fills = {parent: tint(hue, 0.5) for parent, hue in hues.items()}
    alone = NEUTRAL if hues else tint(HUES[0], 0.5)
    return Map(groups.assign(fill=[fills.get(p, alone) for p in groups["parent"]]), parents, which)


def _outstanding(zones: Zones, order: np.ndarray) -> np.ndarray:
    """Keep each zone of which half is new. Nearly every node has one, so most repeat another."""
    covered, kept = np.zeros(zones.network.n_nodes, bool), []
    for zone in order.tolist():
        members = zones.members(zone)
        if 2 * np.count_nonzero(covered[members]) <= len(members):
            covered[members] = True
            kept.append(zone)
            if len(kept) == MOST_GROUPS:
                break
    return np.array(kept, int)


def _hues(parents: pd.DataFrame) -> list[str]:
    """Give each parent in turn the hue that is farthest from it so far."""
    places, radii = parents["place"].to_numpy(), parents["radius"].to_numpy()
    nearest, hues = np.full((len(HUES), len(parents)), np.inf), []
    for at in range(len(parents)):
        hue = nearest[:, at].argmax()
        nearest[hue] = np.minimum(nearest[hue], abs(places - places[at]) - radii[at])
        hues.append(HUES[hue])
    return hues
