"""Get a published dataset from the first source that has a whole copy of it."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from egozones.core.deferred import nx
from egozones.errors import InputError
from egozones.io.groups.reading import read_groups
from egozones.io.networks import as_network
from egozones.study.downloads import UnavailableError, fetch, stored_path
from egozones.study.inputs import Input, origin
from egozones.study.names import called
from egozones.study.sources import Source, sources, unavailable


def retrieve(dataset: dict[str, Any], store: Path) -> tuple[Input, list[Path]]:
    """Return the whole network, and the stored files that it was read from."""
    reasons = []
    for source in sources(dataset, store):
        for _ in range(2):  # a bad copy, stored or freshly cut off, earns one more download
            try:
                paths = [fetch(place, store) for place in source.places]
                with called(dict(zip(paths, source.names, strict=True))):
                    return _checked(dataset, source, paths), paths
            except UnavailableError as error:
                reason = str(error)
                break
            except InputError as error:
                reason = str(error)
                for place in source.places:
                    stored_path(store, place).unlink(missing_ok=True)
        reasons.append(reason)
    if dataset["bundled"]:
        return _bundled(dataset["bundled"]), []
    raise unavailable(dataset, reasons)


def _checked(dataset: dict[str, Any], source: Source, paths: list[Path]) -> Input:
    found = Input.read({paths[0]: source.names[0]}, dataset["reading"])
    counts = found.network.n_nodes, found.network.n_edges
    if counts != (dataset["nodes"], dataset["edges"]):
        raise InputError(
            f"{source.names[0]}: it has {counts[0]:,} nodes and {counts[1]:,} edges, "
            f"not {dataset['nodes']:,} and {dataset['edges']:,}"
        )
    if dataset["truth_file"]:
        found.covers["truth"] = read_groups(paths[1], found.network, dataset["truth_layout"])
        found.origins.append(origin(paths[1], source.names[1]))
    for each in found.origins:
        each["mirror"] = source.mirror
    return found


def _bundled(name: str) -> Input:
    """Return NetworkX's copy of a network, in the form that its publisher gives it."""
    if name == "karate":
        net = as_network([(str(u + 1), str(v + 1)) for u, v in nx.karate_club_graph().edges])
    else:
        net = as_network(nx.les_miserables_graph())
    return Input(net, [{"source": f"NetworkX {version('networkx')}"}])
