"""Patterns and identifications in words, for the command line, files and the game alike."""

from collections.abc import Sequence

from gol.adapters.rendering.soup_note import soup_note
from gol.domain.analysis.result import CensusEntry, Identification
from gol.domain.pattern import Pattern
from gol.domain.text import shortened

_BARS = "▁▂▃▄▅▆▇█"
_SPARKLINE_LENGTH = 40
_LONGEST_CODE, _SHORT_CODE = 66, 20
_MOST_LISTED = 4
_COMPASS = [
    ["north-west", "north", "north-east"],
    ["west", "", "east"],
    ["south-west", "south", "south-east"],
]


def describe(found: Identification) -> list[str]:
    """A sentence, and then whatever details there are."""
    lines = [_sentence(found)]
    if found.apgcode:
        lines.append(f"Apgcode     {shortened(found.apgcode, _LONGEST_CODE)}")
    if (low := min(found.populations)) < (high := max(found.populations)):
        lines.append(f"Population  {_sparkline(found.populations)}  {low:,} to {high:,}")
    if found.crosses_twist:
        lines.append(
            "Its cells reach a twisted or shifted edge, where objects cannot be told apart."
        )
    if found.objects and found.objects != found.census and not found.is_periodic:
        lines.append(f"Has now     {_listed(found.objects)}")
        if found.census:
            lines.append("Becomes")
    if (found.census and found.kind == "settles") or sum(entry.count for entry in found.census) > 1:
        names = max(len(entry.name or "") for entry in found.census)
        lines += (
            f"{t.count:>10,}  {t.name or '':<{names}}  {shortened(t.apgcode, _LONGEST_CODE)}"
            for t in found.census
        )
    return lines


def _sentence(found: Identification) -> str:
    name = f"{found.name}: " if found.name else ""
    match found.kind:
        case "grows" if found.fires:
            ships = " and ".join(f"{e.name}s" if e.name else e.apgcode for e in found.fires)
            text = (
                f"a gun that fires {ships}, {found.growth:,} cells in each period of {found.period}"
            )
        case "dies" if not found.populations[0]:
            return "It has no live cells."
        case "dies":
            text = f"it dies at generation {found.settled_at:,}"
        case "settles" if not found.census:
            text = f"it repeats from generation {found.settled_at:,} on"
        case "settles":
            objects = counted(sum(entry.count for entry in found.census), "object")
            text = f"it settles at generation {found.settled_at:,}, into {objects}"
        case "grows":
            cells = counted(found.growth or 0, "cell")
            text = f"it grows steadily, by {cells} in each period of {found.period}"
        case "unknown" if found.too_large:
            text = f"unknown, since at {found.populations[-1]:,} cells it is too large to watch"
        case "unknown":
            watched = counted(len(found.populations) - 1, "generation")
            text = f"unknown, since nothing was established in {watched}"
        case "still life":
            text = f"a still life of {counted(found.populations[0], 'cell')}"
        case "oscillator":
            text = f"an oscillator of period {found.period}"
        case "spaceship":
            dx, dy = ((move > 0) - (move < 0) for move in found.displacement or (0, 0))
            heading = _COMPASS[dy + 1][dx + 1]
            text = f"a spaceship of period {found.period}, heading {heading} at {found.speed}"
    sentence = name + text
    # A name with hyphens is one to type, and stays as it is typed.
    return f"{sentence}." if "-" in name else f"{sentence[0].upper()}{sentence[1:]}."


def _listed(entries: Sequence[CensusEntry]) -> str:
    """As in `block x2, glider x1`."""
    shown = [
        f"{entry.name or shortened(entry.apgcode, _SHORT_CODE)} x{entry.count:,}"
        for entry in entries[:_MOST_LISTED]
    ]
    others = sum(entry.count for entry in entries[_MOST_LISTED:])
    return ", ".join([*shown, f"and {others:,} more"] if others else shown)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _sparkline(populations: Sequence[int]) -> str:
    low, high, last = min(populations), max(populations), len(populations) - 1
    steps = min(_SPARKLINE_LENGTH - 1, last)
    samples = (populations[step * last // steps] for step in range(steps + 1))
    return "".join(
        _BARS[round((sample - low) * (len(_BARS) - 1) / (high - low))] for sample in samples
    )


def comments_of(pattern: Pattern) -> tuple[str, ...]:
    recipe = [soup_note(pattern.soup)] if pattern.soup else []
    return *recipe, *pattern.comments
