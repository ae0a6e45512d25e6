from itertools import combinations

import pytest

from game import Card, Face, Seen, ZoneSpec, catalogue, load
from rendering.table.layout.layout import lay_out
from rendering.table.model.table import extras

SIZES = [(1024, 640), (1920, 1080), (3840, 2160)]
TABLES = [
    (listing.id, players)
    for listing in catalogue()
    if not listing.rules.calendar
    for players in range(load(listing.id).players[0], load(listing.id).players[1] + 1)
]


def layout_of(name, players, near=(0,), size=(1024, 640), **options):
    view = load(name).start(players=players, options=options).view(None)
    game = view.game
    return game, lay_out(
        tuple(game.zones.values()), players, near, size, game.clockwise, False, game.race, extras(view)
    )


def assert_clear(game, layout, near):
    drawn = [place for place in layout.places.values() if place.look.drawn]
    rects = [
        rect for place in drawn for rect in (place.rect, place.caption, place.aside, place.panel, place.trays) if rect
    ]
    rects += [rect for area in layout.areas for rect in (area.plate, area.controls) if rect]
    rects += [layout.prompt] if layout.prompt else []
    assert all(layout.table.contains(rect) for rect in rects)
    placed = [place.rect for place in drawn if place.zone.at and place.zone.number]  # these are meant to overlap
    pairs = (pair for pair in combinations(rects, 2) if not all(rect in placed for rect in pair))
    assert [pair for pair in pairs if pair[0].colliderect(pair[1])] == []
    assert min(place.card for place in drawn) >= 28 * layout.window.height / 640
    for name, zone in game.zones.items():
        if not zone.owners or set(zone.owners) & set(near):
            assert layout.places[name].look.name == zone.look
    assert sorted(seat for area in layout.areas for seat in area.seats) == list(range(game.players))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("name", "players"), TABLES)
@pytest.mark.sweep(24)
def test_everything_fits_without_overlap_and_can_be_read(name, players, size):
    game, layout = layout_of(name, players, (players - 1,), size)
    assert_clear(game, layout, (players - 1,))
    if game.race:
        everybody = tuple(range(players))
        assert_clear(*layout_of(name, players, everybody, size), everybody)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("people", [2, 3, 4])
@pytest.mark.parametrize(("name", "players"), [("donkey", 4), ("donkey", 13), ("peanuts", 4), ("peanuts", 12)])
@pytest.mark.sweep(4)
def test_no_person_of_four_sits_behind_another(name, players, people, size):
    near = tuple(range(people))
    game, layout = layout_of(name, players, near, size)
    assert_clear(game, layout, near)
    rows = {layout.area_of(seat).rect.centery for seat in near}
    assert len(rows) == len({row < layout.middle.centery for row in rows})


def test_partners_who_share_their_cards_share_one_area():
    game, layout = layout_of("peanuts", 4, (2,), teams=True)
    assert_clear(game, layout, (2,))
    assert [area.seats for area in layout.areas] == [(2, 0), (1, 3)]


@pytest.mark.parametrize(("name", "next_is_on_the_left"), [("the-game", True), ("briscola", False)])
def test_the_seat_in_play_is_at_the_bottom_and_the_others_follow_in_order_of_play(name, next_is_on_the_left):
    _, layout = layout_of(name, 4, (1,))
    at = {area.seats[0]: area.rect for area in layout.areas}
    assert max(at, key=lambda seat: at[seat].bottom) == 1
    assert min(at, key=lambda seat: at[seat].top) == 3
    assert (at[2].centerx < at[0].centerx) == next_is_on_the_left
    assert (layout.bearings[2][0] < 0) == next_is_on_the_left
    assert layout.places["hand.1"].card > layout.places["hand.2"].card


def test_in_a_race_every_person_has_full_size_cards_and_bots_do_not():
    _, layout = layout_of("peanuts", 8, (0, 3, 4))
    widths = [layout.places[f"peanuts.{seat}"].card for seat in range(8)]
    assert widths[0] == widths[3] == widths[4] > max(widths[1:3] + widths[5:])


@pytest.mark.parametrize("look", ["fan", "row", "cascade", "cross", "grid", "scatter"])
@pytest.mark.parametrize("count", [1, 2, 5, 13])
def test_every_card_lies_within_its_zone_and_has_a_spot_of_its_own(look, count):
    zone = ZoneSpec("zone", "zone", 0, (), "all", False, look, "Zone", "", "", 0, None)
    layout = lay_out((zone,), 13, (0,), (1024, 640))
    cards = [Seen(Card(str(n), Face("numbers"), (0, n)), played_by=n, cell=(n % 4 - 2, n // 4)) for n in range(count)]
    place = layout.places["zone"]
    spots = place.look.spots(place, cards, layout)
    assert len(set(spots)) == count
    assert all(place.rect.inflate(4, 4).contains(spot.bounds) for spot in spots)
