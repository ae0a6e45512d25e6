"""A playlist of short rounds."""
