"""How users' names and places appear in the results, which hold no path from outside a study."""

import re
from pathlib import Path
from urllib.parse import urlsplit


def folder_name(name: str) -> str:
    """Return the name with _ for each character that could leave, hide or break a folder."""
    return re.sub(r'[\x00-\x1f/\\:*?"<>|{}$`]|^\.|\.$', "_", name)


def is_url(place: str) -> bool:
    return re.match(r"(?i)https?://", place) is not None


def host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]


def public(place: str, folder: Path | None = None) -> str:
    """Return a URL without its password and query, or a path from `folder`, or else its name."""
    if is_url(place):
        return f"{urlsplit(place).scheme}://{host(place)}{urlsplit(place).path}"
    path = Path(place)
    inside = folder is not None and path.is_relative_to(folder)
    return path.relative_to(folder or "").as_posix() if inside else path.name


def without_paths(message: str, folder: Path) -> str:
    """Shorten the paths in another program's message: to the part within `folder`, or the name.

    >>> without_paths("/lab/ways/a.py: cannot import b (/opt/lib/b.py)", Path("/lab"))
    'ways/a.py: cannot import b (b.py)'
    """
    return re.sub(r"""(?<![^\s'"(=])/([^/'"():\n]+/)+""", "", message.replace(f"{folder}/", ""))
