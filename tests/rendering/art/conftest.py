from dataclasses import asdict

import pytest

from rendering import preferences


@pytest.fixture(autouse=True)
def liked(monkeypatch):
    """The preferences in force, at their defaults. Whatever a test changes is put back."""
    for key, value in asdict(preferences.Preferences()).items():
        monkeypatch.setattr(preferences.current, key, value)
    return preferences.current
