"""The engines are the fast kinds of `Universe`, and the algorithms that step them.

A `Board` is bounded, a `Plane` is infinite, and a `Tube` is infinite in one direction. Boards and
tubes are stepped by `bitwise`, and planes by `hashlife`. Both run the rule as a `circuit`, which
`synthesis` makes. They are tested against `reference`, which works cell by cell.
"""
