"""A study's configuration: the one statement of its keys, defaults and checks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from egozones.analysis import SWEEP
from egozones.core.wording import nearest
from egozones.errors import InputError
from egozones.io.options import LAYOUTS, ReadOptions
from workflow import ROOT
from workflow.download import is_url
from workflow.models import checked_model

PAPER = "paper"
SWITCHED_ON = {"cliques": {}, "chance": 10, "sweep": SWEEP, "unions": 10}
SOURCES = ("path", "dataset", "generate")
READING_KEYS = [option.name for option in fields(ReadOptions)]
Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    """A mapping that refuses an unknown key, naming the nearest known one."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, given: Any) -> Any:
        """Check the keys, and move reading options into `reading` if the section has it."""
        if not isinstance(given, Mapping):
            return given
        options = READING_KEYS if "reading" in cls.model_fields else []
        known = [*(cls.model_fields.keys() - {"reading"}), *options]
        for key in given:
            if key not in known:
                raise ValueError(f"unknown key {key!r}.{nearest(key, sorted(known))}")
        own = {key: value for key, value in given.items() if key not in options}
        return own | {"reading": {key: given[key] for key in options if key in given}}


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
    path: str | None = None
    attribute: str | None = None
    layout: Literal[LAYOUTS] | None = None  # type: ignore[valid-type]
    member: str | None = None
    encoding: str | None = None
    delimiter: str | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.path is None) == (self.attribute is None):
            raise ValueError("give either a path or a node attribute.")
        return self


class Cliques(Section):
    k: int = Field(4, ge=2)
    min_weight: float | Literal["auto"] | None = None
    scan: bool = False
    around: list[str] = []


class Methods(Section):
    """What a study sets for all its networks, and a network may set for itself."""

    threshold: Share = 0.5
    overlap_min_size: int | None = Field(None, ge=1)
    seed: int = Field(0, ge=0, lt=2**31)
    louvain: Literal["igraph", "python-louvain"] = "igraph"
    cliques: Cliques | None = None
    chance: int | None = Field(None, ge=2)
    sweep: list[Share] | None = Field(None, min_length=1)
    unions: int | None = Field(None, ge=1)
    reading: dict[str, Any] = {}

    @field_validator("cliques", "chance", "sweep", "unions", mode="before")
    @classmethod
    def _switch(cls, given: Any, field: ValidationInfo) -> Any:
        if isinstance(given, bool):
            return SWITCHED_ON[str(field.field_name)] if given else None
        return {"k": given} if field.field_name == "cliques" and isinstance(given, int) else given


