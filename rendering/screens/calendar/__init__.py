"""A game that lasts for days."""
