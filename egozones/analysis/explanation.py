"""Why one node has the zones, roles and communities that it has."""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np

from egozones.analysis.notebook import Explanation
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.io.networks import as_network
from egozones.methods.cliques import cliques_if_possible
from egozones.methods.communities.result import Communities
from egozones.methods.dependency import dependency_values
from egozones.methods.table import METHODS, method_named
from egozones.methods.zones import PROMINENCY_TYPES, ROLES, Zones, ego_zones

USUAL = "communities", "zones", "cliques"
RELATIONS = {(1, 1): "mutual", (1, 0): "it depends", (0, 1): "they depend", (0, 0): "neither"}


def explain(
    network: Any,
    node: Hashable,
    threshold: float = 0.5,
    k: int = 4,
    resolution: float = 1.0,
    seed: int = 0,
    level: int | None = None,
    methods: Iterable[str] = USUAL,
) -> Explanation:
    """Say which groups a node is in, and why.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    node : label
    threshold : float, default 0.5
        The zones' least dependency.
    k : int, default 4
        The size of the cliques.
    resolution, seed, level
        As for `overlapping_communities`.
    methods : list of str, default communities, zones and cliques
        The methods to run. `louvain` and `leiden` may be among them.

    Returns
    -------
    dict
        It shows as tables in a notebook, and has the `node`, its `degree`, and for each method:

        - communities: `overlapping_communities`, as `Communities.explain` gives it, and `levels`,
          with the `level`, `community`, `size` and `parent` of each of its groups at every level.
        - zones: its `prominency`, its own `zone`, its `roles` in others, and its `neighbours`,
          with its dependency `on` each and that `of` each on it.
        - cliques: `communities`, the members of each, or None if the cliques are past their limit.
        - any other: the members of each group, under the method's name in `groups`.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> why = ez.explain(nx.windmill_graph(2, 5), 0, methods=["communities", "leiden"])
    >>> [row["share"] for row in why["overlapping_communities"]], len(why["groups"]["leiden"])
    ([0.5, 0.5], 1)
    """
    net = as_network(network)
    names = [
        method_named(name).name for name in ([methods] if isinstance(methods, str) else methods)
    ]
    at, settings = net.position(node), {"resolution": resolution, "seed": seed, "level": level}
    found: dict[str, Any] = {"node": node, "degree": int(net.merged().degrees[at])}
    if "zones" in names:
        found |= _in_zones(ego_zones(net, threshold), at)
    if "cliques" in names:
        cliques = cliques_if_possible(net, k)
        found["communities"] = None if cliques is None else _groups(cliques, node)
    if "communities" in names:
        found |= _in_communities(METHODS["communities"].find(net, **settings), node)
    for method in (METHODS[name] for name in names if name not in USUAL):
        cover = method.find(
            net, **{key: settings[key] for key in settings.keys() & method.defaults}
        )
        found.setdefault("groups", {})[method.name] = _groups(cover, node)
    return Explanation(found)


def _groups(cover: Cover, node: Hashable) -> list[list[Hashable]]:
    return [labels_at(cover.network, cover.members(group)) for group in cover.groups_of(node)]


def _in_communities(found: Communities, node: Hashable) -> dict[str, Any]:
    levels = [
        {
            "level": level.level,
            "community": group,
            "size": len(level.members(group)),
            "parent": int(level.parents[group]),
        }
        for level in found.levels
        for group in level.groups_of(node)
    ]
    return {"overlapping_communities": found.explain(node), "levels": levels}


def _in_zones(zones: Zones, at: int) -> dict[str, Any]:
    net, own = zones.network, int(zones.zone_index[at])
    by_role, entries = zones.members_by_role(own), np.flatnonzero(zones.indices == at)
    return {
        "prominency": float(zones.prominency[at]),
        "prominency_type": PROMINENCY_TYPES[zones.prominency_types[at]],
        **{name: int(counts[at]) for name, counts in zones.dependency_types.items()},
        "zone": {
            role: labels_at(net, members) for role, members in zip(ROLES, by_role, strict=True)
        },
        "roles": [
            {
                "ego": net.labels[zones.first_egos[zone]],
                "role": ROLES[role],
                "size": len(zones.members(zone)),
            }
            for zone, role in zip(zones.owners[entries], zones.roles[entries], strict=True)
            if zone != own
        ],
        "neighbours": _neighbours(zones, at),
    }


def labels_at(net: Network, positions: np.ndarray) -> list[Hashable]:
    return list(net.labels[np.sort(positions)])


def _neighbours(zones: Zones, at: int) -> list[dict[str, Any]]:
    net, arrows = zones.network, zones.dependency_network()
    values, sources = dependency_values(net), net.sources
    on, of = (
        dict(zip(far[near == at].tolist(), values[near == at].tolist(), strict=True))
        for near, far in ((sources, net.indices), (net.indices, sources))
    )
    depends, dependants = set(arrows.neighbours(at)), set(arrows.sources[arrows.indices == at])
    rows = [
        {
            "node": net.labels[other],
            "on": on.get(other, 0.0),
            "of": of.get(other, 0.0),
            "relation": RELATIONS[other in depends, other in dependants],
        }
        for other in net.merged().neighbours(at).tolist()
    ]
    order = list(RELATIONS.values())
    return sorted(rows, key=lambda row: (order.index(row["relation"]), -max(row["on"], row["of"])))
