"""Every key of a definition, declared once."""
