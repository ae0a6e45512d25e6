"""Find the files that ship with the program."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent


def resource(relative: str) -> Path:
    """The path of something under `configs/` or `assets/`, in a checkout, an installed wheel or the download."""
    return _ROOT / relative
