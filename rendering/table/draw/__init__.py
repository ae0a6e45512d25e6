"""From the model to pixels."""
