"""The optional compiled engine. `engine` fits it to its port; the C files are its hot loops."""
