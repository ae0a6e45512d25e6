"""Devices as screens meet them. A scripted reader stands in for the system's."""

import itertools
import random
import time

import pygame
import pytest

from game import load
from rendering.app import App
from rendering.input import ClusterEvent, DeviceEvent, KeyEvent, PointerEvent, devices
from rendering.input.clusters import SLOTS, Clusters
from rendering.input.flood import MOST_PRESSES
from rendering.input.scancodes import CODES, LEGENDS
from rendering.input.signals import Signal
from rendering.screens.screen import Screen
from rendering.screens.setup.join import FACE_UP, MOMENT, JoinScreen
from rendering.screens.setup.plan import CHANCE, Plan
from rendering.screens.setup.setup import SetupScreen, begin
from tests.rendering.screens.hands import click, click_at, faults, pixels, press, send, texts

RED = (255, 0, 0)


class Script:
    reads_keys = False

    def __init__(self):
        self.signals = []

    def add(self, kind, source, code=0, step=(0, 0), ago=0):
        self.signals.append(Signal(kind, source, time.perf_counter() - ago, code, step))

    def read(self):
        signals, self.signals = self.signals, []
        return signals

    def close(self):
        self.signals = None


class Recorder(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.seen = []
        self.pointer = self.key = self.cluster = self.device = self.seen.append


@pytest.fixture
def app():
    app = App((1024, 640), clock=lambda: 0.0)
    pygame.event.clear()
    app.push(Recorder(app))
    yield app
    app.devices.stop()


@pytest.fixture
def mice(app, monkeypatch):
    script = Script()
    monkeypatch.setattr(devices, "open_reader", lambda: script)
    app.devices.listen()
    return script


def post(event_type, **fields):
    pygame.event.post(pygame.event.Event(event_type, fields))


def tap(app, *legends):
    for legend in legends:
        for event_type in pygame.KEYDOWN, pygame.KEYUP:
            send(app, event_type, key=ord(legend.lower()), mod=0, scancode=CODES[legend])


def kinds(app):
    return [getattr(event, "kind", type(event)) for event in app.top.seen]


def test_each_mouse_has_its_own_cursor_and_its_own_time(app, mice):
    mice.add("step", 7, step=(-5000, -5000))
    mice.add("step", 7, step=(10, 20))
    mice.add("press", 7, 1, ago=0.501)
    mice.add("press", 8, 1, ago=0.2)
    send(app, pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1)
    _, first, second = app.top.seen
    assert (first.position, second.position) == ((10, 20), (512, 320)) and first.pointer != second.pointer
    assert first.time < -0.5 and first.time < second.time < -0.19


def test_a_flood_is_thinned_and_starves_nobody(app, mice):
    for _ in range(2000):
        mice.add("step", 7, step=(0.1, 0))
    for _ in range(500):
        mice.add("press", 7, 1)
        mice.add("release", 7, 1)
    mice.add("press", 8, 1)
    app.step()
    assert kinds(app) == ["move", *["press", "release"] * MOST_PRESSES, "press"]
    assert app.top.seen[0].position == (712, 320) and app.top.seen[-1].pointer != app.top.seen[0].pointer


def test_a_stuck_key_counts_once_and_blocks_no_other(app):
    app.devices.seat({0: 1, 1: 2}, {})
    for _ in range(50):
        post(pygame.KEYDOWN, key=pygame.K_r, mod=0, scancode=CODES["R"])
    tap(app, "U", "X")
    assert app.top.seen == [ClusterEvent(1, 3, 0), ClusterEvent(2, 0, 0)]


def test_keys_are_letters_while_no_cluster_has_a_seat(app):
    tap(app, "R")
    assert kinds(app) == [KeyEvent, KeyEvent] and app.devices.reader is None


def test_a_replacement_takes_the_seat_of_a_mouse_that_was_pulled_out(app, mice):
    mice.add("press", 7, 1)
    app.step()
    mouse = app.top.seen[0].device
    app.devices.seat({0: mouse}, {mouse: ("Ann", RED)})
    for kind, source in ("press", 8), ("unplug", 7), ("plug", 11), ("plug", 12), ("press", 12):
        mice.add(kind, source, 1)
    app.step()
    assert kinds(app) == ["press", "cancel", DeviceEvent, DeviceEvent, "press"]
    assert app.top.seen[-1].device == mouse


@pytest.mark.parametrize(
    ("event_type", "fields"), [(pygame.KEYDOWN, {"key": pygame.K_ESCAPE, "mod": 0}), (pygame.WINDOWFOCUSLOST, {})]
)
def test_esc_and_lost_focus_put_back_what_is_held_and_free_the_system_pointer(app, mice, event_type, fields):
    mice.add("press", 7, 1)
    send(app, event_type, **fields)
    assert kinds(app)[-1] == "cancel"
    mice.add("press", 8, 1)
    send(app, pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1)
    assert app.top.seen[-1] == PointerEvent(0, "press", (1, 1), 0) and kinds(app).count("press") == 2


def test_a_seat_on_the_system_pointer_plays_with_any_spare_mouse(app, mice):
    mice.add("step", 7)
    app.step()
    mouse = app.top.seen.pop().device
    app.devices.seat({0: mouse, 1: 0}, {mouse: ("Ann", RED), 0: ("Bo", RED)})
    for source in 7, 8:
        mice.add("press", source, 1)
    app.step()
    assert [event.device for event in app.top.seen] == [mouse, 0]
    assert {name for name, _, _ in app.devices.cursors()} == {"Ann", "Bo"}


def test_cursors_leave_no_trace_on_a_screens_picture(app, mice, monkeypatch):
    before, shown = pixels(app), []
    app.step()
    monkeypatch.setattr(pygame.display, "update", lambda rects: shown.append((rects, pixels(app))))
    mice.add("step", 7, step=(5, 5))
    app.step()
    app.step()
    [([rect], picture)] = shown
    assert rect.topleft == (517, 325) and rect.width < 150 and picture != before == pixels(app)


def test_pads_of_one_pump_tie(app):
    ticks = itertools.count()
    app.clock = lambda: next(ticks) / 1000
    app.devices.listen()
    for pad in 0, 1:
        post(pygame.JOYBUTTONDOWN, instance_id=pad, button=0)
    app.step()
    first, second = app.top.seen
    assert first.time == second.time and first.device != second.device


def test_a_stick_moves_its_cursor_unless_it_only_drifts_and_start_pauses(app):
    app.devices.listen()
    for now, tilt in (0.05, 0.1), (0.1, 1):
        app.clock = lambda now=now: now
        send(app, pygame.JOYAXISMOTION, instance_id=0, axis=0, value=tilt)
    [moved] = app.top.seen
    assert moved.position == (512 + 48, 320) and app.step() == 0
    app.devices.seat({0: moved.device}, {})
    send(app, pygame.JOYBUTTONDOWN, instance_id=0, button=7)
    assert KeyEvent(pygame.K_p, True, 0.1) in app.top.seen


def test_each_finger_is_a_pointer_and_the_mouse_that_sdl_makes_of_it_is_ignored(app, monkeypatch):
    monkeypatch.setattr(devices.sys, "platform", "linux")
    app.devices.listen()
    for finger in 1, 2:
        post(pygame.FINGERDOWN, touch_id=3, finger_id=finger, x=finger / 4, y=0.5)
    post(pygame.MOUSEBUTTONDOWN, pos=(256, 320), button=1, touch=True)
    send(app, pygame.FINGERUP, touch_id=3, finger_id=1, x=0.25, y=0.25)
    first, second, lifted, _ = app.top.seen
    assert first.device == second.device and second.pointer != first.pointer == lifted.pointer
    assert (second.position, lifted.kind, lifted.position) == ((512, 320), "release", (256, 160))


def test_no_key_is_ever_in_two_places():
    chance, clusters = random.Random(1), Clusters()
    for _ in range(300):
        assert len({code for keys in clusters.keys.values() for code in keys}) == 4 * SLOTS
        place, code = (chance.randint(1, 4), chance.randrange(SLOTS)), chance.choice(list(LEGENDS))
        clusters.bind(*place, code)
        assert clusters.find(code) == place


def wait(app):
    later = app.clock() + MOMENT
    app.clock = lambda: later
    app.step()


def join(app, people=2, **options):
    done = []
    app.push(JoinScreen(app, [f"Player {number + 1}" for number in range(people)], done.append, **options))
    return done


@pytest.mark.parametrize(("race", "expected"), [(True, {0: 2, 1: 1}), (False, {0: 2, 1: 2})])
def test_seats_share_a_device_only_outside_a_race(app, race, expected):
    done = join(app, race=race)
    tap(app, "U", "I", "Q")
    assert not done
    wait(app)
    assert done == [expected] and isinstance(app.top, Recorder)


def test_a_mouse_that_is_pulled_out_gives_up_its_seat_before_the_start(app, mice):
    done = join(app)
    for kind, source in ("press", 7), ("press", 8), ("unplug", 7):
        mice.add(kind, source, 1)
    app.step()
    wait(app)
    assert not done and list(app.top.taken) == [1]


@pytest.mark.parametrize("people", [1, 2, 6, 13])
def test_the_join_screen_says_why_mice_are_one_and_can_be_skipped(app, people):
    done = join(app, people, notes=[FACE_UP])
    assert any(app.devices.problem in text and "gamepads" in text for text in texts(app)) and app.devices.problem
    assert faults(app.top) == []
    click(app, "Skip")
    assert done == [{}] and not app.devices.captured


def test_a_rebound_key_takes_a_seat(app):
    join(app)
    click(app, "Change keys", "key 2 0")
    press(app, pygame.K_F5)
    assert any("cannot be used" in text for text in texts(app)) and faults(app.top) == []
    tap(app, "G")
    click(app, "Done")
    tap(app, "U", "G")
    assert app.top.taken == {0: 2}


def test_the_cut_keeps_each_person_with_their_device_and_handicap(app):
    plan, firsts = Plan(load("donkey")), set()
    plan.chairs[2].bot = None
    for seed in range(5):
        CHANCE.seed(seed)
        app.push(SetupScreen(app, plan))
        click(app, "handicap 3", "0.25 s slower", "Start")
        assert any(FACE_UP in text for text in texts(app)) == (seed == 0)  # people join once
        if seed == 0:
            click_at(app, (512, 200))
            tap(app, "U")
            wait(app)
        seats = app.top.match.seats
        found = {(seats[seat].name, seats[seat].handicap, device) for seat, device in app.devices.hands.items()}
        assert found == {("Player 1", 0, 0), ("Player 2", 250, 2)}
        firsts.add(seats[0].name)
        app.pop()
    assert len(firsts) > 1


def test_one_person_against_bots_needs_no_join_screen_and_no_reader(app):
    begin(app, Plan.quick(load("donkey")), app.push)
    assert type(app.top).__name__ == "TableScreen" and not app.devices.captured and not app.devices.problem


def test_a_turn_based_game_takes_a_clock_and_devices_on_request(app):
    app.push(SetupScreen(app, Plan(load("briscola"))))
    click(app, "turn clock", "20 seconds", "devices", "Start")
    tap(app, "Q")
    wait(app)
    assert app.top.match.turn_seconds == 20 and list(app.devices.hands.values()) == [1]


@pytest.mark.parametrize(("people", "warned"), [(2, False), (12, True)])
def test_set_up_warns_when_the_people_cannot_fit(app, people, warned):
    plan = Plan(load("peanuts"))
    plan.players = people
    for chair in plan.chairs:
        chair.bot = None
    app.push(SetupScreen(app, plan))
    assert any("do not fit" in text for text in texts(app)) == warned


def test_small_steps_of_a_wheel_add_up_for_each_mouse_and_turning_back_starts_afresh(app, mice):
    for source, notches in [(7, 1 / 3), (8, 0.9), (7, 1 / 3), (7, 1 / 3), (8, -0.5), (7, 2.5), (8, -0.5)]:
        mice.add("wheel", source, step=(0, notches))
    app.step()
    assert [event.wheel for event in app.top.seen] == [1, 2, -1]


def test_a_mouse_whose_buttons_the_desktop_swaps_is_swapped_and_no_other(app, mice):
    for now, (source, raw, system) in enumerate([(7, 3, 1), (8, 1, 1), (7, 1, 3)]):
        app.clock = lambda now=now: now
        mice.add("press", source, raw)
        mice.add("release", source, raw)
        send(app, pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=system)
    assert [event.button for event in app.top.seen] == [1, 1, 1, 1, 3, 3]


def test_presses_of_two_mice_at_once_teach_nothing(app, mice):
    mice.add("press", 7, 1)
    mice.add("press", 8, 3)
    send(app, pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1)
    assert [event.button for event in app.top.seen] == [1, 3]


@pytest.mark.parametrize(("typed", "meant"), [("р", "h"), ("η", "h"), ("ы", "h"), ("d", "d"), ("é", "é")])
def test_a_key_of_another_script_counts_as_the_latin_letter_at_its_place(app, typed, meant):
    send(app, pygame.KEYDOWN, key=ord(typed), mod=0, scancode=CODES["H"])
    assert chr(app.top.seen[0].key) == meant
