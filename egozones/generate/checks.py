"""Checks on a generator's parameters."""

from egozones import limits
from egozones.errors import InputError


def require(holds: object, reason: str) -> None:
    if not holds:
        raise InputError(f"Impossible parameters: {reason}.")


def size(nodes: int, edges: float) -> None:
    limits.NODES.check(nodes)
    limits.MADE_EDGES.check(edges)
