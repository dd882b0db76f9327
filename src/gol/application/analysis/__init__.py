"""Use cases that say what patterns are: `examine` takes one, and `search` takes many soups."""
