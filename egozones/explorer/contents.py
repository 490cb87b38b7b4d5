"""Decide which groups a page holds, find them, and note what has to be left out."""

import logging
from collections.abc import Iterable, Mapping
from math import factorial
from typing import Any

import numpy as np

from egozones import limits
from egozones.advice import option
from egozones.core.cover import Cover, cover_of
from egozones.core.network import Network
from egozones.core.wording import nearest
from egozones.errors import InputError, LimitError
from egozones.kernels.groups import upward
from egozones.methods.cliques import CliqueCommunities, NoThresholdError
from egozones.methods.table import METHODS, method_named

Found = Mapping[str, Any]
SETTINGS = {setting.name: setting for method in METHODS.values() for setting in method.settings}
USUAL = [name for name in METHODS if name not in ("louvain", "leiden")]
UNASKED_EDGES = {"communities": 300_000}  # a larger network gets these methods only on request
USUAL_KS = range(3, 7)
UNASKED_CLIQUE_STEPS = 10**9  # a few seconds in a dense random network, and far less in real ones


class Contents:
    """`covers` holds (method, cover) pairs, in the page's order. `notes` tell what it lacks."""

    def __init__(
        self, net: Network, methods: Iterable[str] | None, found: Found, settings: dict[str, Any]
    ) -> None:
        for name in settings.keys() - SETTINGS.keys():
            raise InputError(f"No method has a setting {name!r}.{nearest(name, SETTINGS)}")
        self.network, self._settings = net, settings
        self.covers: list[tuple[str, Cover]] = []
        self.notes: list[str] = []
        asked = USUAL if methods is None else [methods] if isinstance(methods, str) else methods
        for name in dict.fromkeys([*asked, *found]):
            if name in found:
                self._take(str(name), found[name])
            elif methods is None and net.n_edges > UNASKED_EDGES.get(name, np.inf):
                self._leave_out(name, f"It would take long; name it in {option('methods')}.")
            elif name == "cliques":
                self._find_cliques()
            else:
                self._find(name, name)

    def _take(self, name: str, given: Any) -> None:
        """Add a cover, sets of labels, or several covers that their k or their keys tell apart."""
        if isinstance(given, Cover):
            return self._add(name, given)
        items = dict(given if isinstance(given, Mapping) else enumerate(given))
        if not any(isinstance(item, Cover) for item in items.values()):
            return self._add(name, items if isinstance(given, Mapping) else list(items.values()))
        for key, cover in items.items():
            self._add(name if isinstance(cover, CliqueCommunities) else f"{name} {key}", cover)

    def _add(self, name: str, groups: Any) -> None:
        same_nodes = isinstance(groups, Cover) and np.array_equal(
            groups.network.labels, self.network.labels
        )
        cover = groups if same_nodes else cover_of(self.network, groups)
        held = sum(len(other.indices) for _, other in self.covers)
        try:
            limits.PAGE_ITEMS.check(len(self.network.indices) + held + len(cover.indices))
            self.covers.append((name, cover))
        except LimitError as error:
            self._leave_out(name, str(error))

    def _find(self, name: str, what: str, warn: bool = True, **changes: Any) -> None:
        method = method_named(name)
        own = {key: value for key, value in self._settings.items() if key in method.defaults}
        try:
            self._add(name, method.find(self.network, **own | changes))
        except (LimitError, NoThresholdError) as error:
            self._leave_out(what, str(error).partition(" The scan:")[0], warn)

    def _find_cliques(self) -> None:
        wanted = self._settings.get("k", SETTINGS["k"].default)
        several = isinstance(wanted, Iterable)
        asked = list(wanted) if several else [wanted]
        for k in dict.fromkeys(asked if several else [wanted, *USUAL_KS]):
            what = f"cliques at k = {k}"
            if k not in asked and k > wanted and self._slow_to_percolate(k):
                self._leave_out(what, f"It could take long; ask with {option('k', k)}.", warn=False)
            else:
                self._find("cliques", what, warn=k in asked, k=k)

    def _slow_to_percolate(self, k: int) -> bool:
        """Bound the search by the sets of k − 2 nodes among each node's larger neighbours."""
        net = self.network.merged()
        larger = np.diff(upward(net.indptr, net.indices)[0]).astype(float)
        return (larger ** (k - 2)).sum() / factorial(k - 2) > UNASKED_CLIQUE_STEPS

    def _leave_out(self, what: str, why: str, warn: bool = True) -> None:
        self.notes.append(f"Left out: {what}. {why}")
        if warn:
            logging.getLogger("egozones").warning("The page leaves out %s. %s", what, why)
