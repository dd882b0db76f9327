"""Stripping what web pages, forums, mail and terminals add to a pattern."""

import re
from html.parser import HTMLParser

from gol.adapters.patterns.tidy.symbols import is_comment

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*+m|[\xad\u200b\u200e\u200f\u2060\ufeff]")
_QUOTING = re.compile(r"^[^\S\n]*+(?:>[^\S\n]?)++", re.MULTILINE)
_SPACE = re.compile(r"[^\S\t]")
_INLINE = re.compile(
    r"(?i)`|\[/?(?:tt|b|i)\]|(?<=[ -~])[\u200c\u200d]"
    r"|(?<!\\)\\(?=[$!*#_])"  # Markdown's escapes.
)
_TILDES = re.compile(r" *+~~~++ *+")
_FENCE = re.compile(
    r"(?i)^\s*+(?:```++|~~~++)\s*+[\w-]*+\s*+$|```++"
    r"|\[/?(?:code|quote|pre|spoiler|viewer)(?:[= ][^\]]{0,200})?\]"
)
_MARKUP_START = re.compile(r"[\[<`&]")
_HTML = re.compile(r"(?i)</?(?:pre|code|tt|p|div|span|br|td|li|blockquote|textarea)\b|&#?\w++;")

FENCE = "\ue000"
"""A private character for where a code fence or a tag began or ended a block of text."""

# A `<` that begins no tag. The parser would take the rows after it for attributes.
_STRAY_BRACKET = re.compile(r"(?i)<(?!!--|(?:/|!(?=doctype))?[a-z][^<>]*+>)")
_FENCE_TAGS = {"pre", "textarea", "blockquote", "table"}
_LINE_TAGS = {"p", "div", "li", "tr", "title", "h1", "h2", "h3", "h4", "h5", "h6"}
# A `#D` line of MCell, and the lines under it up to the next field or the end of a block of text.
_BROKEN_COMMENT = re.compile(rf"(?m)^ *+#[Dd]\b.*+(?:\n(?! *+(?:#[A-Z]|#d |{FENCE})).*+)++")


def without_markup(text: str) -> str:
    """Return the text as a person would see it, with a `FENCE` at the edges of each block."""
    text = _QUOTING.sub("", _INVISIBLE.sub("", text))
    lines = text.strip().split("\n")
    if any(_HTML.search(line) and not (lines[1:] and _is_real_comment(line)) for line in lines):
        text = _QUOTING.sub("", _Page().text_of(text))
    lines = text.split("\n")
    # Fences come in pairs, so a lone one in a picture for WireWorld is a row of tails.
    has_tails = "@" in text and sum(line.lstrip().startswith("~~~") for line in lines) % 2
    return "\n".join(
        line
        if _is_real_comment(line) or (has_tails and _TILDES.fullmatch(line))
        else _INLINE.sub("", _FENCE.sub(FENCE, _SPACE.sub(" ", line)))
        for line in lines
    )


def with_whole_comments(text: str) -> str:
    """Join each `#D` line of an MCell file with the stray lines under it, which are its rest."""

    def joined(comment: re.Match[str]) -> str:
        lines = comment[0].split("\n")  # Empty lines take their place, to keep the numbers.
        return " ".join(filter(None, map(str.strip, lines))) + "\n" * (len(lines) - 1)

    return _BROKEN_COMMENT.sub(joined, text) if "#MCell" in text else text


def _is_real_comment(line: str) -> bool:
    """Return whether a line is a comment, and not a row like `#.#[/code]` that touches a tag."""
    start = _MARKUP_START.split(line, maxsplit=1)[0].strip()
    # An `#L` line looks like a comment, but MCell keeps its cells there.
    return is_comment(start) and start != "#" and not start.startswith("#L ")


class _Page(HTMLParser):
    """The lines of a piece of HTML, with tabs between the cells of a table."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self._pieces: list[str] = []  # The text since the last line ended.
        self._just_opened = ""  # The last start tag, until another tag comes.
        self._in_table_row = False

    def text_of(self, html: str) -> str:
        """Return the lines that a browser would show, with a `FENCE` at the edges of each block."""
        self.feed(_STRAY_BRACKET.sub("&lt;", html) + "<div>")
        # What is left is a comment that never ends, on which `close` would take quadratic time.
        return "\n".join([*self._lines, self.rawdata.removesuffix("<div>")])

    def handle_starttag(self, tag: str, attrs: object) -> None:  # noqa: ARG002 (no attribute matters)
        if tag in ("td", "th") and self._just_opened != "tr":
            self._pieces.append("\t")
        self._end_line_at(tag, even_if_empty=tag == "br")
        self._in_table_row |= tag == "tr"
        self._just_opened = tag

    def handle_endtag(self, tag: str) -> None:
        if tag != "br":  # The parser reports `<br/>` as both a start and an end.
            self._end_line_at(tag, even_if_empty=tag in ("tr", self._just_opened))
        self._just_opened = ""

    def handle_data(self, data: str) -> None:
        if self._just_opened not in ("script", "style"):
            self._pieces.append(data.strip() if self._in_table_row else data)

    def _end_line_at(self, tag: str, even_if_empty: bool) -> None:
        """End the line if the tag does. Line ends next to the tag only lay out the HTML."""
        if tag not in _LINE_TAGS and tag not in _FENCE_TAGS and tag != "br":
            return
        lines = "".join(self._pieces).split("\n")
        if filled := [n for n, line in enumerate(lines) if line.strip(" \t")]:
            self._lines += lines[filled[0] : filled[-1] + 1]
        elif even_if_empty:
            self._lines.append("")
        if tag in _FENCE_TAGS:
            self._lines.append(FENCE)
        self._pieces, self._in_table_row = [], False
