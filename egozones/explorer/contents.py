"""Decide which groups a page holds, find them, and note what has to be left out."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import fields
from math import factorial
from typing import Any

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.analysis.description import Description
from egozones.analysis.support import support
from egozones.core.cover import Cover, cover_of, cover_with_levels
from egozones.core.network import Network
from egozones.core.wording import nearest
from egozones.errors import InputError, LimitError
from egozones.io.descriptions.options import DescribeOptions
from egozones.io.groups.options import GroupOptions
from egozones.kernels.groups import upward
from egozones.methods.cliques import CliqueCommunities, NoThresholdError
from egozones.methods.table import METHODS, SETTINGS, method_named

Found = Mapping[str, Any]
DESCRIBING = [each.name for each in (*fields(DescribeOptions), *fields(GroupOptions))]
USUAL = [name for name in METHODS if name not in ("louvain", "leiden")]
UNASKED_EDGES = {"communities": 3_000_000}  # a larger network gets these methods only on request
USUAL_KS = range(3, 7)
UNASKED_CLIQUE_STEPS = 10**9  # a few seconds in a dense random network, and far less in real ones


class Contents:
    """`shown` holds each method's name and its described groups, in the page's order.

    `about` knows the nodes, and `notes` tell what the page lacks.
    """

    def __init__(
        self, net: Network, methods: Iterable[str] | None, found: Found, options: dict[str, Any]
    ) -> None:
        for name in options.keys() - {*SETTINGS, *DESCRIBING}:
            hint = nearest(name, [*SETTINGS, *DESCRIBING])
            raise InputError(f"The page has no option {name!r}.{hint}")
        self.network, self.settings = net, options
        self.shown: list[tuple[str, Description]] = []
        self.notes: list[str] = []
        given = {name: value for name in DESCRIBING if (value := options.get(name)) is not None}
        self._support, self.colour = given.pop("support", False), given.pop("colour", None)
        taken = {name: _named(str(name), groups) for name, groups in found.items()}
        pairs = [] if given else [pair for own in taken.values() for pair in own]
        described = [groups for _, groups in pairs if isinstance(groups, Description)]
        nothing = cover_of(net, [])
        self.about = described[0].of(nothing) if described else Description(nothing, **given)
        self.colour = self.colour or self.about.options.colour
        asked = USUAL if methods is None else [methods] if isinstance(methods, str) else methods
        for name in dict.fromkeys([*asked, *found]):
            if name in found:
                for label, groups in taken[name]:
                    self._take(label, groups)
            elif methods is None and net.n_edges > UNASKED_EDGES.get(name, np.inf):
                self._leave_out(name, f"It would take long; name it in {option('methods')}.")
            elif name == "cliques":
                self._find_cliques()
            else:
                self._find(name, name)
        if self.colour is not None:
            (self.shown[0][1] if self.shown else self.about).check_colour(self.colour)

    def _take(self, name: str, groups: Any) -> None:
        if isinstance(groups, Description):
            self.about.of(groups.cover)  # which refuses those of another network
            return self._add(name, groups)
        if self._support is True:
            why = "Its settings are unknown; give it as a Description with its support."
            self._leave_out(f"the support of {name}", why)
        self._add(name, self._described(cover_with_levels(self.network, groups)))

    def _described(self, cover: Cover, table: Any = None) -> Description:
        if not (isinstance(self._support, bool) or self.shown):
            table = self._support
        return self.about.of(cover, table)

    def _add(self, name: str, about: Description) -> None:
        covers = [about.cover, *(other.cover for _, other in self.shown)]
        held = sum(len(level.indices) for cover in covers for level in cover.levels)
        try:
            limits.PAGE_ITEMS.check(len(self.network.indices) + held)
            self.shown.append((name, about))
        except LimitError as error:
            self._leave_out(name, str(error))

    def _find(self, name: str, what: str, asked: bool = True, **changes: Any) -> None:
        method = method_named(name)
        own = {key: value for key, value in self.settings.items() if key in method.defaults}
        try:
            cover, table = method.find(self.network, **own | changes), None
            if asked and self._support is True:
                table = support(self.network, name, found=cover, all_levels=True, **own | changes)
            self._add(name, self._described(cover, table))
        except (LimitError, NoThresholdError) as error:
            self._leave_out(what, str(error).partition(" The scan:")[0], asked)

    def _find_cliques(self) -> None:
        wanted = self.settings.get("k", SETTINGS["k"].default)
        several = isinstance(wanted, Iterable)
        asked = list(wanted) if several else [wanted]
        for k in dict.fromkeys(asked if several else [wanted, *USUAL_KS]):
            what = f"cliques at k = {k}"
            if k not in asked and k > wanted and self._slow_to_percolate(k):
                self._leave_out(what, f"It could take long; ask with {option('k', k)}.", warn=False)
            else:
                self._find("cliques", what, k in asked, k=k)

    def _slow_to_percolate(self, k: int) -> bool:
        """Bound the search by the sets of k − 2 nodes among each node's larger neighbours."""
        net = self.network.merged()
        larger = np.diff(upward(net.indptr, net.indices)[0]).astype(float)
        return (larger ** (k - 2)).sum() / factorial(k - 2) > UNASKED_CLIQUE_STEPS

    def _leave_out(self, what: str, why: str, warn: bool = True) -> None:
        self.notes.append(f"Left out: {what}. {why}")
        if warn:
            logging.getLogger("egozones").warning("The page leaves out %s. %s", what, why)


def _named(name: str, given: Any) -> list[tuple[str, Any]]:
    """Return a cover, sets of labels, or several covers that their k or their keys tell apart."""
    if isinstance(given, Cover | Description):
        return [(name, given)]
    items = dict(given if isinstance(given, Mapping) else enumerate(given))
    if not any(isinstance(item, Cover | Description) for item in items.values()):
        return [(name, items if isinstance(given, Mapping) else list(items.values()))]
    by_k = (isinstance(getattr(each, "cover", each), CliqueCommunities) for each in items.values())
    names = (name if has_k else f"{name} {key}" for key, has_k in zip(items, by_k, strict=True))
    return list(zip(names, items.values(), strict=True))
