"""What web pages, forums, mail and terminals add to a pattern's text."""

import re

BOUNDARY = "\x1e"
"""Left where a code fence or a tag was. To the readers it is white space."""
LONGEST_MARKED_UP = 2**22

_SUSPECT = re.compile(r"[^\t\n -~]|[`\[<>&~]")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\xad\u200b\u200e\u200f\u2060\ufeff]")
_QUOTING = re.compile(r"^\s*+(?:(?:>|&gt;)\s?)++")
_COMMENT = re.compile(r"\s*(?:!|#(?!L |[#.\s]*(?:$|[\[<`])))")
_SPACE = re.compile(r"[^\S\t]|&nbsp;|&#160;")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_MARKUP = re.compile(
    r"^\s*(?:```+|~~~+)\s*[\w-]*\s*$|`+"
    r"|\[/?(?:code|quote|pre|tt|spoiler|viewer)(?:[= ][^\]]{0,200})?\]"
    r"|</?(?:pre|code|tt|p|div|blockquote|textarea)(?: [^>]{0,200})?>",
    re.IGNORECASE,
)


def without_markup(text: str) -> str:
    if len(text) > LONGEST_MARKED_UP or not _SUSPECT.search(text):
        return text
    return "\n".join(map(_plain_line, text.split("\n")))


def _plain_line(line: str) -> str:
    line = _QUOTING.sub("", _INVISIBLE.sub("", line))
    if _COMMENT.match(line):  # What an author wrote in a comment is kept as it is.
        return line
    line = re.sub(r"(?<=[ -~])[\u200c\u200d]", "", _SPACE.sub(" ", line))
    return _MARKUP.sub(BOUNDARY, _LINE_BREAK.sub("\n", line).removesuffix("\n"))
