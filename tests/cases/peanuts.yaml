- name: "rule 1: the deal for two"
  game: peanuts
  players: 2
  expect:
    sizes: {peanuts.0: 13, stock.0: 35, waste.0: 0, build1.0: 1, build2.0: 1, build3.0: 1, build4.0: 1, peanuts.1: 13, stock.1: 35, found1: 0, done: 0}

- name: "rule 1: the deal for twelve"
  game: peanuts
  players: 12
  expect:
    sizes: {peanuts.0: 13, stock.0: 35, peanuts.11: 13, stock.11: 35, waste.11: 0, build1.11: 1, build4.11: 1, found48: 0}

- name: "rule 2: only your own top cards move, and everybody may act"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [2S, 8H], stock.0: [AC], waste.0: [AD, 8D], build1.0: [9S], build2.0: [10H, 9C, 8S], build3.0: [10D], build4.0: [KS],
            peanuts.1: [8C], build1.1: [KH], build2.1: [KD], build3.1: [KC], build4.1: [2S], found1: [AS~1]}
  expect:
    turn: null
    to_act: [0, 1]
    legal: [0 move 8H build1, 0 move 8D build1, 0 move 9S build3, 0 flip, 0 stuck, 1 move 2S found1, 1 stuck]
    refuses: [0 move 2S found1, 0 move AC found2, 0 move AD found2, 0 move 9C build3, 1 move 8H build1]

- name: "rule 3: an ace starts any empty foundation, and anybody builds on it in suit"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [9C, AS], waste.0: [3S], build1.0: [3C], build2.0: [4S], build3.0: [AH], build4.0: [2D], peanuts.1: [9D, 2S], build1.1: [3H]}
  moves: [0 move AS found8, 1 move 2S found8]
  expect:
    zones: {found8: [AS~0, 2S~1], peanuts.0: [9C], peanuts.1: [9D]}
    scores: [0, 0]
    accepts: [0 move 3S found8, 0 move AH found1, 0 move AH found5]
    refuses: [0 move 3C found8, 0 move 4S found8, 0 move AH found8, 0 move 2D found1, 0 move AH found9, 1 move 2S build1]

- name: "rule 3: the king sends the pile aside and frees its place"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [5C, KH], peanuts.1: [5D, AC], found2: [AH~0, 2H~0, 3H~1, 4H~1, 5H~1, 6H~0, 7H~0, 8H~1, 9H~0, 10H~0, JH~1, QH~1]}
  moves: [0 move KH found2, 1 move AC found2]
  expect:
    zones: {found2: [AC~1]}
    sets: {done: [AH~0, 2H~0, 3H~1, 4H~1, 5H~1, 6H~0, 7H~0, 8H~1, 9H~0, 10H~0, JH~1, QH~1, KH~0]}

- name: "rule 4: 3H goes on 4S and 10C on JD; aces are low"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [2D, 3H], waste.0: [KS, 10C], build1.0: [4S], build2.0: [JD], build3.0: [AH], build4.0: [2C], peanuts.1: [2S]}
  moves: [0 move 3H build1, 0 move 10C build2]
  expect:
    zones: {build1.0: [4S, 3H], build2.0: [JD, 10C], peanuts.0: [2D], waste.0: [KS]}
    accepts: [0 move AH build4, 0 move 2C build1]
    refuses: [0 move 2D build1, 0 move 2D build2, 0 move KS build3, 0 move 2C build3]

- name: "rule 4: an empty building pile waits for a card from the peanuts pile or waste"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [2D, 7H], waste.0: [JS], stock.0: [QD], build1.0: [4S], build2.0: [3D], build3.0: [KH], build4.0: [KC], peanuts.1: [2S]}
  moves: [0 move 3D build1]
  expect:
    zones: {build1.0: [4S, 3D], build2.0: [], peanuts.0: [2D, 7H]}
    accepts: [0 move 7H build2, 0 move JS build2]
    refuses: [0 move KH build2, 0 move 3D build2, 0 move 4S build2, 0 move QD build2]

- name: "rule 5: flips of three, then what is left; with no cards there is no flip"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [KS], stock.0: [2C, 3C, 4C, 5C, 6C], peanuts.1: [KD]}
  moves: [0 flip, 0 flip]
  expect:
    zones: {stock.0: [], waste.0: [6C, 5C, 4C, 3C, 2C]}
    refuses: [1 flip]

- name: "rule 5: with the stock empty a flip only turns the waste over"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [KS], waste.0: [6C, 5C, 4C, 3C, 2C], peanuts.1: [KD]}
  moves: [0 flip]
  expect:
    zones: {stock.0: [2C, 3C, 4C, 5C, 6C], waste.0: []}

- name: "rule 6: of two cards that race for one place the earlier gets it"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [9C, 2H], peanuts.1: [9D, 2H], found1: [AH~0], found2: [AH~1]}
  moves: [1 move 2H found1 @1000]
  expect:
    zones: {found1: [AH~0, 2H~1], peanuts.0: [9C, 2H]}
    refuses: [0 move 2H found1 @1000, 0 move 2H found1 @1001]
    accepts: [0 move 2H found2 @1001]

- name: "rule 7: an empty peanuts pile lets you call, or play on"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [AS], waste.0: [2S], peanuts.1: [9D]}
  moves: [0 move AS found1, 0 move 2S found1]
  expect:
    counters: {round: 1}
    scores: [0, 0]
    accepts: [0 call]
    refuses: [1 call]

