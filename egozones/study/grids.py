"""Settings of which some are lists, and so stand for every combination of their values."""

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Any
from zlib import crc32

from egozones.study.names import folder_name

Settings = dict[str, Any]


def varied(settings: Mapping[str, Any]) -> list[str]:
    return [key for key, value in settings.items() if isinstance(value, list)]


def values(setting: Any) -> list[Any]:
    return setting if isinstance(setting, list) else [setting]


def size(settings: Mapping[str, Any]) -> int:
    return prod(len(settings[key]) for key in varied(settings))


def points(settings: Mapping[str, Any]) -> list[Settings]:
    """Return the varied keys' values at each point of the grid.

    >>> points({"n": 100, "mu": [0.1, 0.3]})
    [{'mu': 0.1}, {'mu': 0.3}]
    """
    keys = varied(settings)
    combinations = product(*(settings[key] for key in keys))
    return [dict(zip(keys, values, strict=True)) for values in combinations]


def label(name: str, point: Mapping[str, Any]) -> str:
    """Return a name with the values that tell it from its fellows: 'cliques, k = 3'."""
    return ", ".join([name, *(f"{key} = {value}" for key, value in point.items())])


def folder(label: str) -> str:
    """Return a label as the name of a folder: 'cliques_k=3'."""
    name = folder_name(label.replace(" = ", "=").replace(", ", "_"))
    return name if len(name.encode()) <= 200 else f"{name[:40]}_{crc32(label.encode()):08x}"
