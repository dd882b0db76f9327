"""This package is the vocabulary for cells that have more states than dead and alive.

A `Grid`, a span and a population keep their meanings under such a rule, with "alive" read as "not
in state 0". So code that does not care about states works on any universe as it is. The states
travel beside them, a byte for each cell: `grid` has the `StateGrid` and the state span, and
`universe` has the functions that read and write the states of any universe.
"""
