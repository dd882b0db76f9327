"""Patterns from files and names (`load`), and back to files (`save`)."""
