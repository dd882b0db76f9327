"""Questions about patterns, and the clauses that put them to a SAT solver."""
