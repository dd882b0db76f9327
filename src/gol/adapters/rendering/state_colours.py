"""The colour of each state of a rule, in the terminal and in pictures."""

from collections.abc import Sequence
from colorsys import hsv_to_rgb

from gol.adapters.rendering.themes import CLASSIC, THEMES, Colour, Theme, mixed, rgb
from gol.domain.rules.rule import Rule

# The default colours are of middling brightness, so that they show on black and on white.
_ALIVE = "b845dc"
_DYING = ("3d8fe0", "3aa89a", "7d8a8a")
_HUES = ("b845dc", "2f8fe8", "e08a00", "2ea84f", "e5484d", "14a8b0", "9c6b3c", "a8a000", "e868b0")
_GOLDEN_ANGLE = 0.381966  # Hues that are this share of a turn apart never repeat.
_DARK = "202020"


def has_own_colours(rule: Rule) -> bool:
    """Return whether the states are things such as wire, each known by a colour, and not ages."""
    return not rule.has_dying_states and (rule.states > 2 or bool(rule.colours))


def state_colours(rule: Rule, theme: Theme = CLASSIC) -> list[Colour | None]:
    """Return the colour of each state. That of state 0 is None if any background will do.

    The classic theme shows a rule's own colours, and any other theme replaces them.
    """
    background = rgb(theme.background) if theme.background else None
    is_gradient = theme.name not in THEMES and len(theme.live) > 1
    if is_gradient and has_own_colours(rule):
        # These states have no ages, so the colours go to the states instead.
        return [background, *along(list(theme.live.values()), rule.states - 1)]
    if not theme.is_classic:
        return [background, rgb(theme.live[0]), *along(theme.states, rule.states - 2)]
    if not has_own_colours(rule):
        alive = _ALIVE if rule.states > 2 else theme.live[0]
        return [background, rgb(alive), *along(_DYING, rule.states - 2)]
    own = rule.colours
    # A rule's own colours are made for a dark background, and often include white.
    if own and not background:
        background = own.get(0, rgb(_DARK))
    return [background, *(own.get(state) or _hue(state) for state in range(1, rule.states))]


def along(stops: Sequence[str], count: int) -> list[Colour]:
    """Return this many colours, evenly spaced from the first stop of a gradient to its last."""
    colours = []
    for index in range(count):
        place = index * (len(stops) - 1) / max(1, count - 1)
        before = min(int(place), len(stops) - 2)
        colours.append(mixed(rgb(stops[before]), rgb(stops[before + 1]), place - before))
    return colours


def _hue(state: int) -> Colour:
    """Return a colour that differs clearly from those of the states that are numbered near it."""
    if state <= len(_HUES):
        return rgb(_HUES[state - 1])
    parts = hsv_to_rgb(state * _GOLDEN_ANGLE % 1, 0.55 + state % 3 * 0.15, 0.65 + state % 2 * 0.15)
    return tuple(round(255 * part) for part in parts)
