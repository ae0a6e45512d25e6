- {name: two players get seven each, game: crazy-eights, players: 2, expect: {sizes: {hand.0: 7, hand.1: 7, discard: 1, stock: 37}}}
- {name: five players get five each, game: crazy-eights, players: 5, expect: {sizes: {hand.4: 5, stock: 26}}}
- {name: six players use two packs, game: crazy-eights, players: 6, expect: {sizes: {hand.5: 5, stock: 73}}}

- name: a card matches by suit or by rank, or is an eight, and anybody may draw
  game: crazy-eights
  players: 2
  position: &start {zones: {hand.0: [KH, 6C, 8D, 5S], hand.1: [4H, 9S, 2D, 8C], discard: [6H], stock: [3D, 10C]}}
  expect:
    legal: [0 play KH, 0 play 6C, 0 play 8D, 0 draw]
    says: {0 play 5S: Play hearts, 0 pass: Draw a card}

- name: an eight calls a suit before the turn moves on
  game: crazy-eights
  players: 2
  position: *start
  moves: [0 play 8D]
  expect: {legal: [0 call C, 0 call D, 0 call H, 0 call S]}

- name: the called suit must follow, and not the eight's own
  game: crazy-eights
  players: 2
  position: *start
  moves: [0 play 8D, 0 call S]
  expect: {legal: [1 play 9S, 1 play 8C, 1 draw], says: {1 play 2D: Play spades}}

- name: a call lasts for one card
  game: crazy-eights
  players: 2
  position: *start
  moves: [0 play 8D, 0 call S, 1 play 9S]
  expect: {counters: {wanted: null}, legal: [0 play 5S, 0 draw]}

- name: drawing goes on until a card is played, and with the stock gone a card that fits must be
  game: crazy-eights
  players: 2
  position: *start
  moves: [0 draw, 0 draw]
  expect: {turn: 0, sizes: {hand.0: 6}, says: {0 draw: used up, 0 pass: must play}}

- name: "drawing once: one card, then play or pass"
  game: crazy-eights
  players: 2
  options: {drawing: once}
  position: *start
  moves: [0 draw]
  expect: {accepts: [0 pass, 0 play KH], says: {0 draw: for this turn}}

- name: whoever goes out scores the other hands, and a last eight calls nothing
  game: crazy-eights
  players: 3
  position: &last {zones: {hand.0: [8H], hand.1: [8S, KD], hand.2: [AC, 7C], discard: [6H]}}
  moves: [0 play 8H]
  expect: {over: false, scores: [68, 0, 0], turn: 1, counters: {round: 2}}

- name: "target: reaching it wins"
  game: crazy-eights
  players: 3
  options: {target: 68}
  position: *last
  moves: [0 play 8H]
  expect: {over: true, winners: [0]}

- name: "rounds 1: when all pass, the lowest hand scores the differences"
  game: crazy-eights
  players: 3
  options: {rounds: 1}
  position: {zones: {hand.0: [KS], hand.1: [2S], hand.2: [7C], discard: [6H]}}
  moves: [0 pass, 1 pass, 2 pass]
  expect: {over: true, scores: [0, 13, 0], winners: [1]}
