"""Each command has a module here. `simple` is plain `gol`, and `play` has all its options."""
