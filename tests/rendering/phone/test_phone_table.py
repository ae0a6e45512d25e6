"""The desktop's side: the way in, the big screen, and the host's say over the seats."""

import os
import re
import subprocess
import sys
import threading

import pygame
import pytest

from game import load
from game.commands.starting import Request, prepare
from game.match.party import parties
from game.people.seats import Seat
from rendering.app import App
from rendering.phone import address
from rendering.screens.dialogs import RoundScreen
from rendering.screens.party.party import PartyScreen
from rendering.screens.party.party_plan import PartyPlan
from rendering.screens.play.table import TableScreen
from rendering.screens.play.time_jump import JumpScreen
from rendering.screens.setup.join_table import carry_on, sit_down
from rendering.screens.setup.phones import LONELY, ClaimScreen, GatherScreen
from rendering.screens.setup.plan import Plan
from rendering.screens.setup.setup import SetupScreen
from tests.helpers import ROOT, need
from tests.rendering.phone.phone import Clock, asynchronous, running, until, visiting
from tests.rendering.screens.hands import click, faults, press, texts


@pytest.fixture
def app():
    app = App((1024, 640), Clock(), wall=Clock())
    app.phone_address = "127.0.0.1", 0
    pygame.event.clear()
    yield app
    app.close()


def frames(app):
    """Run the app, a fifth of a second to a frame."""

    def step():
        app.clock.now += 0.2
        app.step()

    return running(step)


def deal(app, game, words, **options):
    sit_down(app, *prepare(Request(game, seed=2, seats=words.split(), options=options)), app.push)


def faces(app, zones):
    """The cards that the big screen may draw face up in some zones."""
    stage = app.top.model.stage
    return [card.id for zone in zones for piece in stage.zones[zone] if (card := stage.seen(piece).card)]


async def playing(phone):
    await until(lambda: phone.view and phone.view["phase"] == "playing")


async def play_until(phones, done):
    """Each phone makes its most sensible move."""
    while not done():
        phone = await until(lambda: done() or next((p for p in phones if p.view["offers"]), None))
        if not done():
            await phone.move(max(phone.view["offers"], key=lambda offer: offer["sense"])["move"])


@pytest.mark.parametrize("game", ["briscola", "donkey", "onze"])
@asynchronous
async def test_with_only_phones_the_big_screen_shows_no_hand_and_no_curtain(app, game):
    deal(app, game, "phone phone phone")
    async with visiting(app.phones.url) as visitors, frames(app):
        phones = await visitors.fill(3)
        await playing(phones[0])
        table = app.top
        hands = [name for name, zone in table.match.game.zones.items() if zone.private]
        for made in range(1, 6):
            await play_until(phones, lambda made=made: len(table.match.save.state.moves) >= made)
            assert hands and faces(app, hands) == []
            assert not any("hand" in each["name"].lower() for each in table.describe()["buttons"])
        assert not (await phones[0].move("0 fly"))["ok"] and not table.model.notices


@asynchronous
async def test_a_mouse_a_phone_and_a_bot_share_a_race_and_only_the_mouses_hand_is_shown(app):
    deal(app, "donkey", "you phone easy")
    async with visiting(app.phones.url) as visitors, frames(app):
        [ann] = await visitors.fill(1)
        await playing(ann)
        assert len(faces(app, ["hand.0"])) >= 4 and faces(app, ["hand.1", "hand.2"]) == []
        assert [seat.name for seat in app.top.match.seats] == ["Player 1", "Guest 0", "Fox"]


@asynchronous
async def test_bots_wait_until_a_phone_has_had_its_private_look(app):
    deal(app, "briscola", "easy phone easy easy")
    async with visiting(app.phones.url) as visitors, frames(app):
        [ann] = await visitors.fill(1)
        assert ann.view["looking"] and all("id" in card for card in ann.view["zones"]["hand.3"])
        later = app.clock.now + 10
        await until(lambda: app.clock.now > later)
        assert ann.view["asked"] == [0] and faces(app, ["hand.1", "hand.3"]) == []
        ann.send("ready")
        await until(lambda: ann.view["asked"] == [1])


@asynchronous
async def test_a_race_takes_no_move_during_the_countdown_or_a_pause(app):
    deal(app, "peanuts", "phone phone")
    async with visiting(app.phones.url) as visitors:
        async with frames(app):
            ann, _ = await visitors.fill(2)
            await playing(ann)
        press(app, pygame.K_p)
        async with running(app.step):
            assert (await ann.move("0 flip"))["reason"] == "The game is paused."
            click(app, "Resume")
            assert (await ann.move("0 flip"))["reason"] == "Wait for the start."
            assert ann.view["phase"] == "countdown" and ann.view["count"] == 3


