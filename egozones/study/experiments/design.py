"""The instances and variants that a study's lists and repeats stand for."""

from functools import cache
from typing import Any, TypedDict

from egozones import limits
from egozones.errors import InputError
from egozones.methods.table import METHODS
from egozones.study import grids
from egozones.study.config import NetworkEntry, Study
from egozones.study.grids import Settings
from egozones.study.method_entries import TIMEOUT, MethodEntry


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


def variants(study: Study, entry: NetworkEntry) -> list[Variant]:
    found: dict[str, Variant] = {}
    names = [method.name for method in _methods(study)]
    for method in _methods(study):
        settings = _settings(method, entry)
        for key in method.settings.keys() & {*grids.varied(entry.generate or {})}:
            raise InputError(
                f"{method.name} and {entry.name} both have a setting {key}. Rename it."
            )
        for point in grids.points(settings):
            columns = method.settings | point
            label = grids.label(method.name, columns if names.count(method.name) > 1 else point)
            if label in found:
                raise InputError(f"methods: {label} is listed twice. Give each a name of its own.")
            found[label] = Variant(
                name=method.name,
                label=label,
                columns=columns,
                settings=settings | point,
                kind=method.kind,
                target=getattr(method, method.kind, method.name),
                options=method.options,
                timeout=method.timeout or (None if method.kind == "ours" else TIMEOUT),
            )
    return list(found.values())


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
