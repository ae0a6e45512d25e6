- name: "all the cards are dealt"
  game: president
  players: 5
  expect:
    sizes: {hand.0: 11, hand.1: 11, hand.4: 10}

- name: "the leader plays any cards of one rank, and cannot pass"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  expect:
    legal: [0 play 5C, 0 play 5D, 0 play 5C 5D, 0 play 9S, 0 play 3C]
    refuses: [0 play 5C 9S, 0 pass]

- name: "a pair needs a higher pair: not equal, lower, single or triple"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 5C 5D]
  expect:
    legal: [1 play 8C 8D, 1 play 8C 8H, 1 play 8D 8H, 1 pass]

- name: "a two beats an ace, and clears the pile"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 3C, 1 pass, 2 play AS, 3 pass, 0 pass, 1 play 2S]
  expect:
    turn: 1
    sizes: {top: 0, pile: 0}

- name: "two passes of three do not clear it"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 3C, 1 pass, 2 pass]
  expect:
    turn: 3
    zones: {top: [3C]}

- name: "three do"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 3C, 1 pass, 2 pass, 3 pass]
  expect:
    turn: 0
    zones: {top: []}

- name: "a player who passed may play again"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 3C, 1 pass, 2 play 6D, 3 pass, 0 pass]
  expect:
    turn: 1
    accepts: [1 play 8C]

- name: "unless passers stay out"
  game: president
  players: 4
  options: {passing: stay_out}
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 3C, 1 pass, 2 play 6D, 3 pass, 0 pass]
  expect:
    turn: 2
    zones: {top: []}

- name: "equal ranks may be allowed"
  game: president
  players: 4
  options: {equals: allowed}
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 5C, 1 play 5H]
  expect:
    turn: 2

- name: "or skip a player"
  game: president
  players: 4
  options: {equals: skipping}
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 5C, 1 play 5H]
  expect:
    turn: 3

- name: "but a higher rank skips nobody"
  game: president
  players: 4
  options: {equals: skipping}
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 5C, 1 play 8C]
  expect:
    turn: 2

- name: "one clearing two beats a pair"
  game: president
  players: 4
  options: {twos: clearing}
  position:
    zones: {hand.0: [5C, 5D, 9S, 3C], hand.1: [5H, 5S, 4C, 4D, 8C, 8D, 8H, 2S], hand.2: [AS, AH, KC, 6D], hand.3: [QC, QD, 7S]}
  moves: [0 play 5C 5D, 1 play 2S]
  expect:
    turn: 1
    zones: {top: []}

- name: "a joker beats a two"
  game: president
  players: 3
  options: {jokers: true}
  position:
    zones: {hand.0: [2C, 2D, 3C], hand.1: [JK, 4C], hand.2: [5C]}
  moves: [0 play 2C 2D, 1 play JK]
  expect:
    turn: 1
    zones: {top: []}

- name: "four of a kind is no revolution without the option"
  game: president
  players: 3
  position:
    zones: {hand.0: [9C, 9D, 9H, 9S, 6C], hand.1: [5C, 5D, 5H, 5S, 7C, 4C], hand.2: [KC, KD, KH, KS]}
  moves: [0 play 9C 9D 9H 9S]
  expect:
    legal: [1 pass]

- name: "in a revolution lower cards win"
  game: president
  players: 3
  options: {revolutions: true}
  position:
    zones: {hand.0: [9C, 9D, 9H, 9S, 6C], hand.1: [5C, 5D, 5H, 5S, 7C, 4C], hand.2: [KC, KD, KH, KS]}
  moves: [0 play 9C 9D 9H 9S, 1 pass, 2 pass, 0 play 6C]
  expect:
    accepts: [1 play 4C]
    refuses: [1 play 7C]

- name: "a second revolution undoes the first"
  game: president
  players: 3
  options: {revolutions: true}
  position:
    zones: {hand.0: [9C, 9D, 9H, 9S, 6C], hand.1: [5C, 5D, 5H, 5S, 7C, 4C], hand.2: [KC, KD, KH, KS]}
  moves: [0 play 9C 9D 9H 9S, 1 play 5C 5D 5H 5S]
  expect:
    accepts: [2 play KC KD KH KS]

- name: "if the winner of a pile is out, the next player leads"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C], hand.1: [6C], hand.2: [7C], hand.3: [3C, 4C]}
  moves: [0 play 5C, 1 pass, 2 pass, 3 pass]
  expect:
    turn: 1
    zones: {top: []}

- name: "the first two out score 2 and 1"
  game: president
  players: 4
  options: {rounds: 1}
  position:
    zones: {hand.0: [5C], hand.1: [6C], hand.2: [7C], hand.3: [3C, 4C]}
  moves: [0 play 5C, 1 pass, 2 play 7C, 3 pass, 1 pass, 3 play 3C, 1 play 6C]
  expect:
    over: true
    scores: [2, 0, 1, 0]
    winners: [0]

- name: "the last hands the president two cards"
  game: president
  players: 4
  position:
    zones: {hand.0: [5C], hand.1: [6C], hand.2: [7C], hand.3: [3C, 4C]}
  moves: [0 play 5C, 1 play 6C, 2 play 7C]
  expect:
    sizes: {hand.0: 15, hand.3: 11}
    turn: 0
    refuses: [0 pass]

- name: "with three players it is one"
  game: president
  players: 3
  position:
    zones: {hand.0: [5C], hand.1: [6C], hand.2: [7C]}
  moves: [0 play 5C, 1 play 6C]
  expect:
    sizes: {hand.0: 19, hand.1: 17, hand.2: 16}

- name: "without a swap the president just leads"
  game: president
  players: 4
  options: {swapping: 0}
  position:
    zones: {hand.0: [5C], hand.1: [6C], hand.2: [7C], hand.3: [3C, 4C]}
    turn: 1
  moves: [1 play 6C, 2 play 7C, 3 pass, 0 pass, 3 play 3C, 0 play 5C]
  expect:
    sizes: {hand.1: 13, hand.3: 13}
    turn: 1
