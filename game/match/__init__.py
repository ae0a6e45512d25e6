"""A game being played by people. It needs no window and no socket."""
