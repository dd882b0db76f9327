"""Under a rule with more states, a shade says which state a dot is in, and a theme may add its age.

Usually each state has one shade, counted down from 255 for state 1. But when a theme shows a rule
whose cells take time to die, a dot goes down through three bands of shades:

    255 ... 192      191 ... 64         63 ... 1         0
    alive, by age    dying, by state    a short trail    empty

Either way, the dot that matters most has the highest shade, and gives a braille glyph its colour.
"""

from gol.adapters.rendering.shades import EMPTY, JUST_DIED, NEWBORN, OLDEST, Shades
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.themes import Colour, Theme
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid

_ALL = range(256)
_RAISED = 128  # The shade of a live dot is this much higher than under a rule with two states.
_NEWBORN, _OLDEST = NEWBORN + _RAISED, OLDEST + _RAISED
_DYING_SHADES = _OLDEST - OLDEST
# The dying states take the place of a trail's bright start. These rules are busy, so the rest of
# it fades quickly, or it would fill the picture.
_TRAIL_START, _FADE = JUST_DIED - 12, 4

# These tables are for `bytes.translate`. The first two make masks from states.
_IS_EMPTY, _IS_ALIVE = (bytes(0xFF * (state == wanted) for state in _ALL) for wanted in (0, 1))
# Each pair gives the next shade of a dot that is now in state 0, and of one that is now in state 1.
_AFTER_STEP = (
    bytes(_TRAIL_START if shade >= OLDEST else max(EMPTY, shade - _FADE) for shade in _ALL),
    bytes(max(_OLDEST, shade - 1) if shade >= _OLDEST else _NEWBORN for shade in _ALL),
)
_AFTER_EDIT = (
    bytes(EMPTY if shade >= OLDEST else shade for shade in _ALL),
    bytes(shade if shade >= _OLDEST else _NEWBORN for shade in _ALL),
)


def state_of(shade: int) -> int:
    """Return the state that a shade stands for, where each state has one shade."""
    return -shade % 256


class StateShading:
    """A shading gives shades to the cells of one rule in one theme, and colours to the shades."""

    def __init__(self, rule: Rule, theme: Theme) -> None:
        self._rule, self._theme = rule, theme
        self._has_ages = not theme.is_classic and rule.has_dying_states
        self.lowest_live = OLDEST if self._has_ages else 1
        """Any shade below this one is a trail, or is empty."""
        self._by_state = bytes(map(self._shade_of, range(rule.states))).ljust(256, b"\0")

    def colours(self) -> list[Colour | None]:
        """Return the colour of each shade. That of `EMPTY` is the background, if there is one."""
        by_state = state_colours(self._rule, self._theme)
        colours = [by_state[0]] * len(_ALL)
        for state, colour in enumerate(by_state):
            colours[self._shade_of(state)] = colour
        if self._has_ages:
            by_age = [colour or by_state[0] for colour in self._theme.colours()]
            colours[:OLDEST], colours[_OLDEST:] = by_age[:OLDEST], by_age[OLDEST:]
        return colours

    def shades(
        self, states: StateGrid, area: Rect, before: Shades | None, has_stepped: bool
    ) -> Shades:
        """Shade the states of this area, as `shades_of` shades a grid."""
        data = states.data.translate(self._by_state)
        if not (self._has_ages and before):
            return Shades(data, area)
        old = before.within(area)
        shades = int.from_bytes(data)
        tables = _AFTER_STEP if has_stepped else _AFTER_EDIT
        for is_in_state, table in zip((_IS_EMPTY, _IS_ALIVE), tables, strict=True):
            mask = int.from_bytes(states.data.translate(is_in_state))
            shades ^= (shades ^ int.from_bytes(old.translate(table))) & mask
        return Shades(shades.to_bytes(len(data)), area)

    def _shade_of(self, state: int) -> int:
        if self._has_ages and state > 1:
            return _OLDEST - 1 - (state - 2) * _DYING_SHADES // (self._rule.states - 2)
        return -state % 256
