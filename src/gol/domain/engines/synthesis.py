"""Turning a rule's table into a small circuit.

A signal is the value of one wire in each of the 512 neighbourhoods, held as an integer of 512 bits.
The inputs are signals, a gate on two signals is one operation on those integers, and the rule's
table is the signal that is wanted. A set of neighbourhoods, here called cases, is held in the same
way. This example has only four cases:

    case      3 2 1 0
    a         1 1 0 0
    b         1 0 1 0
    wanted    0 1 - 0      Case 1 does not matter, so either `a ^ b` or `a & ~b` will do.

To make a wanted signal, look for one at hand, or one gate on two at hand, that is right in all the
cases that matter. If there is none, split the cases in two by the signal that says most about the
wanted one. Make each half while the other does not matter, which is easier, and join the two.

The result is small, though not always the smallest. A few ways are tried, and the cheapest is kept.
"""

from copy import deepcopy
from functools import partial, reduce
from itertools import combinations, count, product
from math import log2

from gol.domain.engines.circuit import ALIVE, INPUTS, ONES, OPERATIONS, Circuit, Circuits, Gate, Op
from gol.domain.rules.rule import BitRule
from gol.domain.rules.tables import BITS, EVERY_NEIGHBORHOOD

_TRIES = 2  # How many of the best first splits are tried.
_GATES_PER_COUNT = 8  # The adders take as long as this many gates.
_Source = tuple[Op, int, int]  # An operation, and the two signals that it acts on.


def circuits_for(rule: BitRule) -> Circuits:
    return tuple(map(_circuit_for, rule.tables))


def _circuit_for(table: int) -> Circuit:
    """Return a circuit for the table, from the first set of signals that is enough to decide it."""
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
    """Estimate the time that a circuit takes, counted in gates."""
    needs_count = max(circuit.inputs) >= ONES
    return len(circuit.gates) + (_GATES_PER_COUNT if needs_count else 0)


def _without_spares(signals: list[int], inputs: list[int], table: int) -> list[int]:
    """Drop the signals that the table can be decided without, other than the inputs.

    The last signals take the most gates to make, so they are the first to be dropped.
    """
    for spare in [signal for signal in reversed(signals) if signal not in inputs]:
        fewer = [signal for signal in signals if signal != spare]
        if _distinct_cases(fewer, table):
            signals = fewer
    return signals


class _Network:
    """The input signals, and the gate that made each other signal."""

    def __init__(self) -> None:
        self.inputs = _input_signals()
        self._made: dict[int, _Source] = {}

    def gate(self, op: Op, left: int, right: int) -> int:
        """Return the signal that this gate gives, and remember how it was made."""
        signal = OPERATIONS[op](left, right)
        if signal not in self.inputs:
            self._made.setdefault(signal, (op, left, right))
        return signal

    def circuit(self, output: int) -> Circuit:
        """Return the gates that `output` needs, using each register again as soon as it is free."""
        # A circuit needs a last gate, even if its output is always 0 or is just an input.
        if not output:
            return Circuit((Gate(Op.XOR, ALIVE, ALIVE, INPUTS),))
        if output in self.inputs:
            source = self.inputs.index(output)
            return Circuit((Gate(Op.OR, source, source, INPUTS),))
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
        """Add the signal to `order`, after all the signals that it is made from."""
        if signal not in order and signal not in self.inputs:
            for operand in self._made[signal][1:]:
                self._in_order(operand, order)
            order[signal] = self._made[signal]
        return order


class _Synthesis:
    """One try at a circuit. Each signal that it makes is at hand from then on."""

    def __init__(self, network: _Network, signals: list[int]) -> None:
        self._network = network
        self._signals = list(signals)

    def circuit(self, table: int, nth_best_split: int) -> Circuit:
        """Return a circuit for the table. Each `nth_best_split` starts the search differently."""
        cases = _distinct_cases(self._signals, table)
        return self._network.circuit(self.make(table, cases, nth_best_split))

    def make(self, wanted: int, cases: int, nth_best_split: int = 0) -> int:
        """Return a signal that equals `wanted` in these cases, adding gates as needed."""
        wanted &= cases
        if not wanted:
            return 0
        if found := self._within_one_gate(wanted, cases):
            return found
        splits = (s for s in self._signals if s & cases not in (0, cases))
        ranked = sorted(
            splits, key=lambda s: _entropy(wanted, cases & s) + _entropy(wanted, cases & ~s)
        )
        split = ranked[min(nth_best_split, len(ranked) - 1)]
        inside, outside = cases & split, cases & ~split
        if wanted & inside == inside:
            return self._gate(Op.OR, split, self.make(wanted, outside))
        # Make a guess that is right in one half. Then make a signal for where the guess is wrong
        # in the other half, and flip it there.
        inside_first = _entropy(wanted, inside) < _entropy(wanted, outside) and wanted & outside
        first, second = (inside, outside) if inside_first else (outside, inside)
        guess = self.make(wanted, first)
        if not (errors := self.make(wanted ^ guess, second)):
            return guess
        flips = self._gate(Op.AND_NOT if inside_first else Op.AND, errors, split)
        return self._gate(Op.XOR, guess, flips) if guess else flips

    def _within_one_gate(self, wanted: int, cases: int) -> int | None:
        """Return a fitting signal that is at hand or takes one more gate, or else None."""
        by_value = {signal & cases: signal for signal in reversed(self._signals)}
        if wanted in by_value:
            return by_value[wanted]
        # Only signals that cover the wanted one can give it by AND, and so on for the other gates.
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
    """Return how many bits it takes to say in which of these cases `wanted` is on."""
    total, on = cases.bit_count(), (wanted & cases).bit_count()
    return sum(part * log2(total / part) for part in (on, total - on) if part)


