"""Partition a network by the Louvain method, once for each seed."""

import numpy as np

from egozones.methods.louvain import Engine, assignments
from egozones.study.records import save
from egozones.study.status import OK, recording, require
from egozones.study.stored import stored_network


@recording
def partition_network(network: str, record: str, seeds: list[int], engine: Engine) -> None:
    net = stored_network(require(network))
    rows = np.array(list(assignments(net, seeds, engine)), np.int32)
    save(record, {"status": OK}, assignments=rows)
