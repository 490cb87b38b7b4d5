"""Values of any kind as arrays that NumPy saves without pickle."""

import json
from typing import Any

import numpy as np


def packed(values: Any) -> np.ndarray:
    """Return an array of numbers as it is, and anything else as the bytes of JSON.

    Bytes thus mark JSON, so numbers of 8 bits are widened.
    """
    if isinstance(values, np.ndarray) and values.dtype != object:
        return values.astype(np.int64) if values.dtype == np.uint8 else values
    text = json.dumps(values, default=lambda v: v.tolist() if hasattr(v, "tolist") else str(v))
    return np.frombuffer(text.encode(), np.uint8)


def unpacked(array: np.ndarray) -> np.ndarray:
    """Undo `packed`. A list becomes an array of objects, and lists within it become tuples."""
    if array.dtype != np.uint8:
        return array
    values = json.loads(array.tobytes())
    return np.fromiter(map(_frozen, values), object, len(values))


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
