"""Find a network's clique communities and scan its thresholds: for the study, and for tables."""

from typing import Any

from egozones.core.deferred import pd
from egozones.core.tally import tally
from egozones.io.cover_tables import write_cover_table
from egozones.io.writing import write_json, write_table
from egozones.methods.cliques import CliqueCommunities, clique_communities, clique_scan
from egozones.study.records import Record, save
from egozones.study.status import OK, recording, require
from egozones.study.stored import cover_parts, stored_network

NOT_IN_SUMMARY = ("series", "settings", "cliques_names")


@recording
def percolate_cliques(network: str, record: str, **settings: Any) -> None:
    found = clique_communities(stored_network(require(network)), **settings)
    statistics = found.statistics()
    figures = {"status": OK, **found.summary(), **statistics.figures}
    series = {name: tally(values) for name, values in statistics.distributions.items()}
    chosen = {key: figures[key] if value == "auto" else value for key, value in settings.items()}
    names, arrays = cover_parts("cliques", found)
    save(record, {**figures, "series": series, "settings": chosen, **names}, **arrays)


def found_again(network: Record, cliques: Record) -> CliqueCommunities:
    """Return the communities of a record, with the links that they were found among."""
    found: CliqueCommunities = clique_communities(stored_network(network), **cliques["settings"])
    return found


def write_cliques(network: str, cliques: str, groups: str, memberships: str, summary: str) -> None:
    figures = require(cliques, arrays=False)
    found = found_again(require(network), figures)
    write_cover_table(found, "groups", groups)
    write_cover_table(found, "memberships", memberships)
    write_json({key: figures[key] for key in figures if key not in NOT_IN_SUMMARY}, summary)


@recording
def scan_thresholds(network: str, record: str, k: int, **settings: Any) -> None:
    """Scan for the network's own k, and for k from 3 to 6."""
    if settings.get("min_intensity") != "auto":  # then the weight is what is scanned
        settings["min_weight"] = None
    scan = clique_scan(stored_network(require(network)), {*range(3, 7), k}, **settings)
    save(record, {"status": OK, "scan": scan.to_dict("list")})


def write_scan(scan: str, table: str) -> None:
    write_table(pd.DataFrame(require(scan)["scan"]), table)
