"""Recognising a file that is laid out as `gol` writes it.

Such a file is never tidied as a paste is, because its notes and its rules may hold any text.
"""

import re

_SAVED = re.compile(
    r"""
    (?P<rle>
        \#CXRLE\ Pos=\S++\ Gen=[0-9]++\n (?:\#[NOC].*+\n)*+
        x\ =\ [0-9]++,\ y\ =\ [0-9]++,\ rule\ =\ .*+\n [0-9bo.A-Xp-y$\n]*+!\n (?:@RULE\ |\Z)
    )
    | (?P<mc> \[M2\]\ \(gol\)\n (?:\#[RGNOC].*+\n)*+ [0-9 .*$\n]++ (?:\#C.*+\n)*+\Z )
    | (?P<life106> \#Life\ 1\.06\n (?:\#D.*+\n)*+ (?:-?[0-9]++\ -?[0-9]++\n)*+ (?:\#C.*+\n)*+\Z )
    | (?P<cells> (?:!.*+\n)++ (?:[.O]++\n)++ (?:!@RULE\ .*+\n(?:!.*+\n)*+)?\Z )
    """,
    re.VERBOSE,
)


def saved_format(text: str) -> str | None:
    """Return the name of the format, if `gol` could have written the text."""
    match = _SAVED.match(text)
    return match.lastgroup if match else None
