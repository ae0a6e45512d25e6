"""The macOS reader, against objects with the methods that PyObjC's GameController declares. No Mac is involved."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from rendering.input.backends import macos
from rendering.input.signals import Unavailable


@pytest.fixture
def mice(monkeypatch):
    connected = [Mock(), Mock()]
    monkeypatch.setitem(sys.modules, "GameController", SimpleNamespace(GCMouse=SimpleNamespace(mice=lambda: connected)))
    monkeypatch.setitem(sys.modules, "dispatch", Mock())
    monkeypatch.setattr(macos.platform, "mac_ver", lambda: ("14.5", (), "arm64"))
    monkeypatch.setattr(macos, "RESCAN", -1)
    return connected


def handler(setter):
    return setter.call_args.args[0]


def test_each_mouse_steps_presses_and_scrolls_under_its_own_number(mice):
    mice[1].mouseInput().middleButton.return_value = None
    reader, (first, second) = macos.GameControllerMice(), (mouse.mouseInput() for mouse in mice)
    handler(second.setMouseMovedHandler_)(second, 3.0, 2.0)
    handler(first.rightButton().setPressedChangedHandler_)(None, 1.0, True)
    handler(second.leftButton().setPressedChangedHandler_)(None, 0.0, False)
    handler(first.scroll().setValueChangedHandler_)(None, 0.0, 0.5)
    assert [(each.kind, each.source, each.code, each.step) for each in reader.read()[2:]] == [
        ("step", 2, 0, (3, -2)),
        ("press", 1, 3, (0, 0)),
        ("release", 2, 1, (0, 0)),
        ("wheel", 1, 0, (0, 0.5)),
    ]


def test_mice_come_and_go_and_closing_lets_go_of_them(mice):
    reader = macos.GameControllerMice()
    reader.read()
    mice[0] = Mock()
    assert [(each.kind, each.source) for each in reader.read()] == [("unplug", 1), ("plug", 3)]
    reader.close()
    assert [handler(mouse.mouseInput().setMouseMovedHandler_) for mouse in mice] == [None, None]


def test_it_says_why_it_cannot_serve(mice, monkeypatch):
    mice.pop()
    with pytest.raises(Unavailable, match="once two"):
        macos.GameControllerMice()
    monkeypatch.setattr(macos.platform, "mac_ver", lambda: ("13.6", (), "arm64"))
    with pytest.raises(Unavailable, match="macOS 14"):
        macos.GameControllerMice()
