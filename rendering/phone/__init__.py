"""Phones as private hands: a small web server on a thread, and its room at the table. See docs/phones.md."""
