"""Patterns and identifications in words, for the command line, files and the game alike."""

from collections.abc import Sequence
from math import gcd

from attrs import frozen

from gol.domain.analysis.result import CensusEntry, Identification, Kind
from gol.domain.geometry import Cell
from gol.domain.pattern import Pattern
from gol.domain.soup import Soup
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


def speed(found: Identification) -> str | None:
    """As in `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`."""
    if not (found.period and found.displacement and any(found.displacement)):
        return None
    short, long = sorted(map(abs, found.displacement))
    if 0 < short < long:
        return f"({long},{short})c/{found.period} oblique"
    cells, generations = (number // gcd(long, found.period) for number in (long, found.period))
    fraction = f"{cells if cells > 1 else ''}c{f'/{generations}' if generations > 1 else ''}"
    return f"{fraction} {'diagonal' if short else 'orthogonal'}"


@frozen
class IdentifyResult:
    """An identification as `gol identify --json` and the library give it."""

    kind: Kind
    period: int | None
    displacement: Cell | None
    speed: str | None
    apgcode: str | None
    name: str | None
    settled_at: int | None
    census: tuple[CensusEntry, ...] | None
    objects: tuple[CensusEntry, ...] | None
    fires: tuple[CensusEntry, ...] | None
    seed: int | None


def result_of(found: Identification, soup: Soup | None) -> IdentifyResult:
    return IdentifyResult(
        found.kind,
        found.period,
        found.displacement,
        speed(found),
        found.apgcode,
        found.name,
        found.settled_at,
        found.census if found.census and found.kind == "settles" else None,
        found.objects,
        found.fires or None,
        soup.seed if soup else None,
    )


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
            text = f"a spaceship of period {found.period}, heading {heading} at {speed(found)}"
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


def soup_options(soup: Soup) -> str:
    """The options that make it again."""
    return f"--size {soup.size[0]}x{soup.size[1]} --seed {soup.seed} --density {soup.density}"


def comments_of(pattern: Pattern) -> tuple[str, ...]:
    recipe = [f"A soup: {soup_options(pattern.soup)}"] if pattern.soup else []
    return *recipe, *pattern.comments
