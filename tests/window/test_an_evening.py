"""Four people with a mouse each, at one real window, for a whole evening."""

from contextlib import ExitStack, closing

import pytest
from person import grip, within_reach, zones_of
from test_real_devices import start_round

NAMES = ("amy", "ben", "cleo", "dev")


def join(window, mouse, name, seat):
    """Click the cloth, and type a name."""
    mouse.click_here()
    window.until(lambda sight: "Player 1" in sight["cursors"])
    mouse.name = "Player 1"
    mouse.click(f"name {seat}")
    window.press(*name, "Return")
    mouse.name = name
    window.until(lambda sight: name in sight["cursors"])


def each_moves(window, mice, count=1):
    """Everybody drags a card with their own mouse, and it is played for their own seat."""
    waiting = dict.fromkeys(mice, count)
    for _ in range(200):
        sight = window.look(0.5)
        if not any(waiting.values()):
            return
        if "Show hand" in sight["widgets"]:
            window.look(2)
            mice[sight["names"][sight["screen_of"]]].click("Show hand")
        elif "Done" in sight["widgets"]:
            mice[sight["names"][sight["screen_of"]]].click("Done")
        asked = {"Show hand", "Done"} & {*sight["widgets"], *window.look()["widgets"]}
        for offer in [] if asked else within_reach(window.sight):
            name = sight["names"][offer["seat"]]
            if offer["target"] and not sight["moving"] and (waiting[name] or "trick" in offer["target"]):
                zones, before = zones_of(window.sight), window.sight["record"].count(offer["move"])
                if offer["card"]:
                    point, card = grip(window.sight, offer)
                    end = zones[offer["target"]].move(point[0] - card.centerx, point[1] - card.centery).center
                    mice[name].drag(point, end)
                else:
                    mice[name].click_at(zones[offer["source"]].center)
                window.look(0.1)
                while window.sight["unanswered"]:
                    window.look(0.4)
                assert window.look(0.1)["record"].count(offer["move"]) > before
                waiting[name] = max(0, waiting[name] - 1)
                break
    raise AssertionError(f"{waiting} never moved")


def play(window, game):
    window.click(f"play {game}")
    if "Skip" in window.sight["widgets"] and window.sight["screen"] != "TableScreen":
        window.click("Skip")
    assert window.sight["screen"] in ("TableScreen", "PartyScreen")


def leave(window, mouse):
    for name in ("Pause", "Leave the game", "Leave"):
        mouse.click(name)
    window.until(lambda sight: sight["screen"] == "LobbyScreen" and not sight["captured"])


@pytest.mark.long
def test_four_join_once_a_fifth_comes_one_leaves_a_mouse_goes_and_a_killed_party_goes_on(display, home):
    from desk import open_window
    from mice import Mouse

    from game.language.source.sources import built_in
    from game.storage.settings import Settings

    Settings(home, []).put("tutorials", value=dict.fromkeys(built_in(), True))
    with ExitStack() as stack:
        window = stack.enter_context(open_window(display))
        mice = {name: stack.enter_context(closing(Mouse(window, name, own_master=True))) for name in NAMES}
        window.click("Who is here?")
        for seat, name in enumerate(NAMES, 1):
            join(window, mice[name], name, seat)
        mice["amy"].click("Done")
        for game in ("peanuts", "briscola", "donkey"):
            play(window, game)
            assert sorted(start_round(window)["names"]) == sorted(NAMES)
            each_moves(window, mice)
            if game != "donkey":
                leave(window, mice["ben"])

        mice["ivo"] = stack.enter_context(closing(Mouse(window, "ivo", own_master=True)))
        seat = window.sight["names"].index("dev")
        for name in ("Pause", "People and devices", f"leave.{seat}", "Somebody has come"):
            mice["amy"].click(name)
        join(window, mice["ivo"], "ivo", 4)
        mice["amy"].click("Done")
        for name in (f"seat.{seat}", "Done", "Resume"):
            window.click(name)
        del mice["dev"]
        assert start_round(window)["names"][seat] == "ivo"
        each_moves(window, mice)

        mice.pop("cleo").unplug()
        window.until(lambda sight: sight["screen"] == "UnpluggedScreen")
        window.click("Let a bot play")
        assert len(start_round(window)["cursors"]) == 3
        leave(window, mice["amy"])

        window.click("Who is here?")
        mice["amy"].click(f"leave {window.sight['here'].index('cleo') + 1}")
        mice["amy"].click("Done")
        play(window, "party family-mix")
        window.click("Start")
        start_round(window)
        each_moves(window, mice)
        while window.look(10)["screen"] != "ResultScreen":
            pass
        mice["amy"].click("Continue")
        scores = window.look()["texts"]
        window.click("Start")
        moves = start_round(window)["record"]
        window.process.kill()
        window.process.wait()

        again = stack.enter_context(open_window(display, seed=2))
        while "play party family-mix" not in again.look()["widgets"]:
            pass
        again.click("play party family-mix")
        for mouse in reversed(mice.values()):
            mouse.window = again
            mouse.click_here()
            again.until(lambda sight, mouse=mouse: mouse.name in sight["cursors"])
        assert again.look(1)["screen"] == "PartyScreen" and again.look()["texts"] == scores
        again.click("Start")
        assert again.sight["record"].partition("sources:")[0] == moves.partition("moves:")[0]
