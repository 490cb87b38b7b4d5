"""Why one node has the zones, roles and communities that it has."""

from collections.abc import Hashable
from typing import Any

import numpy as np

from egozones.analysis.notebook import Explanation
from egozones.core.network import Network
from egozones.io.networks import as_network
from egozones.methods.cliques import cliques_if_possible
from egozones.methods.communities import overlapping_communities
from egozones.methods.dependency import dependency_values
from egozones.methods.zones import PROMINENCY_TYPES, ROLES, Zones, ego_zones

RELATIONS = {(1, 1): "mutual", (1, 0): "it depends", (0, 1): "they depend", (0, 0): "neither"}


def explain(
    network: Any,
    node: Hashable,
    threshold: float = 0.5,
    k: int = 4,
    resolution: float = 1.0,
    seed: int = 0,
) -> Explanation:
    """Return a node's prominency, its zone, its role in others, and its communities.

    `neighbours` gives the dependencies behind the zones, `on` each neighbour and `of` that
    neighbour on the node. `communities` holds its clique communities, or None if the cliques are
    past their limit. `overlapping_communities` says why it is in each of those; see the `explain`
    method of their result. The dictionary shows as tables in a notebook.
    """
    net = as_network(network)
    at, zones = net.position(node), ego_zones(net, threshold)
    own, cliques = int(zones.zone_index[at]), cliques_if_possible(net, k)
    by_role = zones.members_by_role(own)
    entries = np.flatnonzero(zones.indices == at)
    found = {
        "node": node,
        "degree": int(net.merged().degrees[at]),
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
        "communities": None
        if cliques is None
        else [labels_at(net, cliques.members(group)) for group in cliques.groups_of(node)],
        "overlapping_communities": overlapping_communities(net, resolution, seed).explain(node),
        "neighbours": _neighbours(zones, at),
    }
    return Explanation(found)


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