- name: "rules 7 and 9: a call scores foundations less twice the peanuts, and deals again"
  game: peanuts
  players: 3
  position:
    zones: {peanuts.1: [9D, 4C], peanuts.2: [5C], build1.0: [KS], waste.1: [QD], found1: [AS~0, 2S~1, 3S~0], found7: [AD~2],
            done: [AH~0, 2H~0, 3H~1, 4H~1, 5H~1, 6H~0, 7H~0, 8H~1, 9H~0, 10H~0, JH~1, QH~1, KH~0]}
    counters: {round: 2, score.0: 10, score.1: 20, score.2: -3, stuck.2: 1}
  moves: [0 call]
  expect:
    over: false
    scores: [19, 23, -4]
    counters: {round: 3, score.0: 19, stuck.2: 0}
    sizes: {peanuts.0: 13, stock.0: 35, peanuts.2: 13, waste.1: 0, build1.0: 1, found1: 0, found7: 0, done: 0}

- name: "rule 8: a flip keeps a claim, a move withdraws the mover's"
  game: peanuts
  players: 4
  position:
    zones: {peanuts.0: [KS], stock.0: [2C], peanuts.1: [KD, 5H], peanuts.2: [KH], peanuts.3: [KC]}
  moves: [0 stuck, 1 stuck, 2 stuck, 0 flip, 1 move 5H build1]
  expect:
    counters: {stuck.0: 1, stuck.1: 0, stuck.2: 1, stuck.3: 0}
    accepts: [1 stuck]
    refuses: [0 stuck]

- name: "rule 8: when all are stuck each stock is put back in order and its top card goes under"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [KS], stock.0: [2C, 3C, 4C, 5C, 6C], peanuts.1: [KD], waste.1: [7D, 8D, 9D]}
  moves: [0 flip, 0 stuck, 1 stuck]
  expect:
    zones: {stock.0: [6C, 2C, 3C, 4C, 5C], waste.0: [], stock.1: [7D, 9D, 8D], waste.1: []}
    counters: {round: 1, stuck.0: 0, stuck.1: 0}

- name: "rule 8: a foundation card (which withdraws every claim) or a peanuts card earns another try; else the round ends"
  game: peanuts
  players: 2
  position:
    zones: {peanuts.0: [KS, QS], build1.0: [AS], peanuts.1: [KD], waste.1: [7D]}
  moves: [0 stuck, 1 stuck, 1 stuck, 0 move AS found1, 1 stuck, 0 stuck, 0 move QS build1, 0 stuck, 1 stuck,
          1 flip, 1 move 7D build1, 0 stuck, 1 stuck]
  expect:
    scores: [-1, -2]
    counters: {round: 2, stuck.0: 0, stuck.1: 0}
    sizes: {peanuts.0: 13, stock.1: 35}

- name: "rule 10: of those who reach 150 the highest wins, caller or not"
  game: peanuts
  players: 3
  position:
    zones: {peanuts.1: [9D], peanuts.2: [9C], found1: [AS~0, 2S~1, 3S~1, 4S~1, 5S~1]}
    counters: {round: 9, score.0: 149, score.1: 149, score.2: 90}
  moves: [0 call]
  expect: {over: true, scores: [150, 151, 88], winners: [1], counters: {round: 9}, sizes: {found1: 5}, to_act: [], legal: [], refuses: [0 call, 1 stuck]}

- name: "rule 11 and target: partners share cards, claims and the score, and reaching the target exactly is enough"
  game: peanuts
  players: 4
  options: {teams: true, target: 25}
  position:
    zones: {peanuts.0: [9D], waste.0: [3S], peanuts.1: [2S, AS], found2: [AH~0]}
    counters: {score.0: 20, score.1: 23}
  moves: [2 stuck, 3 move AS found1, 1 move 2S found1, 0 stuck, 2 move 3S found1, 3 call]
  expect:
    zones: {found1: [AS~1, 2S~1, 3S~0]}
    over: true
    scores: [20, 25, 20, 25]
    counters: {score.0: 20, score.1: 25}
    winners: [1, 3]

- name: "seconds: the round lasts until its last millisecond, and the timer beats a move"
  game: peanuts
  players: 2
  options: {seconds: 60, rounds: 1}
  position:
    zones: {peanuts.0: [9D, AS], peanuts.1: [9C]}
  moves: [wait @59999]
  expect: {over: false, accepts: [0 move AS found1 @59999], refuses: [0 move AS found1 @60000]}

- name: "seconds and rounds: each round has its own clock, and the last ends the game"
  game: peanuts
  players: 2
  options: {seconds: 60, rounds: 2}
  position:
    zones: {found1: [AS~0], peanuts.1: [9C]}
  moves: [0 call @10000, 1 flip @69999, wait @70000]
  expect: {over: true, scores: [-25, -28], winners: [0], counters: {round: 2}}

- name: "runs: a card moves with all that lies on it, to an empty pile too, but never to a foundation"
  game: peanuts
  players: 2
  options: {runs: true}
  position:
    zones: {peanuts.0: [KD], build1.0: [5C, 4D, 3S, 2H], build2.0: [6H, 5S], build4.0: [4C], peanuts.1: [9C], found1: [AS~1, 2S~1]}
  moves: [0 move 4D build2]
  expect:
    zones: {build1.0: [5C], build2.0: [6H, 5S, 4D, 3S, 2H]}
    accepts: [0 move 6H build3, 0 move 2H build3, 0 move 4C build3, 0 move 4D build1]
    refuses: [0 move 3S found1, 0 move 3S build4, 0 move 4D build2]
