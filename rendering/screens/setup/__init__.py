"""Choose seats and options, and take devices and phones."""
