"""Labels that are held as numbers until someone reads them. As text, each takes 70 bytes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

AT_ONCE = 1 << 16


class Numerals(Sequence[str]):
    """Labels that are the text of ascending whole numbers, none negative."""

    def __init__(self, numbers: np.ndarray) -> None:
        self.numbers = numbers.astype(np.uint32) if numbers.max(initial=0) < 2**32 else numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, at: Any) -> Any:
        """Return one label, or the Numerals that a mask keeps."""
        picked = self.numbers[at]
        return Numerals(picked) if picked.ndim else str(picked)

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), AT_ONCE):
            yield from map(repr, self.numbers[start : start + AT_ONCE].tolist())

    @cached_property
    def spelt(self) -> np.ndarray:
        labels = np.fromiter(self, object, len(self))
        labels.flags.writeable = False
        return labels


class LabelsField:
    """A field that takes an array or Numerals, keeps it as `held_labels`, and reads as an array."""

    def __set__(self, network: Any, labels: np.ndarray | Numerals) -> None:
        vars(network)["held_labels"] = labels

    def __get__(self, network: Any, _owner: type) -> np.ndarray:
        held = network.held_labels  # its AttributeError tells a dataclass that there is no default
        return held.spelt if isinstance(held, Numerals) else np.asarray(held)
