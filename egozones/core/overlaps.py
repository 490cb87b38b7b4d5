"""How a cover's groups overlap and nest. Users reach these as methods of Cover."""

import numpy as np

from egozones import limits
from egozones.core.incidence import Incidence
from egozones.core.network import density, offsets
from egozones.kernels.groups import transpose, upward
from egozones.kernels.nesting import closest, contents, largest_inside, rarest_members
from egozones.kernels.overlaps import count_overlaps, list_overlaps
from egozones.kernels.threads import joined, spans, spread

Columns = dict[str, np.ndarray]


def overlap_columns(
    cover: Incidence, min_size: int, nested: bool, seek_from: int | None
) -> Columns:
    sizes = cover.sizes
    large = sizes >= min_size
    numbers = np.flatnonzero(large).astype(np.int32)
    among = Incidence(cover.network, offsets(sizes[large]), cover.indices[np.repeat(large, sizes)])
    counts = np.zeros(len(cover), np.int64)
    counts[large], (second, size, edges) = _overlaps(among, nested)
    second[:] = numbers[second]
    columns = {
        "first": np.repeat(numbers, counts[large]),
        "second": second,
        "size": size,
        "density": density(edges, size),
    }
    if seek_from is not None:
        inside, inside_size = edges, np.empty_like(edges)  # the edges' memory is free again
        starts, under = offsets(counts), _contents(cover, min_size)
        spread(
            largest_inside,
            spans(len(cover), len(second), starts),
            *(sizes, *transpose(*under, len(cover)), *under),
            *(starts, second, size >= seek_from, inside, inside_size),
        )
        columns |= {"inside": inside, "inside_size": inside_size}
    return columns


def _overlaps(cover: Incidence, nested: bool) -> tuple[np.ndarray, np.ndarray]:
    """Count each group's overlaps with later ones. List those groups, the sizes and the edges."""
    by_node, sizes = cover.by_node(), cover.sizes.astype(np.uint32)
    search = cover.indptr, cover.indices, *by_node, sizes, int(sizes.max(initial=0)), nested
    effort = np.diff(by_node[0])
    work = int(effort @ effort) // 8
    parts = [(part, *span) for part, span in enumerate(spans(len(cover), work, cover.indptr))]
    counts, spent = np.zeros(len(cover), np.int64), np.zeros(len(parts), np.int64)
    spread(count_overlaps, parts, *search, counts, spent, limits.PAIRS.value)
    limits.PAIRS.check(spent.sum())

    starts, net = offsets(counts), cover.network.merged()
    rows, cuts = np.empty((3, starts[-1]), np.int32), spans(len(cover), work, starts + cover.indptr)
    spread(list_overlaps, cuts, *search, *upward(net.indptr, net.indices), starts, rows)
    return counts, rows


def nesting_columns(cover: Incidence) -> Columns:
    over_ptr, over_idx = transpose(*_contents(cover, 0), len(cover))
    chosen = closest(cover.sizes, over_ptr, over_idx)
    sub = np.repeat(np.arange(len(cover)), np.diff(over_ptr))[chosen]
    return {"sub": sub, "super": over_idx[chosen].astype(np.int64), "size": cover.sizes[sub]}


def _contents(cover: Incidence, min_size: int) -> tuple[np.ndarray, np.ndarray]:
    """List for each group of at least `min_size` members the others that it contains."""
    groups = cover.indptr, cover.indices
    parts = spans(len(cover), len(cover.indices), cover.indptr)
    rarest, counts = np.empty(len(cover), np.uint32), np.zeros(len(cover), np.int64)
    spread(rarest_members, parts, *groups, cover.memberships, rarest)
    anchors = transpose(np.arange(len(cover) + 1), rarest, cover.network.n_nodes + 1)
    pieces = spread(contents, parts, *groups, *anchors, min_size, counts, limits.PAIRS.value)
    limits.PAIRS.check(counts.sum())
    return offsets(counts), joined(pieces)
