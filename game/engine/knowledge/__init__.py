"""What a seat knows of the cards, and the guesses that agree with it."""
