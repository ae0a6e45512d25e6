"""Who gets in, what is served, and what ends a connection."""

import asyncio
import io
import json
import random
import socket
from contextlib import closing

import aiohttp
import pygame
import pytest
from yarl import URL

from game import KibitzError, load
from game.bots import make_bot, next_move
from game.match.match import Match
from game.people.seats import Seat
from rendering import art
from rendering.phone import address, link, room, server
from rendering.phone.relay import Guest, Relay
from rendering.phone.timing import PhoneClock
from tests.helpers import GAMES
from tests.rendering.phone.phone import Clock, asynchronous, running, until, visiting
from tests.rendering.phone.room import Table

ASKED = 90


@pytest.fixture
def table():
    with Table("briscola", ["phone", "phone"]) as table:
        yield table


async def plays(phone):
    await until(lambda: phone.view["offers"])
    return (await phone.move(phone.view["offers"][0]["move"]))["ok"]


@asynchronous
async def test_joining_needs_the_room_code_in_either_case(table):
    async with visiting(table.url) as visitors:
        wrong, hasty, right = [await visitors.connect() for _ in range(3)]
        assert (await wrong.hello("AAAAA"))["type"] == "denied"
        hasty.send("sit", name="Ann")
        assert "code" in (await hasty.next("denied"))["reason"]
        await wrong.closed(), await hasty.closed()
        assert {each["type"] for each in wrong.received + hasty.received} == {"ping", "denied"}
        assert (await right.hello(f" {table.code.lower()}"))["type"] == "seats"


@asynchronous
async def test_wrong_codes_bar_guessing_for_a_while_but_not_a_seats_own_token():
    table = Table("briscola", ["phone", "phone"], clock=(clock := Clock()))
    with closing(table.room):
        async with visiting(table.url) as visitors, running(table.step):

            async def hello(*words):
                return await (await visitors.connect()).hello(*words)

            ann = await visitors.join("Ann")
            for _ in range(room.GUESSES):
                assert "not the code" in (await hello("AAAAA"))["reason"]
            assert "Too many" in (await hello(table.code))["reason"]
            assert (await hello(table.code, ann.token))["type"] == "seated"
            clock.now += 60
            assert (await hello(table.code))["type"] == "seats"


@asynchronous
async def test_only_its_token_comes_back_to_a_seat_and_a_freed_seats_token_is_void(table):
    async with visiting(table.url) as visitors:
        ann, ben = await visitors.fill(2)
        assert len(ann.token) >= 32 and ann.token not in json.dumps(ben.received)
        await ann.socket.close()
        stranger = await visitors.connect()
        assert (await stranger.hello(table.code, ann.token[:-1] + "é"))["type"] == "seats"
        assert (await stranger.sit("Guest 0", 0))["asking"] == 0
        assert (await stranger.sit("Cleo"))["reason"] == "No seat is free."

        back = await visitors.connect()
        assert (await back.hello(table.code, ann.token))["seat"] == 0
        assert (await until(lambda: back.view))["zones"] == ann.view["zones"]

        table.do(lambda: table.room.release(0))
        assert (await back.next("seats"))["seats"][0]["free"]
        assert (await back.hello(table.code, ann.token))["type"] == "seats"
        assert (await stranger.sit("Guest 0"))["seat"] == 0
        await until(lambda: stranger.view)
        assert await plays(stranger)


@asynchronous
async def test_a_seat_opened_twice_stays_with_the_later_page(table):
    async with visiting(table.url) as visitors:
        ann = await visitors.join("Ann")
        assert (await (await visitors.connect()).hello(table.code, ann.token))["type"] == "seated"
        assert "somewhere else" in (await ann.next("denied"))["reason"]


@asynchronous
async def test_a_phone_moves_only_for_its_own_seat_and_is_told_why_not(table):
    async with visiting(table.url) as visitors:
        ann, ben = await visitors.fill(2)
        move = ann.view["offers"][0]["move"]
        for phone, text in ((ben, move), (ben, f"0{move}"), (ann, f"{move} @99999"), (ann, "wait @9"), (ann, "")):
            assert "your own seat" in (await phone.move(text))["reason"]
        assert "no move called" in (await ann.move("0 fly"))["reason"]
        assert (await ann.ask("why", source="hand.1", card=None, target="trick"))["reason"]
        assert (await ann.ask("why", source="moon", card="x", target=None))["reason"] == "There is no such pile."
        assert not (await ann.ask("grab", zone="moon", card="x", at=0))["ok"]
        assert (await ann.ask("attempt", action="play", groups=[["x"], []]))["refusal"]
        assert table.moves == []


