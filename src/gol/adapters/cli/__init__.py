"""The command line reads the words that were typed, and asks the root's services to act."""
