"""Written cards, on a board with two sides."""

from itertools import combinations

import pygame
import pytest
import yaml

from game.records import parse_record
from rendering import theme
from rendering.table.draw import hud
from tests.rendering.table.sitting import Sitting, started

CARDS = """
cards:
  riders: {name: Riders, deck: frodo, faction: rohan, type: army, attack: 2, defence: 1, copies: 9}
  guard: {name: Guard, deck: frodo, faction: rohan, type: army, defence: 2}
  marshal: {name: Marshal, deck: frodo, faction: rohan, type: character, defence: 1}
  herald:
    {name: Herald, deck: frodo, faction: rohan, type: character, abilities: [{on: action, do: [corrupt(1)]}]}
  horn: {name: Horn, deck: frodo, faction: rohan, type: item, bearers: [rohan], defence: 1}
  raid:
    name: Raid
    deck: frodo
    faction: rohan
    type: event
    abilities: [{on: played, target: enemy_reserve_army, do: [eliminate(target)]}]
  council:
    name: Council
    deck: frodo
    faction: rohan
    type: event
    abilities: [{on: played, choose: [[draw_cards(1)], [corrupt(2)]]}]
  orcs: {name: Orcs, deck: witch-king, faction: mordor, type: army, attack: 2, copies: 9}
  trolls: {name: Trolls, deck: witch-king, faction: mordor, type: army, attack: 3}
battlegrounds:
  ford: {name: Ford, deck: free, defender: free, factions: [rohan, mordor], defence: 1, points: 2}
"""


@pytest.fixture
def table(tmp_path):
    (tmp_path / "cards.yaml").write_text(CARDS)

    def sit(hand, zones=None, **more):
        zones = {"hand.0": hand, "battleground": ["ford"], **(zones or {})}
        record = {"game": "war-of-the-ring", "options": {"cards": "cards.yaml"}, "position": {"zones": zones}}
        return Sitting(parse_record(yaml.safe_dump(record), folder=tmp_path).replay(), **more)

    return sit


def large(sitting):
    shown = sitting.table.pointers.loupe.shown
    return shown and shown[0].title


def pay(sitting):
    sitting.wait_until(lambda: sitting.model.match.caught_up)
    sitting.drag("riders", "cycle.0", "hand.0")


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
@pytest.mark.parametrize("card", ["horn", "orcs", "marshal", "ford", "guard"])
@pytest.mark.sweep(2)
def test_a_resting_pointer_shows_any_open_card_large_and_beside_itself(table, card, size):
    sitting = table(["horn"], {"reserve.1": ["orcs"], "field": ["marshal"], "out.0": ["guard"]}, size=size)
    sitting.send("move", sitting.point(card))
    sitting.wait(0.2)
    assert not large(sitting)
    sitting.wait(0.4)
    face, rect = sitting.table.pointers.loupe.shown
    assert face.title == card.title() and rect.width >= 340
    assert sitting.stage.layout.window.contains(rect) and not rect.colliderect(sitting.piece(card).home.rect)


def test_another_seats_hand_cannot_be_read(table):
    sitting = table(["horn"], {"hand.1": ["orcs"]})
    sitting.send("move", sitting.point("hand.1"))
    sitting.wait(2)
    assert not large(sitting)


def test_a_buried_card_is_read_by_moving_into_its_spread_pile(table):
    sitting = table(["horn"], {"out.0": ["guard", "marshal", "riders"]})
    sitting.send("move", sitting.point("out.0"))
    sitting.wait(1)
    sitting.send("move", sitting.point("guard"))
    sitting.wait(1)
    assert large(sitting) == "Guard"


def test_holding_a_card_reads_it_and_only_a_click_uses_it(table):
    sitting = table(["horn"], {"field": ["herald"]})
    sitting.send("press", point := sitting.point("herald"))
    sitting.wait(0.7)
    assert large(sitting) == "Herald"
    sitting.send("release", point)
    sitting.wait()
    assert "0 use herald" not in sitting.match.record() and not large(sitting)
    sitting.click("herald")
    assert "0 use herald" in sitting.match.record()


def test_a_card_that_can_also_move_is_used_by_a_button_and_shown_large_as_it_acts(table):
    sitting = table(["horn"], {"reserve.0": ["herald"]})
    sitting.click("herald")
    sitting.click("Use herald")
    assert large(sitting) == "Herald"
    sitting.wait(3)
    assert not large(sitting)


def test_an_item_is_dropped_on_its_bearer_and_lies_under_it(table):
    sitting = table(["horn", "riders"], {"field": ["marshal", "herald"]})
    sitting.drag("horn", sitting.piece("marshal").home.rect.center)
    assert sitting.cards("field") == ["marshal", "horn", "herald"]
    horn, marshal, herald = sitting.stage.drawn["field"]
    assert horn.seen.card.id == "horn" and horn.home.rect.colliderect(marshal.home.rect)
    assert not marshal.home.rect.colliderect(herald.home.rect)


