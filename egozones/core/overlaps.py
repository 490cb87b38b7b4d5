"""How a cover's groups overlap and nest. Users reach these as methods of Cover."""

import numpy as np

from egozones import limits
from egozones.core.incidence import Incidence
from egozones.core.network import density, offsets
from egozones.kernels import pairs as kernels
from egozones.kernels.groups import upward
from egozones.kernels.threads import joined, spans, spread

Columns = dict[str, np.ndarray]


def overlap_columns(
    cover: Incidence, min_size: int, nested: bool, seek_from: int | None
) -> Columns:
    groups = cover.indptr, cover.indices
    by_node = cover.by_node(min_size)
    effort = np.diff(by_node[0])
    parts = spans(len(cover), int(effort @ effort) // 8, cover.indptr)
    counts, spent = np.zeros(len(cover), np.int64), np.zeros(len(parts), np.int64)
    numbered = [(part, *span) for part, span in enumerate(parts)]
    rules = min_size, nested, counts, spent, limits.PAIRS.value
    spread(kernels.count_overlaps, numbered, *groups, *by_node, *rules)
    limits.PAIRS.check(spent.sum())

    starts = offsets(counts)
    parts = spans(len(cover), int(starts[-1]), starts)
    second, size, edges = np.empty((3, starts[-1]), np.int32)
    net = cover.network.merged()
    links = upward(net.indptr, net.indices)
    spread(
        kernels.list_overlaps, parts, *groups, *by_node, nested, *links, starts, second, size, edges
    )
    columns = {
        "first": np.repeat(np.arange(len(cover), dtype=np.int32), counts),
        "second": second,
        "size": size,
        "density": density(edges, size),
    }
    if seek_from is not None:
        inside = edges  # its memory is free again
        inside.fill(-1)
        over = _containers(cover, min_size)
        under = kernels.transpose(*over, len(cover), 0)
        spread(kernels.largest_inside, parts, cover.indptr, *over, *under, starts, second, inside)
        inside[size < seek_from] = -1
        sizes = np.append(cover.sizes, 0).astype(np.int32)
        columns |= {"inside": inside, "inside_size": sizes[inside]}
    return columns


def nesting_columns(cover: Incidence) -> Columns:
    over_ptr, over_idx = _containers(cover, 0)
    closest = kernels.closest(cover.indptr, over_ptr, over_idx)
    sub = np.repeat(np.arange(len(cover)), np.diff(over_ptr))[closest]
    return {"sub": sub, "super": over_idx[closest].astype(np.int64), "size": cover.sizes[sub]}


def _containers(cover: Incidence, min_size: int) -> tuple[np.ndarray, np.ndarray]:
    """List for each group the others of at least `min_size` members that contain it."""
    groups, counts = (cover.indptr, cover.indices), np.zeros(len(cover), np.int64)
    rarest = kernels.rarest_members(*groups, cover.memberships)
    anchors = kernels.transpose(np.arange(len(cover) + 1), rarest, cover.network.n_nodes + 1, 0)
    parts = spans(len(cover), len(cover.indices), cover.indptr)
    pieces = spread(
        kernels.contents, parts, *groups, *anchors, min_size, counts, limits.PAIRS.value
    )
    limits.PAIRS.check(counts.sum())
    return kernels.transpose(offsets(counts), joined(pieces), len(cover), 0)
