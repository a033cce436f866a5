"""Paper sizes, and rectangles on a page. Lengths are in points, from the top left."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Paper = Literal["letter", "a4"]
SIZES: dict[Paper, tuple[float, float]] = {"letter": (612, 792), "a4": (595.28, 841.89)}
# Home printers cannot reach the last half inch.
MARGIN = 36


class Printout(NamedTuple):
    """A finished file, and what to tell the host about it."""

    data: bytes
    warnings: list[str]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The top strip, and what is left under it."""
        return self._replace(h=height), Box(self.x, self.y + height + gap, self.w, self.h - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The left strip, and what is left beside it."""
        return self._replace(w=width), Box(self.x + width + gap, self.y, self.w - width - gap, self.h)

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + row * (height + gap), self.w, height) for row in range(count)]

    def columns(self, weights: Sequence[float], gap: float = 0) -> list["Box"]:
        unit = (self.w - gap * (len(weights) - 1)) / sum(weights)
        boxes, x = [], self.x
        for weight in weights:
            boxes.append(Box(x, self.y, weight * unit, self.h))
            x += weight * unit + gap
        return boxes
