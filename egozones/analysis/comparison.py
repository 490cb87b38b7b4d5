"""Covers side by side against known groups, each beside what random groups would reach."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from egozones.core.cover import Cover
from egozones.core.labelled import Groups
from egozones.core.tally import mean
from egozones.io.networks import as_cover
from egozones.kernels.random_groups import grow_at_random


def random_groups(cover: Cover, seed: int = 0) -> Cover:
    """Return random connected groups of the same sizes as a cover's.

    Each starts at a random node whose component can hold it, and grows by a random neighbour of a
    random member. With up to one zone per node, some zone matches almost any small group; these
    show how much of a score comes from that alone.
    """
    net = cover.network.merged()
    component = net.components()
    room = np.bincount(component)[component]
    starts = (-room).argsort(kind="stable")
    choices = (-room[starts]).searchsorted(-cover.sizes, side="right")
    choices[choices == 0] = net.n_nodes
    rng = np.random.default_rng(seed)
    members = grow_at_random(cover.indptr, net.indptr, net.indices, starts, choices, rng)
    return Cover(cover.network, cover.indptr, members)


def compare(covers: Mapping[str, Cover], truth: Groups, seed: int = 0) -> pd.DataFrame:
    """Return a row for each named cover: its `scores`, and as `random_…` its random groups'."""
    rows = []
    for method, cover in covers.items():
        truth = as_cover(cover.network, truth)
        size = {"groups": len(cover), "covered_share": mean(cover.memberships > 0)}
        baseline = {f"random_{k}": v for k, v in random_groups(cover, seed).scores(truth).items()}
        rows.append({"method": method, **size, **cover.scores(truth), **baseline})
    return pd.DataFrame(rows)


def union_curve(cover: Cover, communities: Groups, most: int = 10, seed: int = 0) -> pd.DataFrame:
    """Return the mean MCC of `Cover.unions` at each count, beside that of random groups."""
    communities = as_cover(cover.network, communities)
    sources = {"mcc": cover, "random_mcc": random_groups(cover, seed)}
    means = {
        name: source.unions(communities, most).groupby("count")["mcc"].mean()
        for name, source in sources.items()
    }
    return pd.DataFrame(means).reset_index()
