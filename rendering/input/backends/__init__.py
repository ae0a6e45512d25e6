"""Each system's own calls."""
