"""The built-in themes, which colour cells by age and give them trails."""

from itertools import pairwise
from typing import NamedTuple

Colour = tuple[int, ...]
"""Red, green and blue, each from 0 to 255."""
Gradient = dict[int, str]
"""The colour, in hexadecimal, that is reached after each number of frames."""


class Theme(NamedTuple):
    name: str
    live: Gradient
    """The colours of a live dot, from its birth on."""
    trail: Gradient
    """The colours through which a dead dot fades into the background, if it leaves a trail."""
    background: str | None
    """With None the terminal keeps its own, so the colours must suit both light and dark."""
    coarse_trail: Gradient | None = None
    """A `trail` for a terminal of 256 colours, where the nearest ones would be garish."""
    states: tuple[str, ...] = ()
    """The gradient along which the states from 2 up are spread."""

    @property
    def is_classic(self) -> bool:
        """Whether the theme shows no ages and keeps a rule's own colours, on any background."""
        return self.name == "classic"

    def live_colour(self, age: int) -> Colour:
        return _colour_after(self.live, age)

    def trail_colour(self, frames: int) -> Colour | None:
        """Return the colour this many frames after a death, or None once the trail has faded."""
        return _colour_after(self.trail, frames) if frames < max(self.trail, default=0) else None


_ALL = (
    Theme("classic", live={0: "8e44c9"}, trail={}, background=None),
    Theme(
        "age",
        live={0: "f5a214", 2: "f26a3d", 5: "e0408a", 14: "9b50d8", 32: "4f74e8", 60: "1fa3b8"},
        trail={},
        background=None,
        states=("a88aa0", "707880"),
    ),
    Theme(
        "trails",
        live={0: "f0fdff", 3: "9be8ff", 24: "48b8f0"},
        trail={0: "3558c4", 3: "413aa6", 9: "3f2380", 20: "251650", 40: "0b0b1a"},
        background="0b0b1a",
        coarse_trail={0: "005fd7", 3: "005faf", 5: "0000af", 14: "00005f", 28: "00005f"},
        states=("4a86f0", "5a4fd8", "6a30b0"),
    ),
    Theme(
        "ember",
        live={0: "fff6cf", 2: "ffd257", 10: "ffb13d", 48: "f58a2a"},
        trail={0: "bd4018", 3: "96231c", 9: "6b1526", 18: "330e1c", 32: "0f0809"},
        background="0f0809",
        states=("f0641e", "c8321c", "921c2c"),
    ),
    Theme(
        "aurora",
        live={0: "eaffe0", 3: "86f7b0", 16: "4fd8d0", 56: "c58cff"},
        trail={0: "1a9474", 5: "106c72", 14: "1a4a78", 30: "261f52", 60: "060d14"},
        background="060d14",
        states=("22c48e", "168c94", "2a5aa0"),
    ),
    Theme(
        "ink",
        live={0: "14213d", 8: "23305e", 40: "c62d2b"},
        trail={0: "86add0", 4: "abc9dc", 14: "cfdfdf", 36: "f7f2e6"},
        background="f7f2e6",
        states=("3f72b0", "6f9cc8", "9dbfd8"),
    ),
)

THEMES = {theme.name: theme for theme in _ALL}
CLASSIC = THEMES["classic"]


def rgb(hexadecimal: str) -> Colour:
    return tuple(bytes.fromhex(hexadecimal))


def mixed(first: Colour, last: Colour, share: float) -> Colour:
    """Return the colour that lies this share of the way from one colour to another."""
    return tuple(round(a + (b - a) * share) for a, b in zip(first, last, strict=True))


def distance(one: Colour, other: Colour) -> int:
    """Return a number that is larger the more two colours differ."""
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))


def _colour_after(gradient: Gradient, frames: int) -> Colour:
    """Return a mix of the two colours of the gradient that are nearest to this many frames."""
    if frames > 8:  # Slow changes go in fewer, larger steps, so that less is redrawn.
        frames -= frames % (2 if frames < 24 else 4)
    for (start, first), (end, last) in pairwise(gradient.items()):
        if frames < end:
            return mixed(rgb(first), rgb(last), (frames - start) / (end - start))
    return rgb(gradient[max(gradient)])
