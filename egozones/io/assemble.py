"""The one path from rows to a Network: weights, loops, repeats and direction are settled here."""

from dataclasses import replace
from typing import Any

import numpy as np

from egozones.advice import option
from egozones.core.edge_rows import EdgeRows
from egozones.core.labels import Numerals
from egozones.core.network import Network, key_ends, least_weight, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError, NegativeWeightError
from egozones.io.options import ReadOptions
from egozones.io.order import label_order
from egozones.io.rows import Rows
from egozones.io.two_mode import papers_of

COMBINE = {"sum": np.add, "mean": np.add, "max": np.maximum, "min": np.minimum}


def assemble(rows: Rows, options: ReadOptions) -> Network:
    """Build the network that the rows and options describe, with notes on every change."""
    notes = list(rows.notes)
    if options.projects:
        rows, papers = papers_of(rows, options, notes)
        nodes = _nodes(rows, np.arange(len(rows.labels)))
        return refined(nodes.changed(weights=np.empty(0)).projected(papers), options, notes)
    if rows.parallel and options.duplicates is None:
        options = replace(options, duplicates="sum")
    order = label_order(rows.labels)
    nodes, place = _nodes(rows, order), np.empty(len(order), np.uint32)
    place[order] = np.arange(len(order))
    if rows.edge_attributes:
        described = EdgeRows(place, rows.source, rows.target, rows.edge_attributes)
        nodes = nodes.changed(edge_rows=described)
    rows = _as_arcs(_usable_weights(rows, options, notes), options)
    directed = rows.are_arcs(options)
    keys, weights = _distinct_pairs(rows, place, directed, options, notes)
    del rows  # each step lets go of what the next does not need
    ends = key_ends(keys)
    del keys
    net = Network.from_edges(order, *ends, weights, directed)
    del ends, weights
    net = nodes.changed(
        indptr=net.indptr, indices=net.indices, weights=net.weights, directed=directed
    )
    if net.weights is not None:
        net = _without(net, net.weights == 0, "of weight zero", notes)
    return refined(net, options, notes)


def refined(net: Network, options: ReadOptions, notes: list[str]) -> Network:
    """Apply the options that need only the network: direction, weights and components."""
    if net.directed and options.directed != "keep":
        net = _undirected(net, options.directed == "mutual", notes)
    net = _cut_by_weight(net, options, notes)
    return _chosen_nodes(net, options, notes).with_notes(*notes)


def _nodes(rows: Rows, order: np.ndarray) -> Network:
    """Return a network of the nodes in this order, without edges."""

    def ordered(values: Any) -> Any:
        return np.fromiter(values, object, len(order))[order]

    declared = rows.directed is not None  # a graph, which also lists its nodes in an order
    labels: Any = rows.labels if isinstance(rows.labels, Numerals) else ordered(rows.labels)
    return Network(
        labels,
        np.zeros(len(order) + 1, np.uint32),
        np.empty(0, np.uint32),
        attributes={name: np.asarray(column)[order] for name, column in rows.attributes.items()},
        reordered=declared and bool((np.diff(order.astype(np.int64)) < 0).any()),
        aliases=None if rows.aliases is None else ordered(rows.aliases),
    )


def _usable_weights(rows: Rows, options: ReadOptions, notes: list[str]) -> Rows:
    if rows.weights is None or not options.reads_weights:
        counts = options.duplicates == "sum" and options.reads_weights
        return replace(rows, weights=np.ones(len(rows.source)) if counts else None)
    weights, unweighted = rows.weights, option("unweighted", True)
    if (infinite := np.isposinf(weights)).any():
        if options.infinite_weights is None:
            raise InputError(
                f"{rows.where(infinite.argmax())}: the weight is inf, not a finite number. Correct "
                f"it, or pass {option('infinite_weights', 'largest')} for the largest finite "
                f"weight, {option('infinite_weights', 'drop')}, or {unweighted}."
            )
        instead = (
            0 if options.infinite_weights == "drop" else weights[~infinite].max(initial=0) or 1
        )
        weights = np.where(infinite, instead, weights)
        notes.append(
            f"gave {counted(int(infinite.sum()), 'edge')} of infinite weight the weight {instead:g}"
        )
    floor = -np.inf if options.min_weight is None else options.min_weight
    for row in np.flatnonzero((weights < 0) & (weights >= floor))[:1]:
        raise NegativeWeightError(
            f"{rows.where(row)}: the weight {weights[row]:.12g} is negative. Pass "
            f"{option('min_weight', 0)} to drop such edges, or {unweighted} to keep them all."
        )
    # Negative weights stay until min_weight drops them, but -inf would spoil a sum of repeats.
    return replace(rows, weights=np.maximum(weights, -1e300) if floor > -np.inf else weights)


def _as_arcs(rows: Rows, options: ReadOptions) -> Rows:
    """Among arcs, an edge is an arc each way. If they will be merged, each has half its weight."""
    if rows.is_arc is None:
        return rows
    edges = np.flatnonzero(~rows.is_arc)
    arcs = rows.take(np.append(np.arange(len(rows.source)), edges))
    arcs.source[-len(edges) :], arcs.target[-len(edges) :] = rows.target[edges], rows.source[edges]
    if arcs.weights is not None and options.directed != "keep":
        arcs.weights = np.where(arcs.is_arc, arcs.weights, arcs.weights / 2)  # type: ignore[arg-type]
    return arcs


