"""The canonical order of labels, which makes every result independent of the input's order."""

from collections.abc import Hashable, Sequence
from numbers import Real
from typing import Any

import numpy as np

from egozones.core.labels import Numerals


def label_order(labels: Sequence[Any]) -> np.ndarray:
    """Return the positions of the labels, in their order.

    Text that is a whole number comes first, by size, so that "9" precedes "10"; then other text,
    by code point.
    """
    if isinstance(labels, (Numerals, range)):
        return np.arange(len(labels), dtype=np.uint32)
    kinds = set(map(type, labels))
    keys = labels if kinds in ({str}, {int}) else list(map(_key, labels))
    order = np.fromiter(sorted(range(len(keys)), key=keys.__getitem__), np.int64, len(keys))
    if kinds != {str} or not any(map(str.isdigit, labels)):
        return order
    digits = np.array([len(s) if s.isdigit() and s.isascii() else np.inf for s in labels])
    return order[digits[order].argsort(kind="stable")]


def _key(label: Hashable) -> tuple[Any, ...]:
    if isinstance(label, Real):
        return 0, label
    if isinstance(label, str):
        return 1, label
    if isinstance(label, tuple):
        return 2, [_key(part) for part in label]
    if isinstance(label, frozenset):
        return 3, sorted(map(_key, label))
    return 4, type(label).__name__, repr(label)
