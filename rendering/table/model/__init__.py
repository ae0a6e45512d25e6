"""The cards as they are shown, a little behind the match."""
