"""Playing a game, in terms of ports. No I/O, keys or escape codes."""
