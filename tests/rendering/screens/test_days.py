"""Saves, card files and a game that lasts for days, through the window."""

import pygame
import pytest

import main
from game import load
from game.people.seats import Seat
from rendering import launch
from rendering.app import App
from rendering.screens.calendar.calendar import CalendarScreen
from rendering.screens.calendar.calendar_cards import CardWidget, DropArea
from rendering.screens.calendar.calendar_story import NewsScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.join import JoinScreen
from tests.rendering.screens.hands import click, faults, pixels, press, send, texts, type_text, widget

DAY, NOON = 86400, 1_893_499_200.0


def start(day=0, before=None, size=(1024, 640)):
    """Start the program on a day, after closing the one before."""
    if before:
        before.saves.close()
    app = App(size, lambda: 0.0, lambda: NOON + day * DAY)
    pygame.event.clear()
    app.to_lobby()
    return app


def carry_on(app):
    click(app, f"continue {app.saves.unfinished()[0].path.stem}")


def pieces(app, zone=None):
    return [each for each in app.top.controls.widgets if isinstance(each, CardWidget) and zone in (None, each.zone)]


def request(app, seat, kind):
    return next(each.name for each in pieces(app, f"hand.{seat}") if each.card.face.kind.lower() == kind)


def drag(app, name, target):
    piece, screen = widget(app, name), app.top
    area = next(area for area in screen.areas if piece in area.children)
    area.reveal(piece)
    screen.scroll_by(area, 0)
    end = next(
        e for e in screen.controls.widgets if isinstance(e, CardWidget | DropArea) and e.name == target
    ).visible.center
    send(app, pygame.MOUSEBUTTONDOWN, pos=piece.visible.center, button=1)
    send(app, pygame.MOUSEMOTION, pos=end)
    send(app, pygame.MOUSEBUTTONUP, pos=end, button=1)


def said(app):
    assert faults(app.top) == []
    return "\n".join(texts(app))


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
@pytest.mark.sweep(1)
def test_a_calendar_game_is_played_to_its_end_by_pointer_across_restarts(home, size):
    app = start(size=size)
    click(app, "set up servd", "preset week")
    assert not app.top.controls.named("turn clock")
    click(app, "Start")
    assert "Who are you?" in said(app) and pieces(app) == []
    click(app, "seat 0")
    removed = widget(app, request(app, 0, "request")).card.face.title
    click(app, request(app, 0, "request"), "Remove")
    drag(app, request(app, 0, "request"), "removed")
    drag(app, "hand.0 satan", "removed")
    assert "Only requests can be removed." in said(app) and len(pieces(app)) == 24
    click(app, "Ready", "Hide my hand")
    assert pieces(app) == []
    click(app, "seat 1")
    assert "Player 1 removes a request" in said(app) and removed not in said(app)
    click(app, "To my hand", "Ready")
    assert {each.zone for each in pieces(app)} == {"hand.1"} and "Day 1 of 7" in said(app)
    click(app, request(app, 1, "request"), "Serve", "Undo")
    assert pieces(app, "owed.0") == []
    click(app, request(app, 1, "firm request"), "Serve")
    for _ in range(3):
        drag(app, request(app, 1, "request"), "owed.0")

    carry_on(app := start(2, app, size))
    assert "Day 3 of 7" in said(app) and "5 new since your last visit" in said(app) and pieces(app) == []
    click(app, "seat 0")
    assert isinstance(app.top, NewsScreen) and said(app).count("Player 2 serves") == 4
    click(app, "To my hand")
    firm, plain = (each.name for each in pieces(app, "owed.0")[:2])
    drag(app, "hand.0 satan", firm)
    assert "That request is firm." in said(app)
    drag(app, "hand.0 bigno", firm)
    click(app, plain, "Counter", "Not Today Satan", pieces(app, "owed.0")[-1].name)
    assert "Only the one who served a request ticks it off" in said(app) and len(pieces(app, "owed.0")) == 2

    carry_on(app := start(-30, app, size))
    click(app, "seat 0")
    assert isinstance(app.top, CalendarScreen)  # nothing is news twice
    click(app, "Hide my hand", "seat 1", "To my hand")
    click(app, pieces(app, "owed.0")[0].name, "Tick off")
    drag(app, pieces(app, "owed.0")[0].name, "story")
    click(app, "Days and story")
    assert said(app).count("Player 1 carried out") == 2 and pieces(app) == []

    carry_on(app := start(8, app, size))
    click(app, "Yes, go on")
    assert "Servd is over" in said(app) and "you carried out 2 requests" in said(app)
    assert said(app).count("answers") == 2 and app.top.match.view(None).scores == [2, 0]
    assert app.saves.unfinished() == [] and len(list((home / "finished").iterdir())) == 1
    click(app, "Play again")
    assert "Who are you?" in said(app) and len(app.saves.unfinished()) == 1


