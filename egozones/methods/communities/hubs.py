"""Hubs, whose links chance puts everywhere, so that the model cannot count them as evidence."""

import numpy as np

from egozones.core.incidence import shared_counts
from egozones.core.ragged import take_rows
from egozones.kernels.communities.state import MOST_MEMBERSHIPS
from egozones.methods.communities.graph import Graph
from egozones.methods.communities.memberships import Memberships, sorted_by


def with_hubs(graph: Graph, found: Memberships) -> Memberships:
    """Add each hub to every group in which it has at least half an edge to each member.

    A hub has over √(2m) neighbours in a part of m edges, or enough to overfill its room for groups.
    """
    least = np.sqrt(graph.by_part(graph.degrees)).clip(max=2 * MOST_MEMBERSHIPS)
    hubs = np.flatnonzero(graph.degrees > least[graph.parts])
    if not len(hubs):
        return found
    starts, order = sorted_by(found.nodes, len(graph))
    entries = take_rows(graph.rows.indptr, hubs)[1]
    firm = graph.rows.weights[entries] >= 0.5
    ends = hubs.repeat(graph.degrees[hubs])[firm], graph.rows.indices[entries[firm]]
    nodes, groups, links = shared_counts(*ends, starts, found.groups[order])
    joins = links == np.bincount(found.groups)[groups]
    return Memberships.certain(
        np.append(found.nodes, nodes[joins]), np.append(found.groups, groups[joins])
    )
