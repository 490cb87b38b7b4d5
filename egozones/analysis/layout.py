"""Places for a map: a circle for each group, within that of its parent, and a point for each node.

Places are complex numbers, x + iy. A group of the finest level has an area of π for each member.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from egozones.analysis.leading import Leading
from egozones.core.cover import Cover
from egozones.core.deferred import pd, scipy
from egozones.core.network import offsets
from egozones.kernels.packing import pack

ASPECT, ASPECT_OF_FEW, FEW = 1.45, 1.7, 30  # width over height; few circles need no whole page
GAP = 0.13  # around each circle, as a share of a typical radius
MOST_PACKED = 1500  # circles of one family; smaller ones stand in rings around them
GOLDEN_TURN = np.exp(1j * np.pi * (3 - np.sqrt(5)))


@dataclass(frozen=True, eq=False)
class Layout:
    """The places on a map, as `Description.layout` gives them. Siblings never overlap.

    Attributes
    ----------
    levels : list of Cover
    centres, radii : list of arrays
        The circles of each level's groups, with centres as x + iy. A group that was left out has
        NaN.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.Description(ez.leiden_communities(nx.ring_of_cliques(2, 4))).layout.radii[0].tolist()
    [2.0, 2.0]
    """

    levels: Sequence[Cover]
    leading: Sequence[Leading]
    centres: Sequence[np.ndarray]
    radii: Sequence[np.ndarray]

    def table(self) -> pd.DataFrame:
        """Return the circles as a table.

        Returns
        -------
        DataFrame
            A row for each group of each `level`, with its `parent`, `x`, `y` and `radius`.

        Examples
        --------
        >>> import egozones as ez, networkx as nx
        >>> list(ez.Description(ez.leiden_communities(nx.ring_of_cliques(2, 4))).layout.table())
        ['level', 'community', 'parent', 'x', 'y', 'radius']
        """
        tables = (
            pd.DataFrame({"level": cover.level, cover.noun: np.arange(len(cover))}).assign(
                parent=cover.parents, x=centres.real, y=centres.imag, radius=radii
            )
            for cover, centres, radii in zip(self.levels, self.centres, self.radii, strict=True)
        )
        table = pd.concat(tables, ignore_index=True)
        return table.assign(
            parent=table["parent"].where(table["level"] < self.levels[-1].level, -1)
        )

    @cached_property
    def nodes(self) -> np.ndarray:
        """Each node's place: in its home group, with the leading members in the middle.

        Nodes in no group of the finest level stand around the rest, towards their neighbours.
        """
        cover, (members, home) = self.levels[0], self.leading[0]
        places = np.zeros(len(home), complex)
        nodes = members[(home[members] == cover.owners) & np.isfinite(self.radii[0][cover.owners])]
        group = home[nodes]
        counts = np.bincount(group, minlength=len(cover))
        rank = np.arange(len(nodes)) - offsets(counts)[group]
        spiral = np.sqrt((rank + 0.5) / (counts[group] + 1)) * GOLDEN_TURN**rank
        places[nodes] = self.centres[0][group] + self.radii[0][group] * spiral

        rest = np.setdiff1d(np.arange(len(home)), nodes, assume_unique=True)
        if len(rest):
            pull = cover.network.merged().adjacency()[rest] @ places
            # Without a placed neighbour, the nodes of one component still stay together.
            towards = np.angle(
                np.where(pull, pull, GOLDEN_TURN ** cover.network.components()[rest])
            )
            reach = max(
                np.nanmax(abs(c) + r, initial=0)
                for c, r in zip(self.centres, self.radii, strict=True)
            )
            rest = rest[np.argsort(towards, kind="stable")]
            ring = _in_rings(np.ones(len(rest)), reach + 1)
            places[rest] = ring[np.argsort(np.angle(ring), kind="stable")]
        return places


def lay_out(
    levels: Sequence[Cover], leading: Sequence[Leading], shown: np.ndarray | None = None
) -> Layout:
    """Pack each family of groups into its parent, with linked groups side by side.

    `levels` are successive, finest first. With `shown`, a mask of the finest groups, only those
    and their ancestors are placed.
    """
    bounds = offsets(np.array([len(cover) for cover in levels]))
    root, spans = bounds[-1], [slice(*span) for span in pairwise(bounds)]
    parent = np.full(root, root)
    for cover, span in zip(levels[:-1], spans, strict=False):
        parent[span] = np.where(cover.parents < 0, root, cover.parents + span.stop)
    radii = np.sqrt(np.concatenate([cover.sizes for cover in levels]).clip(min=1.0))
    if shown is not None:
        radii[spans[0]][~shown], radii[bounds[1] :] = np.nan, np.nan
    gap = GAP * np.nanmean(radii[spans[0]]) if np.isfinite(radii[spans[0]]).any() else GAP

    centres, homes = np.zeros(root + 1, complex), np.full(len(leading[0].home), -1)
    for span, (_, home) in zip(spans, leading, strict=True):
        homes = np.where((homes < 0) & (home >= 0), home + span.start, homes)
    links = _links(levels[0], homes, root)
    for span in [*spans[1:], slice(root, root + 1)]:
        inner = np.flatnonzero((span.start <= parent) & (parent < span.stop) & np.isfinite(radii))
        inner = inner[np.lexsort((-radii[inner], parent[inner]))]
        aspect = 1.0 if span.start < root else ASPECT_OF_FEW if len(parent) < FEW else ASPECT
        centres[inner] = _packed(parent[inner], radii[inner] + gap, links[inner][:, inner], aspect)
        if span.start < root:
            only = np.bincount(parent[inner], minlength=root)[parent[inner]] == 1
            radii[parent[inner]] = 0
            reach = abs(centres[inner]) + radii[inner] + np.where(only, 0, 1.5 * gap)
            np.maximum.at(radii, parent[inner], reach)
            links = _merged(links, inner, parent[inner])
    for span in reversed(spans):
        centres[span] += centres[parent[span]]
    centres = np.where(np.isnan(radii), np.nan, centres[:root])
    return Layout(levels, leading, [centres[s] for s in spans], [radii[s] for s in spans])


def _links(cover: Cover, homes: np.ndarray, count: int) -> scipy.sparse.csr_array:
    """Count the edges between the groups' own nodes. A node that two share counts as its edges."""
    net = cover.network.merged()
    source, target, _ = net.edges()
    leaving = homes[source] != homes[target]
    one = np.r_[homes[source[leaving]], cover.owners]
    other = np.r_[homes[target[leaving]], homes[cover.indices]]
    weights = np.r_[np.full(leaving.sum(), 2.0), net.degrees[cover.indices]]
    between = (one != other) & (one >= 0) & (other >= 0)
    links = scipy.sparse.csr_array((weights[between], (one[between], other[between])), (count,) * 2)
    return links + links.T


