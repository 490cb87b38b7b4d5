"""A hierarchy made by hand, so that tests of levels depend on no method."""

import numpy as np

import egozones as ez


class Nested(ez.Cover):
    @property
    def levels(self):
        return self.all

    @property
    def parents(self):
        if self.level + 1 == len(self.all) or not len(self.all[self.level + 1]):
            return np.full(len(self), -1)
        shared = self.matrix() @ self.all[self.level + 1].matrix().T
        return np.where(2 * shared.max(axis=1).toarray() > self.sizes, shared.argmax(axis=1), -1)


def nested(net, *levels, level=0):
    covers = [ez.as_cover(net, groups) for groups in levels]
    made = [Nested(covers[0].network, cover.indptr, cover.indices) for cover in covers]
    for at, cover in enumerate(made):
        cover.all, cover.level = made, at
    return made[level]
