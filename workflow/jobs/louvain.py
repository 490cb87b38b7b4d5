"""Partition a network by the Louvain method, once for each seed."""

import numpy as np

from egozones.methods.louvain import Engine, assignments
from workflow.status import OK, excused, require
from workflow.store import save, stored_network


def run(network: str, seeds: list[int], engine: Engine, out: str) -> None:
    with excused([out]):
        net = stored_network(require(network))
        rows = np.array(list(assignments(net, seeds, engine)), np.int32)
        save(out, {"status": OK}, assignments=rows)
