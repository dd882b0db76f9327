"""Opening patterns by file or name (`load`), and writing them to files (`save`)."""
