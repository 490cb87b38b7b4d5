"""Pack the page's data small, for scripts/unpack.js to read."""

import json
import zlib
from base64 import b64encode
from typing import Any

import numpy as np

Data = dict[str, Any]


def packed(data: Data) -> list[str]:
    """Return the data as JSON, and then each array that it refers to by number.

    Each is deflated and in Base64, so no label can break out of the page. Whole numbers must not
    be negative.
    """
    arrays: list[bytes] = []

    def refer(array: np.ndarray) -> Data:
        narrowest = (
            np.float64 if array.dtype.kind == "f" else np.min_scalar_type(int(array.max(initial=0)))
        )
        kind = np.dtype(narrowest).newbyteorder("<")
        # With all first bytes together, then all second bytes, deflating is quicker and tighter.
        arrays.append(array.astype(kind).view(np.uint8).reshape(-1, kind.itemsize).T.tobytes())
        return {"packed": len(arrays), "type": kind.name}

    text = json.dumps(data, default=refer, separators=(",", ":"))
    return [b64encode(zlib.compress(part, 1)).decode() for part in (text.encode(), *arrays)]


def thousandths(shares: np.ndarray) -> np.ndarray:
    return np.round(1000 * shares).astype(np.uint16)


def rounded(numbers: Any, bits: int = 21) -> np.ndarray:
    """Keep so many leading bits, by default six digits. The zeros after them take no room."""
    fractions, exponents = np.frexp(np.asarray(numbers, float))
    return np.ldexp(np.round(np.ldexp(fractions, bits)), exponents - bits)
