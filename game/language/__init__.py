"""Read a definition, check it and compile it."""
