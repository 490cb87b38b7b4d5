"""Find nodes by their labels, or by the other names that they have."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import repeat

import numpy as np

from egozones.core.labels import Numerals
from egozones.core.network import Network

ACCESSION = r"[OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d(?:[A-Z][A-Z\d]{2}\d){1,2}"  # UniProt's
ISOFORM = re.compile(rf"({ACCESSION})-(?:\d+|PRO_\d+)")
PREFIX = re.compile(r"(?i)^(uniprot(kb)?:|\d{3,}\.(?=[a-z]))")  # a database, or STRING's taxon


def find_nodes(net: Network, names: Sequence[Hashable]) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of the name and the position of the node, for each match.

    A label finds its node. Any other name finds the node that has it as an alias, or as its label
    without a prefix such as `uniprotkb:` or `4932.`. A name of several nodes finds none of them,
    unless they are isoforms of one protein. An isoform that the network lacks finds its protein.

    >>> from egozones import as_network
    >>> net = as_network([("4932.YAL001C", "uniprotkb:P04637-2")])
    >>> find_nodes(net, ["P04637", "MDM2", "YAL001C"])
    (array([0, 2]), array([1, 0]))
    """
    nodes = np.fromiter(map(net.positions.get, names, repeat(-1)), np.int64, len(names))
    which, unknown = np.flatnonzero(nodes >= 0), np.flatnonzero(nodes < 0).tolist()
    if not unknown or not (others := other_names(net)):
        return which, nodes[which]
    more = [(at, node) for at in unknown for node in named(others, names[at])]
    pairs = np.r_[np.c_[which, nodes[which]], np.array(more, np.int64).reshape(-1, 2)]
    pairs = pairs[pairs[:, 0].argsort(kind="stable")]
    return pairs[:, 0], pairs[:, 1]


def other_names(net: Network) -> dict[str, list[int]]:
    """Return the nodes of each name that is not a label. One in dispute has none."""
    if net.aliases is None and isinstance(net.held_labels, Numerals):
        return {}
    own, borrowed = defaultdict(list), defaultdict(list)
    bare = [PREFIX.sub("", label) if isinstance(label, str) else label for label in net.labels]
    proteins = list(map(_protein, bare))
    for node, names in enumerate(zip(bare, proteins, strict=True)):
        for name in set(names):
            own[name].append(node)
    for node, aliases in enumerate(() if net.aliases is None else net.aliases):
        for name in set(aliases):
            borrowed[name].append(node)
    return {
        name: nodes if len({proteins[node] for node in nodes}) == 1 else []
        for name, nodes in (borrowed | own).items()
    }


def named(others: dict[str, list[int]], name: Hashable) -> list[int]:
    """Look a name up in `other_names`."""
    bare = PREFIX.sub("", str(name))
    return others.get(bare) or others.get(_protein(bare), [])


def _protein(name: str) -> str:
    return found[1] if isinstance(name, str) and (found := ISOFORM.fullmatch(name)) else name
