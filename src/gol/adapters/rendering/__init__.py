"""Plain functions that any adapter may call."""
