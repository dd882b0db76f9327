"""Rule files inside a pattern file, each from a line like `@RULE Byl-Loop` on.

In RLE the rule follows the `!` as it is. Golly would take such lines for cells in the other
formats, so there each line of the rule is written as a comment after the cells.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError
from gol.domain.universes.pattern import Pattern

_RULE_START = re.compile(r"^[^\S\n]*@RULE[^\S\n]+(\S+)", re.MULTILINE)
_COMMENTED_RULE_START = re.compile(r"^(#C |!)@RULE ", re.MULTILINE)
_TRANSITIONS = re.compile(r"^[^\S\n]*@(?:TABLE|TREE)\b", re.MULTILINE)
_SECTION = re.compile(r"^[^\S\n]*@(?!RULE)[A-Z]", re.MULTILINE)
# In a post from a forum, the end of the block of code is also the end of the rule.
_END_OF_CODE = re.compile(
    r"(?P<comment>#.*)|^[^\S\n]*```|\[/code\]|</(?:code|pre)>", re.MULTILINE | re.IGNORECASE
)
_CELLS = re.compile(r"^[^\S\n]*+[^#!\s]", re.MULTILINE)
# The header of an RLE with the comments above it, or the first line of a Macrocell file.
_PATTERN_START = re.compile(
    r"^(?:[^\S\n]*+#(?:[CNO]\b|CXRLE).*\n){0,100}+[^\S\n]*+(?:x *= *[0-9]+ *, *y *=|\[M2\])",
    re.MULTILINE,
)
_MOST_RULES = 20


class RuleSection(NamedTuple):
    """A rule inside a pattern file."""

    name: str
    """The name of its file, in lower case."""
    text: str
    lines_before: int


def rule_file_stem(rule_name: str) -> str:
    """Return the name of a rule's file without its extension. As in Golly, it has no slash."""
    return re.sub(r"[/\\]", "_", rule_name)


def has_transitions(text: str) -> bool:
    """Return whether the text of a rule file has a table or a tree, and not just colours."""
    return bool(_TRANSITIONS.search(text))


def split_rules(text: str, is_clean: bool) -> tuple[str, list[RuleSection]]:
    """Return a file's text without its rules, and those rules.

    In a clean file, which is no paste, a rule runs on until the next one or the end of the text.
    """
    if "@RULE" not in text:
        return text, []
    if is_clean or text.startswith("[M2]"):
        text = _with_rule_uncommented(text)
    if not (starts := _rule_starts(text, is_clean)):
        return text, []
    pattern, rules = text[: starts[0].start()], []
    ends = [start.start() for start in starts[1:]] + [len(text)]
    for start, end in zip(starts, ends, strict=True):
        rule_end = end if is_clean else _end_of_rule(text, start.end(), end, "$" not in pattern)
        name, lines_before = rule_file_stem(start[1]).lower(), text.count("\n", 0, start.start())
        rules.append(RuleSection(name, text[start.start() : rule_end], lines_before))
        if rest := text[rule_end:end]:  # Its lines keep their numbers, for any error.
            pattern += "\n" * (text.count("\n", 0, rule_end) - pattern.count("\n")) + rest
    if not (is_clean or _CELLS.search(pattern)):
        raise GolError(
            "this is a rule file, and no pattern; give its path to --rule (or to R in the"
            " explorer), or put it after the ! of a pattern in that rule"
        )
    return pattern, rules


def _rule_starts(text: str, is_clean: bool) -> list[re.Match[str]]:
    """Find the `@RULE` lines, but for those that are only part of another rule's description."""
    starts: list[re.Match[str]] = []
    searched = 0
    for start in _RULE_START.finditer(text):
        if starts and is_clean and start[0][0] != "@":  # `embedded_lines` indented it.
            continue
        if not starts or _SECTION.search(text, searched, start.start()):
            starts.append(start)
        searched = start.end()
        if len(starts) > _MOST_RULES:
            raise GolError(f"the file is past the limit of {_MOST_RULES} rules inside it")
    return starts


def _end_of_rule(text: str, start: int, end: int, pattern_may_follow: bool) -> int:
    """Return where the block of code around a rule closes or the pattern begins, or else `end`.

    A closing tag in the rule's description or in one of its comments is only part of the rule.
    """
    if section := _TRANSITIONS.search(text, start, end) or _SECTION.search(text, start, end):
        start = section.end()
        if pattern_may_follow and (pattern := _PATTERN_START.search(text, start, end)):
            end = pattern.start()
    for match in _END_OF_CODE.finditer(text, start, end):
        if not match["comment"]:
            return match.start()
    return end


def _with_rule_uncommented(text: str) -> str:
    """Make plain lines of the comments that hold a rule after the last cells."""
    end_of_cells = max((cells.end() for cells in _CELLS.finditer(text)), default=0)
    if start := _COMMENTED_RULE_START.search(text, end_of_cells):
        return text[: start.start()] + re.sub(r"(?m)^(?:#C ?|!)", "", text[start.start() :])
    return text


def embedded_lines(pattern: Pattern, prefix: str = "") -> Iterator[str]:
    """Yield the lines of the rules that travel inside a pattern's file, with its own first."""
    from gol.domain.rules.rule_files import FileRule

    rule = pattern.universe.rule
    if isinstance(rule, FileRule) and rule.embedded:
        yield from _lines_of_rule(rule.name, rule.text, prefix)
    for text in pattern.rule_sections:
        name = text.split(maxsplit=2)[1]
        is_namesake = rule_file_stem(name).lower() == rule_file_stem(str(rule)).lower()
        # A table of this name has just been written, or else would displace the pattern's rule.
        if not (is_namesake and has_transitions(text)):
            yield from _lines_of_rule(name, text, prefix)


def _lines_of_rule(name: str, text: str, prefix: str) -> Iterator[str]:
    start = _RULE_START.search(text)
    yield f"{prefix}@RULE {name}"
    for line in text[start.end() if start else 0 :].strip("\n").split("\n"):
        indent = " " if line.startswith("@RULE") else ""  # So that it begins no other rule.
        yield (prefix + indent + printable(re.sub(r"\s", " ", line.expandtabs()))).rstrip()
