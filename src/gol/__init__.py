"""Conway's Game of Life in the terminal."""
