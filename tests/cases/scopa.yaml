- name: "three each, and four on the table"
  game: scopa
  players: 2
  expect: {sizes: {hand.0: 3, hand.1: 3, table: 4, stock: 30}, to_act: [0]}

- name: "scopone deals nine each"
  game: scopa
  players: 4
  options: {scopone: true}
  expect: {sizes: {hand.0: 9, hand.3: 9, table: 4, stock: 0}}

- name: "scopone needs four players"
  game: scopa
  players: 3
  options: {scopone: true}
  expect: {sizes: {hand.0: 3, stock: 27}}

- name: "a card takes its like"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [5S, 2C], hand.1: [KS, KH], table: [5H, 6D]}
  moves: [0 capture 5S 5H]
  expect: {turn: 1, sets: {won.0: [5S, 5H], table: [6D]}, counters: {sweeps.0: 0}}

- name: "a card takes a sum, but not one more or less"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [7S], hand.1: [KS, KH], table: [3H, 4D, 5C, 6C]}
  expect: {accepts: [0 capture 7S 3H 4D], refuses: [0 capture 7S 6C, 0 place 7S], says: {0 capture 7S 3H 5C: these make 8}}

- name: "the order in which they are named does not matter"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [7S], hand.1: [KS, KH], table: [3H, 4D, 5C]}
  moves: [0 capture 7S 4D 3H]
  expect: {zones: {table: [5C]}}

- name: "pictures count 8, 9 and 10"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [JS, QS, KC], hand.1: [KS, KH], table: [7H, AD, 2C]}
  expect: {accepts: [0 capture JS 7H AD, 0 capture QS 7H 2C, 0 capture KC 7H 2C AD], refuses: [0 capture KC 7H 2C]}

- name: "a single match comes before a sum"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [7S], hand.1: [KS, KH], table: [3H, 4D, 7C]}
  expect: {legal: [0 capture 7S 7C], says: {0 capture 7S 3H 4D: same value}}

- name: "of two matches you take one"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [5S], hand.1: [KS, KH], table: [5H, 5D]}
  expect: {legal: [0 capture 5S 5H, 0 capture 5S 5D], refuses: [0 capture 5S 5H 5D]}

- name: "of two sums you take one"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [6S], hand.1: [KS, KH], table: [AH, 5D, 2C, 4C]}
  expect: {accepts: [0 capture 6S AH 5D, 0 capture 6S 2C 4C], refuses: [0 capture 6S AH 5D 2C 4C]}

- name: "a card that can take must, but another may be laid"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [5S, 2C], hand.1: [KS, KH], table: [5H, 6D]}
  expect: {legal: [0 capture 5S 5H, 0 place 2C], says: {0 place 5S: so it must}}

- name: "only cards on the table are taken, and each once"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [6S, 6C], hand.1: [KS, KH], table: [3H, KD]}
  expect: {refuses: [0 capture 6S 6C, 0 capture 6S 3H 3H, 0 capture 6S, 0 capture KS KD]}

- name: "clearing the table is a scopa"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [7S, 2C], hand.1: [KS, KH], table: [3H, 4D]}
  moves: [0 capture 7S 3H 4D]
  expect: {counters: {sweeps.0: 1}, legal: [1 place KS, 1 place KH]}

- name: "the last card of a hand makes a scopa while the stock lasts"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [7S], hand.1: [], table: [3H, 4D], stock: [AS, 2S, 3S, 4S, 5S, 6S]}
  moves: [0 capture 7S 3H 4D]
  expect: {counters: {sweeps.0: 1}, sizes: {hand.0: 3, hand.1: 3, stock: 0}, turn: 1}

- name: "the last card of the deal makes none"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [7S], hand.1: [], table: [3H, 4C]}
  moves: [0 capture 7S 3H 4C]
  expect: {over: true, counters: {sweeps.0: 0}, scores: [1, 0]}

- name: "whoever took last gets what is left, and that is no scopa"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [5S], hand.1: [KS], table: [5H, 6C]}
  moves: [0 capture 5S 5H, 1 place KS]
  expect: {sets: {won.0: [5S, 5H, 6C, KS], table: []}, scores: [1, 0]}

- name: "the most cards score 1"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S, 3S, 4S], won.1: [2H, 3H]}
  moves: [0 place KC]
  expect: {over: true, scores: [1, 0]}

- name: "equal cards and equal coins score nothing"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S, 3D], won.1: [2D, 3H]}
  moves: [0 place KC]
  expect: {over: true, scores: [0, 0]}

- name: "the most coins score 1"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S, 3S], won.1: [2D, 3H]}
  moves: [0 place KC]
  expect: {over: true, scores: [0, 1]}

- name: "the settebello scores 1, and no other seven"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [7D, 2S], won.1: [7H, 2D]}
  moves: [0 place KC]
  expect: {over: true, scores: [1, 0]}

