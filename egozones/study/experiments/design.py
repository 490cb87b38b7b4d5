"""The instances and variants that a study's lists and repeats stand for."""

import json
from functools import cache
from typing import Any, TypedDict

from egozones import limits
from egozones.core.measures import MEASURES
from egozones.errors import InputError
from egozones.methods.table import METHODS
from egozones.study import grids
from egozones.study.config import NetworkEntry, Study
from egozones.study.grids import Settings
from egozones.study.method_entries import TIMEOUT, MethodEntry

# The columns that the scores and their summary have of their own.
COLUMNS = {"network", "method", "status", "reason", "nodes", "edges", "groups", "seconds"}
COLUMNS |= {"case", "variant", "series", "runs", "finished", "rank", "best"}
COLUMNS |= {"covered_share", "modularity", *MEASURES}


class Instance(TypedDict):
    """`model` is the generator's call, for a network of a grid. Any other has a record."""

    network: str
    point: Settings
    seed: int
    model: Settings | None
    reading: Settings
    keep_groups: bool


class Variant(TypedDict):
    """`columns` are the settings that the study gives, and `label` has those that it varies."""

    name: str
    label: str
    columns: Settings
    settings: Settings
    kind: str
    target: str  # the function, command or file, with any {placeholders}
    options: Settings
    timeout: float | None


def check_size(study: Study) -> None:
    """Refuse a grid that is too large, before any of it is listed."""
    limits.CELLS.check(
        sum(
            entry.repeats
            * grids.size(entry.generate or {})
            * sum(grids.size(_settings(method, entry)) for method in _methods(study))
            for entry in study.networks
        )
    )


def instances(entry: NetworkEntry) -> list[Instance]:
    model = entry.generate or {}
    first = model.get("seed", entry.seed)
    return [
        Instance(
            network=entry.name,
            point=point,
            seed=seed,
            model=model | point | {"seed": seed} if entry.is_grid else None,
            reading=entry.reading,
            keep_groups=not entry.scores_only and seed == first,
        )
        for point in grids.points(model)
        for seed in range(first, first + entry.repeats)
    ]


def variants(study: Study) -> dict[str, list[Variant]]:
    """Return the variants to run on each network, by its name."""
    taken = COLUMNS.union(*(grids.varied(entry.generate or {}) for entry in study.networks))
    entries = study.networks
    if any(isinstance(entry.threshold, list) for entry in entries):  # then every label states it
        entries = [_with_threshold_listed(entry) for entry in entries]
    return {entry.name: variants_of(study, entry, taken) for entry in entries}


def _with_threshold_listed(entry: NetworkEntry) -> NetworkEntry:
    listed = isinstance(entry.threshold, list)
    return entry if listed else entry.model_copy(update={"threshold": [entry.threshold]})


def variants_of(study: Study, entry: NetworkEntry, taken: set[str] = COLUMNS) -> list[Variant]:
    """A setting whose name is `taken` gets the column method_<name>."""
    found: dict[str, Variant] = {}
    names = [method.name for method in _methods(study)]
    for method in _methods(study):
        settings = _settings(method, entry)
        for point in grids.points(settings):
            given = method.settings | point
            label = grids.label(method.name, given if names.count(method.name) > 1 else point)
            if label in found:
                raise InputError(f"methods: {label} is listed twice. Give each a name of its own.")
            found[label] = Variant(
                name=method.name,
                label=label,
                columns={"method_" * (key in taken) + key: _cell(given[key]) for key in given},
                settings=settings | point,
                kind=method.kind,
                target=getattr(method, method.kind, method.name),
                options=method.options,
                timeout=method.timeout or (None if method.kind == "ours" else TIMEOUT),
            )
    return list(found.values())


def _cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def seed_keyword(method: str, seed: int) -> Settings:
    """Return the seed as a keyword, for one of our methods that takes one."""
    return {"seed": seed} if "seed" in METHODS[method].defaults else {}


def _methods(study: Study) -> list[MethodEntry]:
    return study.methods or _all_ours()


@cache
def _all_ours() -> list[MethodEntry]:
    return [MethodEntry.model_validate(name) for name in METHODS]


def _settings(method: MethodEntry, entry: NetworkEntry) -> dict[str, Any]:
    """Our methods start from what the study or the network sets for them."""
    shared = {
        "zones": {"threshold": entry.threshold},
        "cliques": entry.cliques.settings if entry.cliques else {},
        "louvain": {"engine": entry.louvain},
    }
    return (shared.get(method.name, {}) if method.kind == "ours" else {}) | method.settings
