- name: "set-up: two players"
  game: brisca
  players: 2
  expect: {sizes: {hand.0: 3, hand.1: 3, trump: 1, stock: 33}}

- name: "set-up: four players"
  game: brisca
  players: 4
  expect: {sizes: {hand.0: 3, hand.1: 3, hand.2: 3, hand.3: 3, trump: 1, stock: 27}}

- name: "rule 1 and pack: the horse beats the jack and counts 3, whatever its picture"
  game: brisca
  players: 2
  options: {pack: french}
  position: {zones: {hand.0: [JS, 4C], hand.1: [QS, 5C]}, counters: {trumps: H}}
  moves: [0 play JS, 1 play QS]
  expect: {turn: 1, scores: [0, 5]}

- name: "rule 2: the 7 of trumps takes the ace, and the turn goes on"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2C, 4S], hand.1: [3C, 5D, KS], stock: [6S, JD, 2H], trump: [AH], won.0: [4C, 5C]}, counters: {trumps: H}}
  moves: [0 swap]
  expect: {turn: 0, zones: {trump: [7H], stock: [6S, JD, 2H]}, sets: {hand.0: [AH, 2C, 4S]}, legal: [0 play AH, 0 play 2C, 0 play 4S]}

- name: "rule 2: the 7 may take the jack, but need not"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2C, 4S], hand.1: [3C, 5D, KS], stock: [6S], trump: [JH], won.0: [4C, 5C]}, counters: {trumps: H}}
  expect: {legal: [0 swap, 0 play 7H, 0 play 2C, 0 play 4S]}

- name: "rule 2: the 2 of trumps takes the 4"
  game: brisca
  players: 2
  position: {zones: {hand.0: [2H, 2C, 4S], hand.1: [3C, 5D, KS], stock: [6S], trump: [4H], won.0: [4C, 5C]}, counters: {trumps: H}}
  moves: [0 swap]
  expect: {zones: {trump: [2H]}, sets: {hand.0: [4H, 2C, 4S]}}

- name: "rule 2: the 7 does not take the 6"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2C, 4S], hand.1: [3C, 5D, KS], stock: [6S], trump: [6H], won.0: [4C, 5C]}, counters: {trumps: H}}
  expect: {refuses: [0 swap]}

- name: "rule 2: neither the 2 of trumps nor another suit's 7 takes the 3"
  game: brisca
  players: 2
  position: {zones: {hand.0: [2H, 7C, 4S], hand.1: [3C, 5D, KS], stock: [6S], trump: [3H], won.0: [4C, 5C]}, counters: {trumps: H}}
  expect: {refuses: [0 swap]}

- name: "rule 2: no swap out of turn"
  game: brisca
  players: 2
  position: {zones: {hand.0: [3C, 5D, KS], hand.1: [7H, 2C, 4S], stock: [6S], trump: [KH], won.1: [4C, 5C]}, counters: {trumps: H}}
  expect: {to_act: [0], refuses: [1 swap]}

- name: "rule 2: a swap in the middle of a trick, and the new card played at once"
  game: brisca
  players: 2
  position: {zones: {hand.0: [3C, 5D, KS], hand.1: [7H, 2C, 4S], stock: [6S], trump: [KH], won.1: [4C, 5C]}, counters: {trumps: H}}
  moves: [0 play 3C, 1 swap, 1 play KH]
  expect: {turn: 1, scores: [0, 14], sets: {hand.0: [5D, KS, 7H], hand.1: [2C, 4S, 6S], trump: []}}

- name: "rule 3: no swap before you have won a trick"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2C, 4S], hand.1: [3C, 5D, KS], stock: [6S], trump: [AH], won.1: [4C, 5C]}, counters: {trumps: H}}
  expect: {legal: [0 play 7H, 0 play 2C, 0 play 4S], refuses: [0 swap]}

- name: "rule 3: your partner's trick does not count"
  game: brisca
  players: 4
  position:
    zones: {hand.0: [7H, 4C, 4D], hand.1: [5S, 5C, 5D], hand.2: [6S, 6C, 6D], hand.3: [7S, 7C, 7D], stock: [JC, QC, KC], trump: [AH], won.2: [AS, 2C, 2D, 4S]}
    counters: {trumps: H}
  expect: {scores: [11, 0, 11, 0], refuses: [0 swap]}