def _distinct_cases(signals: list[int], table: int) -> int:
    """Return one case from each group of neighbourhoods that look alike to the signals.

    Return 0 if the table tells two of a group apart, since no circuit of these signals could.
    """
    groups = [EVERY_NEIGHBORHOOD]
    for signal in signals:
        groups = [part for group in groups for part in (group & signal, group & ~signal) if part]
    if any(table & group not in (0, group) for group in groups):
        return 0
    return sum(group & -group for group in groups)  # The lowest bit of each.


def _input_signals() -> list[int]:
    """Return the signals of a circuit's inputs, made by the same adders as in `Circuit.run`."""
    cells = [_cell_signal(bit) for bit in BITS.values()]
    nw, n, ne, w, _, e, sw, s, se = cells
    one_above, two_above = _full_adder(nw, n, ne)
    one_below, two_below = _full_adder(sw, s, se)
    ones, carry = _full_adder(one_above, one_below, w ^ e)
    twos, fours = _full_adder(two_above, two_below, w & e)
    return [*cells, ones, twos ^ carry, fours, twos & carry]


def _cell_signal(bit: int) -> int:
    """Return the signal that is on in each neighbourhood whose number has this bit."""
    # It alternates between `bit` cases off and `bit` cases on. The division gives such runs.
    return (EVERY_NEIGHBORHOOD // ((1 << bit) + 1)) << bit


def _full_adder(a: int, b: int, c: int) -> tuple[int, int]:
    """Add three bits, and return the ones and the twos of their sum."""
    return a ^ b ^ c, a & b | (a ^ b) & c


def _counts(network: _Network) -> list[int]:
    """Return the cell and its count of neighbours, which decide any Life-like rule."""
    return [network.inputs[ALIVE], *network.inputs[ONES:]]


def _cells(network: _Network) -> list[int]:
    """Return the nine cells of the neighbourhood, which decide any rule."""
    return network.inputs[:ONES]


def _isotropic_features(network: _Network) -> list[int]:
    """Return signals that decide any isotropic rule.

    No rotation or reflection changes them, and they tell all 51 arrangements of neighbours apart.
    """
    both = partial(network.gate, Op.AND)
    either = partial(network.gate, Op.OR)
    one = partial(network.gate, Op.XOR)
    nw, n, ne, w, _, e, sw, s, se = _cells(network)

    def of_four(a: int, opposite_a: int, b: int, opposite_b: int) -> list[int]:
        """Describe four cells by how many of their two opposite pairs are half and fully alive."""
        half_alive = one(a, opposite_a), one(b, opposite_b)
        fully_alive = both(a, opposite_a), both(b, opposite_b)
        return [
            one(*half_alive),
            both(*half_alive),
            one(*fully_alive),
            either(*fully_alive),
            either(*half_alive),
        ]

    edges = of_four(n, s, w, e)
    corners = of_four(nw, se, ne, sw)
    # The last three signals relate the edges to the corners. Each is on for an odd number of full
    # sides, of full corners, or of places where a live edge cell touches a live corner cell.
    sides = [(n, nw, ne), (s, sw, se), (w, nw, sw), (e, ne, se)]
    ends = [(nw, n, w), (se, s, e), (ne, n, e), (sw, s, w)]
    full_side = reduce(one, [both(a, both(b, c)) for a, b, c in sides])
    full_corner = reduce(one, [both(a, both(b, c)) for a, b, c in ends])
    touching = reduce(one, [both(a, one(b, c)) for a, b, c in sides])
    return [*_counts(network), *edges, *corners, touching, full_side, full_corner]
