"""The canonical order of labels, which makes every result independent of the input's order."""

from collections.abc import Hashable, Sequence
from numbers import Real
from typing import Any

import numpy as np
import polars as pl


def ordered(labels: pl.Series | Sequence[Hashable]) -> tuple[np.ndarray, np.ndarray]:
    """Return the labels in order, and where each of them stood before."""
    if isinstance(labels, pl.Series):
        order = labels.arg_sort().to_numpy() if labels.dtype.is_integer() else _text_order(labels)
        return labels.gather(order).cast(pl.String).to_numpy(writable=True).astype(
            object, copy=False
        ), order
    kinds = set(map(type, labels))
    if kinds == {str}:
        order = _text_order(pl.Series(labels, dtype=pl.String))
    elif kinds == {int}:
        order = np.array(sorted(range(len(labels)), key=labels.__getitem__), np.int64)  # type: ignore[arg-type]
    else:
        order = np.array(sorted(range(len(labels)), key=lambda i: _key(labels[i])), np.int64)
    return np.fromiter(labels, object, len(labels))[order], order


def _text_order(labels: pl.Series) -> np.ndarray:
    """Whole numbers first, by size, so that "9" precedes "10"; then other text by code point."""
    label = pl.col("label")
    digits = pl.when(label.str.contains(r"^[0-9]+$")).then(label.str.len_bytes())
    order = pl.arg_sort_by(digits, label, nulls_last=True)
    return labels.alias("label").to_frame().select(order).to_series().to_numpy()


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
