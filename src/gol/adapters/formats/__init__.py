"""Pattern files. `reading` and `writing` are the ways in; each format has a module."""
