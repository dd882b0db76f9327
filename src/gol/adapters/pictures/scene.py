"""A scene is what a display has to know about a recording before it sees the first frame."""

from typing import Protocol

from attrs import frozen

from gol.adapters.pictures.layout import Layout
from gol.adapters.record_options import RecordOptions
from gol.adapters.rendering.soup_note import soup_note
from gol.adapters.rendering.text import printable
from gol.application.ports import Display, Frame
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress

# XML forbids these two code points, which `printable` lets through.
_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF], "?")


@frozen
class Scene:
    """A scene is the pattern, the options, and the layout that was worked out from them."""

    pattern: Pattern
    options: RecordOptions
    layout: Layout
    first: int
    """Frames before this generation are not shown. They only give cells their ages and trails."""

    @property
    def title(self) -> str:
        """The title is the pattern's name, or else its rule."""
        return plain_text(self.pattern.name or self.pattern.rule)

    @property
    def rule(self) -> str:
        """This is the spelling of the rule, which may be a name from a file."""
        return plain_text(self.pattern.rule)

    @property
    def notes(self) -> list[str]:
        """The notes are the pattern's author and comments, and how to make any soup again."""
        pattern = self.pattern
        soup = pattern.soup and soup_note(pattern.soup)
        lines = [pattern.author, *pattern.comments, None if soup in pattern.comments else soup]
        return [plain_text(line) for line in lines if line]


class FileDisplay(Display, Protocol):
    """This display writes a file, and has to be told when the last frame has been shown."""

    def finish(self) -> None:
        """Write whatever the file still lacks."""


@frozen
class Reporting:
    """This display passes each frame on to another, and then reports the progress."""

    display: Display
    progress: Progress

    def show(self, frame: Frame) -> None:
        self.display.show(frame)
        self.progress(frame.generation)


def plain_text(text: str) -> str:
    """Replace the characters that a document cannot hold. Markup still has to be escaped."""
    return printable(text).translate(_NOT_XML)
