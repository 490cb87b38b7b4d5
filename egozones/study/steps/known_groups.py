"""Set zones, clique communities and Louvain beside what is known of a network's nodes."""

from egozones.analysis.comparison import DRAWS, compare, random_groups, union_curve
from egozones.analysis.enrichment import enriched_terms, predict_functions
from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.partition import Partition
from egozones.io.writing import write_table
from egozones.methods.zones import ego_zones
from egozones.study.records import Record, load
from egozones.study.status import OK, recording, require
from egozones.study.stored import save_rows, stored_cover, stored_network

MANY_NODES, FEW_DRAWS = 100_000, 3  # there, draws of random groups are slow and hardly differ


def _covers(
    stored: Record, threshold: float, louvain: str, cliques: str | None
) -> dict[str, Cover]:
    """Return each method's groups, leaving out one that failed."""
    net = stored_network(stored)
    covers: dict[str, Cover] = {"zones": ego_zones(net, threshold)}
    percolated, partitioned = load(cliques, True) if cliques else {}, load(louvain, True)
    if (communities := stored_cover(percolated, "cliques", net)) is not None:
        covers[f"cliques, k = {percolated['k']}"] = communities
    if partitioned["status"] == OK:
        covers["Louvain"] = Partition(net, partitioned["assignments"][0])
    return covers


@recording
def compare_methods(
    network: str, louvain: str, record: str, threshold: float, seed: int, cliques: str | None = None
) -> None:
    """A `random_` score is that of the seed's own draw. Its `_mean` and `_sd` are over several."""
    stored = require(network)
    covers = _covers(stored, threshold, louvain, cliques)
    truth = stored_cover(stored, "truth", covers["zones"].network)
    assert truth is not None
    draws = DRAWS if truth.network.n_nodes <= MANY_NODES else FEW_DRAWS
    rows = compare(covers, truth, seed, draws=draws).assign(random_draws=draws)
    first_draw = [random_groups(cover, seed).scores(truth) for cover in covers.values()]
    drawn = pd.DataFrame(first_draw).add_prefix("random_")
    save_rows(record, rows.rename(columns={name: f"{name}_mean" for name in drawn}).join(drawn))


@recording
def unite_zones(
    network: str, louvain: str, record: str, most: int, threshold: float, seed: int
) -> None:
    """Build Louvain's and the known communities from a few zones each."""
    stored = require(network)
    covers = _covers(stored, threshold, louvain, None)
    zones = covers["zones"]
    targets = {"louvain": covers["Louvain"], "truth": stored_cover(stored, "truth", zones.network)}
    curves = [
        union_curve(zones, groups, most, seed).set_index("count").add_prefix(f"{name}_")
        for name, groups in targets.items()
        if groups is not None
    ]
    save_rows(record, pd.concat(curves, axis=1).reset_index())


def write_predictions(
    network: str,
    louvain: str,
    terms: str,
    predictions: str,
    threshold: float,
    cliques: str | None = None,
) -> None:
    """Predict the functions of unannotated nodes, from each method's groups."""
    stored = require(network)
    covers = _covers(stored, threshold, louvain, cliques)
    annotations = stored_cover(stored, "annotations", covers["zones"].network)
    assert annotations is not None
    for find, path in ((enriched_terms, terms), (predict_functions, predictions)):
        tables = {
            method: find(cover, annotations).rename(columns={cover.noun: "group"})
            for method, cover in covers.items()
        }
        write_table(pd.concat(tables, names=["method", None]).reset_index("method"), path)
