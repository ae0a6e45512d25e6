import random

import pygame
import pytest

from game.bots import make_bot
from game.match.party import MOST_ROUNDS, PartyListing, load_playlist, parties
from rendering.app import App
from rendering.input import MOUSE, ClusterEvent
from rendering.input.clusters import CLUSTERS
from rendering.screens.lobby.lobby import LobbyScreen
from rendering.screens.party.party import PartyScreen
from rendering.screens.party.party_plan import PartyPlan
from rendering.screens.party.party_setup import PartySetupScreen
from rendering.screens.play.results import ResultScreen
from rendering.screens.play.table import TableScreen
from rendering.screens.setup.join import FACE_UP, JoinScreen
from tests.rendering.screens.hands import SIZES, click, click_at, faults, press, texts, type_text, widget

PARTIES = parties()
SPRINT = "{game: peanuts, options: {rounds: 1, seconds: 12}}"


class Evening:
    """A lobby with one party, on a clock that the test winds."""

    def __init__(self, folder, *rounds):
        (folder / "trial.yaml").write_text(f"name: Trial\nrounds: [{', '.join(rounds)}]")
        self.time = 0.0
        self.app = App((1024, 640), clock=lambda: self.time)
        pygame.event.clear()
        self.app.push(LobbyScreen(self.app, party_listings=parties(folder)))

    def play_round(self):
        """Start the coming round and play it up to its result, choosing the people's moves as a bot would."""
        click(self.app, "Start")
        table, adviser = self.app.top, make_bot("normal", 1)
        for _ in range(2000):
            if isinstance(self.app.top, ResultScreen):
                return table.match
            if self.app.top is not table:
                press(self.app, pygame.K_RETURN)
            for seat in table.match.people:
                if move := adviser.choose(table.match.view(seat)):
                    table.match.submit(move)
            self.time += 2
            self.app.top.update(self.time)
        raise AssertionError("the round never ended")


def test_a_whole_party_is_played_from_the_lobby_to_its_final_scores(tmp_path):
    evening = Evening(tmp_path, "briscola", SPRINT, "briscola")
    app = evening.app
    click(app, "set up party trial", "name 1")
    type_text(app, "Ann")
    click(app, "cut", "Start")
    board, starters, expected = app.top, [], 0
    for _ in range(3):
        result = evening.play_round().view(None)
        starters.append(result.names[0])
        expected += 1 if len(result.winners) != 1 else 2 * (result.names[result.winners[0]] == "Ann")
        click(app, "Continue")
        assert app.top is board
    assert starters == ["Ann", "Ann", "Fox"]
    assert board.party.totals == [expected, 6 - expected]
    assert {
        "Final scores",
        "All square!" if expected == 3 else f"{'Ann' if expected > 3 else 'Fox'} wins the party!",
    } <= set(texts(app))
    click(app, "Start")
    assert "Round 1 of 3 is next" in texts(app)
    assert board.party.totals == [0, 0]


def test_people_join_once_and_keep_their_devices_and_handicaps_as_the_seats_turn(tmp_path):
    evening = Evening(tmp_path, "briscola", "{game: donkey, options: {word: X}}", "briscola")
    app, keys = evening.app, CLUSTERS[1].id
    click(app, "set up party trial", "seat 3", "Person", "handicap 3", "0.5 s slower", "cut", "Start")
    assert isinstance(app.top, JoinScreen) and app.top.notes == [FACE_UP]
    click_at(app, app.top.bounds.center)
    app.top.cluster(ClusterEvent(keys, 0, evening.time))
    evening.time += 1
    app.step()
    for second in (2, 2, 1):
        match = evening.play_round()
        first = (second + 1) % 3
        assert app.devices.hands == {first: MOUSE, second: keys}
        assert (match.seats[second].name, match.seats[second].handicap) == ("Player 2", 500)
        click(app, "Continue")
        assert isinstance(app.top, PartyScreen) and not app.devices.captured
    assert app.top.party.over


def test_people_who_never_race_need_not_join(tmp_path):
    app = Evening(tmp_path, "briscola").app
    click(app, "set up party trial", "seat 2", "Person", "Start")
    assert isinstance(app.top, PartyScreen)


def test_a_visit_to_the_lobby_loses_no_finished_round_and_counts_no_unfinished_one(tmp_path):
    evening = Evening(tmp_path, SPRINT, "briscola")
    app = evening.app
    click(app, "play party trial")
    evening.play_round()
    click(app, "Back to the lobby")
    assert widget(app, "play party trial").label == "Resume"
    click(app, "play party trial", "Start")
    assert isinstance(app.top, TableScreen)
    app.to_lobby()
    click(app, "play party trial")
    assert "Round 2 of 2 is next" in texts(app)
    assert sum(app.top.party.totals) == 2


def test_the_player_count_stops_at_what_every_round_allows(tmp_path):
    app = Evening(tmp_path, "peanuts", "donkey", "briscola").app
    click(app, "set up party trial", "minus players")
    assert app.top.plan.players == 3
    click(app, "plus players", "plus players")
    assert app.top.plan.players == 4


def test_a_count_that_one_round_refuses_is_explained_and_holds_up_the_start(tmp_path):
    app = Evening(tmp_path, "{game: peanuts, options: {teams: true}}").app
    click(app, "set up party trial", "plus players", "Start")
    assert "Teams need 4, 6 or 8 players, not 5." in texts(app)
    click(app, "plus players", "Start")
    assert isinstance(app.top, PartyScreen)


def test_a_broken_party_shows_its_message_and_stops_no_other(app):
    app.push(LobbyScreen(app, party_listings=[PartyListing("slip", None, "slip.yaml:3: No such game."), *PARTIES]))
    assert faults(app.top) == []
    click(app, "problem Party: slip")
    assert "slip.yaml:3: No such game." in texts(app)
    click(app, "Close", f"play party {PARTIES[0].id}")
    assert isinstance(app.top, PartyScreen)


@pytest.mark.parametrize("app", SIZES[:2], indirect=True)
@pytest.mark.sweep(1)
def test_every_party_screen_fits_the_fewest_and_the_most_players(app, tmp_path):
    (tmp_path / "long.yaml").write_text(f"name: {'Long ' * 30}\nrounds: [{'donkey, ' * MOST_ROUNDS}]")
    chance = random.Random(1)
    app.to_lobby()
    for playlist in (*(each.playlist for each in PARTIES), load_playlist(tmp_path / "long.yaml")):
        plan = PartyPlan(playlist)
        for chair in plan.chairs:
            chair.name = "W" * 16
        for plan.players in playlist.players:
            app.push(PartySetupScreen(app, plan, app.pop))
            assert faults(app.top) == []
            app.replace(board := PartyScreen(app, plan))
            for _ in playlist.rounds:
                assert faults(board) == []
                board.party.finish([chance.randrange(3) for _ in range(plan.players)], [])
                board.resize(app.size)
            assert faults(board) == []
            app.pop()
