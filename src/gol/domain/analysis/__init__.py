"""The analysis of patterns.

There are two ways in. `identify.identify` watches one pattern, a generation at a time, and
`settling.settle` runs a soup of a search in long jumps. Under a rule that `has_census`, both
end in a census: the still lifes, oscillators and spaceships that the cells consist of.

    periods        guesses a period from the populations,
    separation     splits the cells into parts that do not need each other,
    tracks         shows that moving parts will never collide,
    census         puts those three together, and
    object_names   gives each object its apgcode and its common name.

A search is fast because its `quick_census` splits the cells into `clusters`, and looks each of
those up among the `known_shapes`. `long_periods` adds the oscillators that are too slow for that.

`identify` gives an `identification`, within a limit on its `effort`. It also asks

    repetition     whether the pattern has come back as a whole,
    oscillators    whether it is a collection whose common period is too long to watch,
    growth         whether it keeps growing, and what it fires, and
    linear_growth  which guns and puffers it has. A search asks that too.

`measures` gives the heat, the mod and the rotor, and `apgsearch` makes the soups of a search.

For views and recordings, `action` finds the area that is worth showing, `loops` the generations
that can be played in a loop, and `fates` the reason for each cell's next state.
"""
