"""Making universes. `spec` says what was asked for, and `build` picks the engine for it."""
