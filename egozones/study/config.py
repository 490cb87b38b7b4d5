"""A study's configuration: the one statement of its keys, defaults and checks."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from egozones.analysis import SWEEP
from egozones.core.measures import DEFAULT_MEASURES, MEASURES, fair_measures
from egozones.core.wording import nearest
from egozones.io.descriptions.options import NEEDS
from egozones.io.groups.options import GroupOptions
from egozones.io.options import ReadOptions
from egozones.io.times.options import TimeOptions
from egozones.methods.table import METHODS
from egozones.study import grids
from egozones.study.checks import (
    PLANTED,
    checked_generator,
    checked_options,
    checked_settings,
    distinct,
)
from egozones.study.method_entries import MethodEntry
from egozones.study.names import folder_name, is_url
from egozones.study.outputs.files import OutputOptions, named_files

SWITCHED_ON = {"cliques": {}, "chance": 10, "sweep": SWEEP, "unions": 10}
SOURCES = ("path", "dataset", "generate")
TIME_KEYS = [option.name for option in fields(TimeOptions)]
READING_KEYS = [option.name for option in fields(ReadOptions)]
GROUP_FILES = "truth", "annotations"  # in a study, each has its own options for reading
KNOWLEDGE_KEYS = "ontology", "nodes", "nodes_key", "nodes_sheet", "label", "hits"
OUTPUT_KEYS = [option.name for option in fields(OutputOptions) if option.name not in GROUP_FILES]
Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    """A mapping that refuses an unknown key, naming the nearest known one.

    The keys in `GATHERS` are stated elsewhere. They are gathered into fields, as given.
    """

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)
    GATHERS: ClassVar[dict[str, list[str]]] = {"reading": READING_KEYS}

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        gathered = [key for keys in cls.GATHERS.values() for key in keys]
        known = [*(cls.model_fields.keys() - cls.GATHERS.keys()), *gathered]
        for key in given:
            if key not in known:
                raise ValueError(f"unknown key {key!r}.{nearest(key, sorted(known))}")
        own = {key: value for key, value in given.items() if key not in gathered}
        return own | {
            field: {key: given[key] for key in keys if key in given}
            for field, keys in cls.GATHERS.items()
        }


class Dataset(Section):
    """Published files, how to read them, and the counts that a whole copy then has."""

    file: str
    truth_file: str | None = None
    truth_layout: str = "lines"
    addresses: list[str] = []
    nodes: int
    edges: int
    bundled: Literal["karate", "lesmis"] | None = None
    reading: dict[str, Any] = {}


class GroupsSource(Section):
    GATHERS: ClassVar = {"options": [option.name for option in fields(GroupOptions)]}

    path: str | None = None
    attribute: str | None = None
    options: dict[str, Any] = {}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.path is None) == (self.attribute is None):
            raise ValueError("give either a path or a node attribute.")
        self.options = checked_options(GroupOptions, self.options)
        return self

    @property
    def paths(self) -> list[str]:
        return [self.path] if self.path else []


class KnowledgeSources(NamedTuple):
    """What a network's `Description` is made from, but for its known groups."""

    annotations: GroupsSource | None
    options: dict[str, Any]

    @property
    def files(self) -> dict[str, str]:
        return named_files(self.options | {"annotations": getattr(self.annotations, "path", None)})

    def without(self, names: Collection[str]) -> "KnowledgeSources":
        """Leave out some options, and those that need them."""
        kept = (key for key in self.options if {key, NEEDS.get(key)}.isdisjoint(names))
        annotations = None if "annotations" in names else self.annotations
        return KnowledgeSources(annotations, {key: self.options[key] for key in kept})


class Cliques(Section):
    GATHERS: ClassVar = {"settings": [name for name in METHODS["cliques"].defaults if name != "k"]}

    k: int = Field(4, ge=2)
    scan: bool = False
    around: list[str] = []
    settings: dict[str, Any] = {}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if grids.varied(self.settings):
            raise ValueError("a list of values goes under methods: {name: cliques, ...}.")
        self.settings = {"k": self.k, **checked_settings(METHODS["cliques"], self.settings)}
        return self


