"""Finding predecessors, oscillators and spaceships with a SAT solver."""
