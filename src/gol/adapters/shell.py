"""Quoting for a command that the user is to copy into a shell."""

import re
import shlex
import sys


def quoted(word: str) -> str:
    """Return the word as it must be typed in this system's shells."""
    return _quoted_for_windows(word) if sys.platform == "win32" else shlex.quote(word)


def _quoted_for_windows(word: str) -> str:
    """Quote a word so that cmd and PowerShell both take it or, if none can, for PowerShell."""
    if re.fullmatch(r"--[a-z]+|\w[\w./\\:+-]*", word):
        return word
    # PowerShell acts on these characters even between double quotes, the only ones that cmd knows.
    if re.search(r'[$`"]', word):
        return "'" + word.replace("'", "''") + "'"
    # A backslash would escape the closing quote, unless it is doubled.
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'
