"""State, moves, events, views and timers. It knows no YAML, no file system and no window."""
