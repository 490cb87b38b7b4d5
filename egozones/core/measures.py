"""The table of the measures of agreement with known groups. It can be imported at no cost.

`egozones.core.scores.Agreement` has a method for each.
"""

from collections.abc import Iterable
from typing import NamedTuple

from egozones.core.wording import nearest
from egozones.errors import InputError


class Measure(NamedTuple):
    """Higher is better. Only one that charges for surplus exposes a method that proposes all."""

    heading: str
    charges_surplus: bool


MEASURES = {
    "mcc": Measure("MCC", False),
    "f1_truth": Measure("F1 of known groups", False),
    "f1_found": Measure("F1 of found groups", True),
    "onmi_mcdaid": Measure("Overlapping NMI", True),
    "omega": Measure("Omega index", True),
    "mmr": Measure("Maximum matching ratio", False),
    "accuracy": Measure("Geometric accuracy", False),
    "fraction": Measure("Fraction matched", False),
    "precision": Measure("Precision", True),
}
DEFAULT_MEASURES = ("mcc", "f1_truth", "f1_found", "onmi_mcdaid")


def checked_measures(measures: Iterable[str] | None) -> list[str]:
    """Return the names asked for, each once, or the default ones. Refuse an unknown name."""
    if measures is None:
        return list(DEFAULT_MEASURES)
    names = [measures] if isinstance(measures, str) else list(dict.fromkeys(measures))
    for name in names:
        if name not in MEASURES:
            known = ", ".join(MEASURES)
            raise InputError(f"The measures are {known}; not {name!r}.{nearest(name, MEASURES)}")
    return names


def fair_measures(measures: Iterable[str] | None) -> list[str]:
    """Return `checked_measures` with `onmi_mcdaid`, which charges for every kind of surplus."""
    return checked_measures([*checked_measures(measures), "onmi_mcdaid"])
