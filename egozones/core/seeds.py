"""Seeded randomness for igraph."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from egozones.core.deferred import igraph

_IN_USE = threading.RLock()


@contextmanager
def igraph_seeded(seed: int) -> Iterator[None]:
    """Give igraph a generator of its own for a while, leaving the caller's random state alone."""
    with _IN_USE:
        igraph.set_random_number_generator(random.Random(int(seed)))
        try:
            yield
        finally:
            igraph.set_random_number_generator(random)
