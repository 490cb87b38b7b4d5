"""How users' names and places appear in the results, which hold no path from outside a study."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from egozones.errors import InputError


def folder_name(name: str) -> str:
    """Return the name with _ for each character that could leave, hide or break a folder."""
    return re.sub(r'[\x00-\x1f/\\:*?"<>|{}$`]|^\.|\.$', "_", name)


def is_url(place: str) -> bool:
    return re.match(r"(?i)https?://", place) is not None


def absent(places: Iterable[str]) -> list[str]:
    return [place for place in places if not (is_url(place) or os.path.isfile(place))]


def host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]


def public(place: str, folder: Path | None = None) -> str:
    """Return a URL without its password and query, or a path from `folder`, or else its name."""
    if is_url(place):
        return f"{urlsplit(place).scheme}://{host(place)}{urlsplit(place).path}"
    path = Path(os.path.normpath(place))
    inside = folder is not None and path.is_relative_to(folder)
    return path.relative_to(folder or "").as_posix() if inside else path.name


@contextmanager
def called(names: Mapping[Path, str]) -> Iterator[None]:
    """Let a refusal call files by these names."""
    try:
        yield
    except InputError as error:
        message = str(error)
        for path in sorted(names, key=str, reverse=True):  # a.txt.gz before a.txt
            message = message.replace(str(path), names[path])
        raise type(error)(message) from None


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


def without_paths(message: str, folder: Path) -> str:
    """Shorten the paths in another program's message: to the part within `folder`, or the name.

    >>> without_paths("/lab/ways/a.py: cannot import b (/opt/lib/b.py)", Path("/lab"))
    'ways/a.py: cannot import b (b.py)'
    """
    return re.sub(r"""(?<![^\s'"(=])/([^/'"():\n]+/)+""", "", message.replace(f"{folder}/", ""))