def _distinct_pairs(
    rows: Rows, place: np.ndarray, directed: bool, options: ReadOptions, notes: list[str]
) -> tuple[np.ndarray, np.ndarray | None]:
    """Return the key and the weight of each distinct pair of different nodes."""
    source, target, weights = place[rows.source], place[rows.target], rows.weights
    if not directed:
        source, target = np.minimum(source, target), np.maximum(source, target)
    keys = pair_keys(source, target)
    keys[source == target] = -1
    del source, target
    if weights is None:
        keys.sort()
    else:
        order = np.lexsort((weights, keys)) if options.duplicates else keys.argsort()
        keys, weights = keys[order], weights[order]
    fresh = np.diff(keys, prepend=-1) > 0
    loops = int(keys.searchsorted(0))
    repeats = len(keys) - loops - int(fresh.sum())
    if loops:
        notes.append(f"dropped {counted(loops, 'loop')}")
    if repeats:
        how = f" by their {options.duplicates}" if options.duplicates else ""
        notes.append(f"merged {counted(repeats, 'repeated row')}{how}")

    if weights is None:
        return keys[fresh], None
    if options.duplicates:
        starts = np.flatnonzero(fresh)
        combined = COMBINE[options.duplicates].reduceat(weights, starts)
        if options.duplicates == "mean":
            combined /= np.diff(starts, append=len(keys))
        return keys[fresh], combined
    unequal = ~fresh[1:] & (keys[1:] >= 0) & (weights[1:] != weights[:-1])
    for at in np.flatnonzero(unequal)[:1]:
        one, other = sorted(order[at : at + 2].tolist())
        raise _conflict(rows, one, other, directed)
    return keys[fresh], weights[fresh]


def _conflict(rows: Rows, one: int, other: int, directed: bool) -> InputError:
    assert rows.weights is not None
    ends = rows.labels[int(rows.source[one])], rows.labels[int(rows.target[one])]
    arcs = ""
    if rows.directed is None and not directed:  # then advise it, if it leaves no such conflict
        keys = pair_keys(rows.source, rows.target)
        order = keys.argsort()
        again = (np.diff(keys[order]) == 0) & (rows.source != rows.target)[order[1:]]
        if np.array_equal(rows.weights[order[1:][again]], rows.weights[order[:-1][again]]):
            arcs = f", or {option('directed', 'merge')} if the rows are arcs"
    return InputError(
        f"{rows.where(one)} and {rows.where(other)} give {ends[0]} and {ends[1]} different "
        f"weights, {rows.weights[one]:.12g} and {rows.weights[other]:.12g}. Pass "
        f"{option('duplicates', 'sum')} (or max, min or mean){arcs}."
    )


def _without(net: Network, dropped: np.ndarray, why: str, notes: list[str]) -> Network:
    if not dropped.any():
        return net
    kept = net.keep_entries(~dropped)
    links = counted(net.n_edges - kept.n_edges, "arc" if net.directed else "edge")
    notes.append(f"dropped {links} {why}")
    return kept


def _undirected(net: Network, mutual_only: bool, notes: list[str]) -> Network:
    if mutual_only:
        source, target, _ = net.edges()
        answered = np.isin(pair_keys(source, target), pair_keys(target, source), assume_unique=True)
        net = _without(net, ~answered, "without an opposite", notes)
    merged = net.merged()
    summed = ", summing opposite weights" if net.weighted else ""
    notes.append(f"merged {counted(net.n_edges, 'arc')} into edges{summed}")
    return merged


def _cut_by_weight(net: Network, options: ReadOptions, notes: list[str]) -> Network:
    if options.min_weight is not None:
        if net.weights is None and len(net.indices):
            raise InputError(
                f"{option('min_weight')} needs weights, and this network has none. If a column "
                f"holds them, name it with {option('weight')}."
            )
        if net.weights is not None:
            check_scale(net.weights, options.min_weight)
            light = net.weights < least_weight(max(options.min_weight, 0))
            papers = net.papers
            net = _without(net, light, f"lighter than {options.min_weight:g}", notes)
            if papers is not None and light.any():
                net = net.changed(papers=replace(papers, min_weight=options.min_weight))
    if net.weights is not None and not np.isfinite(net.weights).all():
        raise InputError("the combined weights are too large for floating point. Scale them down.")
    return net.unweighted() if options.unweighted or options.weight is None else net


def check_scale(weights: np.ndarray, threshold: float) -> None:
    """Refuse a threshold for scores out of 1 on scores out of 1000, or the other way round."""
    low, high = weights.min(initial=np.inf), weights.max(initial=0)
    too_low, too_high = 0 < threshold < 1 and 10 <= low <= high, 0 < high <= 1 and threshold >= 10
    if (too_low and not (weights % 1).any()) or (too_high and (weights % 1).any()):
        scale = 100 if max(high, threshold) <= 100 and too_high else 1000
        meant = round(threshold * scale) if too_low else round(threshold / scale, 12)
        raise InputError(
            f"the weights run from {low:g} to {high:g}, so a least weight of {threshold:g} keeps "
            f"{'every' if too_low else 'no'} edge. For scores out of {scale if too_low else 1}, "
            f"pass {option('min_weight', meant)}."
        )


def _chosen_nodes(net: Network, options: ReadOptions, notes: list[str]) -> Network:
    whole = net.n_nodes
    if options.largest_component:
        net = net.largest_component()
    if options.drop_isolated:
        net = net.subnetwork(net.merged().degrees > 0)
    if net.n_nodes < whole:
        why = "outside the largest component" if options.largest_component else "without edges"
        notes.append(f"dropped {counted(whole - net.n_nodes, 'node')} {why}")
    return net