def test_a_card_dropped_on_a_location_joins_its_front_and_changes_the_sum(table):
    sitting = table(["guard", "riders"], {"field": ["trolls"]})
    assert "3 swords against 1 + 0" in sitting.marks()["field"].badges[0].text
    sitting.drag("guard", "battleground")
    assert "3 swords against 1 + 2" in sitting.marks()["field"].badges[0].text


@pytest.mark.parametrize("seat", [0, 1])
def test_at_a_full_front_ones_own_side_stands_below_and_each_card_names_its_owner(table, seat):
    sitting = table(["horn"], {"field": ["riders", "orcs"] * 9}, people=(seat,))
    front, owners = sitting.stage.extent("field"), sitting.marks()["field"].owners
    for piece in sitting.stage.zones["field"]:
        owner = int(piece.seen.card.id == "orcs")
        assert front.contains(piece.home.rect) and (piece.home.y > front.centery) == (owner == seat)
        assert owners[piece][0] == ("Ann", "Ben")[owner]


def test_targets_light_up_in_another_seats_area_and_a_click_chooses_one(table):
    sitting = table(["raid", "riders"], {"reserve.1": ["orcs", "trolls"]})
    sitting.drag("raid", "out.0")
    pay(sitting)
    sitting.wait_until(lambda: sitting.model.match.caught_up)
    assert len(sitting.marks()["reserve.1"].glowing) == 2 and "Raid" in hud.prompt(sitting.model)[0]
    sitting.click("trolls")
    assert sitting.cards("reserve.1") == ["orcs"]


def test_the_ways_of_an_ability_are_buttons(table):
    sitting = table(["council", "riders"])
    sitting.drag("council", "out.0")
    pay(sitting)
    sitting.wait_until(lambda: sitting.model.match.caught_up)
    assert "Draw a card" in sitting.names("buttons") and "Choose" not in sitting.names("buttons")
    sitting.click("Add 2 corruption")
    assert sitting.match.view(0).scores[1] == 2


def test_cards_are_picked_to_winnow_only_after_its_button(table):
    sitting = table(["guard", "horn", "riders"])
    sitting.click("guard")
    assert not sitting.stage.picks and sitting.marks()["field"].lit
    for name in ("Winnow", "horn", "Cancel"):
        sitting.click(name)
    assert not sitting.stage.picks
    for name in ("Winnow", "guard", "horn", "Winnow"):
        sitting.click(name)
    assert sorted(sitting.cards("out.0")) == ["guard", "horn"]


def test_the_battlegrounds_lie_side_by_side_and_one_click_chooses():
    sitting = Sitting(started("war-of-the-ring", 4))
    sitting.wait_until(lambda: sitting.stage.spread or (sitting.act() and False), frame=0.5)
    pieces = sitting.stage.drawn["battlegrounds.free"]
    assert len(pieces) == 7 and not any(a.home.rect.colliderect(b.home.rect) for a, b in combinations(pieces, 2))
    sitting.click(chosen := pieces[2].seen.card.id)
    assert sitting.cards("battleground") == [chosen]


def test_a_long_prompt_grows_and_is_never_cut():
    rect, px = pygame.Rect(200, 590, 480, 40), theme.Scale(0.9)
    texts = ("choose a card to give up " * times for times in (8, 16))
    short, long = (hud.prompt_line(rect, 512, text, theme.TEXT, px)[-1][0].get_height() for text in texts)
    assert long > short > rect.height


@pytest.mark.parametrize(
    ("names", "curtain"), [(["Ann", "Ann"], False), (["Ann", "Ann 2"], True), (["Player 1", "Player 2"], True)]
)
def test_one_persons_seats_need_no_curtain_between_them(table, names, curtain):
    sitting = table(["horn"], {"hand.1": ["orcs"]}, people=(0, 1), names=[*names, "Cleo", "Dev"])
    if curtain:
        sitting.click("Show hand")
    sitting.click("Pass")
    sitting.wait(1)
    assert ("orcs" in sitting.showing()) != curtain and "horn" not in sitting.showing()


def test_a_move_taken_back_while_it_is_shown_leaves_no_card_in_the_air(table):
    sitting = table(["riders"], {"reserve.0": ["marshal", "horn"]})
    sitting.send("release", sitting.carry("marshal", "field"))
    sitting.wait(0.01, frame=0.01)
    assert sitting.model.playback.busy
    sitting.key(pygame.K_u)
    sitting.wait(1)
    assert sitting.cards("field") == [] and not sitting.stage.lifted
