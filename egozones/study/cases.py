"""What a study's lists stand for. A *case* is one network, or one point of a grid of networks."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from egozones import limits
from egozones.core.measures import MEASURES
from egozones.errors import InputError
from egozones.methods.table import METHODS
from egozones.study import grids
from egozones.study.config import NetworkEntry, Study
from egozones.study.grids import Settings
from egozones.study.method_entries import TIMEOUT, MethodEntry
from egozones.study.outputs.files import plural

# The columns that the scores and their summary have of their own.
COLUMNS = {"network", "method", "status", "reason", "nodes", "edges", "groups", "seconds"}
COLUMNS |= {"case", "label", "series", "ran", "runs", "finished", "rank", "best"}
COLUMNS |= {"covered_share", "modularity", *MEASURES}
# What can be asked of a network, each with the covers that it reads.
ANALYSES = {"zones": ["zones", "louvain"], "cliques": ["cliques"], "unions": ["zones", "louvain"]}
ANALYSES |= {"scan": [], "chance": ["zones"], "sweep": []}


@dataclass(frozen=True)
class Method:
    """A method at one setting. `key` names its cover's record, which has a run for each seed."""

    name: str
    key: str
    label: str  # the name, with the settings that tell it from its fellows
    settings: Settings
    seeds: range
    columns: Settings = field(default_factory=dict)  # of its rows among the scores
    kind: str = "ours"
    target: str = ""  # the function, command or file, with any {placeholders}
    options: Settings = field(default_factory=dict)
    timeout: float | None = None
    depends: list[str] | None = None

    @property
    def ours(self) -> str | None:
        return self.name if self.kind == "ours" else None

    @property
    def groups(self) -> str:
        """What its groups are called in the names of files."""
        return plural(self.ours)

    @property
    def is_opaque(self) -> bool:
        """Whether what its result depends on is unknown, so that it must run every time."""
        return self.kind in ("call", "command") and self.depends is None

    @property
    def record(self) -> str:
        return f"cover-{self.key}"


@dataclass
class Case:
    """`methods` has all that run on it, by key. `scored` are set against each other.

    `folders` has those whose files are written, by their folder within networks/.
    """

    entry: NetworkEntry
    point: Settings
    seeds: range
    scored: list[Method]
    methods: dict[str, Method] = field(default_factory=dict)
    folders: dict[str, Method] = field(default_factory=dict)
    followed: dict[str, Method] = field(default_factory=dict)  # by their folder within history/
    is_scored: bool = True

    @property
    def label(self) -> str:
        return grids.label(self.entry.name, self.point)

    @cached_property
    def folder(self) -> str:
        return grids.folder(self.label) if self.point else self.entry.folder

    @property
    def models(self) -> list[Settings]:
        """The generator's call for each seed, if the network is generated."""
        model = self.entry.generate or {}
        first = model.get("seed", self.entry.seed)
        seeds = range(first, first + self.entry.repeats) if model else ()
        return [model | self.point | {"seed": seed} for seed in seeds]

    @property
    def shown(self) -> dict[str, Method]:
        """The `folders` in the order of its page, which leads with the communities."""
        order = sorted(self.methods.values(), key=lambda method: method.ours != "communities")
        return dict(sorted(self.folders.items(), key=lambda item: order.index(item[1])))

    @property
    def lead(self) -> tuple[str, Method] | None:
        """The folder and the method whose map stands for the network."""
        named = self.entry.outputs.get("names", True)
        return next(iter(self.shown.items()), None) if named else None

    @property
    def supported(self) -> list[Method]:
        """The methods whose support is measured. A file of groups cannot be run again."""
        wanted = self.folders.values() if self.entry.outputs.get("support") else ()
        return [method for method in wanted if method.kind != "groups"]

    def subject(self, record: str) -> str:
        """Say for a message what one of its records holds."""
        series, _, key = record.partition("-")
        if key:
            layout = {"snapshots": "{} over time", "support": "the support of {}"}.get(series, "{}")
            return layout.format(self.methods[key].label)
        return "known groups" if record == "truth" else record

    @property
    def records(self) -> list[str]:
        """The names of its records. One that passes on another's fault comes after that."""
        cliques = self.entry.cliques
        asked = vars(self.entry) | {"zones": True, "scan": cliques and cliques.scan}
        return [
            "network",
            *["truth"] * bool(self.entry.ground_truth),
            *["knowledge"] * self.entry.has_knowledge,
            *(method.record for method in self.methods.values()),
            *(f"support-{method.key}" for method in self.supported),
            *(f"snapshots-{method.key}" for method in self.followed.values()),
            *(name for name in ANALYSES if asked[name] and not self.entry.scores_only),
            *["scores"] * self.is_scored,
        ]


