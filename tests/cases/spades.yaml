- name: "four get thirteen each"
  game: spades
  players: 4
  expect: {sizes: {hand.0: 13, hand.3: 13, unseen.0: 0}, to_act: [0], accepts: [0 bid 13, 0 nil], refuses: [0 bid 14, 0 bid 0, 1 bid 3, 0 blind]}

- name: "three get seventeen each, and bid alone"
  game: spades
  players: 3
  moves: [0 bid 17, 1 bid 9]
  expect: {sizes: {hand.0: 17, hand.2: 17}, accepts: [2 bid 17], refuses: [2 bid 18]}

- name: "partners bid at most thirteen"
  game: spades
  players: 4
  moves: [0 bid 9, 1 bid 13]
  expect: {accepts: [2 bid 4], refuses: [2 bid 5]}

- name: "after a partner's thirteen only nil is left"
  game: spades
  players: 4
  moves: [0 bid 13, 1 nil]
  expect: {legal: [2 nil]}

- name: "no spade is led before one has been played"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH, 2S], hand.1: [3H, 4S], hand.2: [5C, 9S], hand.3: [KH, 2D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  expect: {legal: [0 play AH], says: {0 play 2S: lead a spade}}

- name: "a hand of spades may lead one"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AS, 2S], hand.1: [3H, 4S], hand.2: [5C, 9S], hand.3: [KH, 2D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  expect: {legal: [0 play AS, 0 play 2S]}

- name: "spades need not be broken, as a house rule"
  game: spades
  players: 4
  options: {breaking: false}
  position:
    zones: {hand.0: [AH, 2S], hand.1: [3H, 4S], hand.2: [5C, 9S], hand.3: [KH, 2D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  expect: {legal: [0 play AH, 0 play 2S]}

- name: "follow suit if you can"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH, 2S], hand.1: [3H, 4S], hand.2: [5C, 9S], hand.3: [KH, 2D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  moves: [0 play AH]
  expect: {legal: [1 play 3H], says: {1 play 4S: follow hearts}}

- name: "a spade beats an ace, and breaks spades"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH, 2S, 2C], hand.1: [3H, 4S, 3C], hand.2: [5C, 9S, 3S], hand.3: [KH, 2D, 4C]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  moves: [0 play AH, 1 play 3H, 2 play 3S, 3 play KH]
  expect: {turn: 2, counters: {taken.2: 1}, legal: [2 play 5C, 2 play 9S]}

- name: "another suit does not win"
  game: spades
  players: 4
  position:
    zones: {hand.0: [4H, 2S], hand.1: [3H, 4S], hand.2: [AC, 9S], hand.3: [2H, 2D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  moves: [0 play 4H, 1 play 3H, 2 play AC, 3 play 2H]
  expect: {turn: 0}

- name: "with deuces high the two of diamonds is a spade above the ace"
  game: spades
  players: 4
  options: {deuces_high: true}
  position:
    zones: {hand.0: [AS, 3C], hand.1: [2D, 4D], hand.2: [3S, 9H], hand.3: [4S, 5D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3, broken: true}
  moves: [0 play AS, 1 play 2D, 2 play 3S, 3 play 4S]
  expect: {turn: 1}

- name: "with deuces high the two of diamonds follows no diamond"
  game: spades
  players: 4
  options: {deuces_high: true}
  position:
    zones: {hand.0: [AD, 3C], hand.1: [2D, 4D], hand.2: [3S, 9H], hand.3: [4S, 5D]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 3}
  moves: [0 play AD]
  expect: {legal: [1 play 4D]}

- name: "a bid made exactly, and one missed by a trick"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 4, promised.2: 3, promised.3: 4, taken.0: 2, taken.1: 4, taken.2: 3, taken.3: 3}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [60, -80, 60, -80], over: false, turn: 1, counters: {bags.0: 0}}

- name: "nine bags cost nothing"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 2, taken.0: 4, taken.1: 3, taken.2: 3, taken.3: 2, bags.0: 7}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [62, 50, 62, 50], counters: {bags.0: 9}}

- name: "the tenth bag costs 100, and the next is kept"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 2, taken.0: 4, taken.1: 3, taken.2: 3, taken.3: 2, bags.0: 9}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [-38, 50, -38, 50], counters: {bags.0: 1}}

- name: "bags may be free"
  game: spades
  players: 4
  options: {bag_limit: 0}
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 3, promised.2: 3, promised.3: 2, taken.0: 4, taken.1: 3, taken.2: 3, taken.3: 2, bags.0: 9}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [62, 50, 62, 50]}

- name: "nil scores though the partner falls short"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 6, promised.1: 4, promised.3: 4, taken.0: 4, taken.1: 4, taken.3: 4}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [40, 80, 40, 80]}

- name: "a failed nil's trick is a bag, and no help"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.1: 4, promised.2: 5, promised.3: 4, taken.1: 4, taken.2: 4, taken.3: 4}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [-149, 80, -149, 80], counters: {bags.0: 1}}

- name: "a failed nil's trick helps, as a house rule"
  game: spades
  players: 4
  options: {nil_helps: true}
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.1: 4, promised.2: 5, promised.3: 4, taken.1: 4, taken.2: 4, taken.3: 4}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [-50, 80, -50, 80]}

- name: "a side that is 100 behind may bid blind"
  game: spades
  players: 4
  options: {blind_nil: true}
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 4, promised.2: 3, promised.3: 3, taken.0: 2, taken.1: 4, taken.2: 3, taken.3: 3, score.0: 110}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {turn: 1, sizes: {hand.1: 0, unseen.1: 13, hand.0: 13}, legal: [1 look, 1 blind]}

- name: "a side that is 99 behind may not"
  game: spades
  players: 4
  options: {blind_nil: true}
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 4, promised.2: 3, promised.3: 3, taken.0: 2, taken.1: 4, taken.2: 3, taken.3: 3, score.0: 109}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {sizes: {hand.1: 13}, refuses: [1 blind]}

- name: "blind nil is worth double"
  game: spades
  players: 4
  options: {blind_nil: true}
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 5, promised.1: 4, promised.3: 4, taken.0: 4, taken.1: 4, taken.3: 4, blind.2: true}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {scores: [250, 80, 250, 80]}

- name: "500 wins"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 4, promised.2: 3, promised.3: 3, taken.0: 2, taken.1: 4, taken.2: 3, taken.3: 3, score.0: 440}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {over: true, winners: [0, 2]}

- name: "a tie at 500 plays on"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 4, promised.2: 3, promised.3: 3, taken.0: 2, taken.1: 4, taken.2: 3, taken.3: 3, score.0: 440, score.1: 430}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {over: false, scores: [500, 500, 500, 500]}

- name: "minus 200 loses"
  game: spades
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [3H], hand.2: [5H], hand.3: [KH]}
    counters: {spoken.0: true, spoken.1: true, spoken.2: true, spoken.3: true, promised.0: 3, promised.1: 4, promised.2: 3, promised.3: 4, taken.0: 2, taken.1: 4, taken.2: 3, taken.3: 3, score.1: -120}
  moves: [0 play AH, 1 play 3H, 2 play 5H, 3 play KH]
  expect: {over: true, winners: [0, 2]}
