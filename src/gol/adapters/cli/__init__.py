"""The command line: words in, calls on `Services` out."""
