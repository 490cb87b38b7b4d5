"""The search for the finest groups. No part of a graph has any effect on another."""

from dataclasses import replace
from functools import partial

import numpy as np

from egozones.kernels.communities.groups import pair_off
from egozones.kernels.communities.seeds import louvain_moves, triangles
from egozones.kernels.communities.state import NONE
from egozones.kernels.threads import side_by_side
from egozones.methods.communities import prices
from egozones.methods.communities.fit import Fit
from egozones.methods.communities.graph import LEAST_SIZE, Graph
from egozones.methods.communities.memberships import Memberships, sorted_by
from egozones.methods.communities.score import (
    LUCK,
    beyond_chance,
    merging,
    scores,
    strengths,
)

FEW = 0.02  # growth ends when a round changes no more than this share of groups and memberships
ROUNDS = 40  # or after so many, in case nodes keep swapping
CLEAR = 1.0  # nats that a core saves for each member
FRINGE = 0.02  # outsiders with no more than this share of the volume hide no sparse groups


def finest(graph: Graph) -> Memberships:
    """Find the groups, split those that have groups within, and place the doubtful nodes."""
    fit = Fit(graph, _split(graph, _cores_or_all(graph)))
    fit.sweep(prices.local)
    fit.survey()
    fit.keep(beyond_chance(fit))
    fit.wake()
    fit.sweep(prices.local)
    return graph.connected(fit.memberships.likely(len(graph)))


def louvain_seeds(graph: Graph, free: np.ndarray, rates: np.ndarray) -> Memberships:
    """Put each node of a mask into one seed. `rates` are each part's chance of a link.

    Ties with chance count as above it, so that a clique stays whole.
    """
    seeds, order = np.full(len(graph), NONE, np.int32), graph.order[free[graph.order]]
    seeds[order] = order
    louvain_moves(graph.rows, order, 0.999 * rates[graph.parts], seeds)
    return Memberships.certain(np.flatnonzero(free), seeds[free])


def _triangle_seeds(graph: Graph, order: np.ndarray) -> Memberships:
    """Start at the nodes of low degree, whose triangles seldom lie in two groups."""
    seeds, degrees = np.full(len(graph), NONE, np.int32), graph.degrees[order]
    triangles(graph.rows, order[sorted_by(degrees, degrees.max() + 1)[1]], seeds)
    return Memberships.certain(np.flatnonzero(seeds != NONE), seeds[seeds != NONE])


def _cores_or_all(graph: Graph) -> Memberships:
    """Grow dense cores, and then groups for all nodes. Keep in each part what scores better.

    Each of the two is stable, so neither could be reached from the other by small steps.
    """
    orders = graph.order, graph.order[::-1]
    one, other = side_by_side(partial(_triangle_seeds, graph), orders, len(graph))
    fit = _grow(graph, one + other, forced=False)
    cores = fit.memberships
    outside = cores.expected(len(graph)) < 0.5
    again = (graph.by_part(outside * graph.rows.volumes) > FRINGE * graph.volumes)[graph.parts]
    if not again.any():
        return cores.likely(len(graph))
    seeds = cores[(again & ~outside)[cores.nodes]]
    seeds += louvain_seeds(graph, again & outside, graph.chance)
    before = _surveyed_scores(fit).clip(min=0)
    fit = _grow(graph, seeds, forced=True)
    wide, wins = fit.memberships, (_surveyed_scores(fit) > before)[graph.parts]
    return (cores[~wins[cores.nodes]] + wide[wins[wide.nodes]]).likely(len(graph))


def _split(graph: Graph, found: Memberships) -> Memberships:
    """Search each group as a network of its own. What lies in no subgroup stays together."""
    if not len(found):
        return found
    members = found.without_gaps().by_group()
    inner = graph.within(members)
    seeds = louvain_seeds(inner, (inner.sizes >= 2 * LEAST_SIZE)[inner.parts], inner.chance)
    fit = _grow(inner, seeds, forced=True)
    splits = (_surveyed_scores(fit) > LUCK)[inner.parts]
    subgroups = fit.memberships[splits[fit.memberships.nodes]].likely(len(inner))
    rest = np.flatnonzero(subgroups.expected(len(inner)) == 0)
    found = Memberships.certain(rest, inner.parts[rest]) + subgroups
    return replace(found, nodes=members.nodes[found.nodes])


def _grow(graph: Graph, seeds: Memberships, forced: bool) -> Fit:
    """Move nodes and merge groups by turns, and keep the groups that are beyond chance.

    If `forced`, every node has a group, and groups within chance merge until they are beyond it.
    """
    fit = Fit(graph, *_until_still(Fit(graph, seeds), forced))
    if forced:
        fit.keep(fit.by_part()[fit.parts] > 1)
    fit.sweep(prices.exact)
    fit.survey()
    fit.keep(beyond_chance(fit, 0 if forced else CLEAR))
    return fit


def _surveyed_scores(fit: Fit) -> np.ndarray:
    fit.survey()
    return scores(fit)


def _until_still(fit: Fit, forced: bool) -> tuple[Memberships, np.ndarray]:
    """Return the groups and the weight inside each. A part leaves the loop once it is still."""
    done = fit.memberships[:0]
    inside: list[np.ndarray] = [np.zeros(0)]
    for turn in range(1, ROUNDS + 1):
        if not len(fit):
            break
        moved = fit.sweep(partial(prices.growing, forced=forced))
        fit.survey()
        heirs, gained = _merges(fit, forced)
        count, gone = fit.by_part(), fit.by_part(heirs != np.arange(len(fit)))
        busy = (gone > FEW * count) | (moved > FEW * fit.by_part(fit.sizes))
        busy = (busy & (count - gone > 1) & (turn < ROUNDS))[fit.parts]
        still = fit.memberships.renamed(np.where(busy, NONE, heirs))
        done += still.without_gaps()
        weights = np.bincount(heirs + 1, fit.inside + gained, len(fit) + 1)[1:]
        inside.append(weights[np.bincount(still.groups, minlength=len(fit)) > 0])
        fit.regroup(np.where(busy, heirs, NONE), gained)
    return done, np.concatenate(inside)


def _merges(fit: Fit, forced: bool) -> tuple[np.ndarray, np.ndarray]:
    """Return each group's heir, and the weight that it brings inside by merging."""
    (one, other, between, _), (saved, excess) = fit.links, merging(fit)
    wanted = saved > 0
    if forced:
        faint = strengths(fit) < 0
        wanted = (saved > -LUCK) | (faint[one] & faint[other])
    wanted &= excess > 0
    order = np.flatnonzero(wanted)[np.argsort(-excess[wanted], kind="stable")]
    heirs, gained = np.arange(len(fit)), np.zeros(len(fit))
    pair_off(one[order], other[order], fit.sizes, len(fit), heirs)
    for small, large in ((one, other), (other, one)):
        gained[small[heirs[small] == large]] = between[heirs[small] == large]
    heirs[np.bincount(heirs, fit.sizes, len(fit))[heirs] < 1.5] = NONE  # a lone node
    return heirs, gained
