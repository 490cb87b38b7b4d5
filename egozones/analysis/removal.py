"""What becomes of the zones and the clique communities when one node is taken out."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np

from egozones.analysis.notebook import Effects
from egozones.core.cover import Cover, Group
from egozones.io.networks import as_network
from egozones.methods.cliques import cliques_if_possible
from egozones.methods.zones import ROLES, Zones, ego_zones

Effect = dict[str, Any]


def removal_effects(network: Any, node: Hashable, threshold: float = 0.5, k: int = 4) -> Effects:
    """List each zone and clique community that is not the same without a node.

    A zone becomes the zones of its other egos or, if it has none, the largest zones of two nodes or
    more among its inner nodes' zones. A community becomes the new ones within it.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    node : label
    threshold : float, default 0.5
        The zones' least dependency.
    k : int, default 4
        The size of the cliques.

    Returns
    -------
    list of dict
        It shows as a table in a notebook. An entry has its `kind`, its `members`, the sets that it
        `becomes`, and its `fate`: it "vanishes" into none, "changes" into one, or "splits" into
        several. A zone's entry has its `egos` too.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> effects = ez.removal_effects(nx.windmill_graph(2, 4), 0)
    >>> [effect["fate"] for effect in effects if effect["kind"] == "community"]
    ['vanishes', 'vanishes']
    """
    net = as_network(network)
    at = net.position(node)
    rest = net.subnetwork(np.arange(net.n_nodes) != at)
    effects = _zone_effects(ego_zones(net, threshold), ego_zones(rest, threshold), at)
    before = cliques_if_possible(net, k)
    if before is not None and (after := cliques_if_possible(rest, k)) is not None:
        effects += _community_effects(before, after, node)
    return Effects(effects)


def _effect(kind: str, members: Group, becomes: list[Group]) -> Effect:
    fate = ("vanishes", "changes", "splits")[min(len(becomes), 2)]
    return {"kind": kind, "fate": fate, "members": members, "becomes": becomes}


def _zone_effects(before: Zones, after: Zones, at: int) -> list[Effect]:
    """Dependencies change only among the node's neighbours, so a zone that differs holds one."""
    neighbours = before.network.merged().neighbours(at)
    held = np.isin(before.indices, [at, *neighbours])
    held_after = np.isin(after.indices, neighbours - (neighbours > at))
    egos = np.flatnonzero(np.isin(after.zone_index, after.owners[held_after]))
    suspects = np.union1d(before.owners[held], before.zone_index[egos + (egos >= at)])
    node, effects = before.network.labels[at], []
    for zone in map(before.zone, suspects.tolist()):
        heirs = (zone.egos - {node}) or (zone.inner - {node})
        indices = np.unique(after.zone_index[[after.network.positions[heir] for heir in heirs]])
        if zone.egos == {node}:
            indices = _outermost(after, indices[after.sizes[indices] > 1])
        found = [after.zone(index) for index in indices.tolist()]
        if [replace(each, index=zone.index) for each in found] != [zone]:
            effect = _effect("zone", zone.members, [each.members for each in found])
            effects.append(effect | {"egos": zone.egos})
    return effects


def _outermost(zones: Zones, indices: np.ndarray) -> np.ndarray:
    """Keep the zones whose egos are inner nodes of none of the others."""
    chosen = np.isin(zones.owners, indices) & (zones.roles == ROLES.index("inner"))
    return indices[~np.isin(zones.first_egos[indices], zones.indices[chosen])]


def _community_effects(before: Cover, after: Cover, node: Hashable) -> list[Effect]:
    new = list((Counter(after) - Counter(before)).elements())
    return [
        _effect("community", group, [part for part in new if part <= group])
        for group in (before[index] for index in before.groups_of(node))
    ]
