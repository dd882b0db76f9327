"""The colours of dots that stand for many cells: a mix of their states, stronger when fuller."""

from collections.abc import Sequence

from gol.adapters.rendering.state_colours import along, has_own_colours, state_colours
from gol.adapters.rendering.themes import Colour, Theme, mixed
from gol.domain.rules.rule import Rule
from gol.domain.universes.universe import blending_for

# Even one cell in a huge dot is this far from the background, toward its own colour.
_FAINTEST, _FAINTEST_OF_ONE_STATE = 0.5, 0.75
# On an unknown background, dots fade toward a grey that shows on black and on white.
_GREY = (88, 88, 96)
# Life's one classic colour has too few tints to tell apart, so the hue changes too.
_CLASSIC_BY_FULLNESS = ("3f7fe8", "9b50d8", "e8489a", "f0802a")


def blend_colours(rule: Rule, theme: Theme, paper: Colour | None) -> list[Colour | None]:
    """Return the colour of each blend. That of an empty dot is None if any background will do."""
    blending = blending_for(rule)
    background, *by_state = state_colours(rule, theme)
    stops = _by_fullness(theme) if rule.states == 2 and not has_own_colours(rule) else ()
    if stops:
        return [background, *_gradient(stops, blending.levels, background or paper)]
    by_kind: list[list[Colour]] = [[] for _ in range(blending.kinds)]
    for state, colour in enumerate(by_state, 1):
        by_kind[blending.kind_of[state] - 1].append(colour or _GREY)
    kinds = list(map(_mean, by_kind))
    mixes = [_mean([kinds[kind - 1] for kind in mix]) for mix in blending.mixes]
    strengths = _strengths(_FAINTEST, blending.levels)
    return [background, *(faded(mix, background or paper, s) for s in strengths for mix in mixes)]


def _gradient(stops: tuple[str, ...], levels: int, background: Colour | None) -> list[Colour]:
    if not background:
        return along(stops, levels)
    pairs = zip(along(stops, levels), _strengths(_FAINTEST_OF_ONE_STATE, levels), strict=True)
    return [faded(colour, background, strength) for colour, strength in pairs]


def _strengths(faintest: float, levels: int) -> list[float]:
    return [faintest + (1 - faintest) * level / (levels - 1) for level in range(levels)]


def faded(colour: Colour, background: Colour | None, strength: float) -> Colour:
    """Return the colour that lies this share of the way from the background to a colour."""
    return mixed(background or _GREY, colour, strength)


def _by_fullness(theme: Theme) -> tuple[str, ...]:
    """Return a gradient from the emptiest dot to the fullest, unless the theme has one colour."""
    if theme.is_classic:
        return _CLASSIC_BY_FULLNESS
    return tuple(reversed(theme.live.values())) if len(theme.live) > 1 else ()


def _mean(colours: Sequence[Colour]) -> Colour:
    return tuple([round(sum(parts) / len(colours)) for parts in zip(*colours, strict=True)])
