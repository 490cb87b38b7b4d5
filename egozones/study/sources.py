"""Where the files of a published dataset may be had, and whether downloads have changed."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from egozones.study.downloads import UnavailableError, fetch, fingerprint, stored_path
from egozones.study.names import is_url, public
from egozones.study.records import Record

MIRROR = "EGOZONES_MIRROR"
SUPPLIED = "resources/supplied"  # for data that its authors give only on request


class Source(NamedTuple):
    """The places of a dataset's network and any known groups, and what results call them."""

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


def unavailable(dataset: dict[str, Any], reasons: list[str]) -> UnavailableError:
    """Say why no source has the dataset."""
    if not dataset["addresses"]:
        files = " and ".join(filter(None, (dataset["file"], dataset["truth_file"])))
        reasons = [each for each in reasons if "no such file" not in each and "404" not in each]
        reasons.insert(0, f"available on request only; put {files} in {SUPPLIED}")
    return UnavailableError("; ".join(reasons))


def renew(
    urls: list[str], dataset: dict[str, Any] | None, store: Path, earlier: Record
) -> tuple[bool, list[str]]:
    """Return whether the sources now give other files than an `earlier` record was read from.

    Also return why any could not be had. Snakemake reruns all that follows a job, so this is asked
    before the job is planned. A first download is left to the job.
    """
    problems, reasons = [], []
    for url in (url for url in dict.fromkeys(urls) if stored_path(store, url).exists()):
        try:
            fetch(url, store, revalidate=True)
        except UnavailableError as error:
            problems.append(f"{error}; using the copy kept in {stored_path(store, url)}")
    if not earlier:
        return True, problems
    for places in [source.places for source in sources(dataset, store)] if dataset else [[]]:
        try:
            files = [fetch(place, store) for place in dict.fromkeys([*urls, *places])]
            return list(map(fingerprint, files)) != earlier.get("downloads", []), problems
        except UnavailableError as error:
            reasons.append(str(error))
    if dataset and dataset["bundled"]:
        return False, problems
    return False, [*problems, str(unavailable(dataset, reasons)) if dataset else reasons[0]]
