"""This module takes the text out of a web page, or a piece of one, with `html.parser`."""

import re
from html.parser import HTMLParser

FENCE = "\ue000"
"""This private character stands where a code fence or a tag began or ended a block of text."""

# This matches a `<` that begins no tag. The parser would take the rows after it for attributes.
_STRAY_BRACKET = re.compile(r"(?i)<(?!!--|(?:/|!(?=doctype))?[a-z][^<>]*+>)")
_FENCE_TAGS = {"pre", "textarea", "blockquote", "table"}
_LINE_TAGS = {"p", "div", "li", "tr", "title", "h1", "h2", "h3", "h4", "h5", "h6"}


def text_of_html(html: str) -> str:
    """Return the lines that a browser would show, with a `FENCE` at the edges of each block."""
    return _Page().text_of(html)


class _Page(HTMLParser):
    """A `_Page` collects the lines of a piece of HTML, with tabs between the cells of a table."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self._pieces: list[str] = []  # These make up the text since the last line ended.
        self._just_opened = ""  # This is the last start tag, until another tag comes.
        self._in_table_row = False

    def text_of(self, html: str) -> str:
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
