"""Small networks share jobs, since starting Python would take longer than their work."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, TypeVar

from egozones.io.writing import write_json
from egozones.study.status import NoResultError
from egozones.workflow.job import read_settings

T = TypeVar("T")


def packed(items: Iterable[T], cost: Callable[[T], float]) -> Iterator[list[T]]:
    """Cut a list into runs that each cost at most 1, or hold one item."""
    pack: list[T] = []
    spent = 0.0
    for item in items:
        if pack and spent + cost(item) > 1:
            yield pack
            pack, spent = [], 0.0
        pack.append(item)
        spent += cost(item)
    if pack:
        yield pack


def run_batch(receipt: str, tasks: list[dict[str, Any]], force: bool, **_: Any) -> None:
    """Do the tasks whose outputs are absent, and list in the receipt all that there now is.

    Outputs that are present are current, since a run first clears away those that are not.
    """
    results, made = Path(receipt).parents[2], []

    def within(paths: str | list[str]) -> Any:
        return str(results / paths) if isinstance(paths, str) else list(map(within, paths))

    for task in tasks:
        if force or not all((results / path).exists() for path in task["writes"]):
            print(task["name"], flush=True)
            files = {key: within(paths) for key, paths in task["files"].items()}
            settings = read_settings(results / task["settings_file"])
            try:
                resolve_name(task["function"])(**files, **task["given"], **settings)
            except NoResultError:
                continue
        made += task["writes"]
    write_json(made, receipt)
