import random
from dataclasses import replace

import pytest

from game import DefinitionError, SetupError, load
from game.bots import make_bot, next_move
from game.match.party import MOST_ROUNDS, Party, load_playlist, parties, party_points


def playlist(folder, rounds, head="format: 1\nname: Trial", encoding="utf-8"):
    path = folder / "trial.yaml"
    path.write_bytes("\r\n".join([head, "rounds:", *(f"  - {each}" for each in rounds)]).encode(encoding))
    return load_playlist(path)


def game(name, players, **options):
    return load(name).start(players, options=options).game


def test_the_built_in_parties_are_short_and_for_the_advertised_players():
    found = {each.id: each.playlist for each in parties()}
    assert {name: each.players for name, each in found.items()} == {"family-mix": (2, 4), "quick-hands": (3, 12)}
    assert all(10 <= each.minutes <= 20 for each in found.values())
    assert all(each.race for each in Party(found["quick-hands"], 3).games)


@pytest.mark.parametrize("listing", parties(), ids=lambda each: each.id)
def test_bots_play_a_built_in_party_to_its_end(listing):
    players = listing.playlist.players[0] + 1
    party, bots = Party(listing.playlist, players), [make_bot("normal", seat) for seat in range(players)]
    while not party.over:
        state, seating = party.deal(party.played), party.seating()
        while not state.over:
            state.apply(next_move(state, bots))
        party.finish(state.scores, state.winners)
        assert all(party.points[-1][seating[seat]] > 0 for seat in state.winners)
    assert party.played == len(listing.playlist.rounds)


def test_each_player_beaten_gives_two_points_and_each_level_one_gives_one():
    assert party_points(game("peanuts", 4), [3, 9, -2, 5], [1]) == [2, 6, 0, 4]
    assert party_points(game("peanuts", 4), [9, 9, 1, 1], [0, 1]) == [5, 5, 1, 1]
    assert party_points(game("briscola", 2), [60, 60], []) == [1, 1]


def test_a_winner_is_placed_above_a_better_score():
    assert party_points(game("briscola", 3), [30, 50, 40], [0]) == [4, 2, 0]


def test_where_the_lowest_score_wins_the_lower_is_placed_higher():
    assert party_points(replace(game("peanuts", 3), lowest_wins=True), [1, 7, 4], [0]) == [4, 0, 2]


def test_fewer_letters_are_placed_higher_though_all_but_one_win():
    assert party_points(game("donkey", 4, word="PIG"), [0, 3, 2, 0], [0, 2, 3]) == [5, 0, 2, 5]


def test_partners_score_alike():
    assert party_points(game("briscola", 4), [50, 70, 50, 70], [1, 3]) == [1, 5, 1, 5]


def test_a_cooperative_round_gives_everybody_first_place_or_nothing():
    assert party_points(game("the-game", 3), [0] * 3, [0, 1, 2]) == [4, 4, 4]
    assert party_points(game("the-game", 3), [5] * 3, []) == [0, 0, 0]
    assert party_points(game("the-game", 1), [0], [0]) == [2]


def test_ties_change_who_gets_points_but_never_how_many_are_given():
    chance = random.Random(1)
    for _ in range(200):
        players = chance.choice([2, 5, 12])
        scores = [chance.randint(-2, 2) for _ in range(players)]
        points = party_points(game("peanuts", players), scores, [n for n in range(players) if scores[n] == max(scores)])
        assert sum(points) == players * (players - 1)
        assert all((scores[0] > score) == (points[0] > won) for score, won in zip(scores, points, strict=True))


def test_the_start_moves_on_with_each_round_of_turns_and_points_follow_the_player(tmp_path):
    party, seatings = Party(playlist(tmp_path, ["briscola", "peanuts", "briscola", "briscola"]), 3, first=1), []
    while not party.over:
        seatings.append(party.seating())
        party.finish([9, 5, 1], [0])
    assert seatings == [[1, 2, 0], [0, 1, 2], [2, 0, 1], [0, 1, 2]]
    assert (party.totals, party.places) == ([10, 8, 6], [1, 2, 3])
    assert (party.again().seating(), party.again().places) == ([2, 0, 1], [1, 1, 1])


def test_a_party_is_for_the_players_that_all_its_rounds_allow(tmp_path):
    assert playlist(tmp_path, ["the-game", "peanuts"]).players == (2, 5)
    teams = playlist(tmp_path, ["{game: peanuts, options: {teams: true}}"])
    assert teams.players == (4, 8)
    with pytest.raises(SetupError, match="not 5"):
        Party(teams, 5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_options_outrank_the_preset_however_the_file_was_saved(tmp_path, encoding):
    read = playlist(tmp_path, ["{Game: PEANUTS, preset: Speed, options: {Seconds: 30}}"], encoding=encoding)
    assert read.rounds[0].options == {"rounds": 3, "seconds": 30}


def test_a_round_may_name_a_file_beside_its_playlist(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: briscola\nname: Mine\nplayers: 3-4")
    assert playlist(tmp_path, ["mine.yaml"]).rounds[0].name == "Mine"
    (tmp_path / "mine.yaml").write_text("extends: peanuts\nplayers: 6-8")
    with pytest.raises(DefinitionError, match=r":5: Peanuts is for 6 to 8 players, but .* 2 to 4"):
        playlist(tmp_path, ["briscola", "mine.yaml"])


@pytest.mark.parametrize(
    ("rounds", "message"),
    [
        (["briscola", "penuts"], r":5: There is no game called 'penuts'. Did you mean 'peanuts'\?"),
        (["{game: peanuts, preset: sped}"], r":4: There is no preset called 'sped'. Did you mean 'speed'\?"),
        (["{game: peanuts, options: {second: 9}}"], r":4: There is no option called 'second'. Did you mean 'seconds'"),
        (["{game: peanuts, options: {seconds: soon}}"], r":4: 'seconds' is a whole number"),
        (["{game: peanuts, optoins: {}}"], r":4: A round has no key 'optoins'. Did you mean 'options'\?"),
        (["{name: Empty}"], r":4: A round needs 'game'"),
        (["{game: peanuts, minutes: 0}"], r":4: A round takes 1 to"),
        (["../elsewhere.yaml"], r":4: .* lies outside"),
        ([], r":3: A party has 1 to 20 rounds, not 0"),
        (["briscola"] * (MOST_ROUNDS + 1), r":3: A party has 1 to 20 rounds, not 21"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(tmp_path, rounds, message):
    with pytest.raises(DefinitionError, match=r"trial\.yaml" + message):
        playlist(tmp_path, rounds)


@pytest.mark.parametrize(
    ("head", "message"),
    [("format: 2\nprizes: 3", ":1: .* of format 1"), ("name: A\nusual_players: 5", ":2: Not every round .* by 5")],
)
def test_a_later_format_and_an_impossible_count_are_refused(tmp_path, head, message):
    with pytest.raises(DefinitionError, match=message):
        playlist(tmp_path, ["briscola"], head)


def test_a_broken_party_stops_no_other(tmp_path):
    playlist(tmp_path, ["briscola"])
    (tmp_path / "empty.yaml").touch()
    broken, sound = parties(tmp_path)
    assert (broken.playlist, sound.playlist.name) == (None, "Trial")
    assert broken.error.endswith("empty.yaml: The file is empty.")


def test_a_rounds_cover_shows_the_pictures_that_its_options_choose(tmp_path):
    (only,) = playlist(tmp_path, ["{game: briscola, options: {pack: spanish}}"]).rounds
    assert only.cover(3) == [replace(face, pack="spanish") for face in only.rules.cover()]
