"""These functions offer the cells of a file to the compiled engine, which reads them faster.

That engine takes only what is plainly well formed. For anything else the result is None, and the
reader in Python goes on as if it had not asked. So every message and warning comes from Python.
"""

from gol.adapters.patterns.formats.document import Document
from gol.application.universes.compiled import CompiledEngine, PooledTree
from gol.domain.geometry import Cell
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import BitRule


def tree_of_runs(runs: str, corner: Cell, document: Document) -> PooledTree | None:
    """Return the tree of an RLE's runs, unless they go straight onto a grid of the file's own."""
    if document.own.topology or not (found := _engine_and_rule(document)):
        return None
    engine, rule = found
    return engine.read_rle(rule, runs, corner)


def tree_of_nodes(nodes: str, document: Document) -> PooledTree | None:
    """Return the tree of a Macrocell text from its first node on."""
    if not (found := _engine_and_rule(document)):
        return None
    engine, rule = found
    return engine.read_macrocell(rule, nodes)


def _engine_and_rule(document: Document) -> tuple[CompiledEngine, BitRule] | None:
    """Return the compiled engine and the document's rule, if there is an engine for that rule."""
    rule = document.rule_instead or document.own.rule or CONWAY
    if not isinstance(rule, BitRule) or not document.load_compiled:
        return None
    engine = document.load_compiled()
    return (engine, rule) if engine else None
