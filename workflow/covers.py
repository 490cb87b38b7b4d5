"""Each method's groups in one network, for the jobs that use them all."""

from egozones.core.cover import Cover
from egozones.core.partition import Partition
from egozones.methods.zones import ego_zones
from workflow.status import OK
from workflow.store import Record, load, stored_cover, stored_network


def method_covers(stored: Record, stages: dict[str, str], threshold: float) -> dict[str, Cover]:
    """Zones are found again, which is quicker than reading them. A failed method is left out."""
    net = stored_network(stored)
    covers: dict[str, Cover] = {"zones": ego_zones(net, threshold)}
    records = {s: load(stages[s], arrays=True) for s in ("cliques", "louvain") if s in stages}
    if (cliques := stored_cover(records.get("cliques", {}), "cliques", net)) is not None:
        covers[f"cliques, k = {records['cliques']['k']}"] = cliques
    if records.get("louvain", {}).get("status") == OK:
        covers["Louvain"] = Partition(net, records["louvain"]["assignments"][0])
    return covers
