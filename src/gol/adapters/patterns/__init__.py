"""This package opens patterns by file or name (`load`), and writes them to files (`save`)."""
