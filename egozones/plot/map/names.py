"""The names on a map: in the circles where they fit, and else by number in a key below."""

from __future__ import annotations

from string import ascii_uppercase
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from egozones.analysis.description.names import BETWEEN
from egozones.core.deferred import pd
from egozones.core.wording import counted
from egozones.plot.colouring import ink_on, tint
from egozones.plot.lettering import lines_within, shortened, width_in_ems
from egozones.plot.map.legend import TEXT

LEADING = 1.15  # the height of a line, in ems
ROW = LEADING * TEXT + 0.6  # of the key
BOLD = 1.14  # how much wider bold letters are
OVERHANG = 1.0  # points by which a name may pass the rim of its circle
COLUMN, NUMBER = (100, 165), 20  # widths in the key: of a column, by the names, and of its numbers
LEAST_PARENT, LEAST_NUMBERED, LEAST_WITH_NOTES = 12, 3.5, 38  # radii
FEW = 200  # so many groups all bear their numbers in the table; of more, the key counts its own
TURNS = np.exp(1j * np.radians([-90, 90, -70, -110, 70, 110, -50, -130, 50, 130, -20, -160]))


class Lettering:
    """Writes names into the top `height` points, and keeps the rest for a key of `key_room`."""

    def __init__(
        self, ax: Axes, width: float, height: float, key_room: float, names: pd.Series
    ) -> None:
        self.ax, self.width, self.height = ax, width, height
        usual = TEXT * names.map(width_in_ems).quantile(0.95) + NUMBER + 6
        self.columns = max(1, int(width // np.clip(usual, *COLUMN)))
        self._ems = (width / self.columns - NUMBER - 3) / TEXT
        self._room = int(key_room // ROW - 1) * self.columns  # a name may run over by a line
        self._parents: dict[str, list[str]] = {}
        self._groups: dict[int, list[str]] = {}
        self._has_unlisted = False
        self._backing: list[tuple[np.ndarray, str]] = []
        self._boxes = np.zeros((0, 4))  # of the lines so far: middle, half width, half height

    def name_parents(self, parents: pd.DataFrame, groups: pd.DataFrame) -> None:
        """Set each name across its parent's rim. If that would hide much, set a letter there."""
        letters = list(ascii_uppercase[: max(self._room, 0) // 4])
        for parent in parents[parents["radius"] >= LEAST_PARENT].itertuples():
            size = TEXT + (parent.radius > 70)
            lines = lines_within(parent.name, 1.5 * parent.radius / size / BOLD)
            fits = (
                len(lines) <= 2 and BOLD * size * max(map(width_in_ems, lines)) < 2 * parent.radius
            )
            if fits and self._name_rim(parent, lines, size, parents, groups, 0.2):
                continue
            if letters and self._name_rim(parent, letters[:1], TEXT, parents, groups, np.inf):
                self._parents[letters.pop(0)] = lines = _clipped(parent.name, self._ems / BOLD)
                self._room -= len(lines)

    def name_groups(self, groups: pd.DataFrame) -> None:
        """Name the groups that have room. Number the others, favouring those with evidence."""
        left = [not self._name_inside(group) for group in groups.itertuples()]
        rest = groups.assign(
            worth=groups["size"] / np.where(groups["evidence"] == "members", 3, 1)
        )[left]
        rest = rest.sort_values(["rich", "worth"], ascending=False, kind="stable")
        for group in rest[rest["rich"] | (rest["radius"] >= LEAST_NUMBERED)].itertuples():
            lines = _clipped(group.name, self._ems) if self._room > 0 else []
            is_listed = 0 < len(lines) <= self._room
            number = group.Index if len(groups) <= FEW else len(self._groups) + 1
            if (is_listed or len(groups) <= FEW) and self._number(group, str(number)):
                self._has_unlisted |= not is_listed
                if is_listed:
                    self._groups[number] = lines
                    self._room -= len(lines)
        if self._backing:
            shapes, fills = zip(*self._backing, strict=True)
            self.ax.add_collection(PolyCollection(shapes, fc=fills, lw=0, zorder=4), autolim=False)

    def write_key(self, top: float) -> float:
        """Write the key in columns from a height down, and return where it ends."""
        entries: list[tuple[str, list[str], Any]]
        entries = [(letter, lines, {"weight": "bold"}) for letter, lines in self._parents.items()]
        entries += [(str(number), lines, {}) for number, lines in sorted(self._groups.items())]
        if self._has_unlisted:
            entries.append(("…", ["the others are in the table"], {"color": "#666666"}))
        rows = -(-sum(len(lines) for _, lines, _ in entries) // self.columns)
        column, row, bottom = 0, 0, top
        for mark, lines, look in entries:
            if row >= rows and column < self.columns - 1:
                column, row = column + 1, 0
            x, y = column * self.width / self.columns + NUMBER, top + (row + 1) * ROW
            self.ax.text(x - 3, y, mark, size=TEXT, ha="right", **(look or {"color": "#666666"}))
            for at, line in enumerate(lines):
                self.ax.text(x, y + at * ROW, line, size=TEXT, **look)
            row += len(lines)
            bottom = max(bottom, top + row * ROW + 2)
        return bottom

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
        reaches = parent.radius + np.array([0, -0.5, -1, 0.5]) * half[1]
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
                    "fc": tint(parent.hue, 0.15),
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
                self._back(group, boxes)
                self._write(place, [number], TEXT, color=ink_on(group.fill))
                return True
        return False

    def _name_inside(self, group: Any) -> bool:
        """Write a name as large as its circle suggests, with the size and members if they fit."""
        if group.radius < TEXT:
            return False
        largest = float(np.clip(group.radius / 5.5, TEXT, 10))
        unnamed = [label for label in group.leaders if label not in group.name.split(BETWEEN)]
        members = BETWEEN.join(unnamed[:3])
        count = counted(group.size, "member")
        ways = [(largest, [count, members]), (largest, [count]), (largest, []), (TEXT, [])]
        for size, notes in ways if group.radius >= LEAST_WITH_NOTES else ways[-1:]:
            notes = list(filter(None, notes))
            reach = group.radius - 3 if notes else group.radius + OVERHANG
            for breadth in (1.7, 1.9, 1.4, 1.1):
                lines = _by_parts(group.name, breadth * reach / size)
                small = [line for note in notes for line in _by_parts(note, 1.5 * reach / TEXT)]
                high, low = (
                    LEADING * size * len(lines),
                    (LEADING * TEXT * len(small) + 2) * bool(small),
                )
                above, below = group.place - 0.5j * low, group.place + 0.5j * (high + 2)
                boxes = np.r_[_boxes(above, lines, size), _boxes(below, small, TEXT)]
                corners = abs(boxes[:, 1] - group.place.imag) + 0.6 * boxes[:, 3]
                if np.hypot(boxes[:, 2], corners).max() <= reach and self._claim(boxes):
                    ink = ink_on(group.fill)
                    self._back(group, boxes)
                    self._write(above, lines, size, color=ink)
                    self._write(below, small, TEXT, color=ink, alpha=0.7)
                    return True
        return False

    def _back(self, group: Any, boxes: np.ndarray) -> None:
        """Let the lines of overlaps pass behind a group's text, but leave the rim alone."""
        corners = boxes[:, None, :2] + boxes[:, None, 2:] * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        off = corners @ (1, 1j) - group.place
        within = group.place + off * np.minimum(1, max(group.radius - 3, 0) / abs(off).clip(1e-9))
        self._backing += [(np.c_[box.real, box.imag], group.fill) for box in within]

    def _claim(self, boxes: np.ndarray) -> bool:
        """Take the room for some lines, if it is on the page and free."""
        inside = (boxes[:, :2] >= boxes[:, 2:]) & (
            boxes[:, :2] + boxes[:, 2:] <= (self.width, self.height + 5)
        )
        apart = abs(boxes[:, None, :2] - self._boxes[:, :2]) >= boxes[:, None, 2:] + self._boxes[
            :, 2:
        ] + (2, 0)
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


def _clipped(name: str, ems: float) -> list[str]:
    """Break a name into two lines at most. The second loses its middle if it is too long."""
    first = lines_within(name, ems)[0]
    rest = " ".join(name.split()).removeprefix(first).strip()
    return [shortened(line, ems) for line in (first, rest) if line]