@asynchronous
async def test_phones_go_on_from_a_rounds_results_when_all_are_ready(app):
    deal(app, "donkey", "phone phone phone")
    async with visiting(app.phones.url) as visitors, frames(app):
        phones = await visitors.fill(3)
        await playing(phones[0])
        table = app.top
        for seat in range(3):
            table.match.hand_over(seat, "strong")
        await until(lambda: table.model.playback.ending, lambda: setattr(app.clock, "now", app.clock.now + 1))
        for seat in range(3):
            table.match.hand_over(seat, None)
        await until(lambda: isinstance(app.top, RoundScreen))
        for phone in phones:
            assert isinstance(app.top, RoundScreen)
            phone.send("ready")
            await phone.ask("why", source="", card=None, target=None)
        assert app.top is table


@asynchronous
async def test_the_host_frees_a_seat_or_gives_it_to_a_bot_and_phones_stay_for_another_game(app):
    deal(app, "briscola", "phone phone phone")
    async with visiting(app.phones.url) as visitors, frames(app):
        ann, ben = [await visitors.join(name) for name in ("Ann", "Ben")]
        await until(lambda: "Ben" in texts(app))
        assert faults(app.top) == []
        click(app, "Start")
        await playing(ann)
        table = app.top
        assert table.match.people == [0, 1]

        press(app, pygame.K_p)
        click(app, "Phones", "free 1", "bot 0")
        assert (await ben.next("seats"))["seats"][1]["free"]
        assert "bot is playing" in (await ann.move("0 play AS"))["reason"] and ann.view["offers"] == []
        cleo = await visitors.join("Ben")
        click(app, "bot 0", "Done", "Resume")
        await playing(cleo)

        del cleo.latest["game"]
        table._again()
        await cleo.next("game")
        assert app.top is not table and app.top.match.people == [0, 1]

        app.to_lobby()
        assert await cleo.closed() == 1001
        assert app.phones is None and "phones" not in [each.name for each in threading.enumerate()]


@asynchronous
async def test_a_saved_game_goes_on_with_each_phone_at_its_own_cards(app):
    deal(app, "briscola", "phone phone")
    async with visiting(app.phones.url) as visitors, frames(app):
        ann, ben = await visitors.fill(2)
        await ann.move(ann.view["offers"][0]["move"])
    app.to_lobby()
    carry_on(app, app.saves.unfinished()[0].path, app.push)
    async with visiting(app.phones.url) as visitors, frames(app):
        second, first = await visitors.join("guest 1"), await visitors.connect()
        await first.hello(visitors.code)
        for answer in ("No", "Yes"):
            assert (await first.sit("Somebody"))["asking"] == 0
            assert "May Somebody take Guest 0's seat?" in texts(app) and faults(app.top) == [] and not first.view
            click(app, answer)
            assert answer == "Yes" or "said no" in (await first.next("seats"))["reason"]
        await playing(second), await playing(first)
        assert second.view["zones"]["hand.1"] == ben.view["zones"]["hand.1"]
        assert first.view["names"] == ["Guest 0", "Guest 1"] and first.view["zones"] == ann.view["zones"]


@asynchronous
async def test_at_a_party_a_phone_follows_its_player_from_seat_to_seat(app):
    plan = PartyPlan(next(each.playlist for each in parties() if each.id == "family-mix"))
    plan.chairs[0].phone, plan.cut = True, False
    app.to_lobby()
    (scoreboard := PartyScreen(app, plan)).open(app.push)
    scoreboard.party.first, seats = 1, set()
    async with visiting(app.phones.url) as visitors, frames(app):
        ann = await visitors.join("Ann")
        await until(lambda: app.top is scoreboard)
        while len(seats) < 2:
            click(app, "Start")
            await ann.next("game")
            view, ann.seat = await ann.next("view"), ann.latest.get("seated", {"seat": 0})["seat"]
            assert view["names"][ann.seat] == "Ann"
            seats.add(ann.seat)
            app.top._again()
            scoreboard.party.finish([0] * plan.players, [])


def test_choosing_phone_on_the_set_up_screen_starts_the_server_and_going_back_stops_it(app):
    app.to_lobby()
    app.push(SetupScreen(app, Plan(load("briscola"))))
    click(app, "seat 1", "Phone")
    assert app.phones is None
    click(app, "Start")
    assert isinstance(app.top, GatherScreen) and app.phones.url.removeprefix("http://") in texts(app)
    click(app, "Back")
    assert app.phones is None and isinstance(app.top, SetupScreen)


def test_with_no_network_the_join_screen_says_so(app, monkeypatch):
    monkeypatch.setattr(address, "adapters", lambda: [("lo", "127.0.0.1")])
    app.phone_address = None, 0
    deal(app, "briscola", "phone easy")
    assert any("no network" in text for text in texts(app)) and faults(app.top) == []


