- name: "the player before holds out the whole hand, and only those places can be taken"
  game: old-maid
  players: 3
  position:
    zones: {hand.0: [5H], hand.1: [9C, 5S], hand.2: [9D, QS]}
  expect:
    legal: [0 take offered1, 0 take offered2]
    sizes: {hand.2: 0, hand.1: 2}
    refuses: [0 take offered3, 1 take offered1]

- name: "a card that pairs is laid down with its partner"
  game: old-maid
  players: 3
  position:
    zones: {hand.0: [5H, 9D], hand.1: [9C, QS], hand.2: [5S]}
  moves: [0 take offered1]
  expect:
    sets: {pairs.0: [5H, 5S], offered1: [9D]}
    turn: 1

- name: "a card that does not pair is kept, and held out next"
  game: old-maid
  players: 3
  position:
    zones: {hand.0: [5H], hand.1: [5S], hand.2: [QS]}
  moves: [0 take offered1]
  expect:
    sizes: {pairs.0: 0, offered1: 1, offered2: 1}
    turn: 1

- name: "by colour, a red and a black five are no pair"
  game: old-maid
  players: 3
  options: {pairing: by_colour}
  position:
    zones: {hand.0: [5H], hand.1: [5D, 5C, QS], hand.2: [5S]}
  moves: [0 take offered1]
  expect:
    sizes: {pairs.0: 0}

- name: "by colour, two red fives are"
  game: old-maid
  players: 3
  options: {pairing: by_colour}
  position:
    zones: {hand.0: [5H, 5S], hand.1: [5C, QS], hand.2: [5D]}
  moves: [0 take offered1]
  expect:
    sets: {pairs.0: [5H, 5D]}

- name: "players who are out neither take nor give"
  game: old-maid
  players: 4
  position:
    zones: {hand.0: [5H], hand.1: [], hand.2: [9C, QS], hand.3: [5S]}
  moves: [0 take offered1]
  expect:
    over: true
    winners: [0, 1, 3]

- name: "the giver is the nearest player before who has cards"
  game: old-maid
  players: 4
  position:
    zones: {hand.0: [5H, QS], hand.1: [], hand.2: [5S], hand.3: []}
  expect:
    sets: {offered1: [5S]}
    turn: 0

- name: "the holder of the last card loses, and all the others win"
  game: old-maid
  players: 3
  position:
    zones: {hand.0: [5H], hand.1: [QS], hand.2: [5S]}
  moves: [0 take offered1]
  expect:
    over: true
    scores: [0, 1, 0]
    winners: [0, 2]

- name: "two of the three queens are a pair like any other"
  game: old-maid
  players: 3
  position:
    zones: {hand.0: [QH], hand.1: [QS], hand.2: [QD]}
  moves: [0 take offered1]
  expect:
    sets: {pairs.0: [QH, QD]}
    winners: [0, 2]

- name: "a joker pairs with nothing"
  game: old-maid
  players: 2
  options: {odd: joker}
  position:
    zones: {hand.0: [QH, QS], hand.1: [JK]}
  moves: [0 take offered1]
  expect:
    sizes: {pairs.0: 0}
    winners: [1]

- name: "with more rounds the loss is only counted"
  game: old-maid
  players: 3
  options: {rounds: 2}
  position:
    zones: {hand.0: [5H], hand.1: [QS], hand.2: [5S]}
  moves: [0 take offered1]
  expect:
    over: false
    scores: [0, 1, 0]
