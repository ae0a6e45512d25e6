- name: twenty-eight cards make the pyramid
  game: pyramid
  players: 1
  expect: {sizes: {block1: 1, block28: 1, stock: 24, waste: 0}}

- name: only free cards pair, and only to thirteen
  game: pyramid
  players: 1
  position: &start
    zones: {block1: [KD], block2: [5D], block3: [7S], block4: [8H], block6: [6C], waste: [7H, 5S], stock: [2C]}
  expect:
    accepts: [0 pair 8H 5S, 0 pair 5S 8H, 0 turn]
    refuses: [0 pair 8H 6C, 0 pair 8H 5D, 0 pair 6C 7H, 0 pair 6C 7S, 0 king KD, 0 king 8H, 0 turn_over]

- name: a card may pair with one that it alone covers, if that is agreed
  game: pyramid
  players: 1
  options: {leaning: true}
  position: *start
  expect: {accepts: [0 pair 8H 5D, 0 pair 7S 6C], refuses: [0 pair 5S 7S]}

- name: the pyramid alone must go
  game: pyramid
  players: 1
  position: &last {zones: {block1: [KD], stock: [2C]}}
  moves: [0 king KD]
  expect: {over: true, winners: [0], scores: [0]}

- name: in the strict game the stock must go too, and the last pass ends it
  game: pyramid
  players: 1
  options: {goal: everything, passes: 1}
  position: *last
  moves: [0 king KD, 0 turn]
  expect: {over: true, winners: [], scores: [1]}
