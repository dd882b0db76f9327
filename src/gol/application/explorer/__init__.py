"""What a player's commands do. `dispatch` is the way in."""
