"""Random connected sets of nodes."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel


@adaptive_kernel
def grow_at_random(
    ptr: Array,
    indptr: Array,
    indices: Array,
    starts: Array,
    choices: Array,
    rng: np.random.Generator,
) -> Array:
    """Fill each group from one of the first `choices[group]` starts, a neighbour at a time."""
    members, holder = np.empty(ptr[-1], np.uint32), np.full(len(starts), -1, np.int32)
    growing = np.empty((len(starts), 2), np.int64)  # a member, and its neighbours known to be in
    for group in range(len(ptr) - 1):
        at, n_growing = ptr[group], 0
        while at < ptr[group + 1]:
            if n_growing == 0:  # at first, or if no component is large enough
                new = np.int64(starts[int(rng.random() * choices[group])])
            else:
                which = int(rng.random() * n_growing)
                x, spent = growing[which]
                start, degree = np.int64(indptr[x]), np.int64(indptr[x + 1] - indptr[x])
                while spent < degree and holder[indices[start + spent]] == group:
                    spent += 1
                growing[which, 1] = spent
                if spent == degree:
                    n_growing -= 1
                    growing[which] = growing[n_growing]
                    continue
                new = np.int64(indices[start + spent + int(rng.random() * (degree - spent))])
            if holder[new] != group:
                holder[new], members[at], growing[n_growing] = group, new, (new, 0)
                at, n_growing = at + 1, n_growing + 1
    return members
