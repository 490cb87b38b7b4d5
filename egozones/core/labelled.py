"""Groups that are given by their nodes' labels, and where those stand in a network."""

import logging
from collections.abc import Collection, Hashable, Iterable, Mapping
from itertools import chain, compress, repeat
from typing import Any, NamedTuple

import numpy as np

from egozones.core.network import Network
from egozones.core.wording import counted, listed
from egozones.errors import InputError

Groups = Iterable[Collection[Hashable]] | Mapping[Any, Collection[Hashable]]


class Located(NamedTuple):
    """A group's number and a node's position for each membership, among `count` groups."""

    groups: np.ndarray
    nodes: np.ndarray
    count: int  # type: ignore[assignment]
    names: list[str] | None
    notes: tuple[str, ...]


def locate(net: Network, groups: Groups) -> Located:
    names = (
        list(map(str, groups)) if isinstance(groups, Mapping) else getattr(groups, "names", None)
    )
    given = list(groups.values() if isinstance(groups, Mapping) else groups)
    if any(isinstance(group, str) or not isinstance(group, Collection) for group in given):
        raise InputError("Each group must be a set or a list of nodes.")
    labels = list(chain.from_iterable(given))
    nodes = np.fromiter(map(net.positions.get, labels, repeat(-1)), np.int64, len(labels))
    known = nodes >= 0
    owners = np.repeat(np.arange(len(given)), np.fromiter(map(len, given), np.int64))
    notes: tuple[str, ...] = ()
    if unknown := list(dict.fromkeys(compress(labels, ~known))):
        if not known.any():
            raise InputError(
                f"none of the groups' nodes is in the network. They have labels such as "
                f"{listed(map(repr, unknown[:3]))}; it has {listed(map(repr, net.labels[:3]))}."
            )
        notes = (f"{counted(len(unknown), 'node')} not in the network: {listed(unknown)}",)
        logging.getLogger("egozones").warning("Groups name %s", *notes)
    return Located(owners[known], nodes[known], len(given), names, notes)
