"""The table as a screen, with its dialogs."""
