"""The explorer's ports that need no terminal: its patterns, files and recovery files."""
