"""The table that a definition gets when it says little or nothing about layout."""

import pytest

from game import Seen
from tests.rendering.table.layout.test_table_layout import layout_of


@pytest.mark.parametrize("players", [2, 6])
def test_a_row_with_a_shape_keeps_it_at_every_seat(players):
    _, layout = layout_of("golf", players)
    for seat in range(players):
        rects = [layout.places[f"six{number}.{seat}"].rect for number in range(1, 7)]
        assert len({rect.top for rect in rects}) == 2
        assert all(rects[at].left == rects[at + 3].left and rects[at].bottom < rects[at + 3].top for at in range(3))


def test_cascades_in_the_middle_hang_in_one_line_under_the_other_zones():
    _, layout = layout_of("klondike", 1)
    (top,) = {layout.places[f"column{number}"].rect.top for number in range(1, 8)}
    assert top > max(layout.places[name].rect.bottom for name in ("stock", "waste", "home4"))


def test_face_down_cards_of_a_cascade_take_less_room_than_those_that_must_be_read():
    game, layout = layout_of("klondike", 1)
    cards = [Seen(None)] * 6 + [Seen(game.cards[1])] * 6
    place = layout.places["column7"]
    tops = [spot.y for spot in place.look.spots(place, cards, layout)]
    assert 0 < 2 * (tops[1] - tops[0]) < tops[-1] - tops[-2]
    assert not place.look.squeezed(place, cards)


@pytest.mark.parametrize(("draw", "count", "apart"), [(1, 9, 1), (3, 9, 3), (3, 2, 2)])
def test_a_pile_fans_only_its_top_cards(draw, count, apart):
    game, layout = layout_of("klondike", 1, draw=draw)
    place = layout.places["waste"]
    spots = place.look.spots(place, [Seen(game.cards[1])] * count, layout)
    assert len(set(spots)) == len(set(spots[-apart:])) == apart
    assert all(place.rect.inflate(2, 2).contains(spot.rect) for spot in spots)