@asynchronous
async def test_a_game_that_lasts_for_days_is_played_to_its_end_on_phones(app):
    deal(app, "servd", "phone phone")
    async with visiting(app.phones.url) as visitors, frames(app):
        phones = await visitors.fill(2)
        await playing(phones[0])
        match = app.top.match
        for phone in phones:
            await phone.move(next(offer["move"] for offer in phone.view["offers"] if offer["move"].endswith("ready")))
        assert faces(app, ["hand.0", "hand.1"]) == []
        for verb in ("serve", "done"):
            offers = await until(lambda verb=verb: [each for each in phones[0].view["offers"] if verb in each["move"]])
            assert (await phones[0].move(offers[0]["move"]))["ok"]
        app.saves.wall.now += 31 * 86400
        await until(lambda: isinstance(app.top, JumpScreen))
        app.top.answer(app.top.answers[0])
        await until(lambda: match.over)
        assert match.view(None).scores == [0, 1]


def test_a_table_without_phones_starts_no_server(app):
    sit_down(app, load("briscola").start(2), [Seat("Ann"), Seat("Bot", "easy")], app.push)
    assert isinstance(app.top, TableScreen) and app.phones is None
    script = (
        "import sys, rendering.screens.party.party, rendering.screens.setup.setup; sys.exit('aiohttp' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@asynchronous
async def test_play_with_phones_prints_the_address_at_which_the_game_is_joined():
    words = ["play", "briscola", "--players", "2", "--phones", "--host", "127.0.0.1", "--port", "0"]
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen([sys.executable, "main.py", *words], cwd=ROOT, env=quiet, stdout=subprocess.PIPE) as child:
        try:
            [url] = re.findall(r"http://127\.0\.0\.1:\d+/[A-Z]{5}", child.stdout.readline().decode())
            async with visiting(url) as visitors:
                ann, ben = await visitors.fill(2)
                assert (await ann.move(ann.view["offers"][0]["move"]))["ok"]
                await until(lambda: ben.view["asked"] == [1])
        finally:
            child.terminate()


def test_the_qr_code_is_read_back_from_a_screenshot(app, tmp_path):
    need("zbarimg")
    deal(app, "briscola", "phone easy")
    app.step()
    pygame.image.save(app.surface, path := tmp_path / "screen.png")
    read = subprocess.run(["zbarimg", "-q", "--nodbus", "--raw", path], capture_output=True, text=True, check=True)
    assert read.stdout.strip() == app.phones.url


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
@asynchronous
async def test_when_nobody_comes_the_screen_says_what_may_be_wrong_and_offers_other_addresses(app):
    deal(app, "briscola", "phone easy")
    app.phones.addresses.append("127.0.0.2")
    app.step()
    assert not any("firewall" in text for text in texts(app))
    app.clock.now += LONELY
    app.step()
    assert all(any(word in text for text in texts(app)) for word in ("firewall", "guest")) and faults(app.top) == []
    click(app, "Try 127.0.0.2")
    app.step()
    assert app.phones.url.startswith("http://127.0.0.2:") and app.phones.url.removeprefix("http://") in texts(app)
    async with visiting(app.phones.url) as visitors, frames(app):
        await playing(await visitors.join("Ann"))


@asynchronous
async def test_the_question_about_a_seat_goes_when_its_phone_does(app):
    deal(app, "briscola", "phone easy")
    async with visiting(app.phones.url) as visitors, frames(app):
        await playing(await visitors.join("Ann"))
        table, other = app.top, await visitors.connect()
        await other.hello(visitors.code)
        await other.sit("Ann")
        assert isinstance(app.top, ClaimScreen) and any("still connected" in text for text in texts(app))
        await other.socket.close()
        await until(lambda: app.top is table)


@pytest.mark.long
@asynchronous
async def test_a_phone_learns_when_the_big_screen_has_come_to_the_results(app):
    seats = [Seat("Ann", phone=True), *(Seat(name, "easy") for name in "BCD")]
    sit_down(app, load("briscola").start(4, 3, preset="quick"), seats, app.push)
    async with visiting(app.phones.url) as visitors, frames(app):
        ann = await visitors.join("Ann")
        await playing(ann)
        table = app.top
        while not table.match.over:
            await until(lambda: table.match.over or ann.view["offers"] or ann.view["looking"])
            ann.send("ready")
            if ann.view["offers"]:
                await ann.move(ann.view["offers"][0]["move"])
            await ann.ask("read", page="")
        await until(lambda: ann.view.get("showing") is False)
        assert app.top is not table
        assert next(each["showing"] for each in ann.received if each.get("phase") == "over") is True
        assert [len(each["zones"]["trick"]) for each in ann.received if each["type"] == "moment"] == [4] * 10
