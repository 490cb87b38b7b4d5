"""Pack circles side by side, after Wang, Wang, Dai and Wang (2006). Places are complex numbers.

The outer circles of a packing form a closed chain, anticlockwise, in which each touches the next.
A new circle is set against two of them.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, inlined

PULL = 1.0  # of the circles that a new one is linked to, against that of the middle
ROUNDS = 40  # of the search for the middle of the enclosing circle


@inlined
def _touching(places: Array, radii: Array, a: int, b: int, radius: float) -> complex:
    """Return the place on the right of the line from a to b, where a circle touches both."""
    step = places[b] - places[a]
    gap, from_a, from_b = abs(step), radii[a] + radius, radii[b] + radius
    along = (gap * gap + from_a * from_a - from_b * from_b) / (2 * gap)
    aside = np.sqrt(max(from_a * from_a - along * along, 0.0))
    return places[a] + step / gap * complex(along, -aside)


@inlined
def _insert(places: Array, radii: Array, after: Array, before: Array, a: int, new: int) -> None:
    """Set a circle against a and its successor. Where it hits another, close the chain there."""
    b = after[a]
    places[new] = _touching(places, radii, a, b, radii[new])
    ahead, behind, way_ahead, way_behind = after[b], before[a], radii[b], radii[a]
    while after[behind] != ahead or (ahead == after[b] and ahead != a):
        forward = way_ahead <= way_behind
        other = ahead if forward else behind
        if abs(places[other] - places[new]) < (radii[other] + radii[new]) * (1 - 1e-9):
            a, b = (a, other) if forward else (other, b)
            after[a], before[b] = b, a
            places[new] = _touching(places, radii, a, b, radii[new])
            ahead, behind, way_ahead, way_behind = after[b], before[a], radii[b], radii[a]
        elif forward:
            ahead, way_ahead = after[ahead], way_ahead + radii[ahead]
        else:
            behind, way_behind = before[behind], way_behind + radii[behind]
    after[a], before[new], after[new], before[b] = new, a, b, new


@adaptive_kernel
def pack(
    starts: Array, radii: Array, ptr: Array, idx: Array, weights: Array, aspect: float,
    places: Array,
) -> None:  # fmt: skip
    """Pack each family, the circles from one of `starts` to the next, largest first, around 0.

    The next circle is the one most strongly linked to those placed. It goes where it is nearest
    to them and to the middle, so that the whole is round, or else a rounded box of this `aspect`.
    """
    count = len(radii)
    after, before = np.zeros(count, np.int64), np.zeros(count, np.int64)
    pull, towards, placed = (
        np.zeros(count),
        np.zeros(count, np.complex128),
        np.zeros(count, np.bool_),
    )
    for family in range(len(starts) - 1):
        first, last = starts[family], starts[family + 1]
        latest, middle, area = first, 0j, 0.0
        for step in range(last - first):
            new = -1
            for other in range(first, last):
                if not placed[other] and (new < 0 or pull[other] > pull[new]):
                    new = other
            if step == 1:
                places[new] = radii[first] + radii[new]
                after[first], before[first], after[new], before[new] = new, new, first, first
            elif step > 1:
                a, best, least = latest, latest, np.inf
                while True:
                    place = _touching(places, radii, a, after[a], radii[new])
                    wide = abs(place.real - middle.real) + radii[new] / 2
                    high = aspect * (abs(place.imag - middle.imag) + radii[new] / 2)
                    cost = wide**2 + high**2 if aspect == 1 else np.sqrt(wide**4 + high**4)
                    if pull[new] > 0:
                        cost += PULL * abs(place - towards[new] / pull[new]) ** 2
                    if cost < least:
                        best, least = a, cost
                    a = after[a]
                    if a == latest:
                        break
                _insert(places, radii, after, before, best, new)
            latest, placed[new] = new, True
            area += radii[new] ** 2
            middle += (places[new] - middle) * radii[new] ** 2 / area
            for entry in range(ptr[new], ptr[new + 1]):
                pull[idx[entry]] += weights[entry]
                towards[idx[entry]] += weights[entry] * places[new]
        for step in range(ROUNDS):  # Badoiu and Clarkson's steps towards the farthest point
            farthest, reach = first, 0.0
            for other in range(first, last):
                if abs(places[other] - middle) + radii[other] > reach:
                    farthest, reach = other, abs(places[other] - middle) + radii[other]
            off = places[farthest] - middle
            if abs(off) > 0:
                middle += off / abs(off) * reach / (4 * step + 12)
        for other in range(first, last):
            places[other] -= middle
