"""The table of methods. The library, the command and studies all learn of a method from here.

A method is a function that takes a network and its settings, and returns a Cover. This module
imports none of them, so that it can be read at no cost.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from egozones.core.wording import nearest
from egozones.errors import InputError


@dataclass(frozen=True)
class Setting:
    """A keyword of a method's function. `type` is an annotation that its values must fit."""

    name: str
    type: Any
    default: Any
    help: str


@dataclass(frozen=True)
class Method:
    """`function` stands in the module `egozones.methods.<name>`.

    `writes` is what its groups are called in the names of files: `zones` gives zones.tsv.
    """

    name: str
    function: str
    purpose: str
    settings: tuple[Setting, ...]
    writes: str = "communities"

    @property
    def find(self) -> Callable[..., Any]:
        return getattr(import_module(f"egozones.methods.{self.name}"), self.function)

    @property
    def defaults(self) -> dict[str, Any]:
        return {setting.name: setting.default for setting in self.settings}


THRESHOLD = Setting("threshold", float, 0.5, "the least dependency that counts")
SEED = Setting("seed", int, 0, "the seed of the random choices")
K = Setting("k", int, 4, "the size of the cliques")
MIN_INTENSITY = Setting(
    "min_intensity",
    float | Literal["auto"] | None,
    None,
    "count only cliques whose weights have at least this geometric mean (CPMw)",
)
DIRECTED_CLIQUES = Setting(
    "directed_cliques", bool, False, "count only cliques whose arcs can be ordered (CPMd)"
)
MIN_WEIGHT = Setting(
    "min_weight",
    float | Literal["auto"] | None,
    None,
    "keep edges of this weight or more; auto stops just before a giant community",
)
ENGINE = Setting("engine", Literal["igraph", "python-louvain"], "igraph", "the library to use")
RESOLUTION = Setting("resolution", float, 1.0, "above 1 gives smaller groups, below 1 larger ones")
LEVEL = Setting("level", int | None, None, "the level to show: 0 is the finest, -1 the coarsest")

METHODS = {
    method.name: method
    for method in (
        Method(
            "communities",
            "overlapping_communities",
            "find overlapping communities",
            (RESOLUTION, SEED, LEVEL),
        ),
        Method("zones", "ego_zones", "find the ego-zones", (THRESHOLD,), writes="zones"),
        Method(
            "cliques",
            "clique_communities",
            "find the k-clique communities",
            (K, MIN_WEIGHT, MIN_INTENSITY, DIRECTED_CLIQUES),
        ),
        Method("louvain", "louvain_communities", "partition by the Louvain method", (SEED, ENGINE)),
        Method("leiden", "leiden_communities", "partition by the Leiden method", (SEED,)),
    )
}
SETTINGS = {setting.name: setting for method in METHODS.values() for setting in method.settings}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise InputError(
            f"The methods are {', '.join(METHODS)}; not {name!r}.{nearest(name, METHODS)}"
        )
    return METHODS[name]
