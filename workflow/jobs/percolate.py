"""Find a network's k-clique communities, write their tables, and keep their statistics."""

from egozones.core.tally import tally
from egozones.io.writing import write_json, write_table
from egozones.methods.cliques import MinWeight, clique_communities
from workflow.status import OK, excused, require
from workflow.store import cover_parts, save, stored_network


def run(network: str, k: int, min_weight: MinWeight, files: list[str], out: str) -> None:
    communities, memberships, summary = files
    with excused([*files, out]):
        net = stored_network(require(network))
        found = clique_communities(net, k, min_weight)
        statistics = found.statistics()
        figures = {"status": OK, **found.summary(), **statistics.figures}
        series = {name: tally(values) for name, values in statistics.distributions.items()}
        write_table(found.group_table(), communities)
        write_table(found.membership_table(), memberships)
        write_json(figures, summary)
        names, arrays = cover_parts("cliques", found)
        save(out, {**figures, "series": series, **names}, **arrays)
