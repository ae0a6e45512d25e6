"""Compile steps, actions and `whenever` rules."""
