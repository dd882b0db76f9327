"""This module chooses the fast kernel for a rule with more states or a longer reach."""

from gol.application.compiled import CompiledEngine
from gol.domain.engines.states.bit_planes import bit_plane_kernel
from gol.domain.engines.states.edges import Kernel, reference_kernel
from gol.domain.engines.states.lanes import lane_kernel
from gol.domain.engines.states.tree_kernel import tree_kernel
from gol.domain.engines.synthesis import circuits_for
from gol.domain.rules.generations import GenerationsRule
from gol.domain.rules.larger_than_life.rule import LargerThanLifeRule
from gol.domain.rules.state_rule import StateRule


def kernel_for(rule: StateRule, compiled: CompiledEngine | None) -> Kernel:
    """Return the fastest kernel for a rule. Every kernel gives the cells of the definition."""
    if isinstance(rule, LargerThanLifeRule):
        return compiled.sum_kernel(rule) if compiled else lane_kernel(rule)
    if isinstance(rule, GenerationsRule):
        circuits = circuits_for(rule.base)
        if compiled:
            return compiled.bit_plane_kernel(circuits, rule.states)
        return bit_plane_kernel(circuits[0], rule.states)
    if rule.tree:
        return compiled.tree_kernel(rule.tree) if compiled else tree_kernel(rule.tree)
    return reference_kernel(rule)
