"""A mode is what the player is in the middle of. Each one handles its own commands."""