class Wire:
    """Stands in for a connection, so that a relay can be sent more than a phone may."""

    def __init__(self):
        self.clock, self.answers = PhoneClock(), []

    def begin(self, text):
        pass

    def send(self, *texts, view=""):
        self.answers += texts


def senseless(game, seat, chance):
    """A well-formed message of the game's own words, put together at random."""
    action = chance.choice(list(game.actions.values()))
    cards, zones = [card.id for card in chance.choices(game.cards[1:], k=4)], chance.choices(list(game.zones), k=2)
    words = {"card": cards[0], "cards": " ".join(cards), "groups": " / ".join(cards), "zone": zones[0], "cell": "9,-9"}
    move = [seat, action.verb, *(words.get(each.kind, chance.randrange(game.players)) for each in action.arguments)]
    return chance.choice(
        [
            {"type": "move", "move": " ".join(map(str, move))},
            {"type": "attempt", "action": action.name, "groups": [cards[:1], cards[1:]][: chance.randrange(3)]},
            {"type": "why", "source": zones[0], "card": cards[0], "target": chance.choice([None, zones[1]])},
            {"type": "why", "source": zones[0], "card": cards[0], "target": zones[1], "onto": cards[1]},
            {"type": "dial", "action": action.name, "number": chance.randrange(-9, 99)},
            {"type": "read", "page": chance.choice(["rules", "reference", "log", "scores", "story"])},
            {"type": "grab", "zone": zones[0], "card": cards[0]},
        ]
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep(4)
def test_whatever_a_seated_phone_asks_is_answered_and_never_ends_the_game(game):
    state, clock, chance = load(game).start(seed=3), Clock(), random.Random(3)
    seats = range(state.game.players)
    match, wire = Match(state, [Seat(f"P{seat}", phone=True) for seat in seats], clock), Wire()
    relay = Relay(match, {seat: Guest("", wire) for seat in seats}, "/")
    bots = [make_bot("easy", seat) for seat in seats]
    for number in range(ASKED):
        seat = chance.choice(state.asked or seats)
        message = senseless(state.game, seat, chance)
        if message["type"] == "attempt" and (picks := match.view(seat).selections):
            message["groups"] = [[card for _, card in picks[0].cards[start::3]] for start in range(number % 3)]
        relay.hear(seat, message | {"id": number, "at": clock.now})
        if number % 3 == 0 and not state.over:
            match.submit(next_move(state, bots).at(None))
        clock.now += 1
        match.tick()
        while relay.publish():
            pass
    assert sorted(json.loads(answer)["id"] for answer in wire.answers) == list(range(ASKED))


@asynchronous
async def test_a_foreign_origin_or_host_is_refused(table):
    async with visiting(table.url) as visitors:
        port = URL(table.url).port
        for headers in (
            {"Origin": "http://other.invalid"},
            {"Origin": "null"},
            {"Origin": f"http://127.0.0.1:{port + 1}"},
            {"Host": f"other.invalid:{port}", "Origin": f"http://other.invalid:{port}"},
        ):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await visitors.socket(**headers)
            assert (await visitors.session.get(table.url, headers=headers)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await visitors.session.ws_connect(f"{visitors.origin}/socket")


@asynchronous
async def test_only_the_pages_own_files_are_served(tmp_path, monkeypatch):
    (page := tmp_path / "page").mkdir()
    for path in (page / "index.html", page / "notes.txt", tmp_path / "outside.js"):
        path.write_text(path.name)
    monkeypatch.setattr(server, "PAGE", page)
    with Table("briscola", ["phone", "phone"]) as table:
        async with visiting(table.url) as visitors:
            for path in ("", table.code, "AAAAA", "index.html"):
                response = await visitors.session.get(f"{visitors.origin}/{path}")
                assert await response.text() == "index.html"
                assert "default-src 'self'" in response.headers["Content-Security-Policy"]
            for path in ("notes.txt", "../outside.js", "..%2Foutside.js", "%2e%2e/outside.js", "..%5Coutside.js"):
                assert (await visitors.session.get(URL(f"{visitors.origin}/{path}", encoded=True))).status == 404


@asynchronous
async def test_a_picture_is_the_tables_own_and_needs_the_games_path(table):
    async with visiting(table.url) as visitors:
        ann, ben = await visitors.fill(2)
        path, card = ann.latest["game"]["pictures"], table.state.game.cards[1]
        assert path == ben.latest["game"]["pictures"]
        response = await visitors.session.get(f"{visitors.origin}{path}face/128/{card.id}.png")
        picture, drawn = (
            pygame.image.load(io.BytesIO(await response.read())),
            table.do(lambda: art.face(card.face, 128)),
        )
        assert pygame.image.tobytes(picture, "RGBA") == pygame.image.tobytes(drawn, "RGBA")
        for wrong in ("/pictures/é/back/128/0", f"{path}back/9999/0", f"{path}back/128/99", f"{path}face/128/x"):
            assert (await visitors.session.get(f"{visitors.origin}{wrong}.png")).status == 404


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>{0}</b> %s", "<b>{0}</b> %s"),
        (" An\x00n\n\u202eLee\ud800 ", "Ann Lee"),
        ("W" * 900, "W" * 16),
        ("\x00", "Player 1"),
    ],
)
@asynchronous
async def test_a_name_stays_one_short_line_of_text(typed, kept):
    with Table("briscola", ["phone", "easy"]) as table:
        async with visiting(table.url) as visitors:
            phone = await visitors.join(typed)
            await until(lambda: phone.view)
            assert await plays(phone)
            assert phone.view["names"][0] == kept and kept in phone.view["log"][0]["text"]