def _merged(
    links: scipy.sparse.csr_array, inner: np.ndarray, outer: np.ndarray
) -> scipy.sparse.csr_array:
    """Hand the links of circles on to those that they lie in."""
    heirs, pairs = np.arange(links.shape[0]), links.tocoo()
    heirs[inner] = outer
    return scipy.sparse.csr_array((pairs.data, (heirs[pairs.row], heirs[pairs.col])), links.shape)


def _packed(
    family: np.ndarray, radii: np.ndarray, links: scipy.sparse.csr_array, aspect: float
) -> np.ndarray:
    """Return the places of circles that come by family, largest first, each family around 0."""
    _, family, counts = np.unique(family, return_inverse=True, return_counts=True)
    starts = offsets(counts)
    large = np.flatnonzero(np.arange(len(radii)) - starts[family] < MOST_PACKED)
    links = links[large][:, large].tocoo()
    own = family[large[links.row]] == family[large[links.col]]
    links = scipy.sparse.csr_array((links.data[own], (links.row[own], links.col[own])), links.shape)
    places, inner = np.zeros(len(radii), complex), np.zeros(len(large), complex)
    arrays = links.indptr.astype(np.int64), links.indices.astype(np.int64), links.data
    pack(offsets(counts.clip(max=MOST_PACKED)), radii[large], *arrays, aspect, inner)
    places[large] = inner
    for crowded in np.flatnonzero(counts > MOST_PACKED):
        first, cut, last = starts[crowded], starts[crowded] + MOST_PACKED, starts[crowded + 1]
        reach = (abs(places[first:cut]) + radii[first:cut]).max()
        places[cut:last] = _in_rings(radii[cut:last], reach)
    return places


def _in_rings(radii: np.ndarray, reach: float) -> np.ndarray:
    """Set circles, largest first, in rings around a disc."""
    places, done = np.zeros(len(radii), complex), 0
    while done < len(radii):
        middle = max(reach + radii[done], 2 * radii[done])
        count = min(int(np.pi / np.arcsin(radii[done] / middle)), len(radii) - done)
        places[done : done + count] = middle * np.exp(2j * np.pi * np.arange(count) / count)
        reach, done = middle + radii[done], done + count
    return places
