"""The matching of clique communities by Palla, Barabási and Vicsek (2007).

Adding links only grows and joins clique communities. So each community of two snapshots lies within
one community of their union, and only those within the same one can lead to each other.
"""

import numpy as np

from egozones.analysis.tracking.links import Links, Step, settle
from egozones.core.network import Network, numbered, offsets
from egozones.kernels import tracking as kernels
from egozones.methods.cliques import clique_communities


def by_joint_communities(step: Step, k: int, min_jaccard: float) -> Links:
    """Link the groups that share nodes and lie in one joint community, however little they share.

    One that is left over merged or split only if much of it is in its partner.
    """
    n = step.after.network.n_nodes
    left = step.place == n
    place = np.where(left, n + left.cumsum() - 1, step.place).astype(np.uint32)
    joint = clique_communities(_union(step.before.network, step.after.network, place), k)
    old_homes = _homes(Step(step.before, joint, place))
    new_homes = _homes(Step(step.after, joint, np.arange(n, dtype=np.uint32)))
    pairs = step.overlapping()
    common = kernels.shared_members(*old_homes, *new_homes, len(joint), pairs.old, pairs.new)
    pairs = pairs.select(np.flatnonzero(common))
    merges, splits = step.parts(pairs)
    return settle(step, pairs, merges | splits | (pairs.jaccard >= min_jaccard))


def _union(before: Network, after: Network, place: np.ndarray) -> Network:
    """Return the network of both's edges, in which an earlier node stands at its `place`."""
    before, after = before.merged(), after.merged()
    origin = np.full(max(after.n_nodes, int(place.max(initial=0)) + 1), -1)
    origin[place] = np.arange(len(place))
    earlier = before.indptr, place.take(before.indices)
    rows = kernels.united_rows(*earlier, origin, after.indptr, after.indices)
    return Network(numbered(len(origin)), *rows)


def _homes(step: Step) -> tuple[np.ndarray, np.ndarray]:
    """Return `indptr` and `indices` of the joint communities that hold each earlier group whole."""
    pairs = step.overlapping()
    held = pairs.select(pairs.shared == step.before.sizes[pairs.old])
    return offsets(np.bincount(held.old, minlength=len(step.before))), held.new.astype(np.uint32)
