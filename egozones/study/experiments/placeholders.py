"""Fill the {placeholders} of a command, or of the path of a method's finished results."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from egozones.study.experiments.design import Instance, Variant


def filled(template: str, values: Mapping[str, Any], quoted: Callable[[str], str] = str) -> str:
    """Braces around anything else stay, since awk and its like need them.

    >>> filled("awk '{print}' {edges}", {"edges": "a.tsv"})
    "awk '{print}' a.tsv"
    """
    return re.sub(
        r"\{([^{}]+)\}",
        lambda found: quoted(str(values[found[1]])) if found[1] in values else found[0],
        template,
    )


def values_of(instance: Instance, variant: Variant) -> dict[str, Any]:
    own = {"network": instance["network"], "seed": instance["seed"]}
    return instance["point"] | variant["settings"] | own


def results_file(instance: Instance, variant: Variant, folder: Path) -> Path:
    """Return the file of a `groups` method, beside the study or else in the working folder."""
    path = Path(filled(variant["target"], values_of(instance, variant))).expanduser()
    return path if path.is_file() and not (folder / path).is_file() else folder / path
