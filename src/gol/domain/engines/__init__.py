"""The kinds of `Universe`, and the algorithms that step them.

A `Board` is bounded, a `Plane` is infinite, and a `Tube` is infinite in one direction. Boards and
tubes are stepped by `bitwise`, and planes by `hashlife`. Both run the rule as a `circuit`, which
`synthesis` makes. They are tested against the reference engine, which works cell by cell. All of
these store a bit a cell; `states` has the engines that store a byte.
"""
