"""Make a definition's cards, with their abilities."""
