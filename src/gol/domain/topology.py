"""The shape of a grid: where cells can be, and how its edges are joined."""

from collections.abc import Iterable
from typing import Literal

from attrs import frozen

from gol.domain.geometry import Cell, Rect, Size

Edges = Literal["dead", "wrap", "infinite"]
Shape = Literal["P", "T", "K", "C", "S"]
"""Golly's letter for dead edges, a torus, a Klein bottle, a cross-surface or a sphere."""
_ENDLESS = 2**256  # An infinite side: past the limit on coordinates.


@frozen
class Topology:
    """A grid's shape and size.

    A width or a height of 0 is infinite, so the default is the infinite plane.
    """

    shape: Shape = "P"
    width: int = 0
    height: int = 0
    sideways: bool = False
    """Whether the twist or shift is on the left and right edges, not the top and bottom."""
    shift: int = 0
    """How many cells a pattern moves along the shifted edges when it crosses them."""

    @classmethod
    def with_edges(cls, edges: Edges, size: Size) -> "Topology":
        """Make a board of this size with these edges, or the plane if they are infinite."""
        return cls() if edges == "infinite" else cls("T" if edges == "wrap" else "P", *size)

    @property
    def extent(self) -> Rect | None:
        """The rectangle where cells can be, or None if they can be anywhere."""
        if not (self.width or self.height):
            return None
        return Rect.around_origin(self.width or _ENDLESS, self.height or _ENDLESS)

    @property
    def board(self) -> Rect | None:
        """The grid's rectangle, or None for a plane or a tube."""
        return self.extent if self.width and self.height else None

    @property
    def is_twisted(self) -> bool:
        """Whether edges are joined in any other way than straight across."""
        return self.shape not in "PT" or self.shift != 0

    @property
    def circumferences(self) -> Size:
        """The width and height of a plain torus or tube. 0 means no wrapping."""
        return (self.width, self.height) if self.shape == "T" and not self.is_twisted else (0, 0)

    def out_to_edges(self, area: Rect) -> Rect:
        """Stretch an area to the grid's edges, in each direction in which it has edges."""
        extent = self.extent or area
        across = extent if self.width else area
        down = extent if self.height else area
        return Rect(across.x, down.y, across.width, down.height)

    def wrapped(self, cells: Iterable[Cell]) -> list[Cell]:
        """Bring the cells beyond the edge of a plain torus or tube round to the other side."""
        width, height = self.circumferences
        return [(_wrapped(x, width), _wrapped(y, height)) for x, y in cells]

    @property
    def edges(self) -> Edges | Literal["other"]:
        """The kind of `Edges` that gives this topology, or "other" if none does."""
        if self.is_twisted or bool(self.width) != bool(self.height):
            return "other"
        if not self.width:
            return "infinite"
        return "wrap" if self.shape == "T" else "dead"

    @property
    def suffix(self) -> str | None:
        """What Golly writes after a rule's colon, or None for the infinite plane."""
        if self.shape == "S":
            return f"S{self.width}"
        if not self.extent:
            return None
        twist = "*" if self.shape == "K" else ""
        shift = f"{self.shift:+}" if self.shift else ""
        if self.sideways:
            return f"{self.shape}{self.width},{self.height}{twist}{shift}"
        return f"{self.shape}{self.width}{twist}{shift},{self.height}"


def _wrapped(place: int, circumference: int) -> int:
    """Bring a coordinate onto an axis that wraps, and whose middle is at 0."""
    if not circumference:
        return place
    half = circumference // 2
    return (place + half) % circumference - half
