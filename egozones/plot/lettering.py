"""Users' names in a figure: short enough to leave room for the data, in a font that has them."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

FONT = "DejaVu Sans"  # which comes with Matplotlib
WIDE = "\u2e80-\u9fff"  # Chinese and Japanese, which have no spaces
WORD = re.compile(
    rf"(?:[{WIDE}]|[^\s{WIDE}]+?(?:(?<=\w{{3}})[-/](?=\w{{3}})|(?=[\s{WIDE}])|$))(?: ·)?\s*"
)


def width_in_ems(text: str) -> float:
    """Add up the letters' widths, which takes far less time than measuring the line."""
    return sum(map(_letter_width, text))


@cache
def _letter_width(letter: str) -> float:
    font = FT2Font(font_manager.findfont(FONT))
    if not font.get_char_index(ord(letter)):
        return 1.0  # as Chinese letters are
    font.set_size(100, 72)
    return font.load_char(ord(letter)).linearHoriAdvance / 65536 / 100


def shortened(name: object, ems: float = 17) -> str:
    """Cut the middle out of a long name, since names often differ only at one end.

    >>> shortened("interactions of the yeast proteome, filtered, 2019")
    'interactions of…, filtered, 2019'
    """
    text = str(name)
    width = width_in_ems(text)
    if width <= ems:
        return text
    kept = max(1, int(len(text) * (ems - 1) / width / 2))
    return f"{text[:kept].rstrip()}…{text[-kept:].lstrip()}"


def short_names(names: Iterable[object], ems: float) -> list[str]:
    """Shorten names, and number those that would then look alike."""
    texts = [shortened(name, ems) for name in names]
    counts = Counter(texts)
    return [
        f"{text} ({place})" if counts[text] > 1 and "…" in text else text
        for place, text in enumerate(texts, 1)
    ]


def folded(text: str, ems: float) -> str:
    """Break a text into lines of about this width."""
    width = width_in_ems(text)
    return text if width <= ems else textwrap.fill(text, int(len(text) * ems / width))


def lines_within(text: str, ems: float) -> list[str]:
    """Break a text between words, or between Chinese letters. A long word may be wider."""
    lines = [""]
    for word in WORD.findall(" ".join(text.split())):
        if lines[-1] and width_in_ems((lines[-1] + word).rstrip()) > ems:
            lines.append("")
        lines[-1] += word
    return [line.strip() for line in lines]


def find_fonts(artist: Artist) -> bool:
    """Give an artist's texts the system's fonts for letters that ours lacks. Say if any did."""
    needed = False
    for text in artist.findobj(Text):
        if further := list(filter(None, map(_family_with, text.get_text()))):
            text.set_fontfamily(list(dict.fromkeys([*text.get_fontfamily(), *further])))
            needed = True
    return needed


_fonts_in_use: dict[str, FT2Font] = {}


@cache
def _family_with(letter: str) -> str | None:
    """Name a font that has a letter: ours, one that is in use already, or any on the system."""
    ours = font_manager.get_font(font_manager.findfont(FONT))
    if letter.isspace() or ours.get_char_index(ord(letter)):
        return None
    for family, font in _fonts_in_use.items():
        if font.get_char_index(ord(letter)):
            return family
    for path in _system_fonts():
        with suppress(OSError, RuntimeError):  # a font that Matplotlib cannot use
            if (font := FT2Font(path)).get_char_index(ord(letter)):
                font_manager.fontManager.addfont(path)  # its own list may be older than the font
                _fonts_in_use[font.family_name] = font
                return font.family_name
    return None


@cache
def _system_fonts() -> list[str]:
    """List the fonts' files, with plain sans-serif faces first."""

    def oddness(path: str) -> tuple[bool, bool, str]:
        name = Path(path).name.lower()
        return "sans" not in name, "regular" not in name, path

    return sorted(font_manager.findSystemFonts(), key=oddness)
