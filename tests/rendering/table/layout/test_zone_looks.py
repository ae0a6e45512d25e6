"""Looks as classes, angles, and the table that a definition declares."""

from typing import get_args

import pytest

from game.engine.specs import Look
from rendering.table.layout.layout import lay_out
from rendering.table.layout.looks import LOOKS
from rendering.table.layout.looks.base import Spot
from rendering.table.layout.looks.fan import Fan
from rendering.table.model.pieces import Piece
from rendering.table.model.table import extras
from tests.helpers import define
from tests.rendering.table.sitting import Sitting, started


class Tapped(Fan):
    def spots(self, place, cards, around):
        return [spot._replace(angle=90) for spot in super().spots(place, cards[:1], around)] * len(cards)


def test_every_look_of_the_language_has_a_class():
    assert set(LOOKS) == set(get_args(Look))


def test_a_turned_card_is_hit_where_it_lies():
    leaning = Spot(0, 0, 100, 45)  # its top leans to the left
    assert leaning.covers((-45, -45)) and not leaning.covers((45, -45)) and leaning.rect == Spot(0, 0, 100).rect


def test_a_card_turns_as_it_flies():
    piece = Piece("hand", None, Spot(0, 0, 100, 40))
    piece.set_out(Spot(0, 0, 100), 0, 1)
    assert piece.at(0).angle == 0 < piece.at(0.2).angle < piece.at(9).angle == 40


def test_a_new_look_needs_nothing_else_to_be_drawn_turned_and_played(monkeypatch):
    monkeypatch.setitem(LOOKS, "fan", Tapped())
    lay_out.cache_clear()
    try:
        sitting = Sitting(started("briscola", 2))
    finally:
        lay_out.cache_clear()
    piece = sitting.stage.drawn["hand.0"][-1]
    upright = piece.home.rect
    beside, above = (upright.right + upright.width // 10, upright.centery), (upright.centerx, upright.top + 3)
    assert sitting.app.surface.get_at(beside).r > 200 > sitting.app.surface.get_at(above).r
    assert sitting.stage.piece_at("hand.0", beside) is piece and sitting.stage.piece_at("hand.0", above) is None
    for kind in ("press", "release") * 2:
        sitting.send(kind, beside)
    sitting.wait()
    assert sitting.cards("trick") == [piece.card]


@pytest.mark.parametrize(
    ("change", "fronts"),
    [
        ("", {"battleground": "field", "path": "road"}),
        ("table: removed", None),
        ("zones: {field: {look: row}, spare: {}}", {"battleground": "field", "path": "road"}),
        ("zones: {camp: {per: seat, look: grid}}", None),
    ],
)
def test_a_board_is_set_where_it_is_declared_and_has_room_for_every_zone(tmp_path, change, fronts):
    view = define(tmp_path, f"extends: war-of-the-ring\n{change}\n").start().view(None)
    layout = lay_out(tuple(view.game.zones.values()), 4, (0,), (1366, 768), extras=extras(view))
    assert (layout.board and layout.board.fronts) == fronts and set(layout.places) == set(view.game.zones)
