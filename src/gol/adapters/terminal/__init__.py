"""The simple game in an ANSI terminal. The `explorer` and `graphics` folders add the rest."""
