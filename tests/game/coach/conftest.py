import pytest

from tests.helpers import define

DARE = """
name: Dare
players: 2
cards: {ranks: [2, 3, 4, 5]}
zones:
  stock: {seen_by: nobody}
  pile: {}
counters:
  gain: {per: seat}
deal:
  - shuffle: stock
play:
  - each_player:
      - ask: {for: [small, large, same]}
  - end_game: pile.size == 4
actions:
  small: {do: [{add: {gain: 1}}, {move: {cards: 1, from: stock, to: pile}}]}
  large: {do: [{add: {gain: LARGE}}, {move: {cards: 1, from: stock, to: pile}}]}
  same: {do: [{add: {gain: "2 * (stock.top.colour == red)"}}, {move: {cards: 1, from: stock, to: pile}}]}
scoring: {score: gain}
bots:
  hints: {small: 3, large: HINT, same: 1}
"""


@pytest.fixture
def dare(tmp_path):
    """`small` gains 1, `same` 0 or 2 by luck, and `large` what a test says."""

    def rules(large, hint, more=""):
        return define(tmp_path, DARE.replace("LARGE", str(large)).replace("HINT", str(hint)) + more)

    return rules
