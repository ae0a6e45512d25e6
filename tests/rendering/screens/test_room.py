"""Joining once, and what follows from it."""

import pygame
import pytest

from game.match.party import own_parties, parties
from rendering.app import App
from rendering.input import ClusterEvent
from rendering.screens.lobby.lobby import LobbyScreen
from tests.rendering.screens.hands import SIZES, click, faults, press, texts, type_text, widget

FAMILY = ("Ann", "Ben", "Cleo")


def screen(app):
    return type(app.top).__name__


def join(app, names=FAMILY):
    """Each takes a cluster of keys, the last cluster first."""
    app.to_lobby()
    click(app, "Who is here?")
    for at, name in enumerate(names, 1):
        app.top.controls.set_focus(None)
        app.top.cluster(ClusterEvent(len(names) + 1 - at, 0, 0))
        click(app, f"name {at}")
        type_text(app, name)
        press(app, pygame.K_RETURN)
    click(app, "Done")


def at_table(app):
    """Each person's device and colour."""
    table = app.top
    return {
        seat.name: (table.devices.device(at), table.devices.colour(at))
        for at, seat in enumerate(table.match.seats)
        if not seat.bot
    }


def shown(app):
    return [each.name[5:] for each in app.top.controls.widgets if each.name.startswith("play ")]


def restart(app):
    app.close()
    again = App(app.size, clock=lambda: 0.0)
    again.to_lobby()
    return again


def test_people_join_once_and_keep_their_devices_and_colours_through_games_and_a_restart(app):
    join(app)
    assert "Here tonight: Ann, Ben, Cleo" in texts(app)
    tables = []
    for game in ("peanuts", "briscola", "donkey", "hearts"):
        click(app, f"play {game}")
        assert screen(app) == "TableScreen" and len(app.top.match.seats) == (4 if game == "hearts" else 3)
        tables.append(at_table(app))
        app = restart(app) if game == "briscola" else app
        app.to_lobby()
    assert tables == tables[:1] * 4 and [tables[0][name][0] for name in FAMILY] == [3, 2, 1]
    assert len({colour for _, colour in tables[0].values()}) == 3


def test_a_latecomer_takes_a_bots_seat_and_a_bot_takes_a_leavers(app):
    join(app)
    click(app, "play hearts")
    table, names = app.top, [seat.name for seat in app.top.match.seats]
    press(app, pygame.K_ESCAPE)
    click(app, "People and devices", "Somebody has come")
    app.top.cluster(ClusterEvent(4, 0, 0))
    click(app, "Done", f"seat.{names.index('Fox')}", f"leave.{names.index('Ben')}")
    assert faults(app.top) == []
    click(app, "Done", "Resume")
    assert app.top is table and {name: each[0] for name, each in at_table(app).items()} == {
        "Ann": 3,
        "Cleo": 1,
        "Player 1": 4,
    }
    assert [each.name for each in app.room.here] == ["Ann", "Cleo", "Player 1"]
    assert sorted(table.model.playback.view.names) == ["Ann", "Cleo", "Fox", "Player 1"]


def test_anybody_can_change_device_in_mid_game_and_keeps_it(app):
    join(app)
    click(app, "play donkey")
    ann = [seat.name for seat in app.top.match.seats].index("Ann")
    press(app, pygame.K_ESCAPE)
    click(app, "People and devices", f"device.{ann}")
    app.top.cluster(ClusterEvent(4, 0, 0))
    app.top.update(5)
    click(app, "Done", "Resume")
    assert at_table(app)["Ann"][0] == 4 and app.room.people["Ann"].device == "keys 4"


def test_the_lobby_finds_games(app):
    join(app)
    click(app, "find kind", "Races")
    assert shown(app) == ["donkey", "peanuts", "ratscrew", "spit"]
    click(app, "find players", "For who is here")
    assert shown(app) == ["donkey", "peanuts", "ratscrew"]
    click(app, "search")
    type_text(app, "patien")
    assert shown(app) == ["peanuts"]
    click(app, "favourite peanuts")
    app = restart(app)
    click(app, "find list", "Favourites")
    assert shown(app) == ["peanuts"]
    click(app, "find list", "All games", "play golf")
    app.to_lobby()
    click(app, "find list", "Played lately")
    assert shown(app) == ["golf"] and widget(app, "play golf").length