- name: "in the primiera a 6 beats an ace"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [6S, 2H, 2C, 2D], won.1: [AS, KH, 3C, 3D]}
  moves: [0 place KC]
  expect: {over: true, scores: [1, 0]}

- name: "a primiera needs all four suits"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [7S, 7H, 7C, 6C], won.1: [KS, KH, QC, KD]}
  moves: [0 place KC]
  expect: {over: true, scores: [0, 2]}

- name: "only the best card of each suit counts, and equal primieras score nothing"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [7S, 6S, 2H, 2C, 2D], won.1: [7H, 2S, KS, QC, 4D]}
  moves: [0 place KC]
  expect: {over: true, scores: [0, 0]}

- name: "each scopa scores 1"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S], won.1: [2H]}
    counters: {sweeps.0: 2, sweeps.1: 1}
  moves: [0 place KC]
  expect: {over: true, scores: [2, 1]}

- name: "the king of coins is nothing by itself"
  game: scopa
  players: 2
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [KD], won.1: [2D]}
  moves: [0 place KC]
  expect: {over: true, scores: [0, 0]}

- name: "but scores 1 as the re bello"
  game: scopa
  players: 2
  options: {rounds: 1, re_bello: true}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [KD], won.1: [2D]}
  moves: [0 place KC]
  expect: {over: true, scores: [1, 0]}

- name: "a napola scores as far as its run goes"
  game: scopa
  players: 2
  options: {rounds: 1, napola: true}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [AD, 2D, 3D, 4D, 6D], won.1: [5D, JD, QD, KD, 2S]}
  moves: [0 place KC]
  expect: {over: true, scores: [5, 0]}

- name: "without the 3 it is no napola"
  game: scopa
  players: 2
  options: {rounds: 1, napola: true}
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [AD, 2D, 4D], won.1: [3D, 5D, 6D]}
  moves: [0 place KC]
  expect: {over: true, scores: [0, 0]}

- name: "three players: a tie for the most scores nothing"
  game: scopa
  players: 3
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], won.0: [2S, 3S], won.1: [2H, 3H], won.2: [2D]}
  moves: [0 place KC]
  expect: {scores: [0, 0, 1]}

- name: "partners put their cards together"
  game: scopa
  players: 4
  options: {rounds: 1}
  position:
    zones: {hand.0: [KC], won.0: [2S, 3S], won.1: [2H, 3H, 4H], won.2: [4S, 5S]}
    counters: {sweeps.3: 2}
  moves: [0 place KC]
  expect: {scores: [1, 2, 1, 2], winners: [1, 3]}

- name: "eleven wins"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S], won.1: []}
    counters: {score.0: 10}
  moves: [0 place KC]
  expect: {over: true, winners: [0]}

- name: "ten does not, and the next player starts"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S], won.1: []}
    counters: {score.0: 9}
  moves: [0 place KC]
  expect: {over: false, to_act: [1]}

- name: "a tie at eleven plays on"
  game: scopa
  players: 2
  position:
    zones: {hand.0: [KC], hand.1: [], won.0: [2S], won.1: []}
    counters: {score.0: 10, score.1: 11}
  moves: [0 place KC]
  expect: {over: false, scores: [11, 11]}

- name: "fifteen: a card takes what makes fifteen with it, and not its like"
  game: scopa
  players: 2
  options: {fifteen: true}
  position:
    zones: {hand.0: [7S], hand.1: [KS, KH], table: [7H, JD, 3C, 5C]}
  expect: {accepts: [0 capture 7S JD, 0 capture 7S 3C 5C], refuses: [0 capture 7S 7H, 0 place 7S]}

- name: "an ace takes all, and that is no scopa"
  game: scopa
  players: 2
  options: {aces_sweep: true}
  position:
    zones: {hand.0: [AS, 2C], hand.1: [KS, KH], table: [7H, JD]}
  moves: [0 capture AS 7H JD]
  expect: {sizes: {table: 0, won.0: 3}, counters: {sweeps.0: 0}}

- name: "an ace may not take only some"
  game: scopa
  players: 2
  options: {aces_sweep: true}
  position:
    zones: {hand.0: [AS], hand.1: [KS, KH], table: [7H, JD]}
  expect: {refuses: [0 place AS], says: {0 capture AS 7H: whole table}}

- name: "an ace takes only an ace that lies there"
  game: scopa
  players: 2
  options: {aces_sweep: true}
  position:
    zones: {hand.0: [AS], hand.1: [KS, KH], table: [7H, AD]}
  expect: {legal: [0 capture AS AD]}

- name: "an ace is laid on an empty table"
  game: scopa
  players: 2
  options: {aces_sweep: true}
  position:
    zones: {hand.0: [AS], hand.1: [KS, KH], table: []}
  expect: {legal: [0 place AS]}
