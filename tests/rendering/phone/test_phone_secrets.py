"""All that one phone receives in a game holds nothing that is hidden from its seat."""

import json
import re
from contextlib import closing
from functools import partial

import pytest

from game import Acted, Witness, load
from game.bots import make_bot, next_move
from game.match.story.log import Line, Log
from rendering.phone.messages import game_message
from rendering.phone.pictures import Pictures
from tests.helpers import GAMES
from tests.rendering.phone.phone import Clock, asynchronous, running, until, visiting
from tests.rendering.phone.room import Table

SEED, MOVES, OWN_MOVES = 918273645, 120, 25
CARD_FIELDS = {"id", "card", "cards", "onto", "groups", "move", "more", "title", "taken", "news"}


def texts(value, field=""):
    """Every piece of text in a message, with the field that holds it."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield from texts(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from texts(each, field)
    elif isinstance(value, str):
        yield field, value


def named(messages, cards):
    """The cards that some messages name, by id or by title. A bare number in a sentence names none."""
    found = {each for message in messages for each in texts(message)}
    words = {
        word
        for field, text in found
        if field in CARD_FIELDS
        for word in text.split()[2 * (field in ("move", "more")) :]
    }
    titles = {text for field, text in found if field == "title"}
    prose = "\n".join(text for field, text in found if field not in ("rules", "title"))

    def told(card):
        title = card.face.title
        return title in titles or (" " in title and title in prose and re.search(rf"\b{re.escape(title)}\b", prose))

    return {card.id for card in cards if told(card) or (card.id in words and not any(card.id in t for t in titles))}


def sighted(happenings):
    """The ids of the cards that lie face up in some events or views."""
    zones = [cards for each in happenings for cards in getattr(each, "zones", {}).values()]
    return {seen.card.id for cards in zones for seen in cards if seen.card}


async def eavesdrop(game, tamper=lambda table: None):
    """Play with the first seat on a phone. Return the hidden cards that it was told of, and the phone."""
    players, clock = load(game).default_players, Clock()
    table = Table(game, ["phone", *["person"] * (players - 1)], SEED, clock=clock)
    state, bots = table.state, [make_bot("normal", seat) for seat in range(players)]
    twin = load(game).start(players, SEED)  # on which the same moves show what the seat may know
    witness = Witness(twin, 0)
    leaked, known, read, own = set(), sighted(witness.so_far), 0, 0
    with closing(table.room):
        async with visiting(table.url) as visitors, running(table.step):
            [phone] = await visitors.fill(1)
            table.match.watch(tuple(range(players)))  # as if the big screen showed every hand
            tamper(table)
            for number in range(MOVES):
                while table.step() is not None:
                    pass
                for page in ("log", "scores", "story") if number % 20 == 10 else ():
                    await phone.ask("read", page=page)
                table.room.guests[0].link.send(json.dumps({"type": "mark", "id": -1 - number}))
                await phone.reply(-1 - number)
                for made in state.moves[len(twin.moves) :]:
                    known |= sighted(witness.watch(twin.apply(str(made))))
                known |= sighted([twin.view(0)])
                titles = {card.face.title for card in state.game.cards[1:] if card.id in known}
                hidden = [card for card in state.game.cards[1:] if card.face.title not in titles]
                news, read = phone.received[read:], len(phone.received)
                leaked |= named([each for each in news if each["type"] != "game"], hidden)
                if state.over:
                    break
                for seat in range(players):
                    table.match.decline(seat)
                move = next_move(state, bots)
                if not move.action:
                    clock.now += (move.time - table.match.now) / 1000
                elif move.seat == 0 and own < OWN_MOVES:
                    own += 1
                    sent = phone.post("move", move=str(move.at(None)), at=0)
                    await until(partial(phone.replies.get, sent), lambda: setattr(clock, "now", clock.now + 0.02))
                else:
                    table.match.submit(move.at(None))
                clock.now += 0.3
    assert len(table.moves) >= 5 and own
    return leaked, phone


@pytest.mark.parametrize("game", GAMES)
@asynchronous
@pytest.mark.sweep(4)
async def test_a_phone_is_told_of_no_hidden_card_and_no_seed(game):
    leaked, phone = await eavesdrop(game)
    assert leaked == set()
    assert str(SEED) not in json.dumps(phone.received)
    cards = [card for each in phone.received if each["type"] == "view" for z in each["zones"].values() for card in z]
    assert any("id" in card for card in cards)
    assert {field for card in cards if "id" not in card for field in card} <= {"back", "by", "cell"}


@asynchronous
async def test_a_neighbours_view_would_be_noticed():
    def tamper(table):
        view = table.match.view
        table.match.view = lambda seat: view(1 if seat == 0 else seat)

    assert (await eavesdrop("briscola", tamper))[0]


@asynchronous
async def test_a_log_line_with_the_big_screens_eyes_would_be_noticed(monkeypatch):
    monkeypatch.setattr(Log, "note", lambda self, e: isinstance(e, Acted) and self.write(Line(e.text)))
    assert (await eavesdrop("donkey"))[0]


@pytest.mark.parametrize("game", GAMES)
def test_what_a_phone_is_told_of_a_game_does_not_depend_on_the_deal(game):
    pictures, games = Pictures(), [load(game).start(seed=seed).game for seed in (1, 2)]
    assert len({game_message("", each, pictures.offer(each)) for each in games}) == 1
