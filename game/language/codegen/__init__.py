"""Build Python functions from fixed patterns."""
