"""The people, horses and things that appear on court cards."""
