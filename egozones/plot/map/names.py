"""The names on a map: in the circles where they fit, and else by number in a key below."""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from string import ascii_uppercase
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from egozones.analysis.description.colouring import rgb
from egozones.analysis.description.names import BETWEEN
from egozones.core.deferred import pd
from egozones.core.wording import counted
from egozones.plot.lettering import WORD, lines_within, shortened, width_in_ems
from egozones.plot.map.legend import TEXT
from egozones.plot.style import INK

LEADING = 1.15  # the height of a line, in ems
ROW, SPACE, LONGEST = 8.6, 6.5, 55  # in the key: a line's height, the room between entries, ems
BOLD, HINTED = 1.14, 1.02  # how much wider bold letters are, and those that are fitted to pixels
LEAST_PARENT, LEAST_NUMBERED, LEAST_WITH_NOTES = 12, 5.2, 30  # radii
FEW = 200  # so many groups all bear their numbers in the table; of more, the key counts its own
MARGIN = 3.0
UNLISTED = {"…": "the others are in the table"}
TURNS = np.exp(1j * np.radians([-90, 90, -70, -110, 70, 110, -50, -130, 50, 130, -20, -160]))
Piece = tuple[int, float, str, bool]  # of the key: its row, x and text, and whether it is a mark


class Lettering:
    """Writes names into the top `height` points, and keeps the rest for a key of `key_room`."""

    def __init__(self, ax: Axes, width: float, height: float, key_room: float) -> None:
        self.ax, self.width, self.height = ax, width, height
        self._rows = int(key_room // ROW)
        self._key: dict[str, str] = {}  # names by their letters and numbers
        self._rich: set[str] = set()  # the numbers of groups that are rich in hits, which lead it
        self._boxes = np.zeros((0, 4))  # of the lines so far: middle, half width, half height

    def name_parents(self, parents: pd.DataFrame, groups: pd.DataFrame) -> None:
        """Set each name across its parent's rim. If that would hide much, set a letter there.

        The letters leave most of the key to the groups, if those are large enough for numbers.
        """
        pairs = map("".join, product(ascii_uppercase, repeat=2))
        letters = [*ascii_uppercase, *pairs]
        rows = self._rows // 3 if (groups["radius"] >= LEAST_NUMBERED).mean() > 0.2 else self._rows
        for parent in parents[
            (parents["radius"] >= LEAST_PARENT) & (parents["name"] != "")
        ].itertuples():
            size = TEXT + (parent.radius > 70)
            lines = lines_within(parent.name, 1.7 * parent.radius / size / BOLD)
            breadth = BOLD * size * max(map(width_in_ems, lines))
            fits = (
                len(lines) <= 2 and breadth < 2 * parent.radius and parent.radius > 2 * LEAST_PARENT
            )
            if fits and self._name_rim(parent, lines, size, parents, groups, 0.2):
                continue
            letter = letters[len(self._key)]
            if self._has_room(letter, parent.name, rows) and self._name_rim(
                parent, [letter], TEXT, parents, groups, np.inf
            ):
                self._key[letter] = parent.name

    def name_groups(self, groups: pd.DataFrame) -> None:
        """Name the groups that have room. Number the others, favouring those with evidence."""
        left = [not self._name_inside(group) for group in groups.itertuples()]
        worth = groups["size"] / np.where(groups["evidence"] == "members", 3, 1)
        rest = groups.assign(worth=worth)[left]
        rest = rest.sort_values(["rich", "worth"], ascending=False, kind="stable")
        letters, is_full = len(self._key), False
        for group in rest[rest["rich"] | (rest["radius"] >= LEAST_NUMBERED)].itertuples():
            number = str(group.Index if len(groups) <= FEW else len(self._key) - letters + 1)
            if group.rich:
                self._rich.add(number)
            is_full = is_full or not self._has_room(number, group.name, self._rows)
            if is_full and len(groups) > FEW:
                break
            if self._number(group, number):
                self._key |= UNLISTED if is_full else {number: group.name}

    def write_key(self, top: float) -> float:
        """Write the key from a height down, as tidily as it has room. Return where it ends."""
        longest = max(map(width_in_ems, self._key.values()), default=0) + 4  # with its mark
        columns = min(self.width // (TEXT * longest), 5)
        for tab in (self.width / columns if columns > 1 else 1.0, 1.0, None):
            pieces = self._flowed(self._key, tab)
            if not pieces or pieces[-1][0] < self._rows:
                break
        for row, x, text, is_mark in pieces:
            weight = "bold" if is_mark else "normal"
            self.ax.text(x, top + (row + 1) * ROW, text, size=TEXT, weight=weight)
        return top + (pieces[-1][0] + 1) * ROW + 2 if pieces else top

    def _has_room(self, mark: str, name: str, rows: int) -> bool:
        return self._flowed(self._key | {mark: name} | UNLISTED)[-1][0] < rows

    def _place_in_key(self, mark: str) -> tuple[bool, bool, bool, int, str]:
        return mark not in self._rich, mark in UNLISTED, mark.isdecimal(), len(mark), mark

    def _flowed(self, key: dict[str, str], tab: float | None = None) -> list[Piece]:
        """Run the entries on as in a caption. With a `tab`, each stands whole at a stop."""
        pieces, row, x = [], 0, MARGIN
        for mark in sorted(key, key=self._place_in_key):
            words = _words(key[mark], min(LONGEST, self.width / TEXT - 5))
            indent = TEXT * (BOLD * width_in_ems(mark) + 0.3)
            x = MARGIN + tab * np.ceil((x - MARGIN) / tab) if tab else x
            unbroken = sum(breadth for _, breadth in words) if tab else words[0][1]
            if x > MARGIN and x + indent + unbroken > self.width - MARGIN:
                row, x = row + 1, MARGIN
            pieces.append((row, x, mark, True))
            x = start = x + indent
            line = ""
            for word, breadth in words:
                if line and x + breadth > self.width - MARGIN:
                    pieces.append((row, start, line.rstrip(), False))
                    row, x, start, line = row + 1, MARGIN, MARGIN, ""
                x, line = x + breadth, line + word
            pieces.append((row, start, line, False))
            x += SPACE
        return pieces

    def _name_rim(
        self,
        parent: Any,
        lines: list[str],
        size: float,
        parents: pd.DataFrame,
        groups: pd.DataFrame,
        most_hidden: float,
    ) -> bool:
        """Take the place that cuts least deep into groups and into other parents."""
        half = np.array([BOLD * max(map(width_in_ems, lines)), LEADING * len(lines)]) * size / 2 + 1
        is_large = parent.radius > 2 * LEAST_PARENT  # else only a place inside is plainly its own
        reaches = parent.radius + np.array([0, -0.5, -1, 0.5] if is_large else [-1.2]) * half[1]
        spots = parent.place + np.outer(reaches, TURNS).ravel()
        circles = pd.concat([groups, parents.drop(parent.Index)])
        radii, places = circles["radius"].to_numpy(), circles["place"].to_numpy()
        depths = (radii - _distances(spots, half, places)).clip(0) / np.clip(radii, 10, 20)
        hidden = depths**2 @ np.where(np.arange(len(circles)) < len(groups), 1, 3)
        for at in (hidden + 0.002 * (np.arange(len(spots)) % len(TURNS))).argsort(kind="stable"):
            box = np.array([[spots[at].real, spots[at].imag, *half]])
            if hidden[at] <= most_hidden and self._claim(box):
                frame = {
                    "boxstyle": "round,pad=0.2",
                    "fc": parent.fill,
                    "ec": parent.hue,
                    "lw": 0.6,
                }
                self._write(spots[at], lines, size, weight="bold", bbox=frame)
                return True
        return False

    def _number(self, group: Any, number: str) -> bool:
        for place in group.place + np.array([0, 0.4j, -0.4j, 0.4, -0.4]) * group.radius:
            boxes = _boxes(place, [number], TEXT)
            if self._claim(boxes):
                self._write(place, [number], TEXT, color=_ink_on(group.fill))
                return True
        return False

    def _name_inside(self, group: Any) -> bool:
        """Write a name as large as its circle suggests, with the size and members if they fit."""
        if group.radius < TEXT:
            return False
        largest = float(np.clip(group.radius / 5.5, TEXT, 10))
        sizes = largest, (largest + TEXT) / 2
        unnamed = [label for label in group.leaders if label not in group.name.split(BETWEEN)]
        count = counted(group.size, "member")
        ways = [(size, [count, *unnamed[:most]]) for size in sizes for most in (3, 2, 0)]
        ways += [(size, []) for size in sizes]
        for size, small in [*ways * (group.radius >= LEAST_WITH_NOTES), (TEXT, [])]:
            reach = group.radius - 3 if small or size > TEXT else group.radius
            for breadth in (1.7, 1.9, 1.4, 1.1):
                lines = _by_parts(group.name, breadth * reach / size)
                high = LEADING * size * len(lines)
                low = LEADING * TEXT * len(small) + 2 if small else 0
                above, below = group.place - 0.5j * low, group.place + 0.5j * (high + 2)
                boxes = np.r_[_boxes(above, lines, size), _boxes(below, small, TEXT)]
                corners = abs(boxes[:, 1] - group.place.imag) + 0.6 * boxes[:, 3]
                if np.hypot(boxes[:, 2], corners).max() <= reach and self._claim(boxes):
                    ink = _ink_on(group.fill)
                    self._write(above, lines, size, color=ink)
                    self._write(below, small, TEXT, color=ink, alpha=0.7)
                    return True
        return False

    def _claim(self, boxes: np.ndarray) -> bool:
        """Take the room for some lines, if it is on the page and free."""
        inside = (boxes[:, :2] >= boxes[:, 2:]) & (
            boxes[:, :2] + boxes[:, 2:] <= (self.width, self.height + 5)
        )
        reach = boxes[:, None, 2:] + self._boxes[:, 2:] + (2, 0)
        apart = abs(boxes[:, None, :2] - self._boxes[:, :2]) >= reach
        if free := bool(inside.all() and apart.any(axis=2).all()):
            self._boxes = np.r_[self._boxes, boxes]
        return free

    def _write(self, place: complex, lines: list[str], size: float, **look: Any) -> None:
        if lines:
            middle: Any = {"ha": "center", "va": "center", "linespacing": LEADING, "zorder": 5}
            self.ax.text(place.real, place.imag, "\n".join(lines), size=size, **middle, **look)


def _boxes(place: complex, lines: list[str], size: float) -> np.ndarray:
    rows = (np.arange(len(lines)) - (len(lines) - 1) / 2) * LEADING * size
    boxes = [
        (place.real, place.imag + row, width_in_ems(line) * size / 2, LEADING * size / 2)
        for row, line in zip(rows, lines, strict=True)
    ]
    return np.array(boxes).reshape(-1, 4)


def _distances(spots: np.ndarray, half: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return how far each point is from a box around each spot."""
    off = spots[:, None] - points
    return np.hypot((abs(off.real) - half[0]).clip(0), (abs(off.imag) - half[1]).clip(0))


def _by_parts(name: str, ems: float) -> list[str]:
    """Break a name into lines, and start a new one for each of its parts unless all fit on one."""
    parts = [name] if width_in_ems(name) <= ems else name.replace(BETWEEN, " ·\n").split("\n")
    return [line for part in parts for line in lines_within(part, ems)]


@lru_cache(1000)
def _words(name: str, ems: float) -> list[tuple[str, float]]:
    """Return a name's words with their widths. One that is too long loses its middle."""
    words = WORD.findall(shortened(" ".join(name.split()), ems)) or [""]
    return [(word, HINTED * TEXT * width_in_ems(word)) for word in words]


def _ink_on(colour: str) -> str:
    return "white" if rgb(colour) @ (0.3, 0.59, 0.11) < 115 else INK
