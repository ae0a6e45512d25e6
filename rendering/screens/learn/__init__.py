"""Tutorials and replays."""