def test_a_head_start_follows_its_person_through_the_cut_and_a_restart(app):
    join(app)
    click(app, "set up peanuts", "own pile_size Cleo", "7", "Games")
    app = restart(app)
    for _ in range(3):
        click(app, "play peanuts")
        match = app.top.match
        assert match.game.per_seat == {[seat.name for seat in match.seats].index("Cleo"): {"pile_size": 7}}
        app.to_lobby()


def test_a_head_start_is_offered_after_a_run_of_losses(app):
    join(app, FAMILY[:2])
    for person in app.room.here:
        person.losses["briscola"] = 2
    click(app, "play briscola")
    match = app.top.match
    while not match.over:
        match.submit(match.view(match.view(None).turn).legal_moves()[0])
        match._referee._inputs._allowances.clear()
        app.step()
        app.top.settle() if screen(app) == "TableScreen" else None
    app.step()
    (loser,) = set(range(2)) - set(match.view(None).winners)
    assert faults(app.top) == []
    click(app, f"Head start for {match.seats[loser].name}")
    assert app.top.match.view(None).scores[loser] == 10


def test_house_rules_stand_beside_the_presets(app):
    app.to_lobby()
    click(app, "set up peanuts", "preset speed", "option runs", "house rules")
    type_text(app, "Gran's way")
    press(app, pygame.K_RETURN)
    click(app, "preset full")
    assert not app.top.plan.options()["runs"]
    app = restart(app)
    click(app, "set up peanuts", "house Gran's way")
    assert faults(app.top) == []
    click(app, "Start")
    assert {"runs": True, "rounds": 3}.items() <= app.top.match.game.options.items()


def test_a_party_goes_on_in_mid_round_with_its_scores(app):
    join(app)
    click(app, "play party family-mix")
    app.top.party.finish([5, 3, 1], [0])
    click(app, "Start")
    match = app.top.match
    app.top.settle()
    match.submit(match.view(match.view(None).turn).legal_moves()[0])
    app.step()
    assert " play " in (record := match.record())
    app = restart(app)
    click(app, "play party family-mix")
    assert app.top.party.totals == [4, 2, 0] and widget(app, "Start").label == "Go on with round 2"
    click(app, "Start")
    assert (app.top.match.view(0).zones, app.top.match.record().endswith(record.partition("moves:")[2])) == (
        match.view(0).zones,
        True,
    ) and len(at_table(app)) == 3


def test_a_party_is_made_and_changed_in_the_window(app):
    app.to_lobby()
    click(app, "Make a party", "Add a round", "Hearts", "Add a round", "Spit", "Save")
    assert any("Spit is for 2 to 2" in text for text in texts(app)) and not own_parties().exists()
    click(app, "remove 2", "Add a round", "Donkey", "earlier 2", "length 1", "P-I-G, 5 min")
    assert faults(app.top) == []
    click(app, "Save", "set up party our-party", "Edit", "Add a round", "Golf", "Save")
    (made,) = parties(own_parties())
    assert [each.rules.id for each in made.playlist.rounds] == ["donkey", "hearts", "golf"]
    click(app, "set up party family-mix", "Edit", "Save")
    found = {each.id: each.playlist.outline for each in (*parties(), *parties(own_parties()))}
    assert isinstance(app.top, LobbyScreen) and found["our-family-mix"] == found["family-mix"]


@pytest.mark.parametrize("app", SIZES[:2], indirect=True)
def test_a_full_room_fits(app):
    app.to_lobby()
    click(app, "Who is here?", *["Share a mouse"] * 14)
    assert len(app.room.here) == 13 and faults(app.top) == []
    click(app, "Done")
    assert faults(app.top) == []
