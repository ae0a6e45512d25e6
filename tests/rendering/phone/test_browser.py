"""The real page in Chromium, at a phone's size and worked by touch."""

import pytest

from game import RoundEnded, load
from game.bots import make_bot, next_move
from game.match.match import Match
from game.people.seats import Seat
from tests.helpers import GAMES, position
from tests.rendering.phone.browser import SIDEWAYS, UPRIGHT, Phone, chromium
from tests.rendering.phone.room import Table


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def phones(browser):
    """Makes phones, and fails if the script of any of them did."""
    made = []

    def phone(table, size=UPRIGHT):
        made.append(Phone(browser, table, size))
        return made[-1]

    yield phone
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []


def quick(game, seats, **more):
    return Table(game, seats, state=load(game).start(len(seats), 3, preset="quick"), **more)


def still(state):
    """A table at which seat 0 is a phone, and the bots all but stand still."""
    return Table(None, ["phone"] + ["normal"] * (state.game.players - 1), state=state, speed=0.001)


def reach(game, players, wanted):
    """A state of random play in which seat 0 has an offer that is wanted, and that offer."""
    for seed in range(60):
        state, bots = load(game).start(players, seed), [make_bot("random", seed=seat) for seat in range(players)]
        while not state.over and len(state.moves) < 150:
            if 0 in state.asked and (offer := next(filter(wanted, state.view(0).offers), None)):
                return state, offer
            state.apply(next_move(state, bots))
    raise AssertionError("No such offer came up.")


def next_offer(phone):
    """Wait until a bot in the phone's seat would move, and return its move; None once the game is over."""

    def found():
        view = phone.view
        move = make_bot("normal", seed=1).choose(view) if view.offers and phone.seat in view.asked else None
        return [None] if view.over else [offer for offer in view.offers if offer.move == move]

    return phone.until(found)[0]


def play(phone, offer):
    """Make a move in a game of turns by its gesture, and see the table take it."""
    before = len(phone.made())
    phone.offered(offer)
    if offer.groups:
        phone.press("Fill")
        phone.until(lambda: phone.page.locator("#ticker.good").count())
        phone.press(offer.action.label)
    elif not offer.source:
        phone.press(offer.label)
    elif not offer.card:
        phone.tap(phone.source(offer))
    else:
        phone.drag(phone.source(offer), phone.target(offer))
    if phone.page.is_visible("#sheet"):
        phone.press(offer.label, "#content")
    phone.until(lambda: len(phone.made()) > before)
    phone.until(lambda: phone.state("!state.sent.size && !state.picks.size"))
    return phone.made()[-1]


def cut_off(phone):
    """Break a phone's connection, and wait until it has made another."""
    guest = phone.table.room.guests[phone.seat]
    broken = guest.link
    phone.table.do(broken.close)
    phone.until(lambda: guest.link not in (broken, None))
    phone.page.wait_for_selector("#offline", state="hidden")


def assert_results(phone):
    outcome, view = phone.text("#outcome"), phone.view
    assert view.over
    assert (outcome in ("You win!", "A draw")) == (phone.seat in view.winners)
    assert {int(text) for text in phone.page.locator("#ranking b").all_inner_texts()} == set(view.scores)


@pytest.mark.long
def test_four_play_a_whole_briscola_and_a_reload_or_a_lost_connection_keeps_the_seat(phones):
    with quick("briscola", ["phone", "phone", "normal", "normal"], speed=20) as table:
        both = [phones(table).sit("Ann"), phones(table, SIDEWAYS).sit("Bo")]
        for number in range(20):
            phone = both[0].until(lambda: next((each for each in both if each.view.offers), None))
            if number == 5:
                phone.page.reload()
            if number == 11:
                cut_off(phone)
            offer = next_offer(phone)
            phone.offered(offer)
            assert phone.text("#turn") == "Your turn"
            assert play(phone, offer) == str(offer.move)
        assert [phone.state("state.seat") for phone in both] == [0, 1]
        for phone in both:
            assert_results(phone)


@pytest.mark.long
def test_a_whole_onze_is_played_with_draws_trays_and_discards(phones):
    with quick("onze", ["phone", "normal", "normal"], speed=30) as table:
        phone = phones(table).sit("Ann")
        while offer := next_offer(phone):
            play(phone, offer)
        assert {"draw", "down", "discard"} <= {move.split()[1] for move in phone.made()}
        assert_results(phone)


