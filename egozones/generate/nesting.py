"""Groups planted within groups, such as teams within fields."""

import numpy as np

from egozones.core.checks import whole
from egozones.core.cover import Cover
from egozones.core.levels import Hierarchy, place_of_level
from egozones.core.network import Network, distinct, key_ends, numbered, pair_keys
from egozones.generate import checks
from egozones.generate.checks import require


def nested(
    n: int,
    mean_degree: float = 20,
    size: int = 30,
    children: int = 10,
    mu: float = 0.4,
    levels: int = 2,
    overlapping_nodes: int = 0,
    level: int = 0,
    seed: int = 0,
) -> tuple[Network, Cover]:
    """Return a network with communities at several levels, and one of those levels.

    A node keeps the share 1 − mu of its edges in its finest groups. Of the rest it keeps the same
    share in their parent, and so on up to the whole network. Edges that repeat are dropped, so
    small groups lower the mean degree.

    Parameters
    ----------
    n : int
        The number of nodes.
    mean_degree : float, default 20
        Each node's own is from half to one and a half times this.
    size : int, default 30
        The mean size of the finest groups, which vary likewise.
    children : int, default 10
        The number of groups in each group of the next level.
    mu : float, default 0.4
    levels : int, default 2
    overlapping_nodes : int, default 0
        So many nodes are also in a second finest group, of the same parent.
    level : int, default 0
        The level to return: 0 is the finest, and −1 the coarsest.
    seed : int, default 0

    Returns
    -------
    Network
    Cover
        The planted groups of that level. Its `levels` holds them all.

    Examples
    --------
    >>> import egozones as ez
    >>> net, truth = ez.generate.nested(3000, size=20, children=5, levels=3)
    >>> [len(level) for level in truth.levels]
    [150, 30, 6]
    """
    whole(1, n=n, levels=levels)
    whole(2, size=size, children=children)
    whole(0, overlapping_nodes=overlapping_nodes, seed=seed)
    require(0 <= mu <= 1, "mu must be from 0 to 1")
    require(0 < mean_degree < n, "0 < mean_degree < n must hold")
    require(overlapping_nodes <= n, "there are more overlapping_nodes than nodes")
    require(
        levels < 32 and n >= 2 * size * children ** (levels - 1),
        "n is too small for two top groups",
    )
    checks.size(n, n * mean_degree / 2)

    rng, count = np.random.default_rng(seed), n // size
    ends = rng.uniform(0.5, 1.5, count).cumsum()
    own = (ends * (n / ends[-1])).searchsorted(rng.permutation(n) + 0.5)
    twice = rng.choice(n, overlapping_nodes, replace=False)
    first = own[twice] // children * children if levels > 1 else 0
    siblings = np.minimum(count - first, children if levels > 1 else count)
    second = (
        first
        + (own[twice] - first + rng.integers(1, np.maximum(siblings, 2), len(twice))) % siblings
    )
    planted = [(np.append(own, second), np.append(np.arange(n), twice))]
    planted += [(own // children**up, np.arange(n)) for up in range(1, levels)]

    degrees = mean_degree * rng.uniform(0.5, 1.5, n)
    shares = [(1 - mu) * mu**up for up in range(levels)] + [mu**levels]
    keys = [
        _paired(groups, nodes, share * degrees, rng)
        for (groups, nodes), share in zip([*planted, (0 * own, np.arange(n))], shares, strict=True)
    ]
    net = Network.from_edges(numbered(n), *key_ends(distinct(np.concatenate(keys))))
    covers = [Cover.from_pairs(net, groups, nodes, groups.max() + 1) for groups, nodes in planted]
    return net, Hierarchy.of(covers)[place_of_level(level, levels)]


def _paired(
    groups: np.ndarray, nodes: np.ndarray, degrees: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Pair each group's edge ends at random. A node spreads its degree over its groups."""
    counts = (degrees[nodes] / np.bincount(nodes)[nodes] + rng.random(len(nodes))).astype(np.int64)
    groups, nodes = groups.repeat(counts), nodes.repeat(counts)
    order = (groups + rng.random(len(groups))).argsort()[: len(groups) // 2 * 2]
    one, other = nodes[order[::2]], nodes[order[1::2]]
    fits = (groups[order[::2]] == groups[order[1::2]]) & (one != other)
    return pair_keys(np.minimum(one, other), np.maximum(one, other))[fits]
