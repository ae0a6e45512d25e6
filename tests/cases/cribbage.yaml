- name: "two get six each"
  game: cribbage
  players: 2
  expect: {sizes: {hand.0: 6, hand.1: 6, crib: 0, starter: 0}, to_act: [0, 1]}

- name: "three get five each, and the crib one"
  game: cribbage
  players: 3
  expect: {sizes: {hand.0: 5, hand.2: 5, crib: 1}}

- name: "four get five each"
  game: cribbage
  players: 4
  expect: {sizes: {hand.0: 5, hand.3: 5, crib: 0}}

- name: "exactly two cards for the crib"
  game: cribbage
  players: 2
  position:
    zones:
      hand.0: [AS, 2S, 3S, 4S, 5S, 6S]
      hand.1: [AH, 2H, 3H, 4H, 5H, 6H]
      stock: [JD]
  moves: [0 give AS 2S]
  expect: {to_act: [1], refuses: [0 give 3S, 0 play 3S, 1 give AH, 1 give AH 2H 3H]}

- name: "his heels"
  game: cribbage
  players: 2
  position:
    zones:
      hand.0: [AS, 2S, 3S, 4S, 5S, 6S]
      hand.1: [AH, 2H, 3H, 4H, 5H, 6H]
      stock: [JD]
  moves: [0 give AS 2S, 1 give AH 2H]
  expect: {scores: [0, 2], turn: 0}

- name: "a queen as starter is nothing"
  game: cribbage
  players: 2
  position:
    zones:
      hand.0: [AS, 2S, 3S, 4S, 5S, 6S]
      hand.1: [AH, 2H, 3H, 4H, 5H, 6H]
      stock: [QD]
  moves: [0 give AS 2S, 1 give AH 2H]
  expect: {scores: [0, 0]}

- name: "his heels can win"
  game: cribbage
  players: 2
  position:
    counters: {score.1: 119}
    zones:
      hand.0: [AS, 2S, 3S, 4S, 5S, 6S]
      hand.1: [AH, 2H, 3H, 4H, 5H, 6H]
      stock: [JD]
  moves: [0 give AS 2S, 1 give AH 2H]
  expect: {over: true, winners: [1]}

- name: "fifteen"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [7S, 2S]
      hand.1: [8H, 2H]
      starter: [KD]
  moves: [0 play 7S, 1 play 8H]
  expect: {scores: [0, 2]}

- name: "a pair, three and four of a kind"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2S, 2C, AS]
      hand.1: [2H, 2D, AH]
      starter: [KD]
  moves: [0 play 2S, 1 play 2H, 0 play 2C, 1 play 2D]
  expect: {scores: [6, 14]}

- name: "a king does not pair a queen"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [KS, 2S]
      hand.1: [QH, AH]
      starter: [KD]
  moves: [0 play KS, 1 play QH]
  expect: {scores: [0, 0]}

- name: "a run in any order, and a fifteen with it"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [4S, 5S, AS]
      hand.1: [6H, 3H, AH]
      starter: [KD]
  moves: [0 play 4S, 1 play 6H, 0 play 5S, 1 play 3H]
  expect: {scores: [5, 4]}

- name: "a pair breaks a run"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2S, 3S, AS]
      hand.1: [3H, 4H, AH]
      starter: [KD]
  moves: [0 play 2S, 1 play 3H, 0 play 3S, 1 play 4H]
  expect: {scores: [2, 0]}

- name: "no run from king to ace"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [QS, AS, 2S]
      hand.1: [KH, 2H]
      starter: [KD]
  moves: [0 play QS, 1 play KH, 0 play AS]
  expect: {scores: [0, 0]}

- name: "the count may not pass 31"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [KS, 9S, 3S]
      hand.1: [QH, 2H, 3H]
      starter: [KD]
  moves: [0 play KS, 1 play QH, 0 play 9S]
  expect: {legal: [1 play 2H], says: {1 play 3H: make 32}}

- name: "31 pegs 2 and no go"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [KS, 9S, 3S]
      hand.1: [QH, 2H, 3H]
      starter: [KD]
  moves: [0 play KS, 1 play QH, 0 play 9S, 1 play 2H]
  expect: {scores: [0, 2], turn: 0, sizes: {pile: 0}}

- name: "after a go the other plays on, and pegs 1"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [KS, 7S, 2S, 9S]
      hand.1: [QH, 8H]
      starter: [KD]
  moves: [0 play KS, 1 play QH, 0 play 7S, 0 play 2S]
  expect: {scores: [1, 0], turn: 1, sizes: {pile: 0}}

- name: "the best hand is 29, after 1 for the last card"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [5S]
      starter: [5H]
      crib: [AS, 3S, 7S, 9H]
      played.0: [5C, 5D, JH]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 5S]
  expect: {scores: [30, 8]}

- name: "a double run"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [6S]
      starter: [KD]
      crib: [2S, 4S, 6H, QH]
      played.0: [7S, 7H, 8H]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 6S]
  expect: {scores: [13, 0]}

- name: "a flush of four in hand"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2H]
      starter: [KD]
      crib: [2S, 4S, 6D, QH]
      played.0: [4H, 6H, 8H]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [5, 0]}

- name: "three in hand and the starter are no flush"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2H]
      starter: [KH]
      crib: [2S, 4S, 6D, QH]
      played.0: [4H, 6H, 8S]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [1, 0]}

- name: "the crib needs a flush of five"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2H]
      starter: [KH]
      crib: [2S, 4S, 6S, QS]
      played.0: [4H, 6H, 8H]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [6, 0]}

- name: "unless a short flush counts"
  game: cribbage
  players: 2
  options: {rounds: 1, crib_flush: true}
  position:
    zones:
      hand.0: [2H]
      starter: [KH]
      crib: [2S, 4S, 6S, QS]
      played.0: [4H, 6H, 8H]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [6, 4]}

- name: "a flush of five in the crib, and a jack of another suit"
  game: cribbage
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2H]
      starter: [KS]
      crib: [2S, 4S, 6S, QS]
      played.0: [4H, 6H, JH]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [5, 5]}

- name: "the dealer counts last, and too late"
  game: cribbage
  players: 2
  options: {rounds: 0}
  position:
    counters: {score.0: 116, score.1: 120}
    zones:
      hand.0: [2H]
      starter: [KD]
      crib: [5S, 5H, 5C, JD]
      played.0: [4H, 6H, 8H]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [121, 120], over: true, winners: [0]}

- name: "one hole short, and the dealer goes out"
  game: cribbage
  players: 2
  options: {rounds: 0}
  position:
    counters: {score.0: 115, score.1: 120}
    zones:
      hand.0: [2H]
      starter: [KD]
      crib: [5S, 5H, 5C, JD]
      played.0: [4H, 6H, 8H]
      played.1: [2C, 4C, 8D, 10D]
  moves: [0 play 2H]
  expect: {scores: [120, 122], over: true, winners: [1]}

- name: "partners peg together"
  game: cribbage
  players: 4
  position:
    zones:
      hand.0: [7S, 2S]
      hand.1: [8H, 2H]
      hand.2: [8D, 2D]
      hand.3: [AC, 2C]
      starter: [KD]
  moves: [0 play 7S, 1 play 8H, 2 play 8D]
  expect: {scores: [2, 2, 2, 2]}
