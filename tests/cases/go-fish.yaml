- name: "three get seven each"
  game: go-fish
  players: 3
  expect: {sizes: {pond: 31}}

- name: "four get five each"
  game: go-fish
  players: 4
  expect: {sizes: {pond: 32}}

- name: "ask another for a rank that you hold"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  expect: {legal: [0 ask 1 7, 0 ask 1 K, 0 ask 2 7, 0 ask 2 K], refuses: [0 ask 0 7, 0 fish], says: {0 ask 1 9: that you hold}}

- name: "all of the rank are handed over, and you go again"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 2 K]
  expect: {turn: 0, sets: {hand.0: [7H, 7S, KC, KH, KD], hand.2: [4S], catch: []}}

- name: "a miss must be fished for"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 1 K]
  expect: {legal: [0 fish]}

- name: "fishing another rank ends the turn, though you hold it"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 1 K, 0 fish]
  expect: {turn: 1, sets: {hand.0: [7H, 7S, 7D, KC]}}

- name: "a lucky catch goes again"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 2 7, 0 fish]
  expect: {turn: 0}

- name: "or not, as a house rule"
  game: go-fish
  players: 3
  options: {lucky: false}
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 2 7, 0 fish]
  expect: {turn: 1}

- name: "the turn may go to whoever was asked"
  game: go-fish
  players: 3
  options: {lucky: false, next_up: refuser}
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 2 7, 0 fish]
  expect: {turn: 2}

- name: "three of a rank are no book"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 1 7]
  expect: {scores: [0, 0, 0]}

- name: "four are laid down at once"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 7S, KC], hand.1: [7C, 2D, 9S], hand.2: [KH, KD, 4S], pond: [3C, 5D, 7D]}
  moves: [0 ask 1 7, 0 ask 2 7, 0 fish]
  expect: {scores: [1, 0, 0], sets: {hand.0: [KC], books.0: [7H, 7S, 7C, 7D]}}

- name: "pairs that are dealt are laid down, and a third card is kept"
  game: go-fish
  players: 2
  options: {book: 2}
  position:
    zones: {hand.0: [7H, 7S, 7D, KC], hand.1: [2C, 2D, 9S], pond: [3C]}
  expect: {scores: [1, 1], sizes: {hand.0: 2, hand.1: 1}}

- name: "an empty hand draws one and asks"
  game: go-fish
  players: 2
  position:
    zones: {hand.0: [7H, 7S, 7D], hand.1: [7C, 2D], pond: [3C, 5D]}
  moves: [0 ask 1 7]
  expect: {over: false, legal: [0 ask 1 5]}

- name: "or draws five"
  game: go-fish
  players: 2
  options: {refill: five}
  position:
    zones: {hand.0: [7H, 7S, 7D], hand.1: [7C, 2D], pond: [3C, 5D, 6D, 8D, 9D, JD]}
  moves: [0 ask 1 7]
  expect: {turn: 0, sizes: {hand.0: 5, pond: 1}}

- name: "or misses the turn"
  game: go-fish
  players: 2
  options: {refill: miss}
  position:
    zones: {hand.0: [7H, 7S, 7D], hand.1: [7C, 2D], pond: [3C, 5D]}
  moves: [0 ask 1 7]
  expect: {turn: 1, sets: {hand.0: [5D]}}

- name: "nobody asks an empty hand, and it is passed over once the pond is empty"
  game: go-fish
  players: 3
  position:
    zones: {hand.0: [7H, 2S], hand.1: [], hand.2: [9C, 9D]}
  moves: [0 ask 2 7]
  expect: {legal: [2 ask 0 9], says: {2 ask 1 9: who has cards}}

- name: "the first out ends the game, but the most books win"
  game: go-fish
  players: 2
  options: {ending: first_out}
  position:
    zones: {hand.0: [7H, 7S, 7D], hand.1: [7C, 2D], pond: [3C], books.1: [AS, AH, AC, AD, KS, KH, KC, KD]}
  moves: [0 ask 1 7]
  expect: {over: true, scores: [1, 2], winners: [1]}

- name: "giving away your last card is not going out"
  game: go-fish
  players: 2
  options: {ending: first_out}
  position:
    zones: {hand.0: [7H, 2S], hand.1: [7C], pond: [3C]}
  moves: [0 ask 1 7]
  expect: {over: false, turn: 1, sets: {hand.1: [3C]}}

- name: "the last book ends the game, and a tie is shared"
  game: go-fish
  players: 2
  position:
    zones: {hand.0: [7H, 7S], hand.1: [7C, 7D], books.1: [AS, AH, AC, AD]}
  moves: [0 ask 1 7]
  expect: {over: true, winners: [0, 1]}
