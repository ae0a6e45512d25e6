"""Several people at one real window, each with real X input of their own."""

import random
import time
from contextlib import closing

import pytest
from person import grip, make, within_reach, zones_of

from game.records import replay
from tests.helpers import need

CLUSTER_KEYS = {1: "q w e r a s d f z", 2: "u i o p j k l semicolon slash"}  # by seat
BUTTON, GRAB = 7, 8


def start_round(window):
    """Let the join screen, the deal and the countdown pass."""
    for _ in range(60):
        sight = window.look(0.5)
        if sight["screen"] == "TableScreen" and not (sight["counting"] or sight["moving"] or sight["paused"]):
            return sight
    raise AssertionError(f"the round does not start: {window.sight['screen']} {window.sight['texts']}")


def seated(window, device):
    window.until(lambda sight: any(text.startswith(device) for text in sight["texts"]))


@pytest.fixture
def pair(display):
    """Two people with a mouse each, at the start of a race."""
    from desk import open_window
    from mice import Mouse

    with (
        open_window(display, play=("donkey", "you,you,you", "quick")) as window,
        closing(Mouse(window, "Player 1")) as first,
        closing(Mouse(window, "Player 2", own_master=True)) as second,
    ):
        first.click_here()
        seated(window, "Mouse 1")
        second.click_here()
        seated(window, "Mouse 2")
        window.press("q")
        start_round(window)
        yield window, first, second


def a_pass(sight, seat):
    """A move, where to pick its card up, and where to drop it."""
    offer = next(each for each in within_reach(sight) if each["seat"] == seat and " pass " in each["move"])
    return offer["move"], grip(sight, offer)[0], zones_of(sight)[offer["target"]].center


def test_two_pointers_drag_two_cards_at_once_and_each_lands_in_its_own_seats_play(pair):
    window, *mice = pair
    moves, starts, ends = zip(*(a_pass(window.sight, seat) for seat in (0, 1)), strict=True)
    for mouse, start in zip(mice, starts, strict=True):
        mouse.pick_up(start)
    for mouse, end in zip(mice, ends, strict=True):
        mouse.move(end)
    assert window.sight["carrying"] == 2 and " pass " not in window.sight["record"]

    for mouse in mice:
        mouse.button(False)
    window.until(lambda sight: sight["carrying"] == 0)
    assert all(move in window.look(0.2)["record"] for move in moves)


def test_a_pointer_cannot_move_another_seats_card(pair):
    window, first, second = pair
    move, start, end = a_pass(window.sight, 0)
    second.pick_up(start)
    assert window.sight["carrying"] == 0
    second.move(end)
    second.button(False)
    window.look(0.5)
    assert " pass " not in window.look(0.5)["record"]

    first.drag(start, end)
    assert move in window.look(0.2)["record"]


def test_unplugging_puts_the_card_back_and_pauses_and_plugging_in_resumes(pair):
    window, _, second = pair
    move, start, end = a_pass(window.sight, 1)
    second.pick_up(start)
    second.move(end)
    assert window.sight["carrying"] == 1
    second.unplug()
    window.until(lambda sight: sight["screen"] == "UnpluggedScreen")
    assert window.look(1)["paused"] and window.sight["carrying"] == 0

    second.plug()
    window.until(lambda sight: sight["screen"] == "TableScreen")
    assert " pass " not in start_round(window)["record"]
    second.drag(start, end)
    assert move in window.look(0.2)["record"]


def test_esc_gives_the_system_pointer_back(pair):
    window, *_ = pair
    assert window.sight["captured"] and len(window.sight["cursors"]) == 2
    window.press("Escape")
    assert not window.sight["captured"] and not window.sight["cursors"]
    window.click("Resume")
    assert window.sight["captured"]