def cases(study: Study, louvain_seeds: Callable[[NetworkEntry], int]) -> dict[str, Case]:
    """Return the cases by their folders. `louvain_seeds` counts the partitions beside the zones."""
    limits.CELLS.check(sum(_count_runs(study, entry) for entry in study.networks))
    taken = COLUMNS.union(*(grids.varied(entry.generate or {}) for entry in study.networks))
    listed = any(isinstance(entry.threshold, list) for entry in study.networks)
    found: dict[str, Case] = {}
    for entry in study.networks:
        own = (entry.generate or {}).get("seed", entry.seed)
        first = own if study.is_experiment else entry.seed
        seeds = range(first, first + entry.repeats)
        scored = list(_scored(study, entry, seeds, taken, listed))
        for point in grids.points(entry.generate or {}):
            case = Case(entry, point, seeds, scored)
            case.is_scored = study.is_experiment or entry.has_truth
            _arrange(case, study, louvain_seeds(entry))
            if found.setdefault(case.folder, case) is not case:
                raise InputError(f"two networks would share the folder {case.folder!r}.")
    return found


def _count_runs(study: Study, entry: NetworkEntry) -> int:
    methods = sum(grids.size(_settings(method, entry)) for method in _listed(study, entry))
    return entry.repeats * grids.size(entry.generate or {}) * methods


def _listed(study: Study, entry: NetworkEntry) -> list[MethodEntry]:
    usual = ["communities", "zones", *["cliques"] * bool(entry.cliques), "louvain"]
    names = METHODS if study.is_experiment else usual
    return study.methods or [_plain(n) for n in names if entry.communities or n != "communities"]


_plain = cache(MethodEntry.model_validate)


def _settings(method: MethodEntry, entry: NetworkEntry) -> Settings:
    """Our methods start from what the study or the network sets for them."""
    if method.kind != "ours":
        return method.settings
    shared = {
        "zones": {"threshold": entry.threshold},
        "cliques": entry.cliques.settings if entry.cliques else {},
        "louvain": {"engine": entry.louvain},
    }
    return METHODS[method.name].defaults | shared.get(method.name, {}) | method.settings


def _scored(
    study: Study, entry: NetworkEntry, seeds: range, taken: set[str], thresholds_vary: bool
) -> Iterator[Method]:
    """A setting whose name is `taken` gets the column method_<name>."""
    entries, folders = _listed(study, entry), set()
    names = [method.name for method in entries]
    for method in entries:
        settings = _settings(method, entry)
        if thresholds_vary and method.name == "zones" and "threshold" not in method.settings:
            settings = settings | {"threshold": grids.values(entry.threshold)}  # so labels say it
        target = getattr(method, method.kind, "")
        seeded = method.kind == "call" or "seed" in settings or "{seed}" in target
        for point in grids.points(settings):
            given = method.settings | point
            label = grids.label(method.name, given if names.count(method.name) > 1 else point)
            if (folder := grids.folder(label)).casefold() in folders:
                raise InputError(f"methods: {label} is listed twice. Give each a name of its own.")
            folders.add(folder.casefold())
            yield Method(
                method.name,
                folder,
                label,
                settings | point,
                seeds if seeded or entry.generate else seeds[:1],
                {"method_" * (key in taken) + key: _cell(given[key]) for key in given},
                method.kind,
                target,
                method.options,
                method.timeout or (None if method.kind == "ours" else TIMEOUT),
                method.depends,
            )


def _cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _arrange(case: Case, study: Study, louvain_seeds: int) -> None:
    """Give each method its key and its folder."""
    entry, home = case.entry, case.folder
    basic = {} if entry.scores_only else _basic(case, louvain_seeds)
    listed, case.scored = case.scored, []
    for method in listed:
        own = basic.get(method.name)
        if own and (method.kind, method.settings) == ("ours", own.settings):
            seeds = max(own.seeds, method.seeds, key=len)
            basic[own.key] = method = replace(method, key=own.key, seeds=seeds)
        elif method.key.casefold() in basic:
            method = replace(method, key=f"{method.key}_listed")
        case.scored.append(method)
    case.methods = {method.key: method for method in (*case.scored, *basic.values())}
    named = {grids.folder(method.label): method for method in case.scored}
    if entry.time is not None:
        partitions = () if study.methods else ("louvain", "leiden")
        followed = (f for f in named if named[f].kind != "groups" and f not in partitions)
        case.followed = {folder: named[folder] for folder in followed}
    if "cliques" in basic and basic["cliques"] not in case.scored:
        settings = entry.cliques.settings if entry.cliques and "cliques" in named else {}
        named[grids.folder(grids.label("cliques", settings))] = basic["cliques"]
    if basic:
        case.folders = {f"{home}/{folder}": named[folder] for folder in named}
        if named.get("zones") == basic["zones"]:
            del case.folders[f"{home}/zones"]
        case.folders[home] = basic["zones"]


def _basic(case: Case, louvain_seeds: int) -> dict[str, Method]:
    """Return the methods that a network's own tables and figures rest on, be they listed or not."""
    counts = {
        "zones": 1,
        "louvain": louvain_seeds,
        **({"cliques": 1} if case.entry.cliques else {}),
    }
    first = case.seeds[0]
    return {
        name: Method(name, name, name, _settings(_plain(name), case.entry), range(first, first + n))
        for name, n in counts.items()
    }
