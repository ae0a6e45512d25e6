"""Sounds, which are synthesised at first need."""