class Shared(Section):
    """What a study sets for all its networks, and a network may set for itself."""

    GATHERS: ClassVar = {"reading": READING_KEYS, "outputs": OUTPUT_KEYS}

    threshold: Share | list[Share] = 0.5
    overlap_min_size: int | None = Field(None, ge=1)
    seed: int = Field(0, ge=0, lt=2**31)
    louvain: Literal["igraph", "python-louvain"] = "igraph"
    repeats: int = Field(1, ge=1)
    save: bool = False
    obtain: str | None = None  # how to get a file that may be absent
    communities: bool = True
    cliques: Cliques | None = None
    chance: int | None = Field(None, ge=2)
    sweep: list[Share] | None = Field(None, min_length=1)
    unions: int | None = Field(None, ge=1)
    reading: dict[str, Any] = {}
    outputs: dict[str, Any] = {}

    @field_validator("outputs")
    @classmethod
    def _check_outputs(cls, given: dict[str, Any]) -> dict[str, Any]:
        formats = {"export": grids.values(given["export"])} if given.get("export") else {}
        for key, kind in {"ontology": str, "nodes": str, "hits": str | list}.items():
            if not isinstance(given.get(key), kind | None):
                raise ValueError(f"{key}: give the path of a file.")
        if not isinstance(given.get("support", False), bool):
            raise ValueError("support: give true or false.")
        needed = dict.fromkeys(NEEDS.values(), "")  # a study may leave these to its networks
        checked = checked_options(OutputOptions, needed | given | formats)
        return {key: checked[key] for key in given if given[key] is not None}

    @field_validator("threshold")
    @classmethod
    def _each_once(cls, given: Any) -> Any:
        return distinct("threshold", given) if isinstance(given, list) else given

    @field_validator("cliques", "chance", "sweep", "unions", mode="before")
    @classmethod
    def _switch(cls, given: Any, field: ValidationInfo) -> Any:
        if isinstance(given, bool):
            return SWITCHED_ON[str(field.field_name)] if given else None
        return {"k": given} if field.field_name == "cliques" and isinstance(given, int) else given


