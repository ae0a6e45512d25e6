"""Type and compile expressions."""
