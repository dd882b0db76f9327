"""The built-in patterns, which are in `patterns.toml`."""

import difflib
import textwrap
import tomllib
import warnings
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, frozen

from gol.adapters.formats.reading import read_pattern
from gol.application.picker import mentions, words_of
from gol.application.world import World
from gol.domain.pattern import Pattern


@frozen
class Entry:
    name: str
    kind: str
    about: str
    rle: str
    discoverer: str | None = None

    @property
    def keywords(self) -> str:
        return f"{self.name} {self.kind} {self.about} {self.discoverer or ''}"

    def load(self, world: World) -> Pattern:
        pattern = read_pattern(self.rle, world, warnings.warn)
        comments = tuple(textwrap.wrap(self.about, 67))
        return evolve(pattern, name=self.name, author=self.discoverer, comments=comments)


def entries() -> list[Entry]:
    table = tomllib.loads(Path(__file__).with_name("patterns.toml").read_text(encoding="utf-8"))
    return [Entry(name, **fields) for name, fields in table.items()]


def find(name: str) -> Entry | None:
    return next((entry for entry in entries() if entry.name == _slug(name)), None)


def search(text: str) -> list[Entry]:
    return [entry for entry in entries() if mentions(entry.keywords, text)]


def nearest(word: str, also: Iterable[str] = ()) -> list[str]:
    """The names, of patterns or from `also`, that a mistyped word may have meant."""
    names, slug = [*also, *(entry.name for entry in entries())], _slug(word)
    containing = [name for name in names if len(slug) > 2 and slug in name]
    return list(dict.fromkeys(containing + difflib.get_close_matches(slug, names)))[:3]


def _slug(name: str) -> str:
    return "-".join(words_of(name))
