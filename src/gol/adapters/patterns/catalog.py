"""The built-in patterns, which are in `catalog.toml`."""

import difflib
import textwrap
import tomllib
import warnings
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, frozen

from gol.adapters.patterns.read import read_pattern
from gol.application.interaction.picker import search_words
from gol.application.universes import UniverseSpec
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

    def load(self, spec: UniverseSpec) -> Pattern:
        pattern = read_pattern(self.rle, spec, warnings.warn)
        comments = tuple(textwrap.wrap(self.about, 67))
        return evolve(pattern, name=self.name, author=self.discoverer, comments=comments)


def entries() -> list[Entry]:
    table = tomllib.loads(Path(__file__).with_name("catalog.toml").read_text(encoding="utf-8"))
    return [Entry(name, **fields) for name, fields in table.items()]


def find(name: str) -> Entry | None:
    return next((entry for entry in entries() if entry.name == _slug(name)), None)


def nearest(word: str, also: Iterable[str] = ()) -> list[str]:
    """The names, of patterns or from `also`, that a mistyped word may have meant."""
    names, slug = [*also, *(entry.name for entry in entries())], _slug(word)
    containing = [name for name in names if len(slug) > 2 and slug in name]
    return list(dict.fromkeys(containing + difflib.get_close_matches(slug, names)))[:3]


def _slug(name: str) -> str:
    return "-".join(search_words(name))
