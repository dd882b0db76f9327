"""An ANSI terminal as a display and a set of controls."""
