"""One module for each format, and what they share. A reader turns text into a `Document`."""
