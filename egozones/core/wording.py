"""Small helpers for messages that people read."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def counted(number: int, noun: str) -> str:
    """Return '1 loop' or '2 loops'."""
    plural = noun[:-1] + "ies" if noun.endswith("y") else noun + "s"
    return f"{number:,} {noun if number == 1 else plural}"


def listed(items: Iterable[object], most: int = 5) -> str:
    """Return the first few items, and how many more there are."""
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest


def listed_labels(labels: Iterable[object], most: int) -> str:
    """List labels, with quotes around any that holds a comma."""
    return listed((f'"{label}"' if "," in str(label) else label for label in labels), most)


def joined(words: Sequence[str]) -> str:
    """Return 'a', 'a and b' or 'a, b and c'."""
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def nearest(name: object, known: Iterable[str]) -> str:
    """Return a sentence that suggests the known name most like a misspelt one."""
    names = {candidate.casefold(): candidate for candidate in known}
    close = get_close_matches(str(name).casefold(), names, n=1, cutoff=0)
    return f" Did you mean {names[close[0]]!r}?" if close else ""
