"""This package works out what a pattern is.

There are two ways in. `identify.identify` watches one pattern, a generation at a time, and
`settling.settle` runs a soup of a search in long jumps. Both end in a census, which is the list
of still lifes, oscillators and spaceships that the cells consist of:

    periods      guesses a period from the populations,
    separation   splits the cells into parts that do not need each other,
    tracks       shows that moving parts will never collide,
    census       puts those three together, and
    names        gives each object its apgcode and its common name.

A search is fast because `quick_census` splits the cells into `clusters`, and looks each of those up
among the `known_shapes`.

`identify` hands some patterns on: to `growth` if they keep growing, to `oscillators` if they are a
collection of those, and to `with_states` if their rule has more states or a longer reach.
`measures` gives the heat, the mod and the rotor of an oscillator or a spaceship.

Two modules serve the view and the recordings. `action` finds the area that is worth showing, and
`loops` finds the generations that can be played in a loop.
"""
