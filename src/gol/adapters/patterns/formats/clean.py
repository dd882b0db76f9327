"""Recognising a file with nothing around its pattern, as `gol` and Golly write one.

Such a file is never tidied as a paste is. That saves time, and its notes and its rules may hold any
text.
"""

import re

_CLEAN = re.compile(
    r"""
    (?P<rle>
        # As gol writes it, which is the only layout in which rules may follow.
        \#CXRLE\ Pos=\S++\ Gen=[0-9]++\n (?:\#[NOC].*+\n)*+
        x\ =\ [0-9]++,\ y\ =\ [0-9]++,\ rule\ =\ .*+\n [0-9bo.A-Xp-y$\n]*+!\n (?:@RULE\ |\Z)
        # Or any comments in ASCII, a header, and runs in two states or in more.
        | (?:\#[ -~]*+\n)*+ x\ *+=(?a:[\w =,./:*+-])*+\n
          (?: [0-9bo$\n]*+ | (?:[0-9.A-X$\n]++|[p-y][A-X])*+ ) !\n*+\Z
    )
    | (?P<mc> \[M2\][ -~]*+\n (?:\#[A-Z].*+\n)*+ [0-9 .*$\n]++ (?:^\#C.*+\n)*+\Z )
    | (?P<life106> \#Life\ 1\.06\n (?:\#D.*+\n)*+ (?:-?[0-9]++\ -?[0-9]++\n)*+ (?:\#C.*+\n)*+\Z )
    | (?P<cells> (?:!.*+\n)++ (?:[.O]++\n)++ (?:!@RULE\ .*+\n(?:!.*+\n)*+)?\Z )
    """,
    re.VERBOSE | re.MULTILINE,
)


def clean_format(text: str) -> str | None:
    """Return the name of a text's format, or None if the text needs tidying."""
    match = _CLEAN.match(text)
    return match.lastgroup if match else None
