"""The kinds of network that the paper compares, each with the name that a verdict prints."""

from __future__ import annotations

from dataclasses import dataclass, replace

from egozones.core.wording import joined
from egozones.paper import contents


@dataclass(frozen=True)
class Networks:
    """Networks that a claim speaks of one by one or, if `averaged`, through their mean."""

    kinds: tuple[str, ...]
    names: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    averaged: bool = False

    def __add__(self, other: Networks) -> Networks:
        return Networks(self.kinds + other.kinds, self.names + other.names)

    def without(self, *names: str) -> Networks:
        kept = tuple(name for name in self.names if name not in names)
        return replace(self, names=kept, left_out=names)

    @property
    def mean(self) -> Networks:
        return replace(self, averaged=True)

    def __str__(self) -> str:
        title = f"the {joined(self.kinds)} networks" if self.kinds else joined(self.names)
        title += f" other than {joined(self.left_out)}" if self.left_out else ""
        return f"{title} on average" if self.averaged else title

    @property
    def each(self) -> str:
        return f"each of {self}" if len(self.names) > 1 and not self.averaged else str(self)


def named(*names: str) -> Networks:
    return Networks((), names)


def _kind(title: str, names: list[str]) -> Networks:
    return Networks((title,), tuple(names))


SMALL, REAL = _kind("small", contents.SMALL), _kind("real", contents.REAL)
ER, BA, TC = _kind("ER", contents.ER), _kind("BA", contents.BA), _kind("TC", contents.TC)
LFR = _kind("LFR", contents.LFR)
COLLABORATION, COMMUNICATION, SOCIAL, TECHNOLOGICAL, BIOLOGICAL, TRUTH = (
    _kind(title.replace(" ", "-"), names) for title, names in contents.REAL_BY_KIND.items()
)
