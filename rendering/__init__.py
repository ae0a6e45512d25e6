"""Everything that needs pygame: the window, the screens, the table and the pictures."""

import os

# pygame greets on standard output when it is imported, which would spoil what commands print there.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
