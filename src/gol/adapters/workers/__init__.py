"""This package runs a search's processes. `posix` and `windows` make it safe to start one."""
