"""From pointers and keys to gestures."""
