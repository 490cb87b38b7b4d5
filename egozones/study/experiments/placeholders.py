"""Fill the {placeholders} of a command or a path, and find the files that a method names."""

import os
import re
import shutil
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from egozones.study.downloads import fingerprint
from egozones.study.experiments.design import Instance, Variant

WORD = r"""[^\s'"|;&<>()=]+"""
QUOTED = r"'[^']+'" + r'|"[^"]+"'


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


def words_of(command: str) -> list[str]:
    """Return the words of a command that could name a file, but for those that it writes to.

    >>> words_of("sh -c 'find.sh --model=a.bin' > found; cat found")
    ['sh', '-c', 'find.sh', '--model', 'a.bin', 'cat', 'find.sh --model=a.bin']
    """
    written = {word.strip("'\"") for word in re.findall(rf">\s*({WORD}|{QUOTED})", command)}
    words = [*re.findall(WORD, command), *(text[1:-1] for text in re.findall(QUOTED, command))]
    return [word for word in words if word not in written]


def named_files(instance: Instance, variant: Variant, folder: Path) -> list[str | None]:
    """Return the fingerprints of a method's results, or of the files and programs that it names."""
    if variant["kind"] == "groups":
        return [fingerprint(results_file(instance, variant, folder))]
    words = [value for value in variant["settings"].values() if isinstance(value, str)]
    if variant["kind"] == "command":
        words += words_of(filled(variant["target"], values_of(instance, variant)))
    outside = words if variant["kind"] != "ours" else ()
    return [found for word in outside for found in _fingerprints(word, folder)]


@cache
def _fingerprints(word: str, folder: Path) -> list[str | None]:
    places = folder / os.path.expanduser(word), shutil.which(word)
    return [fingerprint(place) for place in places if place and os.path.isfile(place)]
