"""Find nodes by their labels, or by the other names that they have."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import repeat
from weakref import WeakKeyDictionary

import numpy as np

from egozones.core.labels import Numerals
from egozones.core.network import Network

ACCESSION = r"[OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d(?:[A-Z][A-Z\d]{2}\d){1,2}"  # UniProt's
ISOFORM = re.compile(rf"({ACCESSION})-(?:\d+|PRO_\d+)")
PREFIX = re.compile(r"(?i)^(uniprot(kb)?:|\d{3,}\.(?=[a-z]))")  # a database, or STRING's taxon
_NAMES: WeakKeyDictionary[Network, dict[str, list[int]]] = WeakKeyDictionary()


def find_nodes(net: Network, names: Sequence[Hashable]) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of the name and the position of the node, for each match.

    A label finds its node. Any other text finds the node that has it as its label without a prefix
    such as `uniprotkb:` or `4932.`, or as an alias. A name of several nodes finds none of them,
    unless they are isoforms of one protein, and an isoform that the network lacks finds its
    protein. An alias is not used for a node that the names also give by its label, since it then
    stands for something else.

    >>> from egozones import as_network
    >>> net = as_network([("4932.YAL001C", "uniprotkb:P04637-2")])
    >>> find_nodes(net, ["P04637", "MDM2", "YAL001C"])
    (array([0, 2]), array([1, 0]))
    """
    nodes = np.fromiter(map(net.positions.get, names, repeat(-1)), np.int64, len(names))
    which, unknown = np.flatnonzero(nodes >= 0), np.flatnonzero(nodes < 0).tolist()
    texts = [at for at in unknown if isinstance(names[at], str)]
    if not texts or not (others := other_names(net)):
        return which, nodes[which]
    direct, more = set(nodes[which].tolist()), []
    for at in texts:
        name = PREFIX.sub("", str(names[at]))
        for node in others.get(name) or others.get(_protein(name), []):
            if node not in direct or net.aliases is None or name not in net.aliases[node]:
                more.append((at, node))
    pairs = np.r_[np.c_[which, nodes[which]], np.array(more, np.int64).reshape(-1, 2)]
    pairs = pairs[pairs[:, 0].argsort(kind="stable")]
    return pairs[:, 0], pairs[:, 1]


def other_names(net: Network) -> dict[str, list[int]]:
    """Return the nodes of each name that may not be a label. One in dispute has none."""
    if net.aliases is None and isinstance(net.held_labels, Numerals):
        return {}
    if net not in _NAMES:
        own, borrowed = defaultdict(list), defaultdict(list)
        bare = [PREFIX.sub("", label) if isinstance(label, str) else "" for label in net.labels]
        proteins = list(map(_protein, bare))
        for node, names in enumerate(zip(bare, proteins, strict=True)):
            for name in set(names) - {""}:
                own[name].append(node)
        for node, aliases in enumerate(() if net.aliases is None else net.aliases):
            for name in set(aliases):
                borrowed[name].append(node)
        _NAMES[net] = {
            name: nodes if len({proteins[node] or node for node in nodes}) == 1 else []
            for name, nodes in (borrowed | own).items()
        }
    return _NAMES[net]


def _protein(name: str) -> str:
    return found[1] if (found := ISOFORM.fullmatch(name)) else name
