- name: "ten each and an upcard"
  game: gin-rummy
  players: 2
  expect: {sizes: {hand.0: 10, hand.1: 10, discard: 1, stock: 31}, legal: [0 draw discard, 0 pass]}

- name: "a passed upcard is offered to the other"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 pass]
  expect: {legal: [1 draw discard, 1 pass]}

- name: "after two passes the first draws from the stock"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 pass, 1 pass]
  expect: {legal: [0 draw stock]}

- name: "the card just taken is kept"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw discard]
  expect: {refuses: [0 discard QS, 0 knock QS, 0 draw stock], accepts: [0 discard 10D, 0 knock 10D]}

- name: "thrown back twice in a row, the hand is drawn"
  game: gin-rummy
  players: 2
  options: {rounds: 1, throw_back: true}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw discard, 0 discard QS, 1 draw discard, 1 discard QS]
  expect: {over: true, scores: [0, 0]}

- name: "a knock with exactly 10"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {over: true, scores: [13, 0], sets: {hand.1: [2D, 3D, 8D, QD]}}

- name: "no knock with 11"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4S, 9C, 9D, 9S, 9H, AH, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock]
  expect: {says: {0 knock JC: leaves 11}, refuses: [0 knock 10D]}

- name: "a run does not go from king to ace"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [QS, KS, AS, 4H, 5H, 6H, 9C, 9D, 9S, 2C]
      hand.1: [2S, 3S, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [10D]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock]
  expect: {says: {0 knock JC: leaves 23}}

- name: "a card is in one meld only"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [7S, 8S, 9S, 9C, 9D, 4H, 5H, 6H, AH, AC]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock]
  expect: {says: {0 knock JC: leaves 17}}

- name: "lay-offs go on sets, and on runs one after another"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 2C]
      hand.1: [KS, KD, KC, 7H, 2H, 3H, 9H, 4S, 6S, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {scores: [14, 0], sets: {hand.1: [6S, QD]}, zones: {melds2: [2H, 3H, 4H, 5H, 6H, 7H]}}

- name: "nothing is laid off on deadwood"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4S, 9C, 9D, 9S, 9H, 2C, 2H]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {scores: [19, 0]}

- name: "gin allows no lay-off"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 9H]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {scores: [38, 0]}

- name: "big gin"
  game: gin-rummy
  players: 2
  options: {rounds: 1, big_gin: true}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 9H]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [3H]
      stock: [JH, QH, KH, JC]
  moves: [0 draw discard, 0 knock 9H]
  expect: {scores: [44, 0], sizes: {knocked: 0, hand.0: 0}}

- name: "without the option, eleven in melds are plain gin"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 9H]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [3H]
      stock: [JH, QH, KH, JC]
  moves: [0 draw discard, 0 knock 9H]
  expect: {scores: [38, 0]}

- name: "an undercut"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 5D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {scores: [0, 28], winners: [1]}

- name: "a tie undercuts"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 2C]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {scores: [0, 25]}

- name: "or a tie scores nothing"
  game: gin-rummy
  players: 2
  options: {rounds: 1, ties_undercut: false}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 2C]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {over: true, scores: [0, 0]}

- name: "one less is no undercut"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, AC]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {scores: [1, 0]}

- name: "three cards in the stock: play goes on"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 discard JC]
  expect: {over: false, turn: 1}

- name: "two cards in the stock: the hand is drawn"
  game: gin-rummy
  players: 2
  options: {rounds: 1}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, JC]
  moves: [0 draw stock, 0 discard JC]
  expect: {over: true, scores: [0, 0]}

- name: "a last chance is only for a knock"
  game: gin-rummy
  players: 2
  options: {rounds: 1, last_chance: true}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, JC]
  moves: [0 draw stock, 0 discard JC]
  expect: {legal: [1 pass]}

- name: "the game bonus, and 25 for each hand"
  game: gin-rummy
  players: 2
  options: {rounds: 0}
  position:
    counters: {passes: 3, score.0: 87, made.0: 87, hands_won.0: 2, score.1: 30, made.1: 30, hands_won.1: 1}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 10D]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 2D, 3D, 8D, QD]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {over: true, scores: [275, 55], winners: [0]}

- name: "a shutout"
  game: gin-rummy
  players: 2
  options: {rounds: 0, target: 38}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 9H]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {over: true, scores: [263, 0]}

- name: "one short of the target: the other starts the next hand"
  game: gin-rummy
  players: 2
  options: {rounds: 0, target: 39}
  position:
    counters: {passes: 3}
    zones:
      hand.0: [AS, 2S, 3S, 4H, 5H, 6H, 9C, 9D, 9S, 9H]
      hand.1: [KS, KD, KC, 5C, 6C, 7C, 8C, 7H, 4S, 2D]
      discard: [QS]
      stock: [JH, QH, KH, JC]
  moves: [0 draw stock, 0 knock JC]
  expect: {over: false, turn: 1, scores: [38, 0]}
