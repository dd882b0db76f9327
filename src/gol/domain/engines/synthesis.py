"""Making a small circuit from a rule's table.

A signal is a table too: its value in each of the 512 neighbourhoods. To make a wanted one, look for
a signal at hand, or one gate on two, that is right in all the cases that matter. Failing that,
split the cases by the most telling signal, and make each half with the other half not mattering.
"""

from copy import deepcopy
from functools import partial, reduce
from itertools import combinations, count, product
from math import log2

from gol.domain.engines.circuit import ALIVE, INPUTS, ONES, OPERATIONS, Circuit, Circuits, Gate, Op
from gol.domain.rules.rule import Rule
from gol.domain.rules.tables import BITS, EVERY_NEIGHBORHOOD

_TRIES = 2
_GATES_PER_COUNT = 8  # The adders take as long as this many gates.
_Source = tuple[Op, int, int]


def circuits_for(rule: Rule) -> Circuits:
    return tuple(map(_circuit_for, rule.tables))


def _circuit_for(table: int) -> Circuit:
    """From the fewest signals that can tell the table's cases apart."""
    for starting_signals in (_counts, _isotropic_features, _cells):
        network = _Network()
        signals = starting_signals(network)
        if _distinct_cases(signals, table):
            break
    tries = (
        _Synthesis(deepcopy(network), some).circuit(table, nth)
        for some in (signals, _without_spares(signals, network.inputs, table))
        for nth in range(_TRIES)
    )
    return min(tries, key=_cost)


def _cost(circuit: Circuit) -> int:
    return len(circuit.gates) + _GATES_PER_COUNT * (max(circuit.inputs) >= ONES)


def _without_spares(signals: list[int], inputs: list[int], table: int) -> list[int]:
    """The later a signal is listed, the more gates it takes, so the sooner it goes."""
    for spare in [signal for signal in reversed(signals) if signal not in inputs]:
        if _distinct_cases(fewer := [s for s in signals if s != spare], table):
            signals = fewer
    return signals


class _Network:
    """Signals, and the gate that each came from."""

    def __init__(self) -> None:
        self.inputs = _input_signals()
        self._made: dict[int, tuple[Op, int, int]] = {}

    def gate(self, op: Op, left: int, right: int) -> int:
        signal = OPERATIONS[op](left, right)
        if signal not in self.inputs:
            self._made.setdefault(signal, (op, left, right))
        return signal

    def circuit(self, output: int) -> Circuit:
        """The gates that `output` needs, with a register used again as soon as it is free."""
        if not output or output in self.inputs:
            source = self.inputs.index(output) if output else ALIVE
            return Circuit((Gate(Op.OR if output else Op.XOR, source, source, INPUTS),))
        order = self._in_order(output, {})
        last_use = {used: signal for signal, (_, *operands) in order.items() for used in operands}
        registers = {signal: number for number, signal in enumerate(self.inputs)}
        gates = []
        for signal, (op, left, right) in order.items():
            operands = registers[left], registers[right]
            for done in {left, right} - set(self.inputs):
                if last_use[done] == signal:
                    del registers[done]
            registers[signal] = next(n for n in count(INPUTS) if n not in registers.values())
            gates.append(Gate(op, *operands, registers[signal]))
        return Circuit(tuple(gates))

    def _in_order(self, signal: int, order: dict[int, _Source]) -> dict[int, _Source]:
        if signal not in order and signal not in self.inputs:
            for operand in self._made[signal][1:]:
                self._in_order(operand, order)
            order[signal] = self._made[signal]
        return order


