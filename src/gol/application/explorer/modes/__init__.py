"""What the player can be in the middle of. Each mode handles its own commands."""