def left(app, game, seats):
    match = app.saves.begin(load(game).start(len(seats)), seats, app.clock)
    match.submit(match.view(0).legal_moves()[0])
    match.pause()
    match.tick()
    app.to_lobby()
    return match.save.file.path


def test_the_lobby_continues_and_discards_games():
    app, seats = start(), [Seat("Kept"), Seat("Bot", "easy")]
    paths = [left(app, "briscola", seats) for _ in range(5)]
    click(app, "more")
    assert said(app).count("Kept, Bot") == 5
    click(app, f"discard {paths[0].stem}", "Cancel", f"discard {paths[1].stem}", "Discard", f"continue {paths[0].stem}")
    assert isinstance(app.top, TableScreen) and app.top.match.seats == seats and app.top.match.can_undo
    assert not app.top.match.paused and [path.exists() for path in paths[:2]] == [True, False]
    click(other := start(), "more", f"continue {paths[0].stem}")
    assert "open in another Kibitz window" in said(other)


def test_people_take_their_devices_again_before_a_race_goes_on():
    app = start()
    left(app, "peanuts", [Seat("A"), Seat("B")])
    carry_on(app)
    assert isinstance(app.top, JoinScreen)
    press(app, pygame.K_ESCAPE)
    assert app.saves.open == [] and len(app.saves.unfinished()) == 1
    carry_on(app)
    click(app, "Skip")
    assert isinstance(app.top, TableScreen) and app.saves.open == [app.top.match.save]


def test_play_continues_a_save_with_its_seats(monkeypatch):
    app, seats = start(), [Seat("Kept"), Seat("Too")]
    path = left(app, "briscola", seats)
    monkeypatch.setattr(launch, "App", lambda size: app)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    app.running = False
    assert main.main(["play", str(path)]) == 0
    assert (app.top.match.seats, app.top.match.save.file.path) == (seats, path)


def test_a_round_of_a_party_is_saved():
    click(app := start(), "play party family-mix", "Start")
    assert [each.sitting.name for each in app.saves.unfinished()] == [app.top.match.rules.name]


def test_a_disk_that_takes_no_save_is_warned_of_over_the_table(home, monkeypatch):
    (home / "saves").touch()
    app, shown = start(), []
    monkeypatch.setattr(pygame.display, "flip", lambda: shown.append(pixels(app)))
    click(app, "play briscola")
    assert isinstance(app.top, TableScreen) and "cannot be saved" in app.notice.text
    assert shown[-1] != pixels(app)
    app.clock = lambda: 60.0
    app.step()
    assert app.notice.text == "Not saved"


def titles(app):
    return [card.face.title for card in app.top.plan.game().cards[1:]]


def test_a_card_file_is_dropped_or_typed_and_its_mistake_names_the_card_and_the_line(tmp_path):
    (path := tmp_path / "ours.yaml").write_text("cards:\n  tea: {name: Tea, firm: perhaps}\n")
    click(app := start(), "set up servd")
    send(app, pygame.DROPFILE, file=str(path))
    assert "ours.yaml:2: Card 'tea'" in said(app) and not widget(app, "Start").enabled
    path.write_text("cards:\n  tea: {name: Tea}\n")
    click(app, "clear own", "option own")
    send(app, pygame.TEXTINPUT, text=f'"{path}"')
    assert "Tea" in titles(app)


def test_cards_are_written_changed_deleted_and_dealt_and_their_words_stay_words(home):
    words = "{me} <b>é</b>: #1"
    click(app := start(), "set up servd", "write own", "save")
    assert "Give the card a name." in said(app)
    for name in (words, "Second", "null"):
        click(app, "name")
        type_text(app, name)
        click(app, "text")
        before = app.surface.subsurface(app.top._preview.rect).copy()
        type_text(app, name[:4])
        after = app.surface.subsurface(app.top._preview.rect)
        assert pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(after, "RGB")
        click(app, "save")
    click(app, "card own2", "Delete", "Yes, delete", "card own3", "name")
    type_text(app, "Changed")
    assert "Your cards · 2" in said(app)
    click(app, "Done")
    assert titles(app)[-2:] == [words, "Changed"] and "Second" not in titles(app)
    [path] = (home / "cards").iterdir()
    assert path.read_text("utf-8").startswith("format: 1\n")
    click(app, "Start")
    path.unlink()
    carry_on(app := start(1, app))
    assert words in [card.face.title for card in app.top.match.game.cards[1:]]
