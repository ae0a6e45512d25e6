"""What makes it a table of cards: their sizes and angles, what is left undrawn, and who sits there."""

from math import dist

import pygame
import pytest

from game import DefinitionError, Face, load
from game.commands.starting import advance
from game.people.seats import BOT_NAMES, Seat
from rendering import art, preferences
from rendering.table.control import aiming
from rendering.table.draw import plates
from rendering.table.layout.looks.base import Spot
from tests.rendering.table.sitting import Sitting, position, started

FULL_HD = 1920, 1080


def midgame(game, players, moves, size=FULL_HD):
    state = started(game, players, seed=3)
    advance(state, [Seat("")] * players, moves)
    return Sitting(state, size=size)


def hearts(size=(1024, 640)):
    zones = {"hand.0": ["2C", "5C", "9C", "KC"], "hand.1": ["3C", "4D", "5D", "6D"]}
    zones |= {"hand.2": ["4C", "7D", "8D", "9D"], "hand.3": ["6C", "JD", "QD", "KD"]}
    return Sitting(position("hearts", 4, zones), size=size)


@pytest.mark.parametrize(
    ("game", "players", "moves", "least"),
    [("klondike", 1, 30, 155), ("onze", 5, 120, 120), ("peanuts", 4, 40, 90), ("war-of-the-ring", 4, 60, 75)],
)
def test_the_narrowest_face_up_card_can_be_read_from_a_sofa(game, players, moves, least):
    cards = midgame(game, players, moves).table.describe()["cards"]
    assert min(card["rect"][2] for card in cards if card["name"] != "back") >= least


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_enemy_is_the_largest_card_and_in_the_middle(players):
    places = midgame("regicide", players, 2).stage.places
    assert places["enemy"].card == max(place.card for place in places.values()) >= 220
    assert abs(places["enemy"].rect.centerx - 960) <= 2


def test_a_trick_is_in_the_middle_and_each_card_points_at_its_player():
    sitting = midgame("hearts", 4, 19)
    assert dist(sitting.stage.places["trick"].rect.center, (960, 540)) <= 20
    assert len(sitting.stage.zones["trick"]) == 3
    for piece in sitting.stage.zones["trick"]:
        seat = sitting.stage.places[f"hand.{piece.seen.played_by}"].rect.center
        ends = [dist(piece.home.point(*end), seat) for end in ((0, 0.7), (0, -0.7), (0.7, 0), (-0.7, 0))]
        assert min(ends[:2]) < min(ends[2:])