class NetworkEntry(Methods):
    name: str = Field(min_length=1, max_length=100)
    path: str | None = None
    dataset: Dataset | None = None
    generate: dict[str, Any] | None = None
    ground_truth: GroupsSource | None = None
    annotations: GroupsSource | None = None
    kind: str | None = None
    credit: str | None = None

    @field_validator("ground_truth", "annotations", mode="before")
    @classmethod
    def _path_alone(cls, given: Any) -> Any:
        return {"path": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(getattr(self, source) is not None for source in SOURCES) != 1:
            raise ValueError("give it one source: path, generate, or a name from the catalogue.")
        self.reading = _checked_reading(self.reading)
        if self.generate is not None:
            if self.ground_truth or self.annotations:
                raise ValueError("a generated network takes no ground truth or annotations.")
            self.generate = checked_model(self.generate)
        return self

    @property
    def folder(self) -> str:
        return folder_name(self.name)

    @property
    def has_truth(self) -> bool:
        planted = self.generate is not None and self.generate["model"] == "lfr"
        return bool(self.ground_truth or planted or (self.dataset and self.dataset.truth_file))


class Study(Methods):
    name: str = Field(min_length=1, max_length=100)
    networks: list[NetworkEntry] = Field(min_length=1)
    strict: bool = False
    downloads: str = "resources/downloads"

    @model_validator(mode="after")
    def _check(self) -> Self:
        folders = [network.folder.casefold() for network in self.networks]
        for network in self.networks:
            if folders.count(network.folder.casefold()) > 1:
                raise ValueError(f"two networks would share the folder {network.folder!r}.")
            for key in Methods.model_fields.keys() - network.model_fields_set:
                setattr(network, key, getattr(self, key))
            network.reading = _checked_reading(self.reading) | network.reading
        return self

    @property
    def is_paper(self) -> bool:
        return self.name == PAPER

    @property
    def folder(self) -> Path:
        return Path("results", folder_name(self.name))


def folder_name(name: str) -> str:
    """Return the name with _ for each character that could leave, hide or break a folder."""
    return re.sub(r'[\x00-\x1f/\\:*?"<>|{}$`]|^\.|\.$', "_", name)


def _checked_reading(given: dict[str, Any]) -> dict[str, Any]:
    try:
        options = TypeAdapter(ReadOptions).validate_python(given)
    except ValidationError as error:
        raise ValueError(_explain(error, given)) from None
    return {key: getattr(options, key) for key in given}


@cache
def _builtin(name: str) -> dict[str, Any]:
    text = (ROOT / "config" / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


def catalogue() -> dict[str, Any]:
    return dict(_builtin("catalogue")["networks"])


def load_study(config: Mapping[str, Any], files: Sequence[Path] = ()) -> Study:
    """Validate what Snakemake read from `files` and --config. Naming no study means the paper."""
    paper, given = _builtin(PAPER), _lower_keys(config)
    homes = [Path(file).parent for file in reversed(files)] + [Path()]
    if "folder" in given:
        homes.insert(0, homes[0] / str(given.pop("folder")))
    if given.get("name", PAPER) == PAPER and "networks" not in given and (given or not files):
        given = paper | given
    elif folder_name(str(given.get("name")).strip()).casefold() == PAPER:
        if (given["name"], given.get("networks")) != (PAPER, paper["networks"]):
            raise InputError("name: 'paper' is kept for the paper's own study. Choose another.")
    if isinstance(given.get("networks"), list):
        given["networks"] = [_completed(entry) for entry in given["networks"]]
    try:
        study = Study.model_validate(given)
    except ValidationError as error:
        raise InputError(_explain(error, given)) from None
    for network in study.networks:
        for holder in (network, network.ground_truth, network.annotations):
            if holder and holder.path and not is_url(holder.path):
                holder.path = _located(holder.path, homes, study)
    return study


def _lower_keys(value: Any) -> Any:
    """Let keys be written in any case, and with the command's hyphens."""
    if isinstance(value, Mapping):
        return {
            str(key).strip().lower().replace("-", "_"): _lower_keys(v) for key, v in value.items()
        }
    return list(map(_lower_keys, value)) if isinstance(value, list) else value


def _completed(entry: Any) -> Any:
    """Fill in an entry that names a network of the catalogue."""
    entry = entry if isinstance(entry, Mapping) else {"name": entry}
    if entry.keys() & {*SOURCES} or "name" not in entry:
        return entry
    names = {name.casefold(): name for name in catalogue()}
    wanted = entry.get("catalogue", entry["name"])
    if name := names.get(str(wanted).strip().casefold()):
        own = {key: value for key, value in entry.items() if key != "catalogue"}
        return {**catalogue()[name], **own, **({} if "catalogue" in entry else {"name": name})}
    if entry.keys() - {*NetworkEntry.model_fields, *READING_KEYS, "catalogue"}:
        return entry
    raise InputError(
        f"networks: {wanted!r} has no path and is not in the catalogue."
        + nearest(wanted, names.values())
    )


def _located(path: str, homes: list[Path], study: Study) -> str:
    """Find a file beside the configuration, or else in the working folder."""
    tried = [(home / Path(path).expanduser()).resolve() for home in homes]
    found = next((place for place in tried if place.is_file()), None)
    if found is None:
        raise InputError(f"there is no file {tried[0]}.")
    if found.is_relative_to(study.folder.resolve()):
        raise InputError(f"{path} is inside {study.folder}, which the run overwrites. Move it.")
    return str(found)


def _explain(error: ValidationError, given: Any) -> str:
    """Word the faults for a person, with networks called by name."""
    lines = []
    for fault in error.errors():
        place = [str(part) for part in fault["loc"]]
        if place[:1] == ["networks"] and len(place) > 1:
            entry = given["networks"][int(place[1])]
            place[:2] = [f"network {entry.get('name', int(place[1]) + 1)!r}"]
        lines.append(": ".join([*place, fault["msg"].removeprefix("Value error, ")]))
    return "\n".join(lines)
