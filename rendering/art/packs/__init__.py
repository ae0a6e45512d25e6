"""The styles of card faces, one module each."""