def test_a_hand_curves_and_the_others_face_the_middle():
    sitting = midgame("hearts", 4, 19)
    own = [piece.home for piece in sitting.stage.drawn["hand.0"]]
    assert own[0].angle == -own[-1].angle > 5 and own[0].y > own[len(own) // 2].y
    for seat in (1, 2, 3):
        spot = sitting.stage.drawn[f"hand.{seat}"][5].home
        assert dist(spot.point(0, -0.7), (960, 540)) < dist(spot[:2], (960, 540)) - 0.6 * spot.width
    assert {card["angle"] for card in sitting.table.describe()["cards"]} >= {own[0].angle, own[-1].angle}


def test_a_hit_follows_the_turned_outline():
    spot = Spot(200, 200, 100, 30)
    picture = art.turned(art.back(0, 100), 30)
    corner = picture.get_rect(center=(200, 200)).topleft
    alphas = {(x, y): picture.get_at((x, y)).a for x in range(0, 150, 5) for y in range(0, 165, 5)}
    wrong = [at for at, alpha in alphas.items() if spot.covers((at[0] + corner[0], at[1] + corner[1])) != (alpha > 127)]
    assert len(wrong) < len(alphas) / 50


def test_an_empty_zone_shows_only_while_it_would_take_a_card():
    passing = Sitting(started("hearts", 4))
    assert set(passing.names("zones")) == {"passed.0", *(f"hand.{seat}" for seat in range(4))}
    playing = hearts()
    assert set(playing.names("zones")) == {"trick", *(f"hand.{seat}" for seat in range(4))}
    assert "done" not in midgame("peanuts", 4, 300).names("zones")


@pytest.mark.parametrize("calm", [False, True])
def test_a_card_lifts_and_tilts_unless_motion_is_reduced(calm, monkeypatch):
    monkeypatch.setattr(preferences.current, "reduced_motion", calm)
    sitting = hearts()
    sitting.send("move", sitting.point("2C"))
    sitting.wait(0.01, 0.01)
    assert sitting.table.scene.rising.busy != calm
    sitting.carry("2C", (700, 300))
    assert (sitting.piece("2C").at(sitting.time).angle < 0) != calm
    sitting.wait(0.6)
    assert sitting.piece("2C").at(sitting.time).angle == 0
    assert sitting.app.step() is None


def test_one_click_plays_a_card_with_one_place_and_a_double_click_plays_only_that():
    zones = {"up1": [70], "up2": [30], "down1": [20], "down2": [10], "hand.0": [54, 55, 56, 57], "stock": [2]}
    sitting = Sitting(position("the-game", 1, zones))
    point = sitting.piece("55").home.point(-0.3, 0)
    for pause in (0.4, 1):
        sitting.send("press", point)
        sitting.send("release", point)
        sitting.wait(pause)
    assert sitting.cards("up2") == ["30", "55"] and not sitting.table.pointers.grips
    sitting.click("57")
    assert sitting.cards("up2") == ["30", "55", "57"]


@pytest.mark.parametrize("game", ["hearts", "crazy-eights", "the-game", "regicide"])
def test_no_tip_covers_the_hand_or_a_place_that_would_take_a_card(game):
    sitting = midgame(game, 4, 12, (1366, 768))
    sitting.wait_until(lambda: sitting.match.view(0).offers and not sitting.model.playback.busy)
    sitting.wait(1)
    tips = 0
    for name in sitting.names("zones"):
        sitting.send("move", sitting.stage.extent(name).center)
        sitting.wait(0.05)
        sitting.wait(0.55, 0.55)
        tips += bool(sitting.app.tooltip.picture)
        assert sitting.app.tooltip.place.collidelist(aiming.in_use(sitting.model)) < 0
    assert tips >= 3


def test_the_table_stays_as_it_lies_when_a_bot_takes_over():
    sitting = Sitting(started("hearts", 4), people=(2,))
    before = sitting.stage.layout
    sitting.match.hand_over(2, "normal")
    sitting.table.uncovered()
    sitting.wait(3)
    assert sitting.stage.layout is before and before.area_of(2).controls


def test_bots_have_faces_of_their_own_show_their_level_and_think():
    assert len({pygame.image.tobytes(art.animal(name, 40), "RGBA") for name in BOT_NAMES}) == 13
    faces = [plates.portrait(Seat("Owl", level), (0, 0, 0), 60) for level in ("easy", "normal", "strong:50")]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == 3
    sitting = hearts()
    assert not plates.thinking(sitting.model)
    sitting.click("2C")
    sitting.wait_until(lambda: [area.seats for area in plates.thinking(sitting.model)] == [(1,)], 2)


def test_no_two_characters_share_a_picture_and_every_ability_has_a_gist():
    faces = {card.face for card in started("war-of-the-ring", 4).game.cards[1:]}
    characters = [face for face in faces if face.kind.endswith("character")]
    assert len({face.picture for face in characters}) == len(characters) == 36
    gists = {face.title: face.gist for face in faces}
    assert gists["Merry Brandybuck"] == "Paths 1–6. Played: partner draws 1."
    assert max(map(len, gists.values())) <= 90


def test_a_spanish_sota_has_the_index_of_a_ten():
    def index(pack, rank):
        return pygame.image.tobytes(art.face(Face(pack, rank, "D"), 100).subsurface(4, 4, 18, 17), "RGB")

    assert index("spanish", "J") == index("spanish", "10")
    assert index("italian", "J") != index("italian", "10")


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("{centre: [hand]}", "no shared zone called 'hand'"),
        ("{askew: [trik]}", "trick"),
        ("{sizes: {trick: 900}}", "from 40 to 250"),
    ],
)
def test_a_mistake_in_a_table_is_named(tmp_path, table, words):
    (tmp_path / "mine.yaml").write_text(f"extends: hearts\nname: Mine\ntable: {table}\n")
    with pytest.raises(DefinitionError, match=words) as caught:
        load(tmp_path / "mine.yaml").start(4)
    assert "mine.yaml:3" in str(caught.value)
