# The hands used again below count: clubs 30 (all one suit), mixed 24, faces 0.
- name: "rules 1 and 2: two players use one pack"
  game: polish-poker
  players: 2
  expect: {sizes: {hand.0: 9, hand.1: 9, discard: 1, stock: 33}}

- name: "rules 1 and 2: six players use two packs"
  game: polish-poker
  players: 6
  expect: {sizes: {hand.0: 9, hand.1: 9, hand.2: 9, hand.3: 9, hand.4: 9, hand.5: 9, discard: 1, stock: 49}}

- name: "rule 3: a turn starts by taking a card or knocking"
  game: polish-poker
  players: 3
  position: &three
    zones:
      hand.0: &mixed [AH, 2H, 3H, 4H, 10H, AD, 3D, JH, QH]
      hand.1: &clubs [AC, 2C, 3C, 6C, 8C, 10C, JC, QC, KC]
      hand.2: [AS, 2S, 3S, 4S, 2D, 4D, JD, QD, KD]
      stock: [5S, 6S, 7S, 8S]
      discard: [9S, 9D]
  expect: {to_act: [0], legal: [0 draw stock, 0 draw discard, 0 steal hand.1, 0 steal hand.2, 0 knock], refuses: [0 discard 10H, 0 steal hand.0, 1 draw stock]}

- name: "rule 3: take the top of the stock and discard any card"
  game: polish-poker
  players: 3
  position: *three
  moves: [0 draw stock, 0 discard 10H]
  expect: {turn: 1, zones: {stock: [5S, 6S, 7S], discard: [9S, 9D, 10H]}, sets: {hand.0: [AH, 2H, 3H, 4H, 8S, AD, 3D, JH, QH]}}

- name: "rule 3: after taking the top discard only a discard is left, even of that card"
  game: polish-poker
  players: 3
  position: *three
  moves: [0 draw discard]
  expect: {turn: 0, zones: {discard: [9S]}, sizes: {hand.0: 10}, accepts: [0 discard 9D], refuses: [0 draw stock, 0 steal hand.1, 0 knock, 0 discard 9S]}

- name: "rule 3: the robbed player draws from the stock at once"
  game: polish-poker
  players: 3
  position: *three
  moves: [0 steal hand.2]
  expect: {turn: 0, to_act: [0], sizes: {hand.0: 10, hand.2: 9}, zones: {stock: [5S, 6S, 7S]}, accepts: [0 discard 10H], refuses: [0 discard 8S]}

- name: "rule 4: after a knock nobody knocks again or steals from the knocker"
  game: polish-poker
  players: 3
  position: *three
  moves: [0 knock]
  expect: {turn: 1, sets: {hand.0: *mixed}, legal: [1 draw stock, 1 draw discard, 1 steal hand.2], refuses: [1 knock, 1 steal hand.0]}

- name: "rules 2 and 5: one last turn each, then the next round, which the next seat starts"
  game: polish-poker
  players: 3
  position: *three
  moves: [0 knock, 1 draw stock, 1 discard 10C, 2 draw stock, 2 discard 7S]
  expect: {over: false, turn: 1, scores: [24, 28, 16], counters: {round: 2, score.1: 28}, sizes: {hand.0: 9, discard: 1, stock: 24}}

- name: "rule 5: the player who draws the last card still discards"
  game: polish-poker
  players: 2
  position: &last {zones: {hand.0: *mixed, hand.1: *clubs, stock: [5S], discard: [9D]}}
  moves: [0 draw stock]
  expect: {turn: 0, counters: {round: 1}, scores: [0, 0], sizes: {stock: 0, hand.0: 10}}

- name: "rules 5 and 6: the stock runs out, and 30 in one suit becomes 15"
  game: polish-poker
  players: 2
  position: *last
  moves: [0 draw stock, 0 discard 10H]
  expect: {over: false, scores: [19, 15], counters: {round: 2}}

- name: "rule 5: a steal can empty the stock"
  game: polish-poker
  players: 2
  position: {zones: {hand.0: *mixed, hand.1: &faces [JS, QS, KS, JD, QD, KD, JC, QC, KC], stock: [5S], discard: [9D]}}
  moves: [0 steal hand.1, 0 discard 10H]
  expect: {scores: [14, 5], counters: {round: 2}}

- name: "rule 6: the bonus is rounded down, so 31 becomes 16"
  game: polish-poker
  players: 2
  position: {turn: 1, zones: {hand.0: *mixed, hand.1: *clubs, stock: [9C], discard: [9D]}}
  moves: [1 draw stock, 1 discard 8C]
  expect: {scores: [24, 16]}

- name: "flush add: 30 in one suit becomes 45"
  game: polish-poker
  players: 2
  options: {flush: add}
  position: *last
  moves: [0 draw stock, 0 discard 5S]
  expect: {scores: [24, 45]}

- name: "rule 7: a total of 150 ends the game, and the lowest total wins"
  game: polish-poker
  players: 2
  position: {zones: {hand.0: *mixed, hand.1: *faces, stock: [5S], discard: [9D]}, counters: {round: 5, score.0: 126, score.1: 140}}
  moves: [0 draw stock, 0 discard 5S]
  expect: {over: true, turn: null, legal: [], scores: [150, 140], winners: [1], counters: {round: 5}, sets: {hand.0: *mixed}}

- name: "rules 2 and 7: 149 plays on, and seat 0 starts round 5"
  game: polish-poker
  players: 2
  position: {zones: {hand.0: *mixed, hand.1: *faces, stock: [5S], discard: [9D]}, counters: {round: 4, score.0: 125, score.1: 140}}
  moves: [0 draw stock, 0 discard 5S]
  expect: {over: false, turn: 0, scores: [149, 140], winners: [], counters: {round: 5}}

- name: "target 25: a short game"
  game: polish-poker
  players: 2
  options: {target: 25}
  position: *last
  moves: [0 draw stock, 0 discard JH]
  expect: {over: true, scores: [29, 15], winners: [1]}

- name: "rounds 2: the game ends after the second round, and a tie is shared"
  game: polish-poker
  players: 2
  options: {rounds: 2}
  position: {zones: {hand.0: *mixed, hand.1: *clubs, stock: [5S], discard: [9D]}, counters: {round: 2, score.0: 11, score.1: 20}}
  moves: [0 draw stock, 0 discard 5S]
  expect: {over: true, scores: [35, 35], winners: [0, 1], counters: {round: 2}}

- name: "knocking false: nobody knocks"
  game: polish-poker
  players: 2
  options: {knocking: false}
  position: *last
  expect: {legal: [0 draw stock, 0 draw discard, 0 steal hand.1], refuses: [0 knock]}

- name: "rule 5: the stock can run out before the last turns are over"
  game: polish-poker
  players: 3
  position: {zones: {hand.0: [AH], hand.1: [2H], hand.2: [3H], stock: [5S], discard: [9D]}}
  moves: [0 knock, 1 draw stock, 1 discard 5S]
  expect: {scores: [1, 2, 3], counters: {round: 2}}

- name: "rule 4: a refusal names the knocker"
  game: polish-poker
  players: 3
  position: *three
  moves: [0 knock]
  expect: {says: {1 steal hand.0: Seat 0 has knocked, 1 knock: already knocked}}