def hurry(phone, offer):
    """Try a move in a race, where it may be gone by the time that the finger lands."""
    if not offer.source:
        box = phone.box("bar", f"action {offer.action.name}")
    else:
        box = phone.box("cards", f"{offer.source} {offer.card}") if offer.card else phone.box("zones", offer.source)
    if box and offer.card and len(offer.action.arguments) > 1:
        phone.drag((box["x"] + 6, box["y"] + 3), phone.target(offer))
    elif box:
        phone.tap((box["x"] + 6, box["y"] + 3))


@pytest.mark.parametrize(
    ("game", "size", "speed", "verbs"), [("donkey", UPRIGHT, 2, {"pass"}), ("peanuts", SIDEWAYS, 8, {"move", "flip"})]
)
@pytest.mark.long
def test_a_whole_race_is_played(phones, game, size, speed, verbs):
    with quick(game, ["phone", "normal", "normal"]) as table:
        phone = phones(table, size).sit("Ann")
        phone.page.wait_for_selector(".card")
        while offer := next_offer(phone):
            hurry(phone, offer)
            if verbs <= {move.split()[1] for move in phone.made()}:
                table.speed = speed
        assert verbs <= {move.split()[1] for move in phone.made()}
        assert_results(phone)


@pytest.mark.long
def test_every_game_fits_a_small_screen_both_ways_up(phones):
    with still(load(GAMES[0]).start(2, 1)) as table:
        phone = phones(table).sit("Ann")
        for game in GAMES:
            rules = load(game)
            state = rules.start(min(4, rules.players[1]), 1)
            bots = [make_bot("random", seed=seat) for seat in range(state.game.players)]
            while len(state.moves) < 12 and not state.over:
                state.apply(next_move(state, bots))
            seats = [table.seats[0], *(Seat(f"Bot {n}", "normal") for n in range(1, state.game.players))]
            table.do(lambda state=state, seats=seats: table.begin(Match(state, seats, lambda: 0)))
            phone.until(lambda rules=rules: phone.state("state.view && state.game.title") == rules.name)
            for size in (SIDEWAYS, UPRIGHT):
                phone.turn(size)
                assert phone.page.locator(".card").count() > 0
                assert phone.outside() == [], (game, size)


def test_a_typed_code_is_checked_and_markup_in_a_name_stays_text(phones):
    with Table("briscola", ["phone", "phone"]) as table:
        other, phone = phones(table).sit("<img src=x>"), phones(table)
        phone.page.goto(table.url.removesuffix(table.code))
        phone.page.fill("#code", table.code + "X")
        phone.press("Join the table", "#door")
        assert "code" in phone.text("#trouble")
        phone.page.fill("#code", table.code.lower())
        phone.press("Join the table", "#door")
        assert "<img src=x>" in phone.text("#chairs")
        phone.page.fill("#name", "<b>Bo</b>")
        phone.press("Take a seat", "#door")
        assert "<img src=x>" in phone.text("#seats")
        assert "<b>Bo</b>" in other.text("#seats")
        assert phone.page.locator("img[src=x]").count() == other.page.locator("b b").count() == 0


def test_a_refusal_gives_its_reason_and_leaves_the_card_selected(phones):
    state = position("the-game", 1, {"up1": [65], "hand.0": [54, 70], "stock": [2, 3]})
    with still(state) as table:
        phone = phones(table).sit("Ann")
        phone.tap(phone.card("hand.0", 54))
        phone.tap(phone.zone("up1"))
        assert phone.text("#notice") == phone.view.why_not("0 play 54 up1")
        phone.tap(phone.zone("down2"))
        assert phone.until(phone.made) == ["0 play 54 down2"]


def test_a_pile_is_talked_about_from_its_menu(phones):
    with still(load("the-game").start(2, 1)) as table:
        phone = phones(table).sit("Ann")
        phone.tap(phone.zone("up2"))
        phone.press("Keep off", "#content")
        assert phone.text(".remark") == "Keep off"


def test_several_cards_are_picked_with_a_preview(phones):
    state, offer = reach("regicide", 2, lambda offer: offer.action.name == "play" and len(offer.cards) == 2)
    with still(state) as table:
        phone = phones(table).sit("Ann")
        for card in offer.cards:
            phone.tap(phone.card("hand.0", card))
        preview = phone.view.attempt("play", [offer.cards]).preview
        phone.until(lambda: phone.text("#ticker") == f"Attack: {preview}")
        phone.press("Attack")
        assert sorted(phone.until(phone.made)[0].split()) == sorted(str(offer.move).split())


