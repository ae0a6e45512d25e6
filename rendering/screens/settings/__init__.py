"""Looks, sound and keys."""
