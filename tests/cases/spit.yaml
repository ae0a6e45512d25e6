- name: each has five piles of one to five cards, and the race starts with a spit card from each
  game: spit
  players: 2
  expect: {sizes: {pile1.0: 1, pile3.0: 3, pile5.1: 5, spit.0: 10, spit.1: 10, centre1: 1, centre2: 1}}

- name: both play at once, one higher or one lower, and an ace joins the king and the two
  game: spit
  players: 2
  position: &start
    zones:
      centre1: [3D, 6H]
      centre2: [AC]
      pile1.0: [8D, 7S]
      pile2.0: [KH]
      spit.0: [10D]
      pile1.1: [5D]
      pile2.1: [2C]
      pile3.1: [6C]
      spit.1: [JS]
  expect:
    to_act: [0, 1]
    accepts: [0 play 7S centre1, 1 play 5D centre1, 0 play KH centre2, 1 play 2C centre2]
    says: {1 play 6C centre1: not one higher, 0 play 8D centre1: top card, 0 play 10D centre1: top card}
    refuses: [0 slap centre2]

- name: a card moves into a gap only to uncover another
  game: spit
  players: 2
  position: *start
  expect: {accepts: [0 shift 7S pile3], says: {0 shift 7S pile2: into a gap, 0 shift KH pile3: another gap}}

- name: clearing five piles opens the slap to both
  game: spit
  players: 2
  position: *start
  moves: [0 play 7S centre1, 0 play 8D centre1, 0 play KH centre2]
  expect: {legal: [0 slap centre1, 0 slap centre2, 1 slap centre1, 1 slap centre2]}

- name: the quicker takes the pile that was slapped, and both lay out again
  game: spit
  players: 2
  position: *start
  moves: [0 play 7S centre1, 0 play 8D centre1, 0 play KH centre2, 1 slap centre2]
  expect: {over: false, scores: [5, 6], counters: {layout: 2}, sizes: {centre1: 0, spit.0: 0, pile5.0: 1, pile2.1: 2}}

- name: "layouts 1: whoever has fewer cards wins"
  game: spit
  players: 2
  options: {layouts: 1}
  position: *start
  moves: [0 play 7S centre1, 0 play 8D centre1, 0 play KH centre2, 0 slap centre2]
  expect: {over: true, scores: [3, 8], winners: [0]}

- name: when nobody can move, whoever has a spit card turns it
  game: spit
  players: 2
  position: {zones: {centre1: [3D], centre2: [3C], pile1.0: [9S], pile1.1: [JD], spit.1: [8H]}}
  moves: [wait @2000]
  expect: {zones: {centre1: [3D], centre2: [3C, 8H]}, legal: [0 play 9S centre2]}

- name: with no move and no spit card left, the slap decides
  game: spit
  players: 2
  position: {zones: {centre1: [3D], centre2: [3C], pile1.0: [9S], pile1.1: [JD]}}
  expect: {accepts: [0 slap centre1, 1 slap centre2]}

- name: a player with no cards who slaps an empty pile has won
  game: spit
  players: 2
  position: {zones: {centre2: [8H], pile1.0: [9S], pile1.1: [JD], spit.1: [2H]}}
  moves: [0 play 9S centre2, 0 slap centre1]
  expect: {over: true, scores: [0, 4], winners: [0]}
