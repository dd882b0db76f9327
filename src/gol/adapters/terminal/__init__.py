"""The simple game in an ANSI terminal. The `explorer` folder adds the rest."""
