- name: "all the cards are dealt, and an empty pile cannot be slapped"
  game: ratscrew
  players: 3
  expect:
    sizes: {stack.0: 18, stack.1: 17, stack.2: 17}
    legal: [0 flip]

- name: "turns go round, and anybody may slap"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip]
  expect:
    legal: [1 flip, 0 slap, 1 slap, 2 slap]

- name: "a pair goes under the slapper's stack, and they start the next pile"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 0 slap]
  expect:
    zones: {stack.0: [7D, 7C, 8C, 9C], pile: []}
    turn: 0
    refuses: [1 slap, 2 flip]

- name: "a covered pair is too late, and burns a card"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 2 flip, 1 slap]
  expect:
    zones: {burnt: [9D]}
    sizes: {pile: 3}
    turn: 0

- name: "burnt cards go with the pile"
  game: ratscrew
  players: 3
  options: {burning: 2}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 2 slap, 1 flip, 1 slap]
  expect:
    sizes: {stack.1: 8, stack.2: 1, burnt: 0}

- name: "without burning a wrong slap is refused"
  game: ratscrew
  players: 3
  options: {burning: 0}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip]
  expect:
    says: {2 slap: Wrong slap}

- name: "a sandwich wins"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [5S, 9S, 5C]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 6, burnt: 0}

- name: "two cards between are no sandwich"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [5S, 9S, 8S, 5C]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 2, burnt: 1}

- name: "no sandwich without the option"
  game: ratscrew
  players: 3
  options: {sandwiches: false}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [5S, 9S, 5C]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 2, burnt: 1}

- name: "an ace and a nine make ten"
  game: ratscrew
  players: 3
  options: {tens: true}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [AS, 9S]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 5, burnt: 0}

- name: "eleven is no ten"
  game: ratscrew
  players: 3
  options: {tens: true}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [2S, 9S]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 2, burnt: 1}

- name: "no ten without the option"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [4S, 6S]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 2, burnt: 1}

- name: "a marriage wins"
  game: ratscrew
  players: 3
  options: {marriages: true}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [QS, KD]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 5, burnt: 0}

- name: "a king and a jack are none"
  game: ratscrew
  players: 3
  options: {marriages: true}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [QS, JS, KD]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 2, burnt: 1}

- name: "no marriage without the option"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: [KS, QD]}
  moves: [2 slap]
  expect:
    sizes: {stack.2: 2, burnt: 1}

- name: "a jack gives one chance"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, JC], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip]
  expect:
    legal: [0 take, 1 slap, 2 slap]

- name: "a queen gives two chances"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, QC], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 1 flip]
  expect:
    legal: [0 take, 1 slap, 2 slap]

- name: "a king gives three chances"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, KC], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 1 flip, 1 flip]
  expect:
    legal: [0 take, 1 slap, 2 slap]

- name: "an ace gives four chances"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, AC], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 1 flip, 1 flip, 1 flip]
  expect:
    legal: [0 take, 1 slap, 2 slap]

- name: "an answer passes the debt on"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, QC], stack.1: [8D, JD, 5D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 1 flip, 2 flip, 1 take]
  expect:
    sizes: {stack.1: 5}
    turn: 1

- name: "the last chance can still be slapped away"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, QC], stack.1: [8D, 5S, 5D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 1 flip, 2 slap]
  expect:
    sizes: {stack.2: 6}
    legal: [2 flip]

- name: "a slap cancels what is owed"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, QC], stack.1: [8D, 5S, QD], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 0 slap, 0 flip]
  expect:
    turn: 1
    counters: {chances: 0}

- name: "the next player has the chances of one who runs out"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, QC], stack.1: [5D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 2 flip]
  expect:
    legal: [0 take, 2 slap]

- name: "a player with no cards misses turns, but may slap in"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [], stack.2: [2H, 7H], pile: []}
  moves: [0 flip, 2 flip, 1 slap]
  expect:
    sizes: {stack.1: 2}
    turn: 1

- name: "unless that is barred"
  game: ratscrew
  players: 3
  options: {slap_in: false}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [], stack.2: [2H, 7H], pile: []}
  moves: [0 flip, 2 flip]
  expect:
    says: {1 slap: are out}

- name: "burning the last card passes the turn"
  game: ratscrew
  players: 3
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [5D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 slap]
  expect:
    turn: 2

- name: "when nobody has a card, whoever turned the last takes the pile"
  game: ratscrew
  players: 2
  position:
    zones: {stack.0: [3C], stack.1: [5D], pile: []}
  moves: [0 flip, 1 flip, 1 take]
  expect:
    over: true
    winners: [1]

- name: "the last card on the pile is not yet the end"
  game: ratscrew
  players: 2
  position:
    zones: {stack.0: [8C, 5C, 7C], stack.1: [5D], pile: []}
  moves: [0 flip, 1 flip]
  expect:
    over: false
    turn: 0

- name: "all the cards win"
  game: ratscrew
  players: 2
  position:
    zones: {stack.0: [8C, 7C], stack.1: [7D], pile: []}
  moves: [0 flip, 1 flip, 0 slap]
  expect:
    over: true
    scores: [3, 0]

- name: "after the last pile the most cards win"
  game: ratscrew
  players: 3
  options: {piles: 1}
  position:
    zones: {stack.0: [8C, 9C, 7C], stack.1: [8D, 6D, 5D, 9D, 7D], stack.2: [2H, 3H, 4H], pile: []}
  moves: [0 flip, 1 flip, 2 slap]
  expect:
    over: true
    scores: [2, 4, 5]
    winners: [2]
