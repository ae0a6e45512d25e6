"""Where commands print: a terminal, a pipe, or for a program that was double-clicked, nowhere."""

import errno
import io
import os
import sys
from pathlib import Path

from game.language.source.cautions import take_cautions


def is_download() -> bool:
    """Whether this is the build that carries its own Python."""
    return bool(getattr(sys, "frozen", False))


def program() -> str:
    """What people type to run a command."""
    return Path(sys.executable).stem if is_download() else "python main.py"


def prepare(clicked: bool) -> io.StringIO | None:
    """Make printing safe. If nobody can read the errors, return what collects them instead.

    `clicked` says that the program was given no arguments, as when a desktop starts it.
    """
    unread = sys.stderr is None or (is_download() and clicked and not sys.stderr.isatty())
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file its old code page, which lacks most of the world's letters.
            legacy = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if legacy else None, errors="replace")
    if unread:
        sys.stderr = errors = io.StringIO()
        return errors
    return None


def print_cautions() -> None:
    """Print what was odd about the files that have been read."""
    for warning in take_cautions():
        print(f"Warning: {warning}", file=sys.stderr)


def reader_left(error: OSError) -> bool:
    """Whether an error only means that the output is no longer read, as after `| head`."""
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    )
