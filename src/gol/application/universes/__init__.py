"""Making universes. `spec` says what was asked for, and `build` makes it on one of `engines`."""