class NetworkEntry(Shared):
    name: str = Field(min_length=1, max_length=100)
    path: str | Annotated[list[str], Field(min_length=1)] | None = None  # a list is one table
    dataset: Dataset | None = None
    generate: dict[str, Any] | None = None
    ground_truth: GroupsSource | None = None
    annotations: GroupsSource | None = None
    kind: str | None = None
    credit: str | None = None
    time: int | str | dict[int | float | str, str] | None = None  # a column, or each time's file
    window: float | str | None = None
    step: float | str | None = None
    cumulative: bool = False
    time_format: str | None = None
    drop_undated: bool = False
    end: str | int | None = None
    min_shared: Share | None = None
    follow: list[str] = []
    _one_of_many: bool = False  # a glob's match in a study of methods

    @field_validator("ground_truth", "annotations", mode="before")
    @classmethod
    def _path_alone(cls, given: Any) -> Any:
        return {"path": given} if isinstance(given, str) else given

    @field_validator("time", mode="before")
    @classmethod
    def _no_switch(cls, given: Any) -> Any:
        if isinstance(given, bool):
            raise ValueError("name the column of the times, as in time: year.")
        return given

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(getattr(self, key) is not None for key in SOURCES) + bool(self.snapshots) != 1:
            raise ValueError(
                "give it one source: path, generate, a name from the catalogue, or under time a "
                "file for each time."
            )
        self._check_times()
        self.reading = checked_options(ReadOptions, self.reading)
        if self.generate is not None:
            if self.ground_truth or self.annotations:
                raise ValueError("a generated network takes no ground_truth or annotations.")
            self.generate = checked_generator(self.generate)
        return self

    def _check_times(self) -> None:
        in_column = bool(self.timing)
        if in_column and self.path is None:
            raise ValueError("time names a column, so it needs the path of a table.")
        for key in self.model_fields_set & {*TIME_KEYS} - {"time"} if not in_column else ():
            raise ValueError(f"{key} cuts a table by its times, so time must name their column.")
        if self.follow and self.time is None:
            raise ValueError("follow draws a node's groups over time, so it needs time.")
        checked_options(TimeOptions, self.timing)

    @property
    def snapshots(self) -> dict[Any, str]:
        """The file of each time, if the times are not a column of one table."""
        return self.time if isinstance(self.time, dict) else {}

    @property
    def timing(self) -> dict[str, Any]:
        """The options that cut its table into snapshots, if it has a column of times."""
        cut = self.time is not None and not self.snapshots
        return {key: getattr(self, key) for key in TIME_KEYS if cut}

    @property
    def folder(self) -> str:
        return folder_name(self.name)

    @property
    def is_grid(self) -> bool:
        """Whether it stands for several generated networks, which are made only to be scored."""
        return self.generate is not None and (self.repeats > 1 or bool(grids.varied(self.generate)))

    @property
    def scores_only(self) -> bool:
        """Whether it gets scores, but no tables, figures and page of its own."""
        return self.is_grid or self._one_of_many or isinstance(self.threshold, list)

    @property
    def paths(self) -> list[str]:
        return grids.values(self.path) if self.path else []

    @property
    def files(self) -> list[str]:
        """Every path and URL that reading the network takes."""
        return [*self.paths, *self.snapshots.values(), *named_files(self.reading).values()]

    @property
    def output_options(self) -> OutputOptions:
        return OutputOptions(**self.outputs, annotations=self.annotations)

    @property
    def knowledge(self) -> KnowledgeSources:
        given = {key: self.outputs[key] for key in KNOWLEDGE_KEYS if key in self.outputs}
        return KnowledgeSources(self.annotations, given | {"fdr": self.output_options.fdr})

    @property
    def has_knowledge(self) -> bool:
        return bool(self.annotations or self.outputs.keys() & KNOWLEDGE_KEYS)

    @property
    def known_files(self) -> list[str]:
        """Every path and URL of what is known about its nodes and groups."""
        truth = self.ground_truth.paths if self.ground_truth else []
        return [*self.knowledge.files.values(), *truth]

    def inherit_outputs(self, shared: dict[str, Any]) -> None:
        """Take a study's options, but not such as its ontology if there are no annotations."""
        held = shared | self.outputs | {"annotations": self.annotations}
        idle = {key for key, needed in NEEDS.items() if not held.get(needed)}
        for key in idle & self.outputs.keys():
            raise ValueError(f"network {self.name!r}: {key} needs {NEEDS[key]}.")
        self.outputs = {key: shared[key] for key in shared if key not in idle} | self.outputs

    @property
    def is_remote(self) -> bool:
        return bool(self.dataset) or any(map(is_url, self.files))

    @property
    def has_truth(self) -> bool:
        planted = self.generate is not None and self.generate["model"] in PLANTED
        return bool(self.ground_truth or planted or (self.dataset and self.dataset.truth_file))


class Study(Shared):
    name: str = Field(min_length=1, max_length=100)
    networks: list[NetworkEntry] = Field(min_length=1)
    methods: list[MethodEntry] | None = Field(None, min_length=1)
    measures: list[str] = list(MEASURES)
    min_size: int | None = Field(None, ge=1)
    strict: bool = False
    downloads: str = "resources/downloads"
    folder: Path = Path()  # where relative paths start

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.measures = fair_measures(self.measures)
        folders = Counter(network.folder.casefold() for network in self.networks)
        for network in self.networks:
            if folders[network.folder.casefold()] > 1:
                raise ValueError(
                    f"two networks would share the folder {network.folder!r}. Rename one. The "
                    'files of a pattern can take a name such as "old {network}".'
                )
            for key in Shared.model_fields.keys() - network.model_fields_set:
                setattr(network, key, getattr(self, key))
            network.reading = checked_options(ReadOptions, self.reading) | network.reading
            network.inherit_outputs(self.outputs)
        return self

    @cached_property
    def is_experiment(self) -> bool:
        return bool(self.methods) or any(e.scores_only or e.repeats > 1 for e in self.networks)

    @property
    def scoring(self) -> dict[str, Any]:
        """How its methods are scored. The table of methods has the usual measures."""
        asked = self.measures if self.is_experiment else ()
        return {
            "experiment": self.is_experiment,
            "compared": not self.methods,
            "measures": fair_measures([*asked, *(() if self.methods else DEFAULT_MEASURES)]),
            "min_size": self.min_size if self.is_experiment else None,
        }

    @property
    def results(self) -> str:
        return f"results/{folder_name(self.name)}"
