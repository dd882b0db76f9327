"""The command line, which reads what was typed and calls the composition root's services."""
