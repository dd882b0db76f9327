"""These use cases say what patterns are: `examine` takes one, and `search` takes many soups."""