class _Synthesis:
    def __init__(self, network: _Network, signals: list[int]) -> None:
        self._network, self._signals = network, list(signals)

    def circuit(self, table: int, nth_best_split: int) -> Circuit:
        cases = _distinct_cases(self._signals, table)
        return self._network.circuit(self.make(table, cases, nth_best_split))

    def make(self, wanted: int, cases: int, nth_best_split: int = 0) -> int:
        """A signal that equals `wanted` in these cases."""
        wanted &= cases
        if not wanted:
            return 0
        if found := self._within_one_gate(wanted, cases):
            return found
        splits = (s for s in self._signals if 0 != s & cases != cases)
        ranked = sorted(
            splits, key=lambda s: _entropy(wanted, cases & s) + _entropy(wanted, cases & ~s)
        )
        split = ranked[min(nth_best_split, len(ranked) - 1)]
        inside, outside = cases & split, cases & ~split
        if wanted & inside == inside:
            return self._gate(Op.OR, split, self.make(wanted, outside))
        # One half first; then what that gets wrong in the other half, to flip it there.
        inside_first = _entropy(wanted, inside) < _entropy(wanted, outside) and wanted & outside
        first, second = (inside, outside) if inside_first else (outside, inside)
        guess = self.make(wanted, first)
        if not (errors := self.make(wanted ^ guess, second)):
            return guess
        flips = self._gate(Op.AND_NOT if inside_first else Op.AND, errors, split)
        return self._gate(Op.XOR, guess, flips) if guess else flips

    def _within_one_gate(self, wanted: int, cases: int) -> int | None:
        by_value = {signal & cases: signal for signal in reversed(self._signals)}
        if wanted in by_value:
            return by_value[wanted]
        larger = [value for value in by_value if value & wanted == wanted]
        smaller = [value for value in by_value if value | wanted == wanted]
        apart = [value for value in by_value if not value & wanted]
        candidates = [
            (Op.AND, combinations(larger, 2)),
            (Op.OR, combinations(smaller, 2)),
            (Op.XOR, ((value, value ^ wanted) for value in by_value if value ^ wanted in by_value)),
            (Op.AND_NOT, product(larger, apart)),
        ]
        for op, pairs in candidates:
            for left, right in pairs:
                if OPERATIONS[op](left, right) == wanted:
                    return self._gate(op, by_value[left], by_value[right])
        return None

    def _gate(self, op: Op, left: int, right: int) -> int:
        self._signals.append(self._network.gate(op, left, right))
        return self._signals[-1]


def _entropy(wanted: int, cases: int) -> float:
    """How many bits it takes to say in which of these cases the signal is on."""
    total, on = cases.bit_count(), (wanted & cases).bit_count()
    return sum(part * log2(total / part) for part in (on, total - on) if part)


def _distinct_cases(signals: list[int], table: int) -> int:
    """One of each set of neighbourhoods that look alike to the signals.

    0 if the table tells two of a set apart, since no circuit of these signals could.
    """
    groups = [EVERY_NEIGHBORHOOD]
    for signal in signals:
        groups = [part for group in groups for part in (group & signal, group & ~signal) if part]
    if any(table & group not in (0, group) for group in groups):
        return 0
    return sum(group & -group for group in groups)


def _input_signals() -> list[int]:
    """The inputs of a circuit, by the same adders as in `Circuit.run`."""
    cells = [EVERY_NEIGHBORHOOD // (2**bit + 1) << bit for bit in BITS.values()]
    nw, n, ne, w, _, e, sw, s, se = cells
    (top, two_above), (bottom, two_below) = _full_adder(nw, n, ne), _full_adder(sw, s, se)
    ones, carry = _full_adder(top, bottom, w ^ e)
    twos, fours = _full_adder(two_above, two_below, w & e)
    return [*cells, ones, twos ^ carry, fours, twos & carry]


def _full_adder(a: int, b: int, c: int) -> tuple[int, int]:
    return a ^ b ^ c, a & b | (a ^ b) & c


def _counts(network: _Network) -> list[int]:
    return [network.inputs[ALIVE], *network.inputs[ONES:]]


def _cells(network: _Network) -> list[int]:
    return network.inputs[:ONES]


def _isotropic_features(network: _Network) -> list[int]:
    """Signals that no rotation or reflection changes, and that tell all 51 arrangements apart."""
    both, either, one = (partial(network.gate, op) for op in (Op.AND, Op.OR, Op.XOR))
    nw, n, ne, w, _, e, sw, s, se = network.inputs[:ONES]

    def of_four(a: int, opposite_a: int, b: int, opposite_b: int) -> list[int]:
        """An odd number; two side by side; two opposite or three; two opposite or more."""
        ones, twos = (
            (one(a, opposite_a), one(b, opposite_b)),
            (both(a, opposite_a), both(b, opposite_b)),
        )
        return [one(*ones), both(*ones), one(*twos), either(*twos), either(*ones)]

    edges, corners = of_four(n, s, w, e), of_four(nw, se, ne, sw)
    sides = [(n, nw, ne), (s, sw, se), (w, nw, sw), (e, ne, se)]
    ends = [(nw, n, w), (se, s, e), (ne, n, e), (sw, s, w)]
    full_side = reduce(one, [both(a, both(b, c)) for a, b, c in sides])
    full_corner = reduce(one, [both(a, both(b, c)) for a, b, c in ends])
    touching = reduce(one, [both(a, one(b, c)) for a, b, c in sides])
    return [*_counts(network), *edges, *corners, touching, full_side, full_corner]
