"""Checks of particular nodes and zones, in the networks that the paper draws."""

from collections.abc import Callable, Hashable, Iterable

import numpy as np

from egozones.methods.zones import ROLES, Zones
from egozones.paper.checks import Check, Finding, sentence


def on(network: str, test: Callable[[Zones], Finding]) -> Check:
    return Check(lambda evidence: test(evidence[network].cover()))


def depends_on(zones: Zones, label: str) -> set[str]:
    arrows = zones.dependency_network()
    return set(arrows.labels[arrows.neighbours(arrows.position(label))])


def prominent(zones: Zones, strongly: bool) -> set[str]:
    return set(zones.network.labels[zones.prominency_types == 1 + strongly])


def two_largest(zones: Zones, among: np.ndarray | bool = True) -> np.ndarray:
    """Return the first egos of the two largest zones of a mask, and of any as large."""
    sizes = zones.sizes * among
    return np.asarray(zones.network.labels[zones.first_egos[sizes >= sorted(sizes)[-2]]])


def labels(nodes: Iterable[Hashable]) -> str:
    names = sorted(map(str, nodes), key=lambda name: (len(name) > 1, name))
    return ("; " if "," in "".join(names) else ", ").join(names) or "none"


def these(
    network: str, what: str, find: Callable[[Zones], Iterable[Hashable]], *expected: str
) -> Check:
    """Compare the nodes that a function finds with those that the paper names."""

    def test(zones: Zones) -> Finding:
        found = labels(find(zones))
        return found == labels(expected), sentence(f"{what}: {found}")

    return on(network, test)


def roles(network: str, ego: str, /, **expected: str) -> Check:
    """Compare a zone's members role by role. Each keyword lists those in one role."""

    def test(zones: Zones) -> Finding:
        by_role = zones.members_by_role(zones.zone_of(ego).index)
        found = {
            role: labels(zones.network.labels[members])
            for role, members in zip(ROLES, by_role, strict=True)
            if len(members)
        }
        wanted = {role.replace("_", "-"): labels(text.split()) for role, text in expected.items()}
        return found == wanted, sentence("; ".join(f"{role}: {found[role]}" for role in found))

    return on(network, test)


def dependencies(network: str, *pairs: tuple[str, str]) -> Check:
    """Test that the first node of each pair depends on the second."""

    def test(zones: Zones) -> Finding:
        held = [f"{x} on {y}" for x, y in pairs if y in depends_on(zones, x)]
        return len(held) == len(pairs), f"Dependencies found: {'; '.join(held) or 'none'}."

    return on(network, test)
