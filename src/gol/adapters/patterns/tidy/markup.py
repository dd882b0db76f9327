"""This module strips what web pages, forums, mail and terminals add to a pattern."""

import re

from gol.adapters.patterns.exported import FENCE, text_of_html
from gol.adapters.patterns.tidy.symbols import is_comment

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*+m|[\xad\u200b\u200e\u200f\u2060\ufeff]")
_QUOTING = re.compile(r"^[^\S\n]*+(?:>[^\S\n]?)++", re.MULTILINE)
_SPACE = re.compile(r"[^\S\t]")
_INLINE = re.compile(r"(?i)`|\[/?(?:tt|b|i)\]|(?<=[ -~])[\u200c\u200d]")
_FENCE = re.compile(
    r"(?i)^\s*+(?:```++|~~~++)\s*+[\w-]*+\s*+$|```++"
    r"|\[/?(?:code|quote|pre|spoiler|viewer)(?:[= ][^\]]{0,200})?\]"
)
_MARKUP_START = re.compile(r"[\[<`&]")
_HTML = re.compile(r"(?i)</?(?:pre|code|tt|p|div|span|br|td|li|blockquote|textarea)\b|&#?\w++;")


def without_markup(text: str) -> str:
    """Return the text as a person would see it, with a `FENCE` at the edges of each block."""
    text = _QUOTING.sub("", _INVISIBLE.sub("", text))
    lines = text.strip().split("\n")
    if any(_HTML.search(line) and not (lines[1:] and _is_real_comment(line)) for line in lines):
        text = _QUOTING.sub("", text_of_html(text))
    return "\n".join(
        line
        if _is_real_comment(line)
        else _INLINE.sub("", _FENCE.sub(FENCE, _SPACE.sub(" ", line)))
        for line in text.split("\n")
    )


def _is_real_comment(line: str) -> bool:
    """Return whether a line is a comment, and not a row like `#.#[/code]` that touches a tag."""
    start = _MARKUP_START.split(line, maxsplit=1)[0].strip()
    # An `#L` line looks like a comment, but MCell keeps its cells there.
    return is_comment(start) and start != "#" and not start.startswith("#L ")
