"""Shades: a byte for each dot that tells its state and its age, to which a theme gives a colour.

A dot that shows its age goes down through these bands, a frame at a time:

                    alive, by age    dying, by state    trail       empty
    two states      127 ... 64                          63 ... 1    0
    dying states    255 ... 192      191 ... 64         51 ... 1    0

Without ages, each state has one shade, counted down from 255 for state 1. Either way the dot that
matters most has the highest shade. For speed, `bytes.translate` updates a whole picture at once.

Zoomed out, a dot shows its blend in place of its state and age. Blend 1 is shade 64, and so on up.
The trails stay as they are.
"""

from functools import cached_property

from attrs import frozen

from gol.adapters.rendering.blend_colours import blend_colours, faded
from gol.adapters.rendering.state_colours import has_own_colours, state_colours
from gol.adapters.rendering.themes import Colour, Theme
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.geometry import Rect
from gol.domain.raster import LookUp
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid, overlaid
from gol.domain.universes.universe import blending_for

EMPTY, JUST_DIED, OLDEST, NEWBORN = 0, 63, 64, 127
_BYTES = range(256)
_DYING_SHADES = 128
_TRAIL_STRENGTH = 0.5  # Zoomed out, a trail must not outshine a dot that has few cells.
# An age is a shade as under two states. Its spare bit says that the dot lives in the next frame.
_LIVES = 128
_TO_LIVES = bytes(_LIVES * (state == 1) for state in _BYTES)


@frozen
class Shades:
    """The shades of all the dots in a rectangle."""

    data: bytes
    """A byte a dot, row by row."""
    area: Rect
    """In dots."""

    def within(self, area: Rect) -> bytes:
        """Return the shades of another area, which are `EMPTY` where this one does not reach."""
        if area == self.area:
            return self.data
        own, shared = self.area, self.area.overlap(area)
        data = bytearray(area.width * area.height)
        if not shared.width:
            return bytes(data)
        for y in range(shared.y, shared.bottom):
            source = (y - own.y) * own.width + shared.x - own.x
            target = (y - area.y) * area.width + shared.x - area.x
            data[target : target + shared.width] = self.data[source : source + shared.width]
        return bytes(data)


