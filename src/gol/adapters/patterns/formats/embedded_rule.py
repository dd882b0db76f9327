"""Rule files that follow the cells of a pattern file, from a line like `@RULE Byl-Loop` on.

In RLE the rule follows the `!` as it is. Golly refuses a Macrocell file with such lines, so there
each line of the rule is written as a `#C` comment after the nodes. Both forms are read.
"""

import re
from collections.abc import Iterator

from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule

_RULE_START = re.compile(r"^[^\S\n]*@RULE[^\S\n]+(\S+)", re.MULTILINE)
_COMMENTED_RULE_START = re.compile(r"^#C @RULE ", re.MULTILINE)
_TRANSITIONS = re.compile(r"^[^\S\n]*@(?:TABLE|TREE)\b", re.MULTILINE)
# In a post from a forum, the end of the block of code is also the end of the rule.
_END_OF_CODE = re.compile(
    r"(?P<comment>#.*)|^```|\[/code\]|</(?:code|pre)>", re.MULTILINE | re.IGNORECASE
)
_CELLS = re.compile(r"^[^#\s]", re.MULTILINE)
_MOST_RULES = 20


def file_name_of(rule_name: str) -> str:
    """Return the name of a rule's file without its extension. As in Golly, it has no slash."""
    return re.sub(r"[/\\]", "_", rule_name)


def has_transitions(text: str) -> bool:
    """Return whether the text of a rule file has a table or a tree, and not just colours."""
    return bool(_TRANSITIONS.search(text))


def split_rules(text: str) -> tuple[str, dict[str, str]]:
    """Return a file's text without its rules, and their texts by file name in lower case.

    Empty lines stand before each rule's text, so that its lines keep their numbers in an error.
    """
    if "@RULE" not in text:
        return text, {}
    if text.startswith("[M2]"):
        text = _with_rule_uncommented(text)
    starts = list(_RULE_START.finditer(text))
    if not starts:
        return text, {}
    pattern = text[: starts[0].start()]
    rules: dict[str, str] = {}
    if not _CELLS.search(pattern):
        raise GolError(
            "this is a rule file, and no pattern; give its path to --rule (or to R in the"
            " explorer), or put it after the ! of a pattern in that rule"
        )
    if len(starts) > _MOST_RULES:
        raise GolError(f"the file is past the limit of {_MOST_RULES} rules inside it")
    ends = [start.start() for start in starts[1:]] + [len(text)]
    for start, end in zip(starts, ends, strict=True):
        rule_end = _end_of_rule(text, start.end(), end)
        rule = text[start.start() : rule_end]
        pattern += text[rule_end:end]
        if has_transitions(rule):
            padding = "\n" * text.count("\n", 0, start.start())
            rules.setdefault(file_name_of(start[1]).lower(), padding + rule)
    return pattern, rules


def _end_of_rule(text: str, start: int, end: int) -> int:
    """Return where the block of code around a rule closes, or `end` if none does.

    A closing tag in the rule's description or in one of its comments is only part of the rule.
    """
    transitions = _TRANSITIONS.search(text, start, end)
    for match in _END_OF_CODE.finditer(text, transitions.end() if transitions else start, end):
        if not match["comment"]:
            return match.start()
    return end


def _with_rule_uncommented(text: str) -> str:
    """Take the `#C` off the lines of a rule that follows the last node of a Macrocell text."""
    end_of_nodes = max((cells.end() for cells in _CELLS.finditer(text)), default=0)
    if start := _COMMENTED_RULE_START.search(text, end_of_nodes):
        return text[: start.start()] + re.sub(r"(?m)^#C ?", "", text[start.start() :])
    return text


def embedded_lines(rule: Rule, prefix: str = "") -> Iterator[str]:
    """Yield the lines of a rule that has to travel inside its patterns, and none for any other."""
    from gol.domain.rules.rule_files import FileRule

    if isinstance(rule, FileRule) and rule.embedded:
        start = _RULE_START.search(rule.text)
        yield f"{prefix}@RULE {rule.name}"
        for line in rule.text[start.end() if start else 0 :].strip("\n").split("\n"):
            yield (prefix + printable(line.expandtabs())).rstrip()
