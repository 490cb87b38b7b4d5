"""Set zones, clique communities and Louvain side by side against a network's ground truth."""

from egozones.analysis.comparison import compare
from workflow.covers import method_covers
from workflow.status import OK, excused, require
from workflow.store import save, stored_cover


def run(stages: dict[str, str], threshold: float, seed: int, out: str) -> None:
    with excused([out]):
        stored = require(stages["network"])
        covers = method_covers(stored, stages, threshold)
        truth = stored_cover(stored, "truth", covers["zones"].network)
        assert truth is not None
        save(out, {"status": OK, "rows": compare(covers, truth, seed).to_dict("records")})
