"""Golly's rule files, which define a rule by a table or by a tree.

`file_rule` reads a file from its `sections`. A `table` is the definition of its rule, and
`table_tree` turns it into the decision tree that the fast engines run. `built_in` has the rules
that need no file.
"""

from gol.domain.rules.rule_files.built_in import built_in_rule
from gol.domain.rules.rule_files.file_rule import (
    EXTENSIONS,
    FileRule,
    colours_in,
    defines_rule,
    parse_rule_file,
    with_looks,
)

__all__ = [
    "EXTENSIONS",
    "FileRule",
    "built_in_rule",
    "colours_in",
    "defines_rule",
    "parse_rule_file",
    "with_looks",
]
