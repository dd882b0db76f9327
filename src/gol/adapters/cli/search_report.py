"""The result of a search, as text for people."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from gol.adapters.rendering.descriptions import counted
from gol.adapters.rendering.thumbnails import Thumbnail, thumbnail
from gol.adapters.shell import quoted
from gol.application.analysis.search import Find, SearchResult
from gol.domain.analysis import apgcode
from gol.domain.rules.catagolue_spelling import with_rule
from gol.domain.rules.rule import Rule

_SHOWN = 10
_WIDEST_COLUMN = 40  # A longer label is never cut, since it would not open. It juts out instead.
_INDENT = " " * 13


def report(result: SearchResult, rule: Rule, encoding: str, show_all: bool) -> Iterator[str]:
    """Yield the report's lines. Only still lifes are left out, and none with `show_all`."""
    objects = sum(find.count for find in result.census)
    yield (
        f"{counted(result.soups, 'soup')} made {counted(objects, 'object')}"
        f" of {counted(len(result.census), 'kind')}."
    )
    yield f"Rule {result.rule}, symmetry {result.symmetry}, seed {quoted(result.seed)}."
    yield from _section("Commonest", _table(result.census[:_SHOWN], rule, objects))
    # Of two objects that were found equally often, one without a name is likely to be the rarer.
    others = sorted(result.census[_SHOWN:], key=lambda f: (-f.count, f.name is None))[::-1]
    still = [find for find in others if find.apgcode.startswith("xs")]
    active = [find for find in others if not find.apgcode.startswith("xs")]
    for heading, finds in (
        ("Rarest oscillators, spaceships and growing objects", active),
        ("Rarest still lifes", still if show_all else still[:_SHOWN]),
    ):
        yield from _section(heading, _pictured(finds[:_SHOWN], rule, encoding))
        if finds[_SHOWN:]:
            yield from ("", *_table(finds[_SHOWN:], rule))
    if still[_SHOWN:] and not show_all:
        left_out = counted(len(still) - _SHOWN, "kind")
        yield from ("", f"{_INDENT}{left_out} of still life left out; --all lists every kind")
    yield from _soups(result)


def _soups(result: SearchResult) -> Iterator[str]:
    yield from _section(
        "Longest-lived, in generations",
        (f"{soup.settled_at:>11,}  {quoted(soup.soup)}" for soup in result.longest),
    )
    yield from _section(
        f"Unsettled: {result.unsettled_count:,} grew, or did not settle in time",
        (_INDENT + quoted(soup) for soup in result.unsettled[:_SHOWN]),
    )
    if (more := result.unsettled_count - _SHOWN) > 0:
        listed = len(result.unsettled)
        which = (
            ", which --json lists"
            if listed == result.unsettled_count
            else f"; --json lists the first {listed:,}"
        )
        yield f"{_INDENT}and {more:,} more{which}"
    if soups := [soup.soup for soup in result.longest] or result.unsettled:
        yield from ("", f"To watch one: gol {quoted(soups[0])}")


def _table(finds: Sequence[Find], rule: Rule, objects: int | None = None) -> Iterator[str]:
    """Yield a line for each find, with its share of the `objects` if that number is given."""
    labels = ["  ".join(_names(find, rule)) for find in finds]
    width = min(max(map(len, labels), default=0), _WIDEST_COLUMN)
    for find, label in zip(finds, labels, strict=True):
        share = f"{find.count / objects:6.2%}  " if objects else ""
        yield f"{find.count:>11,}  {label:<{width}}  {share}{quoted(find.soup)}"


def _pictured(finds: Sequence[Find], rule: Rule, encoding: str) -> Iterator[str]:
    """Yield the lines that show each find's count, its picture, and its name above its soup."""
    pictures = [_picture(find, rule, encoding) for find in finds]
    width = max((picture.width for picture in pictures), default=0)
    for index, (find, picture) in enumerate(zip(finds, pictures, strict=True)):
        if index:
            yield ""  # Without a gap, two pictures would look like one object.
        captions = [*_names(find, rule), quoted(find.soup)]
        if picture.scale > 1:
            captions.append(f"(a dot is {picture.scale}x{picture.scale} cells)")
        columns = zip_longest([f"{find.count:,}"], picture.lines, captions, fillvalue="")
        for count, dots, caption in columns:
            yield f"{count:>11}  {dots:<{width}}  {caption}".rstrip()


def _picture(find: Find, rule: Rule, encoding: str) -> Thumbnail:
    if not _has_cells(find):
        return Thumbnail(("",), 1)
    return thumbnail(apgcode.decode_states(find.apgcode, rule.states), encoding)


def _names(find: Find, rule: Rule) -> list[str]:
    """Return a find's name and its apgcode. A name alone will do only in Life, where it opens."""
    if not _has_cells(find):
        return [find.name or find.apgcode]
    code = with_rule(find.apgcode, rule)
    if not find.name:
        return [code]
    return [find.name] if code == find.apgcode else [find.name, code]


def _has_cells(find: Find) -> bool:
    return not find.apgcode.startswith("yl")


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    """Return the lines under a heading, or nothing at all if there are no lines."""
    body = list(lines)
    return ["", heading, *body] if body else []
