"""Write out what an experiment made: each method's groups, and the generated networks."""

import shutil
from pathlib import Path

from egozones.core.deferred import pd
from egozones.errors import InputError
from egozones.io.writing import write_table, write_text
from egozones.study import grids
from egozones.study.experiments.cells import STORE, tables_of
from egozones.study.experiments.design import Instance
from egozones.study.experiments.trials import instance_network
from egozones.study.names import folder_name
from egozones.study.records import load
from egozones.study.status import NoResultError, Records


def write_groups(records: list[str], groups: str) -> None:
    """Copy the tables of each network's cells under its first seed."""
    Path(groups).mkdir(parents=True, exist_ok=True)
    for path in map(Path, records):
        for trial in load(path)["trials"]:
            for cell in trial["cells"] if trial["keep_groups"] else ():
                target = Path(groups, folder_name(trial["network"]), grids.folder(cell["label"]))
                for table in tables_of(path.parents[1] / STORE / str(cell.get("key"))):
                    target.mkdir(parents=True, exist_ok=True)
                    shutil.copy(table, target)


def save_networks(records: list[str], generated: str, instances: list[Instance]) -> None:
    """Write each network as an edge list, and any ground truth with a group on each line."""
    Path(generated).mkdir(parents=True, exist_ok=True)
    for instance in instances:
        try:
            net, truth = instance_network(instance, Records(records))
        except (InputError, NoResultError):
            continue  # the scores say why
        name = grids.label("", instance["point"] | {"seed": instance["seed"]}).removeprefix(", ")
        folder = Path(generated, folder_name(instance["network"]), grids.folder(name))
        source, target, weights = net.edges()
        edges = pd.DataFrame({"source": net.labels[source], "target": net.labels[target]})
        write_table(
            edges if weights is None else edges.assign(weight=weights), folder / "network.tsv"
        )
        if truth is not None:
            lines = ("\t".join(map(str, group)) + "\n" for group in truth.to_lists())
            write_text("".join(lines), folder / "truth.txt")
