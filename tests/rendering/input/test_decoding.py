"""Each system's bytes, built by hand, give the same signals."""

import random
import struct
from dataclasses import replace

import pytest

from rendering.input.backends import evdev, windows
from rendering.input.scancodes import CODES, FROM_LINUX, LEGENDS
from rendering.input.signals import Signal, Tablets, Unavailable


@pytest.fixture
def x11():
    pytest.importorskip("Xlib")
    from rendering.input.backends import x11

    return x11


def raw_x(kind, device, source, stamp=0, detail=0, axes=None):
    axes = axes or {}
    values = b"".join(struct.pack("=iI", int(value // 1), int(value % 1 * 2**32)) for value in axes.values())
    body = struct.pack("=Q", sum(1 << axis for axis in axes)) + values + bytes(len(values))
    return struct.pack("=BBHIHHIIHH8x", 35, 131, 0, len(body) // 4, kind, device, stamp, detail, source, 2) + body


@pytest.mark.parametrize("axes", [{0: 3, 1: -2.5}, {0: -0.25}, {1: 7}, {}])
def test_x11_motion_may_lack_either_axis(x11, axes):
    data = raw_x(x11.MOTION, 9, 9, 500, axes=axes | {3: 120})
    assert x11.decode(data) == ([x11.Raw(x11.MOTION, 9, 500, 0, axes)], b"")


def test_x11_drops_a_masters_copy_and_events_of_other_kinds(x11):
    data = raw_x(x11.PRESS, 9, 9, 5, 1) + raw_x(x11.PRESS, 2, 9, 5, 1) + bytes([34]) + bytes(range(31))
    assert x11.decode(data) == ([x11.Raw(x11.PRESS, 9, 5, 1, {})], b"")


def test_an_x11_stream_reads_alike_wherever_it_is_cut(x11):
    chance = random.Random(1)
    data = b"".join(raw_x(x11.MOTION, 9, 9, n, axes={chance.randrange(2): chance.randint(-9, 9)}) for n in range(5))
    for cut in range(len(data)):
        first, rest = x11.decode(data[:cut])
        second, rest = x11.decode(rest + data[cut:])
        assert (first + second, rest) == x11.decode(data) and len(first + second) == 5


def test_x11_stamps_keep_their_order_across_the_wrap(x11):
    now = 100 + 2**32 / 1000
    assert x11.moment(2**32 - 1, 100, now) == pytest.approx(now - 0.001, abs=1e-6)
    assert x11.moment(1, 100, now) == pytest.approx(now + 0.001, abs=1e-6)


def test_every_key_that_may_be_bound_has_one_linux_code():
    assert sorted(FROM_LINUX.values()) == sorted(LEGENDS)
    assert [FROM_LINUX[code] for code in (30, 53, 57, 82)] == [CODES["A"], CODES["/"], 44, 98]


def test_evdev_gives_steps_buttons_and_the_wheel_with_the_kernels_time():
    events = [(2, 0, -4), (2, 1, 6), (0, 0, 0), (1, 0x110, 1), (1, 0x110, 2), (1, 0x111, 0), (2, 8, -1), (1, 30, 1)]
    assert evdev.decode(5, b"".join(evdev.EVENT.pack(12, 250_000, *event) for event in events)) == [
        Signal("step", 5, 12.25, step=(-4, 0)),
        Signal("step", 5, 12.25, step=(0, 6)),
        Signal("press", 5, 12.25, 1),
        Signal("release", 5, 12.25, 3),
        Signal("wheel", 5, 12.25, step=(0, -1)),
    ]


def describe_device(root, number, axes, properties="0"):
    folder = root / f"sys/class/input/event{number}/device"
    (folder / "capabilities").mkdir(parents=True)
    (folder / "capabilities/rel").write_text(axes + "\n")
    (folder / "properties").write_text(properties + "\n")


def test_evdev_takes_no_touch_screen_for_a_mouse(tmp_path):
    for number, properties in enumerate("021"):
        describe_device(tmp_path, number, "903", properties)
    assert [path.name for path in evdev.find_mice(tmp_path)] == ["event0", "event2"]


@pytest.mark.parametrize(("axes", "reason"), [(["903", "1040", ""], "two are plugged in"), (["903", "3"], "'input'")])
def test_evdev_says_why_it_cannot_tell_mice_apart(tmp_path, axes, reason):
    for number, mask in enumerate(axes):
        describe_device(tmp_path, number, mask)
    with pytest.raises(Unavailable, match=reason):
        evdev.Evdev(tmp_path)


DESK = windows.Desk((1920, 1080), (3200, 1080))


def raw_input(x=0, y=0, buttons=0, wheel=0, flags=0, kind=0, source=77, extra=0):
    header = struct.pack("@IIPP", kind, 48, source, 0)
    return header + struct.pack("<HHHhIiiI", flags, 0, buttons, wheel, 0, x, y, extra)


@pytest.mark.parametrize(("source", "expected"), [(77, [3, 2, 1]), (0, [1, 2, 3])])
def test_windows_swaps_a_left_handers_buttons_but_for_a_touchpads_which_come_swapped(source, expected):
    data = raw_input(buttons=0x1 | 0x10 | 0x4, source=source)
    assert [each.code for each in windows.decode(data, 0, Tablets(), replace(DESK, left_handed=True))] == expected


@pytest.mark.parametrize(
    ("source", "extra", "heard"), [(77, 0xFF515782, 0), (0, 0x82, 0), (77, 0xFF515702, 1), (0, 0, 1)]
)
def test_windows_takes_a_pen_for_a_mouse_but_not_a_finger(source, extra, heard):
    assert len(windows.decode(raw_input(buttons=1, flags=1, source=source, extra=extra), 0, Tablets(), DESK)) == heard


def test_windows_positions_may_span_all_displays():
    tablets = Tablets()
    windows.decode(raw_input(flags=3), 0, tablets, DESK)
    assert windows.decode(raw_input(65535, flags=3), 0, tablets, DESK)[0].step == (3200, 0)


def test_windows_gives_the_step_before_the_buttons():
    assert windows.decode(raw_input(-3, 2, 0x1 | 0x8 | 0x400, -240), 1.5, Tablets(), DESK) == [
        Signal("step", 77, 1.5, step=(-3, 2)),
        Signal("press", 77, 1.5, 1),
        Signal("release", 77, 1.5, 3),
        Signal("wheel", 77, 1.5, step=(0, -2)),
    ]


def test_windows_positions_become_steps():
    tablets, desktop = Tablets(), DESK
    assert windows.decode(raw_input(0, 65535, flags=1), 0, tablets, desktop) == []
    assert windows.decode(raw_input(65535, 0, flags=1), 0, tablets, desktop)[0].step == (1920, -1080)


@pytest.mark.parametrize("data", [b"", raw_input(1, 1)[:-1], raw_input(1, 1, kind=1)])
def test_windows_ignores_what_is_not_a_whole_mouse_report(data):
    assert windows.decode(data, 0, Tablets(), DESK) == []
