"""Scan a network's weight thresholds, for its own k and for k from 3 to 6."""

from egozones.io.writing import write_table
from egozones.methods.cliques import clique_scan
from workflow.status import OK, excused, require
from workflow.store import save, stored_network


def run(network: str, k: int, table: str, out: str) -> None:
    with excused([table, out]):
        scan = clique_scan(stored_network(require(network)), {*range(3, 7), k})
        write_table(scan, table)
        save(out, {"status": OK, "scan": scan.to_dict("list")})