def test_inputs_that_are_read_late_keep_the_times_at_which_they_were_made(display, monkeypatch):
    from Xlib import X
    from Xlib.display import Display

    from rendering.input.backends.x11 import XInput

    monkeypatch.setenv("DISPLAY", display)
    with closing(XInput()) as reader, closing(Display()) as hand:
        spans = []
        for down, up, code in (X.ButtonPress, X.ButtonRelease, 1), (X.KeyPress, X.KeyRelease, 38):
            began = time.perf_counter()
            hand.xtest_fake_input(down, code)
            hand.xtest_fake_input(up, code)
            hand.sync()
            spans.append((began, time.perf_counter()))
            time.sleep(0.2)
        click, key = (signal for signal in reader.read() if signal.kind in ("press", "key"))
    assert (click.kind, key.kind) == ("press", "key")
    assert spans[1][0] - spans[0][1] - 0.002 <= key.time - click.time <= spans[1][1] - spans[0][0] + 0.002
    assert spans[0][0] - 0.002 <= click.time < spans[1][0]


def press_for(window, offer):
    """Press the key of the offer's card or pile."""
    keys = window.sight["keys"][str(offer["seat"])]
    places = [[offer["source"], offer["card"]], [offer["source"], None]]
    other = GRAB if " grab " in offer["move"] else BUTTON
    slot = next((slot for slot, place in enumerate(keys) if place in places), other)
    window.press(CLUSTER_KEYS[offer["seat"]].split()[slot])


@pytest.mark.parametrize("game", ["donkey", "peanuts"])
@pytest.mark.long
def test_one_mouse_and_two_key_clusters_play_a_whole_game(display, game):
    from desk import open_window
    from mice import Mouse

    chance = random.Random(1)
    with (
        open_window(display, play=(game, "you,you,you", "quick")) as window,
        closing(Mouse(window, "Player 1")) as mouse,
    ):
        mouse.click_here()
        seated(window, "Mouse 1")
        window.press("q", "u")
        start_round(window)
        for turn in range(3000):
            sight = window.look(1.2)
            if sight["screen"] == "ResultScreen":
                break
            if sight["screen"] == "RoundScreen":
                mouse.click("Next round")
            elif not sight["counting"] and not sight["paused"]:
                offers = [each for each in within_reach(sight) if each["seat"] == turn % 3]
                offers = [each for each in offers if " grab " not in each["move"] or each["sense"] > 0]
                chance.shuffle(offers)
                if offer := max(offers, key=lambda each: each["sense"], default=None):
                    press_for(window, offer) if offer["seat"] else make(mouse, offer)
        record = window.sight["record"]

    assert sight["screen"] == "ResultScreen" and replay(record).over
    verb = "pass" if game == "donkey" else "move"
    assert all(f"{seat} {verb} " in record for seat in range(3))
    assert game != "donkey" or all(f"{seat} grab " in record for seat in range(3))


@pytest.mark.parametrize("swapped", [["pointer"], ["mouse"], ["pointer", "mouse"]])
def test_a_left_handed_mouse_drags_with_its_right_button(display, monkeypatch, swapped):
    need("xinput")
    from desk import on, until
    from Xlib import X
    from Xlib.display import Display

    from rendering.input.backends.x11 import XInput

    def set_buttons(*order):
        if "mouse" in swapped:
            on(display, "xinput", "set-button-map", "Virtual core XTEST pointer", *order)
        if "pointer" in swapped:  # as xmodmap does
            hand.set_pointer_mapping([*map(int, order), *hand.get_pointer_mapping()[5:]])

    monkeypatch.setenv("DISPLAY", display)
    with closing(XInput()) as reader, closing(Display()) as hand:
        set_buttons(*"32154")
        try:
            for kind, button in (X.ButtonPress, 3), (X.ButtonRelease, 3), (X.ButtonPress, 4), (X.ButtonRelease, 4):
                hand.xtest_fake_input(kind, button)
            hand.sync()
            signals = []
            until(lambda: signals.extend(reader.read()) or len(signals) >= 3, "the buttons")
        finally:
            set_buttons(*"12345")
    meant, wheel = (1, -1) if len(swapped) == 1 else (3, 1)
    assert [(each.kind, each.code, each.step[1]) for each in signals] == [
        ("press", meant, 0),
        ("release", meant, 0),
        ("wheel", 0, wheel),
    ]
