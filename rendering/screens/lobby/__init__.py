"""The games, and those that are unfinished or past."""
