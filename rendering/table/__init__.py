"""The table: where zones lie, how cards move, what gestures mean, and how it is all drawn."""
