"""The explorer's ports that need no terminal: its patterns and its files."""
