"""A search's processes. `posix` and `windows` make it safe to start one."""
