- name: seven columns hold one to seven cards
  game: klondike
  players: 1
  expect: {sizes: {column1: 1, column2: 2, column4: 4, column7: 7, stock: 24, waste: 0}}

- name: columns go down in alternating colours, and only a king fills an empty one
  game: klondike
  players: 1
  position: &start
    zones:
      column1: [8D, 10S, 9H, 8C]
      column2: [JD]
      column3: [JC]
      column4: [4C, KH]
      column5: [2S]
      home1: [AS]
      home2: [AH, 2H, 3H]
      waste: [7H, AD]
      stock: [5C, 6C, 7C, 9C]
    face_up: [10S, 9H]
  expect:
    accepts: [0 move 10S column2, 0 move KH column6, 0 move AD column5]
    refuses: [0 move 9H column2, 0 move 8D column2, 0 move 7H column1]
    says: {0 move 10S column3: other colour, 0 move JD column6: Only a king}

- name: a run moves as one, and the card under it turns up
  game: klondike
  players: 1
  position: *start
  moves: [0 move 10S column2]
  expect: {zones: {column1: [8D], column2: [JD, 10S, 9H, 8C]}, says: {0 move 8D column3: one lower}}

- name: a foundation starts with an ace and goes up in suit
  game: klondike
  players: 1
  position: *start
  expect:
    accepts: [0 build AD home3, 0 build 2S home1]
    says: {0 build 2S home3: Only an ace, 0 build 2S home2: does not follow, 0 build 9H home2: top card}

- name: a card may come back from a foundation
  game: klondike
  players: 1
  position: *start
  moves: [0 move KH column6, 0 move 3H column4]
  expect: {zones: {column4: [4C, 3H], home2: [AH, 2H]}, scores: [3]}

- name: one card is turned at a time, and nobody gives up at once
  game: klondike
  players: 1
  position: *start
  moves: [0 turn]
  expect: {zones: {waste: [7H, AD, 9C]}, says: {0 turn_over: stock first, 0 give_up: stock once}}

- name: "draw 3: three are turned, or what is left"
  game: klondike
  players: 1
  options: {draw: 3}
  position: *start
  moves: [0 turn, 0 turn]
  expect: {zones: {waste: [7H, AD, 9C, 7C, 6C, 5C], stock: []}}

- name: the waste turns over in its order
  game: klondike
  players: 1
  options: {draw: 3}
  position: *start
  moves: [0 turn, 0 turn, 0 turn_over]
  expect: {zones: {stock: [5C, 6C, 7C, 9C, AD, 7H], waste: []}}

- name: "passes 2: the waste is turned over once"
  game: klondike
  players: 1
  options: {draw: 3, passes: 2}
  position: *start
  moves: [0 turn, 0 turn, 0 turn_over, 0 turn, 0 turn]
  expect: {says: {0 turn_over: last time}}

- name: giving up loses
  game: klondike
  players: 1
  options: {draw: 3}
  position: *start
  moves: [0 turn, 0 turn, 0 give_up]
  expect: {over: true, winners: [], scores: [4]}

- name: once every card is face up in a column, the rest go home and the game is won
  game: klondike
  players: 1
  position:
    zones:
      home1: [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS]
      home2: [AH, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, JH]
      home3: [AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD]
      home4: [AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC]
      column1: [KH, KS]
      column2: [QH]
  moves: [0 move KS column3]
  expect: {over: true, winners: [0], scores: [52]}
