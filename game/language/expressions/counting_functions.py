"""The functions that value hands and share pots."""
