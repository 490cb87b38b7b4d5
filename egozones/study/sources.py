"""Where the files of a published dataset may be had."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from egozones.study.downloads import stored_path
from egozones.study.names import is_url, public

MIRROR = "EGOZONES_MIRROR"
SUPPLIED = "resources/supplied"  # for data that its authors give only on request


class Source(NamedTuple):
    """The places of a dataset's network and any ground truth, and what results call them."""

    places: list[str]
    names: list[str]
    mirror: bool


def sources(dataset: dict[str, Any], store: Path) -> list[Source]:
    """List the sources to try. Those whose files are stored already come first."""
    addresses, mirror = dataset["addresses"], os.environ.get(MIRROR, "").removeprefix("file://")
    files = list(filter(None, (dataset["file"], dataset["truth_file"])))

    def within(base: str) -> list[str]:
        folder = base.rstrip("/") if is_url(base) else Path(base).expanduser().resolve()
        return [f"{folder}/{file}" for file in files]

    def source(base: str, publisher: str) -> Source:
        return Source(within(base), list(map(public, within(publisher))), base == mirror)

    found = [] if addresses else [source(SUPPLIED, SUPPLIED)]
    if mirror:
        found.append(source(mirror, (addresses or [SUPPLIED])[0]))
    else:
        found += [source(address, address) for address in addresses]
    return sorted(found, key=lambda each: not stored_path(store, each.places[0]).exists())
