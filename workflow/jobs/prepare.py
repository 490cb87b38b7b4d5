"""Retrieve or read a network, and store it in the form that the study analyses."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from egozones.errors import DamagedError, InputError
from workflow.download import UnavailableError, fetch, is_url, public
from workflow.inputs import Input, read_input
from workflow.retrieve import retrieve
from workflow.status import MISSING, NoResultError, excused


def run(entry: dict[str, Any], downloads: str, out: str) -> None:
    with excused([out]):
        try:
            found = obtain(entry, Path(downloads))
        except UnavailableError as error:
            raise NoResultError(MISSING, str(error)) from None
        found.save(entry["name"], out)


def obtain(entry: dict[str, Any], store: Path) -> Input:
    if entry["dataset"]:
        found = retrieve(entry["dataset"], store)
        found.restrict(entry["reading"])
    else:
        with _local(entry["path"], store) as path:
            found = read_input(path, entry["path"], entry["reading"])
    for name, key in (("truth", "ground_truth"), ("annotations", "annotations")):
        options = dict(entry[key] or {})
        place, attribute = options.pop("path", None), options.pop("attribute", None)
        if place:
            with _local(place, store) as path:
                found.read_cover(name, path, place, **options)
        elif attribute:
            from egozones.io.groups import attribute_groups

            found.covers[name] = attribute_groups(found.network, attribute)
    return found


@contextmanager
def _local(place: str, store: Path) -> Iterator[Path]:
    """Yield a user's file, downloaded if need be. A download that is no data is not kept."""
    if not is_url(place):
        yield Path(place)
        return
    path = fetch(place, store)
    try:
        yield path
    except InputError as error:
        message = str(error).replace(str(path), public(place))
        if isinstance(error, DamagedError):
            path.unlink()
            raise UnavailableError(message) from None
        raise type(error)(message) from None
