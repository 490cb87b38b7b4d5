"""Number the faces of listed cliques, and chain the cliques through them."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.cliques.pieces import unite

AHEAD = 4  # cliques whose faces are on their way from memory


@adaptive_kernel
def hash_faces(first: int, last: int, cliques: Array, keys: Array, hashes: Array) -> None:
    """Make `hashes[c, i]` of the keys of clique c's nodes, but for its node i."""
    for clique in range(first, last):
        whole = 0
        for at in range(cliques.shape[1]):
            whole ^= keys[cliques[clique, at]]
        for at in range(cliques.shape[1]):
            hashes[clique, at] = whole ^ keys[cliques[clique, at]]


@borrowing
def _all_marked(faces: Array, face: int, marks: Array) -> bool:
    marked = 1
    for at in range(faces.shape[1] - 1):
        marked &= marks[faces[face, at]]
    return marked == 1


@adaptive_kernel
def number_faces(cliques: Array, heads: Array, marks: Array, faces: Array, numbers: Array) -> int:
    """Fill `faces` with the distinct faces as they first occur, and count them until it is full.

    `numbers[c, i]` is the hash of clique c without its node i, and becomes that face's number.
    `heads`, all −1 at first, holds the latest face of each hash, and a face's last column the one
    before it. `marks` is 0 for each node.
    """
    k, count, cells = cliques.shape[1], 0, faces.ravel()
    for clique in range(len(cliques)):
        for at in range(k):
            marks[cliques[clique, at]] = 1
            if clique + 2 * AHEAD < len(cliques):
                prefetch(heads, numbers[clique + 2 * AHEAD, at])
                prefetch(cells, np.int64(heads[numbers[clique + AHEAD, at]]) * k)
        for without in range(k):
            slot, marks[cliques[clique, without]] = numbers[clique, without], 0
            face = np.int64(heads[slot])
            while face >= 0 and not _all_marked(faces, face, marks):
                face = np.int64(faces[face, k - 1])
            if face < 0:
                if count == len(faces):
                    return count + 1
                for at in range(k - 1):
                    faces[count, at] = cliques[clique, at + int(at >= without)]
                faces[count, k - 1], heads[slot] = heads[slot], count
                face, count = count, count + 1
            numbers[clique, without], marks[cliques[clique, without]] = face, 1
        for at in range(k):
            marks[cliques[clique, at]] = 0
    return count


@adaptive_kernel
def chain(numbers: Array, joined: Array, links: Array, named: Array) -> None:
    """Join each clique's faces in turn, and mark what is new about it.

    That is, in `links`, the faces that were apart from its first face and, in `named`, the nodes
    that no face of an earlier clique holds.
    """
    k, seen = numbers.shape[1], 0
    for clique in range(len(numbers)):
        old = 0
        for at in range(k):
            prefetch(joined, numbers[min(clique + AHEAD, len(numbers) - 1), at])
            old += int(numbers[clique, at] < seen)
        for at in range(k):
            named[clique, at] = old == int(numbers[clique, at] < seen)
            links[clique, at] = unite(
                joined, np.int64(numbers[clique, 0]), np.int64(numbers[clique, at])
            )
        seen += k - old
