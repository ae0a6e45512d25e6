"""The kibitzer's screens: the review of a game, and the solver's dialogs."""
