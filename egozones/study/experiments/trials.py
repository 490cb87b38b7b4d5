"""Run every variant on some instances, and score what each finds."""

from contextlib import closing
from pathlib import Path
from typing import Any

from egozones.analysis.comparison import agreement, neighbours_scores
from egozones.core.cover import Cover
from egozones.core.network import Network
from egozones.errors import InputError
from egozones.study.experiments.cells import STORE, Cells, digest
from egozones.study.experiments.design import Instance, Variant
from egozones.study.records import Record, save
from egozones.study.status import FAILED, OK, NoResultError, Records, require
from egozones.study.steps.generation import generated
from egozones.study.stored import stored_cover, stored_network


def run_trials(
    records: list[str],
    record: str,
    instances: list[Instance],
    variants: dict[str, list[Variant]],
    folder: str,
    **scoring: Any,
) -> None:
    """`variants` are by network. The record gets a *trial* for each instance, with its `cells`."""
    cells = Cells(Path(record).parents[1] / STORE, Path(folder), **scoring)
    stored = Records(records)
    with closing(cells.worker):
        trials = [_trial(each, variants[each["network"]], stored, cells) for each in instances]
    save(record, {"trials": trials})


def instance_network(instance: Instance, records: Records) -> tuple[Network, Cover | None]:
    """Return an instance's network and any ground truth."""
    if instance["model"]:
        made = generated(instance["model"], instance["reading"])
        return made.network, made.covers.get("truth")
    stored = require(records.path(instance["network"], "network"))
    net = stored_network(stored)
    return net, stored_cover(stored, "truth", net)


def _trial(instance: Instance, variants: list[Variant], records: Records, cells: Cells) -> Record:
    trial: Record = {key: instance.get(key) for key in ("network", "point", "seed", "keep_groups")}
    heads = [{key: each.get(key) for key in ("name", "label", "columns")} for each in variants]
    try:
        net, truth = instance_network(instance, records)
    except (InputError, NoResultError) as error:
        fault = {"status": getattr(error, "status", FAILED), "reason": f"the network: {error}"}
        return trial | {"shared": {}, "agreement": [], "cells": [h | fault for h in heads]}
    content = digest(net.labels.tolist(), net.indptr, net.indices, net.weights, net.directed)
    rows, covers = [], {}
    for head, variant in zip(heads, variants, strict=True):
        cell = cells.found(instance, variant, net, content)
        row = head | {key: cell.get(key) for key in ("key", "status", "reason", "seconds")}
        if cell["status"] == OK:
            covers[variant["label"]] = cell["cover"]
            row["scores"] = cells.scores(cell, truth, instance["seed"])
        rows.append(row)
    shared: Record = {"nodes": net.n_nodes, "edges": net.n_edges}
    if truth is not None:
        shared |= neighbours_scores(truth, cells.measures, cells.min_size)
    between = agreement(covers, min_size=cells.min_size).to_numpy().tolist() if covers else []
    return trial | {"shared": shared, "agreement": between, "cells": rows}