- name: "rule 3: no swap once the turned-up card is drawn"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, AS, 4C], hand.1: [3C, 5D, KS], stock: [6S], trump: [AH]}, counters: {trumps: H}}
  moves: [0 play AS, 1 play KS]
  expect: {turn: 0, sets: {hand.1: [3C, 5D, AH]}, refuses: [0 swap]}

- name: "rule 3: only one swap in a turn"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2H, 4S], hand.1: [3C, 5D, KS], stock: [6S, JD, 6D], trump: [QH], won.0: [4C, 5C]}, counters: {trumps: H}}
  moves: [0 swap]
  expect: {zones: {trump: [7H]}, refuses: [0 swap]}

- name: "rule 3: the 2 takes the 7 in the next turn"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2H, 4S], hand.1: [3C, 5D, KS], stock: [6S, JD, 6D], trump: [QH], won.0: [4C, 5C]}, counters: {trumps: H}}
  moves: [0 swap, 0 play 4S, 1 play 5D, 0 swap]
  expect: {zones: {trump: [2H]}, sets: {hand.0: [QH, 7H, 6D]}}

- name: "rule 4 and catch: any seat signals at any time, true or not, and play is untouched"
  game: brisca
  players: 4
  options: {catch: 100}
  position: {zones: {hand.0: [4S, 4C, 4D], hand.1: [5S, 5C, 5D], hand.2: [6S, 6C, 6D], hand.3: [7S, 7C, 7D]}, counters: {trumps: H}}
  moves: [0 signal ask, 2 signal ace, 0 play 4S, 3 signal three, 1 signal king, 0 signal jack, 2 signal points]
  expect: {turn: 1, to_act: [1], legal: [1 play 5S, 1 play 5C, 1 play 5D], refuses: [1 signal seven]}

- name: "rule 4: no signals without a partner"
  game: brisca
  players: 3
  position: {zones: {hand.0: [AH], hand.1: [5S], hand.2: [6S]}, counters: {trumps: H}}
  expect: {refuses: [0 signal ace]}

- name: "rule 5, wins 2: the seat after the winner leads the next deal"
  game: brisca
  players: 3
  options: {wins: 2}
  position: {zones: {hand.0: [4S], hand.1: [AS], hand.2: [6S]}, counters: {trumps: H}}
  moves: [0 play 4S, 1 play AS, 2 play 6S]
  expect: {over: false, turn: 2, counters: {opener: 2, deals.1: 1}, sizes: {hand.0: 3, trump: 1, stock: 29, won.1: 0}}

- name: "rule 5: of two partners the lower seat deals"
  game: brisca
  players: 4
  options: {wins: 2}
  position: {zones: {hand.0: [4S], hand.1: [5S], hand.2: [6S], hand.3: [AS]}, counters: {trumps: H}}
  moves: [0 play 4S, 1 play 5S, 2 play 6S, 3 play AS]
  expect: {over: false, turn: 2, counters: {opener: 2, deals.0: 0, deals.1: 1, deals.3: 1}}

- name: "rule 2: nothing swaps for the 2 of trumps"
  game: brisca
  players: 2
  position: {zones: {hand.0: [7H, 2C], hand.1: [3C, 5D], stock: [6S], trump: [2H], won.0: [4C, 5C]}, counters: {trumps: H}}
  expect: {says: {0 swap: The 7 of trumps swaps for a scoring card}}

- name: "rule 5: after a tie the seat after the lowest winner leads"
  game: brisca
  players: 3
  options: {wins: 2}
  position: {zones: {hand.0: [4S], hand.1: [5S], hand.2: [6S], won.1: [KD], won.2: [KC]}, counters: {trumps: H}}
  moves: [0 play 4S, 1 play 5S, 2 play 6S]
  expect: {turn: 2, counters: {deals.0: 0, deals.1: 1, deals.2: 1}}
