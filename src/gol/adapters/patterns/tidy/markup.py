"""This module strips what web pages, forums, mail and terminals add to a line of a pattern."""

import re
from collections.abc import Iterator

_SUSPECT = re.compile(r"[^\t -~]|[`\[<>&~]")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*+m|[\xad\u200b\u200e\u200f\u2060\ufeff]")
_QUOTING = re.compile(r"^\s*+(?:(?:>|&gt;)\s?)++")
# This matches the start of a comment, but not a row like `#.#[/code]`.
_COMMENT = re.compile(r"\s*+(?:!|#(?!L |[#.\s]*+(?:$|[\[<`])))")
_SPACE = re.compile(r"[^\S\t]|&nbsp;|&#160;")
_STRAY_JOINER = re.compile(r"(?<=[ -~])[\u200c\u200d]")
_FENCE = re.compile(
    r"^\s*+(?:```++|~~~++)\s*+[\w-]*+\s*+$|```++"
    r"|\[/?(?:code|quote|pre|spoiler|viewer)(?:[= ][^\]]{0,200})?\]"
    r"|</?(?:pre|blockquote|textarea)(?: [^>]{0,200})?>",
    re.IGNORECASE,
)
_INLINE = re.compile(r"`|\[/?tt\]|</?(?:code|tt|p|div|span)(?: [^>]{0,200})?>", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def without_markup(line: str) -> Iterator[str | None]:
    """Yield the pieces of a line, and None for each fence or tag that begins or ends a block."""
    if _SUSPECT.search(line):
        line = _QUOTING.sub("", _INVISIBLE.sub("", line))
    if _COMMENT.match(line) or not _SUSPECT.search(line):  # A comment is kept as it was written.
        yield line
        return
    parts = _FENCE.split(_STRAY_JOINER.sub("", _SPACE.sub(" ", line)))
    for index, part in enumerate(parts):
        if index:
            yield None
        if part.strip() or len(parts) == 1:
            *broken, last = _LINE_BREAK.split(_INLINE.sub("", part))
            yield from [*broken, last] if last or not broken else broken
