"""Seeded random networks. Their nodes are the integers from 0."""

from egozones.generate.classic import barabasi_albert, erdos_renyi, triadic_closure
from egozones.generate.nesting import nested
from egozones.generate.planted import lfr

__all__ = ["barabasi_albert", "erdos_renyi", "lfr", "nested", "triadic_closure"]
