"""An ANSI terminal as the simple game's display. The `explorer` folder adds the rest."""
