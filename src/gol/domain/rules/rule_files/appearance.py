"""This module reads the `@COLORS` and `@NAMES` sections of a rule file.

They do not change how a rule runs. So, as in Golly, a line that makes no sense is passed over, and
so is a state that the rule lacks.
"""

import re

from gol.domain.rules.rule_files.lines import Section
from gol.domain.text import shortened

Colour = tuple[int, int, int]

_LONGEST_NAME = 40


def read_colours(section: Section, states: int) -> dict[int, Colour]:
    """Return the colours of lines like `2 255 128 0`, and of gradients like `0 0 255 255 0 0`."""
    colours = {}
    for line in section.without_comments():
        match _leading_bytes(line.text):
            case [r1, g1, b1, r2, g2, b2, *_]:
                for state in range(1, states):
                    share = (state - 1) / max(1, states - 2)
                    colours[state] = (_mix(r1, r2, share), _mix(g1, g2, share), _mix(b1, b2, share))
            case [state, red, green, blue, *_] if state < states:
                colours[state] = (red, green, blue)
    return colours


def read_state_names(section: Section, states: int) -> dict[int, str]:
    """Return the names of lines like `1 electron head`, short and with no control characters."""
    names = {}
    for line in section.lines:
        match = re.fullmatch(r"([0-9]{1,3})\s(.*)", line.text)
        if match and int(match[1]) < states:
            words = ("".join(filter(str.isprintable, word)) for word in match[2].split())
            if name := " ".join(filter(None, words)):
                names[int(match[1])] = shortened(name, _LONGEST_NAME)
    return names


def _leading_bytes(text: str) -> list[int]:
    """Return the numbers from 0 to 255 with which a text begins."""
    numbers = []
    for word in re.findall(r"[0-9]+|[^\s,]", text):
        if not re.fullmatch(r"[0-9]{1,3}", word) or int(word) > 255:
            break
        numbers.append(int(word))
    return numbers


def _mix(start: int, end: int, share: float) -> int:
    return int(start + (end - start) * share + 0.5)