@pytest.mark.long
def test_groups_are_built_in_trays_by_taps_and_by_drags(phones):
    state, offer = reach("onze", 3, lambda offer: offer.groups)
    with still(state) as table:
        phone = phones(table).sit("Ann")
        phone.tap(phone.zone("tray 0"))
        laid = []
        for tray, group in enumerate(offer.groups):
            for card in group:
                copy = laid.count(card) + 1
                point = phone.card("hand.0", f"{card} {copy}")
                phone.drag(point, phone.zone(f"tray {tray}")) if tray else phone.tap(point)
                laid.append(card)
        phone.press("Go down")
        assert phone.until(phone.made) == [str(offer.move)]


@pytest.mark.parametrize(
    ("game", "players", "wanted"),
    [
        ("arboretum", 2, lambda offer: offer.cell not in (None, (0, 0))),
        ("servd", 2, lambda offer: offer.onto),
        ("polish-poker", 3, lambda offer: offer.action.name == "steal"),
    ],
    ids=["a cell", "a card", "another's hand"],
)
@pytest.mark.sweep(1)
def test_a_move_is_aimed_at(phones, game, players, wanted):
    state, offer = reach(game, players, wanted)
    with still(state) as table:
        assert play(phones(table).sit("Ann"), offer) == str(offer.move)


@pytest.mark.parametrize(("game", "players", "kind"), [("regicide", 3, "seat"), ("war-of-the-ring", 4, "word")])
@pytest.mark.sweep(1)
def test_a_seat_or_a_word_is_chosen_from_a_menu_that_opens_by_itself(phones, game, players, kind):
    state, _ = reach(game, players, lambda offer: [each.kind for each in offer.action.arguments] == [kind])
    with still(state) as table:
        phone = phones(table).sit("Ann")
        offer = phone.view.offers[-1]
        phone.press(offer.label, "#content")
        assert phone.until(phone.made) == [str(offer.move)]


def test_a_held_card_is_shown_large_and_not_played(phones):
    with still(load("servd").start(2, 1)) as table:
        phone = phones(table).sit("Ann")
        card = phone.view.zones["hand.0"][0].card
        phone.touch("Start", phone.card("hand.0", card.id))
        assert phone.text("#loupe") == card.face.title
        phone.touch("End")
        phone.page.wait_for_selector("#loupe", state="hidden")
        assert not phone.state("state.selected")


@pytest.mark.parametrize(("label", "made"), [("Buy", ["0 buy"]), ("No thanks", [])])
@pytest.mark.sweep(1)
def test_a_chance_out_of_turn_is_taken_or_declined(phones, label, made):
    state, bots = load("onze").start(3, 1), [make_bot("random", seed=seat) for seat in range(3)]
    while 0 in state.asked or not state.legal_moves(0):
        state.apply(next_move(state, bots))
    with still(state) as table:
        phone = phones(table).sit("Ann")
        assert phone.text("#turn") == "Buy?"
        phone.press(label)
        phone.until(lambda: not table.do(lambda: table.match.window))
        assert phone.made() == made


@pytest.mark.long
def test_an_object_is_grabbed_as_it_is_touched_and_a_drag_outlasts_the_moves_of_others(phones):
    with Table("donkey", ["phone", "phone", "normal"]) as table:
        phone, other = phones(table).sit("Ann"), phones(table).sit("Bo")
        offer = phone.view.offers[0]
        phone.lift(phone.source(offer))
        phone.until(lambda: phone.state("state.view.zones['queue.0'].length"))
        phone.drop(phone.target(offer))
        assert phone.until(phone.made) == [str(offer.move)]
        other.touch("Start", other.card("objects", other.view.zones["objects"][0].card.id))
        assert other.text("#notice") == "Too early! You need four of a kind."


def test_a_round_shows_its_results_until_the_table_goes_on(phones):
    with still(load("briscola").start(2, 1)) as table:
        phone = phones(table).sit("Ann")
        phone.page.wait_for_selector(".card")
        table.do(lambda: setattr(table.match, "ending", RoundEnded(1, (70, 50), ("Ann wins the round.",))))
        phone.press("Next round", "#results")
        phone.until(lambda: table.match.all_ready)
        table.do(table.match.next_round)
        phone.page.wait_for_selector("#results", state="hidden")
        assert phone.page.locator(".card").count() > 0
