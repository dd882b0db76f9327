"""Rules that need no file. Their states are numbered as Golly's are, so patterns go both ways."""

from gol.domain.rules.rule_files.file_rule import FileRule, parse_rule_file
from gol.domain.rules.rule_names import normalised_name

_WIREWORLD = """\
@RULE WireWorld

This is Brian Silverman's rule for circuits. An electron's head becomes its tail, and the tail
becomes wire again. Wire becomes a head when exactly one or two of its eight neighbours are heads.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute

# A variable that is used twice in a line is bound, so each neighbour needs one of its own.
var any1={0,1,2,3}
var any2={any1}
var any3={any1}
var any4={any1}
var any5={any1}
var any6={any1}
var any7={any1}
var any8={any1}
var nohead1={0,2,3}
var nohead2={nohead1}
var nohead3={nohead1}
var nohead4={nohead1}
var nohead5={nohead1}
var nohead6={nohead1}

1, any1,any2,any3,any4,any5,any6,any7,any8, 2
2, any1,any2,any3,any4,any5,any6,any7,any8, 3
3, 1,any1,nohead1,nohead2,nohead3,nohead4,nohead5,nohead6, 1

@NAMES
0 empty
1 electron head
2 electron tail
3 wire

@COLORS
1 150 225 255
2 45 110 245
3 190 115 45
"""

_LANGTONS_ANT = """\
@RULE Langtons-Ant

Chris Langton's ant turns right on an empty square and left on a marked one. It then flips the
square and steps forward. Ants that step onto the same square vanish.

@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none

# These squares will be empty, or marked, once any ant that stands on them has left.
var empty={0,6,7,8,9}
var marked={1,2,3,4,5}

# An ant is about to step in from the north, the east, the south or the west.
var fromN={3,9}
var fromE={4,6}
var fromS={5,7}
var fromW={2,8}

# No ant is about to step in from that side.
var quietN={0,1,2,4,5,6,7,8}
var quietE={0,1,2,3,5,7,8,9}
var quietS={0,1,2,3,4,6,8,9}
var quietW={0,1,3,4,5,6,7,9}

var anyN={fromN,quietN}
var anyE={fromE,quietE}
var anyS={fromS,quietS}
var anyW={fromW,quietW}

empty,  quietN,quietE,fromS,quietW, 2
empty,  quietN,quietE,quietS,fromW, 3
empty,  fromN,quietE,quietS,quietW, 4
empty,  quietN,fromE,quietS,quietW, 5
empty,  anyN,anyE,anyS,anyW,        0
marked, quietN,quietE,fromS,quietW, 6
marked, quietN,quietE,quietS,fromW, 7
marked, fromN,quietE,quietS,quietW, 8
marked, quietN,fromE,quietS,quietW, 9
marked, anyN,anyE,anyS,anyW,        1

@NAMES
0 empty
1 marked
2 ant facing north
3 ant facing east
4 ant facing south
5 ant facing west
6 ant facing north, on a mark
7 ant facing east, on a mark
8 ant facing south, on a mark
9 ant facing west, on a mark

@COLORS
1 70 170 160
2 255 70 60
3 255 70 60
4 255 70 60
5 255 70 60
6 255 170 40
7 255 170 40
8 255 170 40
9 255 170 40
"""

BUILT_IN = {"WireWorld": _WIREWORLD, "Langtons-Ant": _LANGTONS_ANT}


def built_in_rule(name: str) -> FileRule | None:
    """Return the built-in rule of this name, however it is typed, or None if there is none."""
    for known, text in BUILT_IN.items():
        if normalised_name(known) == normalised_name(name):
            return parse_rule_file(text, f"{known}.rule")
    return None
