- {name: everybody gets six, game: golf, players: 4, expect: {sizes: {six1.0: 1, six6.3: 1, discard: 1, stock: 27}, to_act: [0, 1, 2, 3]}}
- {name: five players use two packs, game: golf, players: 5, expect: {sizes: {stock: 73}}}

- name: everybody turns two cards up, at once
  game: golf
  players: 2
  position:
    zones: &table
      six1.0: [2S]
      six2.0: [7H]
      six3.0: [KD]
      six4.0: [AC]
      six5.0: [7D]
      six6.0: [9S]
      six1.1: [2C]
      six2.1: [QC]
      six3.1: [5D]
      six4.1: [2H]
      six5.1: [JS]
      six6.1: [6D]
      discard: [8C, 10H]
      stock: [4C, 3H]
  moves: [1 flip six3, 0 flip six1, 1 flip six4]
  expect: {to_act: [0], refuses: [1 flip six1, 0 draw stock], says: {0 flip six1: face up already}}

- name: a card from the stock is swapped in or thrown away
  game: golf
  players: 2
  position: &open {zones: *table, face_up: [2S, 7H, 2C, QC]}
  moves: [0 draw stock]
  expect: {zones: {drawn: [3H]}, accepts: [0 throw, 0 swap six1, 0 swap six6], refuses: [0 draw stock, 0 flip six6]}

- name: a card from the discards must be swapped in
  game: golf
  players: 2
  position: *open
  moves: [0 draw discard]
  expect: {says: {0 throw: must go into your six}}

- name: the old card is discarded
  game: golf
  players: 2
  position: *open
  moves: [0 draw stock, 0 swap six6]
  expect: {turn: 1, zones: {six6.0: [3H], discard: [8C, 10H, 9S], drawn: []}}

- name: the discards but one make a new stock
  game: golf
  players: 2
  position: *open
  moves: [0 draw stock, 0 throw, 1 draw stock, 1 throw]
  expect: {sets: {stock: [8C, 10H, 3H], discard: [4C]}}

- name: six cards face up give the others one last turn
  game: golf
  players: 2
  options: {holes: 1}
  position: &closing {zones: *table, face_up: [2S, 7H, KD, AC, 7D, 2C, QC]}
  moves: [0 draw stock, 0 swap six6]
  expect: {over: false, turn: 1, legal: [1 draw stock, 1 draw discard]}

- name: "holes 1: a two is minus 2, a king 0, a court card 10 and a pair 0, and the lowest wins"
  game: golf
  players: 2
  options: {holes: 1}
  position: *closing
  moves: [0 draw stock, 0 swap six6, 1 draw stock, 1 swap six5]
  expect: {over: true, scores: [2, 25], winners: [0]}

- name: "last_turn off: the hole ends at once, and the next seat starts the next"
  game: golf
  players: 2
  options: {last_turn: false}
  position: *closing
  moves: [0 draw stock, 0 swap six6, 0 flip six1, 0 flip six2, 1 flip six1, 1 flip six2]
  expect: {over: false, scores: [2, 31], counters: {round: 2}, turn: 1}
