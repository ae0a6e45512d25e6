- name: deal 1 is the one that players know
  game: freecell
  players: 1
  options: {number: 1}
  expect: {zones: {column1: [JD, KD, 2S, 4C, 3S, 6D, 6S], column8: [5H, 3H, 3C, 7S, 7D, 10C]}}

- name: so is deal 617
  game: freecell
  players: 1
  options: {number: 617}
  expect: {zones: {column1: [7D, 10D, 10H, KD, 4C, 4S, JD]}}

- name: columns go down in alternate colours, a cell holds one card, and home is for good
  game: freecell
  players: 1
  position: &start
    zones:
      cell1: [KS]
      cell2: [KC]
      cell3: [KH]
      home1: [AS, 2S]
      column1: [10S, 9H, 8C]
      column2: [JD]
      column3: [JC]
      column4: [10C]
      column5: [3S]
      column6: [3H]
      column7: [9S, 4D]
      column8: [9D]
  expect:
    accepts: [0 move 9H column4, 0 move 3S column7, 0 build 3S home1, 0 park 8C cell4, 0 move 10C column2]
    refuses: [0 move 10C column3, 0 move 3H column7, 0 build 3H home1, 0 build 3H home2, 0 park 8C cell1, 0 park 9H cell4]
    says: {0 move 10S column2: let you move 2, 0 move 2S column6: stays there, 0 move 9S column2: no run}

- name: an empty column doubles a run, but not for a move to that column
  game: freecell
  players: 1
  position: *start
  moves: [0 build 3S home1]
  expect:
    accepts: [0 move 10S column2, 0 move 9H column5, 0 move KS column5]
    refuses: [0 move 10S column5]

- name: building in suit
  game: freecell
  players: 1
  options: {building: suit}
  position: *start
  expect: {accepts: [0 move 10C column3], refuses: [0 move 10C column2]}
