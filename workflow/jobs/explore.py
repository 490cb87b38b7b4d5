"""Write a network's page for exploring. One that is too large for a page is no failure."""

from egozones.errors import LimitError
from egozones.explorer import write_explorer
from egozones.io.writing import write_text
from egozones.methods.cliques import MinWeight
from workflow.status import OK, excused, require
from workflow.store import save, stored_network


def run(
    network: str, name: str, threshold: float, k: int, min_weight: MinWeight, page: str, out: str
) -> None:
    with excused([page, out]):
        net = stored_network(require(network))
        try:
            write_explorer(net, page, threshold, k, min_weight, title=name)
            save(out, {"status": OK, "page": page})
        except LimitError as error:
            write_text(f"{error}\n", page)
            save(out, {"status": OK})
