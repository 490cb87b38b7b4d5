"""Growth by triadic closure."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel


@adaptive_kernel
def attach(n: int, m: int, p: float, rng: np.random.Generator) -> Array:
    """Return the edges' ends, two by two. The ends at one node form a linked list."""
    links = np.empty((m * (m + 1) + 2 * m * (n - m - 1), 2), np.int32)
    nodes = np.full((n, 2), -1, np.int32)  # side by side, what is read together is fetched together
    ends, earlier, latest, linked_to = links[:, 0], links[:, 1], nodes[:, 0], nodes[:, 1]
    free = np.empty(n, np.int32)  # the first node's neighbours that have not been drawn yet
    made = 0
    for new in range(1, n):
        n_free = 0
        for link in range(min(new, m)):
            chosen = link if new <= m else -1
            if chosen < 0 and link > 0 and rng.random() < p:
                while chosen < 0 and n_free:
                    at = int(rng.random() * n_free)
                    chosen = free[at] if linked_to[free[at]] != new else -1
                    n_free -= 1
                    free[at] = free[n_free]
            while chosen < 0 or linked_to[chosen] == new:
                chosen = int(rng.random() * new)
            end = latest[chosen] if link == 0 and m > 1 else -1
            while end >= 0:
                free[n_free] = ends[end ^ 1]
                n_free, end = n_free + 1, earlier[end]
            linked_to[chosen] = new
            for node in (new, chosen):
                ends[made], earlier[made], latest[node] = node, latest[node], made
                made += 1
    return ends
