"""The one path from rows to a Network: weights, loops, repeats and direction are settled here."""

from dataclasses import replace

import numpy as np
import polars as pl

from egozones.core.network import Network, key_ends, least_weight, pair_keys
from egozones.core.wording import counted
from egozones.errors import InputError, NegativeWeightError
from egozones.io.options import ReadOptions
from egozones.io.order import ordered
from egozones.io.rows import Rows
from egozones.io.two_mode import project

COMBINE = {"sum": np.add, "mean": np.add, "max": np.maximum, "min": np.minimum}


def assemble(rows: Rows, options: ReadOptions) -> Network:
    """Build the network that the rows and options describe, with notes on every change."""
    if options.two_mode:
        rows, options = project(rows, options), replace(options, two_mode=None, max_authors=None)
    notes = [*rows.notes, *_look_alikes(rows.labels)]
    if not options.reads_weights:
        rows = replace(rows, weights=None)
    _check_weights(rows, options)
    labels, order = ordered(rows.labels)
    place = np.empty(len(order), np.uint32)
    place[order] = np.arange(len(order))
    directed = options.directed is not None if rows.directed is None else rows.directed

    keys, weights = _distinct_pairs(rows, place, directed, options, notes)
    ends = key_ends(keys)
    del keys
    net = Network.from_edges(labels, *ends, weights, directed)
    del ends, weights
    if net.weights is not None:
        net = _without(net, net.weights == 0, "of weight zero", notes)
    if directed and options.directed != "keep":
        net = _undirected(net, options.directed == "mutual", notes)
    net = _cut_by_weight(net, options, notes)
    attributes = {
        name: np.fromiter(values, object, len(order))[order]
        for name, values in rows.attributes.items()
    }
    net = _chosen_nodes(replace(net, attributes=attributes), options, notes)
    return net.with_notes(*notes)


def _look_alikes(labels: object) -> list[str]:
    """Labels stay as written, so say if some differ only in case, spacing, form or a full stop."""
    if not isinstance(labels, pl.Series) or labels.dtype != pl.String:
        return []
    plain = (
        labels.str.normalize("NFKC").str.to_lowercase().str.strip_suffix(".0").str.strip_chars(" .")
    )
    if plain.n_unique() == len(plain):
        return []
    pair = labels.filter(plain == plain.filter(plain.is_duplicated()).min()).sort().head(2)
    return [f"kept apart labels that look alike, such as {pair[0]!r} and {pair[1]!r}"]


def _check_weights(rows: Rows, options: ReadOptions) -> None:
    if rows.weights is None:
        return
    for row in np.flatnonzero(~np.isfinite(rows.weights))[:1]:
        raise InputError(
            f"{rows.where(row)}: the weight is {rows.weights[row]}, not a finite number. "
            "Correct it, or pass --unweighted."
        )
    if options.min_weight is None or options.min_weight < 0:
        floor = -np.inf if options.min_weight is None else options.min_weight
        for row in np.flatnonzero((rows.weights < 0) & (rows.weights >= floor))[:1]:
            raise NegativeWeightError(
                f"{rows.where(row)}: the weight {rows.weights[row]:.12g} is negative. Pass "
                "--min-weight 0 to drop such edges, or --unweighted to keep them all."
            )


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

    if weights is None and options.duplicates == "sum" and options.reads_weights:
        weights = np.ones(len(keys))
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
    return InputError(
        f"{rows.where(one)} and {rows.where(other)} give {ends[0]} and {ends[1]} different "
        f"weights, {rows.weights[one]:.12g} and {rows.weights[other]:.12g}. Pass --duplicates sum, "
        f"max, min or mean{'' if directed else ', or --directed merge if the rows are arcs'}."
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
            raise InputError("--min-weight needs weights, and this network has none.")
        if net.weights is not None:
            light = net.weights < least_weight(max(options.min_weight, 0))
            net = _without(net, light, f"lighter than {options.min_weight:g}", notes)
    if net.weights is not None and not np.isfinite(net.weights).all():
        raise InputError("the combined weights are too large for floating point. Scale them down.")
    return net.unweighted() if options.unweighted else net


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
