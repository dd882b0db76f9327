"""Playing a game, in terms of ports. No keys, escape codes or files."""
