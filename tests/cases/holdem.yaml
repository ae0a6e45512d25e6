- name: "the blinds follow the dealer, and the next seat starts"
  game: holdem
  players: 4
  expect: {turn: 2, scores: [990, 980, 1000, 1000], sizes: {hand.3: 2, board: 0}}

- name: "of two, the dealer has the small blind and starts"
  game: holdem
  players: 2
  expect: {turn: 1, scores: [980, 990]}

- name: "antes are no part of a bet"
  game: holdem
  players: 3
  options: {antes: true}
  moves: [2 call]
  expect: {scores: [988, 978, 978]}

- name: "a first raise is to two big blinds or more"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  expect:
    accepts: [2 raise 40, 2 raise 41, 2 raise 1000, 2 all_in]
    refuses: [2 raise 39, 2 raise 1001, 2 check, 2 bet 40]

- name: "a raise adds as much as the last"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 raise 70]
  expect: {accepts: [0 raise 120], refuses: [0 raise 119]}

- name: "the big blind may check or raise"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 call, 0 call]
  expect: {turn: 1, accepts: [1 check, 1 raise 40], refuses: [1 fold, 1 call]}

- name: "after the flop the small blind starts"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 call, 0 call, 1 check]
  expect: {turn: 0, accepts: [0 bet 20], refuses: [0 bet 19, 0 raise 40], zones: {board: [2C, 7D, 9H]}}

- name: "of two, the dealer is last after the flop"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [1 call, 0 check]
  expect: {turn: 0}

- name: "a check may be followed by a raise"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [1 call, 0 check, 0 check, 1 bet 20]
  expect: {accepts: [0 raise 40]}

- name: "the last one in takes the pot"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 raise 300, 0 fold, 1 fold]
  expect: {over: true, scores: [990, 980, 1030], sizes: {board: 0}}

- name: "a short all-in does not reopen the betting"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    counters: {chips.0: 179, chips.1: 1000, chips.2: 1000}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 raise 100, 0 all_in, 1 call]
  expect: {legal: [2 fold, 2 call]}

- name: "a full one does"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    counters: {chips.0: 180, chips.1: 1000, chips.2: 1000}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 raise 100, 0 all_in, 1 call]
  expect: {accepts: [2 raise 260], refuses: [2 raise 259]}

- name: "who has not acted may raise a short all-in"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    counters: {chips.0: 150, chips.1: 1000, chips.2: 1000}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 raise 100, 0 all_in]
  expect: {accepts: [1 raise 230], refuses: [1 raise 229]}

- name: "two short all-ins add up to a raise"
  game: holdem
  players: 4
  options: {rounds: 1}
  position:
    counters: {chips.0: 180, chips.1: 1000, chips.2: 1000, chips.3: 140}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      hand.3: [JH, JD]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 raise 100, 3 all_in, 0 all_in, 1 call]
  expect: {accepts: [2 raise 260]}

- name: "nobody is left to raise"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    counters: {chips.0: 1000, chips.1: 300}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [1 all_in]
  expect: {legal: [0 fold, 0 call]}

- name: "the pot limit"
  game: holdem
  players: 3
  options: {rounds: 1, pot_limit: true}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  expect: {accepts: [2 raise 70], refuses: [2 raise 71, 2 all_in]}

- name: "a side pot, and chips that nobody called"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    counters: {chips.0: 100, chips.1: 300, chips.2: 1000}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 all_in, 0 call, 1 call]
  expect: {over: true, scores: [300, 400, 700]}

- name: "a short big blind wins only its share"
  game: holdem
  players: 3
  options: {rounds: 1}
  position:
    counters: {chips.0: 1000, chips.1: 5, chips.2: 1000}
    zones:
      hand.0: [KS, KH]
      hand.1: [AS, AH]
      hand.2: [QS, QH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 call, 0 fold]
  expect: {over: true, scores: [990, 15, 1000]}

- name: "the odd chip goes to the first after the dealer"
  game: holdem
  players: 3
  options: {rounds: 1, small_blind: 5}
  position:
    counters: {chips.0: 100, chips.1: 100, chips.2: 100}
    zones:
      hand.0: [QS, QH]
      hand.1: [AS, KH]
      hand.2: [AH, KS]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 all_in, 0 fold, 1 call]
  expect: {scores: [95, 103, 102]}

- name: "the fifth card decides"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, 9S]
      hand.1: [AH, 8H]
      stock: [2H, 4H, 3S, 4D, QD, KC, AD, 4C]
  moves: [1 all_in, 0 call]
  expect: {scores: [2000, 0], over: true}

- name: "a sixth card does not"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, 9S]
      hand.1: [AH, 8H]
      stock: [2H, 4H, JS, 4D, QD, KC, AD, 4C]
  moves: [1 all_in, 0 call]
  expect: {scores: [1000, 1000], over: true}

- name: "the ace is low in the lowest straight"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [AS, 9S]
      hand.1: [6S, KH]
      stock: [KD, 4H, 5S, 4D, 4S, 3C, 2D, 4C]
  moves: [1 all_in, 0 call]
  expect: {scores: [0, 2000], over: true}

- name: "a straight does not turn the corner"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2S, 3S]
      hand.1: [7S, 7H]
      stock: [8H, 4H, 9S, 4D, AD, KC, QD, 4C]
  moves: [1 all_in, 0 call]
  expect: {scores: [0, 2000], over: true}

- name: "a flush beats a straight"
  game: holdem
  players: 2
  options: {rounds: 1}
  position:
    zones:
      hand.0: [2D, 3D]
      hand.1: [10S, JH]
      stock: [8H, 4H, 9S, 4D, AD, KD, QD, 4C]
  moves: [1 all_in, 0 call]
  expect: {scores: [2000, 0], over: true}

- name: "the deal passes a seat that is out, and the blinds double"
  game: holdem
  players: 4
  options: {rounds: 5, doubling: 1}
  position:
    counters: {chips.0: 1000, chips.1: 1000, chips.2: 100, chips.3: 1000}
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      hand.2: [QS, QH]
      hand.3: [JH, 5D]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [2 all_in, 3 fold, 0 fold, 1 call]
  expect: {over: false, turn: 0, sizes: {hand.2: 0, hand.3: 2}, scores: [990, 1090, 0, 960]}

- name: "the game ends when one has all the chips"
  game: holdem
  players: 2
  options: {rounds: 5}
  position:
    zones:
      hand.0: [AS, AH]
      hand.1: [KS, KH]
      stock: [3D, 4H, JS, 4D, 9H, 7D, 2C, 4C]
  moves: [1 all_in, 0 call]
  expect: {over: true, winners: [0]}
