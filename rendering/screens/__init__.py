"""Screens: each fills the window, or lies over another as a dialog."""
