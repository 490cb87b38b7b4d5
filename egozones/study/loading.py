"""From what a person wrote to a checked Study: names from the catalogue, and paths found."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.study import ROOT
from egozones.study.checks import plain_key
from egozones.study.config import OUTPUT_KEYS, READING_KEYS, SOURCES, NetworkEntry, Study
from egozones.study.globs import expanded, with_files
from egozones.study.names import is_url
from egozones.study.outputs.files import named_files

AS_WRITTEN = ("methods", "time")  # keys whose own keys are not ours
UNION_MEMBER = re.compile(r"(list|dict|literal|function-\w+)\[|constrained-")  # in pydantic's words


@cache
def shipped(name: str) -> dict[str, Any]:
    """Return one of the configurations that come with the package."""
    text = (ROOT / "config" / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def catalogue() -> dict[str, Any]:
    return dict(shipped("catalogue")["networks"])


def load_study(config: Mapping[str, Any], *folders: Path) -> Study:
    """Check a configuration that was read from files in these folders, the decisive one first."""
    given = lower_keys(config)
    homes = [*folders, Path()]
    given["folder"] = (homes[0] / str(given.get("folder", ""))).resolve()
    homes.insert(0, given["folder"])
    if isinstance(given.get("networks"), list):
        entries = (_completed(with_files(entry, homes)) for entry in given["networks"])
        pairs = [(each, each is not entry) for entry in entries for each in expanded(entry, homes)]
        given["networks"] = [entry for entry, _ in pairs]
    try:
        study = Study.model_validate(given)
    except ValidationError as error:
        raise InputError(_explain(error, given)) from None
    for network, (_, matched) in zip(study.networks, pairs, strict=True):
        network._one_of_many = matched and bool(study.methods)
        _locate_files(network, partial(_located, homes, study))
    return study


def _locate_files(network: NetworkEntry, located: Callable[[str], str]) -> None:
    network.path = list(map(located, network.paths)) or None
    for source in (network.ground_truth, network.annotations):
        if source and source.path:
            source.path = located(source.path)
    network.snapshots.update({time: located(path) for time, path in network.snapshots.items()})
    for options in (network.reading, network.outputs):
        options |= {name: located(path) for name, path in named_files(options).items()}


def lower_keys(value: Any) -> Any:
    """Spell the keys plainly, at every depth."""
    if isinstance(value, Mapping):
        plain = {plain_key(key): v for key, v in value.items()}
        return {key: v if key in AS_WRITTEN else lower_keys(v) for key, v in plain.items()}
    return list(map(lower_keys, value)) if isinstance(value, list) else value


def _completed(entry: Any) -> Any:
    """Fill in an entry that names a network of the catalogue."""
    entry = entry if isinstance(entry, Mapping) else {"name": entry}
    if "truth" in entry and "ground_truth" not in entry:  # as the commands spell it
        entry = {"ground_truth" if key == "truth" else key: entry[key] for key in entry}
    if entry.keys() & {*SOURCES, "time"} or "name" not in entry:
        return entry
    names = {name.casefold(): name for name in catalogue()}
    wanted = entry.get("catalogue", entry["name"])
    if name := names.get(str(wanted).strip().casefold()):
        own = {key: value for key, value in entry.items() if key != "catalogue"}
        return {**catalogue()[name], **own, **({} if "catalogue" in entry else {"name": name})}
    if entry.keys() - {*NetworkEntry.model_fields, *READING_KEYS, *OUTPUT_KEYS, "catalogue"}:
        return entry
    raise InputError(
        f"networks: {wanted!r} has no path and is not in the catalogue."
        + nearest(wanted, names.values())
    )


def _located(homes: list[Path], study: Study, path: str) -> str:
    """Find a file beside the configuration, or else in the working folder."""
    if is_url(path):
        return path
    tried = [(home / Path(path).expanduser()).absolute() for home in homes]
    found = next((place for place in tried if place.is_file()), tried[0])
    if found.resolve().is_relative_to(Path(study.results).resolve()):
        raise InputError(f"{path} is inside {study.results}, which the run overwrites. Move it.")
    return str(found)


def _explain(error: ValidationError, given: Any) -> str:
    """Word the faults for a person, with networks called by name."""
    lines = []
    for fault in error.errors():
        place = [str(part) for part in fault["loc"]]
        if place[:1] == ["networks"] and len(place) > 1:
            entry = given["networks"][int(place[1])]
            place[:2] = [f"network {entry.get('name', int(place[1]) + 1)!r}"]
        elif place[:1] == ["methods"] and len(place) > 1:
            place[1] = f"entry {int(place[1]) + 1}"
        place = [part for part in place if not UNION_MEMBER.match(part) and part != "outputs"]
        lines.append(": ".join([*place, fault["msg"].removeprefix("Value error, ")]))
    return "\n".join(lines)
