"""What a node gains and loses by a membership: the slopes of the score, in each stage."""

from collections.abc import Callable

import numpy as np

from egozones.kernels.communities.nodes import GROUP, Prices
from egozones.methods.communities.fit import COUNTS, TINY, Fit
from egozones.methods.communities.score import places

YOUNG_LEAVING = 0.5  # cores are priced as if they kept at least half of their weight
FORBIDDING = 30.0  # nats; more than any membership costs
LENIENCE = 1.25  # nats
RELIEF = 0.7  # at 1, dense surroundings would keep no hanger-on out of a group


def growing(fit: Fit, forced: bool = False) -> Callable[[], Prices]:
    """Price the groups as if they were grown. If `forced`, a node joins one wherever it can."""
    counts = _counts(fit)
    counts[:, 0] = counts[:, 1] + FORBIDDING * forced
    rates = (fit.leaving.clip(max=1 if forced else YOUNG_LEAVING) * fit.graph.chance)[fit.parts]
    named = np.maximum(fit.by_part(fit.sizes), fit.graph.sizes)
    return _slopes(fit, rates, named, counts, np.zeros(len(counts)))


def exact(fit: Fit) -> Callable[[], Prices]:
    """Price the groups against the background of their whole part."""
    return _slopes(fit, _background(fit), fit.by_part(fit.sizes), _counts(fit), _outsiders(fit))


def local(fit: Fit) -> Callable[[], Prices]:
    """Price each group against its own surroundings, such as the other teams of its field.

    Further memberships are cheaper by LENIENCE. A node weighs only some of its choices of several
    groups, and so it would underrate them.
    """
    counts, background = _counts(fit), _background(fit)
    counts[:, 1:] -= LENIENCE * COUNTS[:-1]
    rates = np.maximum(fit.tallies["surroundings"], background)
    named, outsiders = fit.by_part(fit.sizes), _outsiders(fit)
    return _slopes(fit, rates, named, counts, outsiders, RELIEF * np.log(rates / background))


def _background(fit: Fit) -> np.ndarray:
    return (fit.leaving**2 / fit.background * fit.graph.chance)[fit.parts]


def _outsiders(fit: Fit) -> np.ndarray:
    return (fit.leaving - 1 - np.log(fit.leaving)) * fit.part_sharpness


def _counts(fit: Fit) -> np.ndarray:
    """Price each number of groups by how rare it is. One that no node has yet stays possible."""
    return -np.log(fit.histogram() + 1 / (COUNTS + 1) ** 2)


def _slopes(
    fit: Fit,
    rates: np.ndarray,
    named: np.ndarray,
    counts: np.ndarray,
    outsiders: np.ndarray,
    surroundings: np.ndarray | None = None,
) -> Callable[[], Prices]:
    """Return a function that brings the prices up to date with the groups' sizes.

    `rates` are those of the background at each group, and `named` counts each part's memberships.
    Each group is taken to keep the share of its volume that it kept at the last survey.
    """
    sharpness, groups = fit.sharpness, np.zeros(len(fit), GROUP)
    groups["size"], groups["volume"] = fit.sizes, fit.volumes
    groups["surroundings"] = 0 if surroundings is None else surroundings * sharpness
    kept, distinct = (fit.inside + TINY) / fit.volumes, (fit.pairs / fit.volumes**2).clip(min=0.15)

    def prices() -> Prices:
        sizes, volumes = groups["size"].clip(min=TINY), groups["volume"].clip(min=TINY)
        inside = kept * volumes
        expected = np.minimum(rates * distinct * volumes**2, inside)
        lift = inside / expected
        room = places(fit.graph, sizes, inside) + 1  # which keeps a clique's slopes finite
        unlinked = (room - inside) / (room - expected)
        groups["per_edge"] = np.log(lift) * sharpness
        groups["per_dilution"] = np.log2(2 * lift / (1 + lift)) * sharpness
        groups["per_volume"] = (lift - unlinked) * rates * sharpness
        groups["per_full_edge"] = -np.log(unlinked) * sharpness
        groups["per_member"] = groups["per_full_edge"] - (1 - unlinked) * sharpness
        groups["fee"] = np.log(named[fit.parts] / sizes)
        return Prices(groups, fit.graph.parts, counts, outsiders, float(surroundings is not None))

    return prices
