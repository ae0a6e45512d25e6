"""The kibitzer: reasons for a hint, the review of a game, and a solver for patiences."""