class Shading:
    """The shades of one rule's dots in one theme, and the colours of those shades."""

    def __init__(self, rule: Rule, theme: Theme) -> None:
        self._rule, self._theme = rule, theme
        self._dying = _DYING_SHADES if rule.states > 2 else 0
        self.has_ages = not (has_own_colours(rule) or (self._dying and theme.is_classic))
        self.lowest_live = OLDEST if self.has_ages else 1
        """Any lower shade is a trail, or is empty."""
        self._tables: dict[bool, bytes] = {}

    @property
    def value_count(self) -> int:
        """How many different `values` a dot can have."""
        return self._rule.states

    def values(self, frame: ViewFrame) -> StateGrid:
        """Return what the shades of a frame are worked out from: its states, or its blends."""
        return frame.states

    @cached_property
    def _by_value(self) -> bytes:
        return bytes(map(self._shade_of, range(self.value_count))).ljust(256, b"\0")

    @cached_property
    def _to_age(self) -> bytes:
        return bytes(map(self._age_of, _BYTES))

    @cached_property
    def _next(self) -> dict[bool, bytes]:
        return {
            has_stepped: bytes(self._after(age, has_stepped) for age in _BYTES)
            for has_stepped in (False, True)
        }

    def colours(self, _paper: Colour | None = None, /) -> list[Colour | None]:
        """Return the colour of each shade. That of `EMPTY` is the background, if there is one.

        The paper is what shows where there is none, if that is known.
        """
        by_state = state_colours(self._rule, self._theme)
        colours = [by_state[0]] * len(_BYTES)
        for state, colour in enumerate(by_state):
            colours[self._shade_of(state)] = colour
        if self.has_ages:
            for frames in range(OLDEST):
                colours[JUST_DIED - frames] = self._theme.trail_colour(frames) or by_state[0]
                colours[self._dying + NEWBORN - frames] = self._theme.live_colour(frames)
        return colours

    def shades(
        self,
        states: StateGrid,
        area: Rect,
        before: Shades | None,
        has_stepped: bool,
        look_up: LookUp | None = None,
    ) -> Shades:
        """Shade the `values` of an area.

        `before` is the previous frame, or None if every live dot is newborn. Dots grow older, and
        leave trails, only if the game `has_stepped` since then.
        """
        if not (self.has_ages and before):
            return Shades(states.data.translate(self._by_value), area)
        if not look_up:
            return Shades(self._aged(states.data, before.within(area), has_stepped), area)
        if has_stepped not in self._tables:
            self._tables[has_stepped] = self.next_shades(has_stepped).ljust(256 * 256, b"\0")
        return Shades(look_up(self._tables[has_stepped], states.data, before.within(area)), area)

    def next_shades(self, has_stepped: bool) -> bytes:
        """Return a table of the shade that a dot gets, at `256 * value + its shade before`.

        The table is made by shading a picture that has each of those cases once.
        """
        area = Rect(0, 0, len(_BYTES), self.value_count)
        values = StateGrid.from_rows(bytes([value]) * area.width for value in range(area.height))
        return self.shades(
            values, area, Shades(bytes(_BYTES) * area.height, area), has_stepped
        ).data

    def _aged(self, states: bytes, before: bytes, has_stepped: bool) -> bytes:
        ages = int.from_bytes(before.translate(self._to_age))
        lives = int.from_bytes(states.translate(_TO_LIVES))
        data = (ages | lives).to_bytes(len(states)).translate(self._next[has_stepped])
        if self._dying:
            data = overlaid(data, states.translate(bytes(2) + self._by_value[2:]))
        return data

    def _shade_of(self, state: int) -> int:
        if not (self.has_ages and state):
            return -state % 256
        if state == 1:
            return self._dying + NEWBORN
        return self._dying + JUST_DIED - (state - 2) * self._dying // (self._rule.states - 2)

    def _age_of(self, shade: int) -> int:
        if shade > self._dying + NEWBORN:
            return EMPTY
        return shade if shade < OLDEST else max(JUST_DIED, shade - self._dying)

    def _after(self, byte: int, has_stepped: bool) -> int:
        """Return the next shade of a dot in state 0 or 1, from its age and its `_LIVES` bit."""
        lives, age = divmod(byte, _LIVES)
        if lives:
            return self._dying + (max(OLDEST, age - has_stepped) if age >= OLDEST else NEWBORN)
        # Dying states replace a trail's bright start. Their rules are busy, so it also fades fast.
        trail_start, fade = (JUST_DIED - 12, 4) if self._dying else (JUST_DIED, 1)
        if age > trail_start:
            return trail_start if has_stepped else EMPTY
        return max(EMPTY, age - fade * has_stepped)


class BlendShading(Shading):
    """The shades of dots that each stand for many cells."""

    def __init__(self, rule: Rule, theme: Theme) -> None:
        super().__init__(rule, theme)
        self.has_ages = self.has_ages and bool(theme.trail)
        self.lowest_live = OLDEST

    @property
    def value_count(self) -> int:
        return blending_for(self._rule).count

    def values(self, frame: ViewFrame) -> StateGrid:
        assert frame.blends, "the frame is not zoomed out"
        return frame.blends

    def colours(self, paper: Colour | None = None, /) -> list[Colour | None]:
        background, *blends = blend_colours(self._rule, self._theme, paper)
        colours = [background] * OLDEST + blends
        for frames in range(JUST_DIED if self.has_ages else 0):
            if trail := self._theme.trail_colour(frames):
                colours[JUST_DIED - frames] = faded(trail, background or paper, _TRAIL_STRENGTH)
        return colours + [background] * (len(_BYTES) - len(colours))

    def _aged(self, blends: bytes, before: bytes, has_stepped: bool) -> bytes:
        trails = before.translate(self._to_age.translate(self._next[has_stepped]))
        return overlaid(trails, blends.translate(self._by_value))

    def _shade_of(self, blend: int) -> int:
        return blend and JUST_DIED + blend

    def _age_of(self, shade: int) -> int:
        return min(shade, OLDEST)


def shading_for(rule: Rule, theme: Theme, scale: int) -> Shading:
    """Return the shading for dots that are 2^scale cells a side."""
    return (BlendShading if scale else Shading)(rule, theme)


def state_of(shade: int) -> int:
    """Return the state that a shade stands for, in a shading without ages."""
    return -shade % 256
