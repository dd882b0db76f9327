"""The use cases that say what patterns are: one at a time, or soups by the thousand."""