@asynchronous
async def test_two_seats_cannot_share_a_name(table):
    async with visiting(table.url) as visitors:
        await visitors.join("Ann")
        other = await visitors.connect()
        await other.hello(table.code)
        assert (await other.sit("ANN"))["reason"] == "Another seat has that name."


BAD = {
    "not JSON": ["{"],
    "no object": ["[1]"],
    "nested deeply": ["[" * 4000],
    "an unknown type": ['{"type": ["move"]}'],
    "a field of the wrong kind": ['{"type": "move", "id": 1, "move": 7, "at": 0}'],
    "a time that is no number": ['{"type": "move", "id": 1, "move": "1 play AS", "at": NaN}'],
    "a time without end": ['{"type": "pong", "n": 1, "at": 1' + "0" * 400 + "}"],
    "bytes": [b"{}"],
    "oversized": [json.dumps({"type": "ready", "more": "x" * 5000})],
    "too frequent": ['{"type": "ready"}'] * 3 * link.MOST_AT_ONCE,
}


@pytest.mark.parametrize("fault", BAD)
@asynchronous
async def test_a_bad_message_closes_that_connection_alone(table, fault):
    async with visiting(table.url) as visitors:
        ann, ben = await visitors.fill(2)
        for message in BAD[fault]:
            await (ben.socket.send_bytes if isinstance(message, bytes) else ben.socket.send_str)(message)
        await ben.closed()
        assert await plays(ann)
        assert (await (await visitors.connect()).hello(table.code, ben.token))["seat"] == 1


@asynchronous
async def test_a_phone_that_stops_reading_holds_nobody_up_and_is_dropped(table):
    async with visiting(table.url) as visitors:
        ann, ben = await visitors.fill(2)
        ben.socket._response.connection.transport.pause_reading()
        stuck, large = table.room.guests[1].link, json.dumps({"type": "filler", "text": "x" * 2**18})
        for _ in range(100):  # more than the system's buffers hold
            stuck.send(large)
        for _ in range(5 * link.MOST_UNSENT):
            stuck.send(view=large)
        assert await plays(ann)
        assert not stuck.closed  # views take each other's place
        stuck.send(*["{}"] * link.MOST_UNSENT)
        await until(lambda: table.room.guests[1].link is None)
        ben.reader.cancel()
        ben.socket._response.close()


@asynchronous
async def test_a_silent_phone_is_let_go_and_so_is_one_without_the_code(table, monkeypatch):
    async with visiting(table.url) as visitors:
        ann, stranger = await visitors.join("Ann"), await visitors.connect()
        ann.pongs = False
        monkeypatch.setattr(link, "PATIENCE", 0.4)
        await asyncio.gather(ann.closed(), stranger.closed())
        assert table.do(lambda: table.room.free) == [1]


@asynchronous
async def test_one_address_has_only_so_many_connections(table, monkeypatch):
    monkeypatch.setattr(server, "MOST_FROM_ONE", 2)
    async with visiting(table.url) as visitors:
        ann, _ = await visitors.fill(2)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await visitors.socket()
        assert await plays(ann)


def test_a_busy_port_moves_to_the_next(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with address.listen("127.0.0.1", port) as other:
            assert port < other.getsockname()[1] < port + address.PORTS_TRIED
        monkeypatch.setattr(address, "PORTS_TRIED", 1)
        with pytest.raises(KibitzError, match="busy"):
            address.listen("127.0.0.1", port)


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.9", "vboxnet0": "192.168.56.1"}, "192.168.1.9"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, "127.0.0.1"),
    ],
)
def test_the_address_shown_is_the_one_on_the_homes_network(adapters, chosen):
    assert address.likeliest(adapters.items()) == chosen
