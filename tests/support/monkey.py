"""A player who does anything at all."""

import random

# No text has a slash or a tilde. With a caret, either could start a path outside the folder.
KEYS = [
    *" nb+--gioofFttGepurcsy?hjklHL\r\r\x7f\x1519e^é023[]",
    *"vvvaxxdU.ORI\x01\x05\x17",
    "\x1b[H",
    "\x1b[F",
    "\x1b[3~",
    "vLJx",
    "vay",
    "Oglider\r",
    "pxq4_153\r",
    "Rhighlife:T30,20\r",
    "Rlife:P0,0\r",
    "R345_2_4\r",
    "Rwireworld\r",
    "Rlife\ry",
    "\x1b[A",
    "\x1b[D",
    "\x1b[1;2B",
    "\x1b[15~",
    "\t",
    "g1e12\r",
    "g2^40\rf",
]
PASTES = [
    "bo$2bo$3o!",
    ".O\rOO",
    "x = 3, y = 1, rule = WireWorld\rBAC!",
    "hello",
    "",
    "x = 1, y = 1, rule = B0S\ro!",
    "o99999999999bo!",
    "9" * 99 + "o",
]
SIZES = [(1, 1), (2, 2), (3, 1), (1, 30), (9, 4), (40, 12), (80, 24), (80, 24), (131, 37)]
# Esc ends a prompt or long work. Alt+Z after it keeps it from being read as Alt and the next key.
ESCAPE = "\x1b\x1bZ"


def random_inputs(seed, count):
    """Text to type, or a `(columns, rows)` to resize to. Never the keys that quit."""
    dice = random.Random(seed)
    for _ in range(count):
        button, end = dice.choice([0, 0, 32, 32, 2, 34, 64, 65, 1, 66]), dice.choice("MMm")
        mouse = f"\x1b[<{button};{dice.randint(0, 90)};{dice.randint(0, 30)}{end}"
        paste = f"\x1b[200~{dice.choice(PASTES)}\x1b[201~"
        choices = [dice.choice(KEYS), mouse, paste, dice.choice(SIZES), ESCAPE, "w" + ESCAPE]
        yield dice.choices(choices, weights=[70, 15, 3, 4, 7, 1])[0]
