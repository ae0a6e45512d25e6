- name: "rules 1 and 2: three players get 11 each from 108 cards"
  game: onze
  players: 3
  expect:
    sizes: {hand.0: 11, hand.1: 11, hand.2: 11, discard: 1, stock: 74, meld1: 0}

- name: "packs: seven players have three packs"
  game: onze
  players: 7
  expect:
    sizes: {hand.0: 11, hand.6: 11, discard: 1, stock: 84}

- name: "packs: seven players may choose two"
  game: onze
  players: 7
  options: {packs: 2}
  expect:
    sizes: {hand.0: 11, hand.6: 11, discard: 1, stock: 30}

- name: "rule 2 and packs: round 7 has 13 cards, and starts with seat 6 counted round the table"
  game: onze
  players: 4
  options: {packs: 3}
  position:
    zones: {hand.0: [8S], hand.1: [2C], hand.2: [3C], hand.3: [4C], stock: [KC, KD], discard: [9S], meld1: [5S, 6S, 7S], meld2: [2H, 3H, 4H], meld3: [QS, QH, QD]}
    counters: {round: 6, down.0: 1}
  moves: [0 draw discard, 0 add 8S meld1, 0 discard 9S]
  expect:
    turn: 2
    counters: {round: 7, down.0: 0}
    scores: [0, 2, 3, 4]
    sizes: {hand.0: 13, hand.3: 13, discard: 1, stock: 109, meld1: 0, meld3: 0}

- name: "rule 3: a set is one rank in any suits, with no more wilds than natural cards"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5H, 5D, 5S, 9C, 9C, 9D, 6S, JK, JK, AH, 2D], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D]}
  moves: [0 draw stock]
  expect:
    accepts: [0 down 5H 5D 5S / 9C 9C 9D, 0 down 5H JK 5D / AH 9C 9C, 0 down 5H 5D JK AH / 9C 9C 9D, 0 down 5H 5D JK / 9C 9D JK]
    refuses: [0 down 5H 5D / 9C 9C 9D, 0 down 5H 5D 6S / 9C 9C 9D, 0 down 5H JK AH / 9C 9C 9D, 0 down 5H 5D JK JK AH / 9C 9C 9D, 0 down JK JK AH / 9C 9C 9D]

- name: "rules 1 and 3: red aces are wild even among aces"
  game: onze
  players: 3
  position:
    zones: {hand.0: [AS, AC, AH, AD, 9C, 9C, 9D, 2D], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D]}
  moves: [0 draw stock]
  expect:
    accepts: [0 down AS AC AH / 9C 9C 9D, 0 down AS AC AH AD / 9C 9C 9D]
    refuses: [0 down AS AH AD / 9C 9C 9D]

- name: "rule 3: a run is one suit, written low to high, with each wild in its place"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5S, 6S, 7S, 8S, 7H, 9C, 9C, 9D, JK, AD, 2D], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D]}
    counters: {round: 2}
  moves: [0 draw stock]
  expect:
    accepts: [0 down 5S 6S 7S / 9C 9C 9D, 0 down 9C 9C 9D / 5S JK 7S, 0 down AD 5S 6S / 9C 9C 9D, 0 down 5S JK AD 8S / 9C 9C 9D]
    refuses: [0 down 5S 6S 7H / 9C 9C 9D, 0 down 5S 6S 8S / 9C 9C 9D, 0 down 5S JK 6S / 9C 9C 9D, 0 down 7S 6S 5S / 9C 9C 9D, 0 down 5S JK AD / 9C 9C 9D]

- name: "rule 3: an ace is low or high, and a run does not turn the corner"
  game: onze
  players: 3
  position:
    zones: {hand.0: [QS, KS, AS, 2S, 3S, 9C, 9C, 9D, JK, 2D], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D]}
    counters: {round: 2}
  moves: [0 draw stock]
  expect:
    accepts: [0 down AS 2S 3S / 9C 9C 9D, 0 down QS KS AS / 9C 9C 9D, 0 down QS KS JK / 9C 9C 9D]
    refuses: [0 down KS AS 2S / 9C 9C 9D, 0 down KS AS JK / 9C 9C 9D, 0 down JK AS 2S / 9C 9C 9D, 0 down KS JK 2S / 9C 9C 9D]

- name: "rules 4 and 6: round 1 is exactly two sets"
  game: onze
  players: 3
  position:
    zones: &plenty {hand.0: [5H, 5D, 5C, 9H, 9D, 9C, KH, KD, KC, 2S, 3S, 4S, 6S, 7S, 8S, 10S, JS, QS], hand.1: [2C], hand.2: [3C], stock: [7C, 7D], discard: [4D]}
  moves: [0 draw stock]
  expect:
    accepts: [0 down 5H 5D 5C / 9H 9D 9C]
    refuses: [0 down 5H 5D 5C, 0 down 5H 5D 5C / 2S 3S 4S, 0 down 5H 5D 5C / 9H 9D 9C / KH KD KC, 0 down 5H 5D 5C / 5H 5D 5C, 0 down 5H 5D 5S / 9H 9D 9C]

- name: "rule 4: round 3 is two runs"
  game: onze
  players: 3
  position: {zones: *plenty, counters: {round: 3}}
  moves: [0 draw stock]
  expect: {accepts: [0 down 2S 3S 4S / 6S 7S 8S], refuses: [0 down 5H 5D 5C / 2S 3S 4S, 0 down 2S 3S 4S / 6S 7S 8S / 10S JS QS]}

- name: "rule 4: round 4 is three sets"
  game: onze
  players: 3
  position: {zones: *plenty, counters: {round: 4}}
  moves: [0 draw stock]
  expect: {accepts: [0 down 5H 5D 5C / 9H 9D 9C / KH KD KC], refuses: [0 down 5H 5D 5C / 9H 9D 9C, 0 down 5H 5D 5C / 9H 9D 9C / 2S 3S 4S]}

- name: "rule 4: round 5 is two sets and a run"
  game: onze
  players: 3
  position: {zones: *plenty, counters: {round: 5}}
  moves: [0 draw stock]
  expect: {accepts: [0 down 5H 5D 5C / 2S 3S 4S / 9H 9D 9C], refuses: [0 down 5H 5D 5C / 2S 3S 4S / 6S 7S 8S]}

- name: "rule 4: round 6 is a set and two runs"
  game: onze
  players: 3
  position: {zones: *plenty, counters: {round: 6}}
  moves: [0 draw stock]
  expect: {accepts: [0 down 5H 5D 5C / 2S 3S 4S / 6S 7S 8S], refuses: [0 down 5H 5D 5C / 2S 3S 4S / 9H 9D 9C]}

- name: "rule 4: round 7 is three runs"
  game: onze
  players: 3
  position: {zones: *plenty, counters: {round: 7}}
  moves: [0 draw stock]
  expect: {accepts: [0 down 2S 3S 4S / 6S 7S 8S / 10S JS QS], refuses: [0 down 5H 5D 5C / 2S 3S 4S / 6S 7S 8S]}

- name: "rule 5: a turn starts with a draw"
  game: onze
  players: 3
  position: {zones: *plenty}
  expect:
    turn: 0
    to_act: [0]
    legal: [0 draw stock, 0 draw discard]
    refuses: [0 discard 5H, 0 down 5H 5D 5C / 9H 9D 9C, 1 draw stock, 1 buy]

- name: "rules 5 and 9: after a draw from the discards nobody buys, and any card may be discarded"
  game: onze
  players: 3
  position: &small
    zones: {hand.0: [5H, 5H, JK], hand.1: [2C], hand.2: [3C], stock: [10C, JC, QC, KC, KD], discard: [8H, 4D]}
  moves: [0 draw discard]
  expect:
    zones: {discard: [8H]}
    to_act: [0]
    legal: [0 discard 5H, 0 discard JK, 0 discard 4D]
    refuses: [0 draw stock, 1 buy]

- name: "rule 9: after a draw from the stock every other player may buy"
  game: onze
  players: 3
  position: *small
  moves: [0 draw stock]
  expect: {turn: 0, to_act: [0, 1, 2], legal: [0 discard 5H, 0 discard JK, 0 discard KD, 1 buy, 2 buy], refuses: [0 buy]}

- name: "rule 9: the first to ask gets the discard and a penalty card, and there is no second buy"
  game: onze
  players: 3
  position: *small
  moves: [0 draw stock, 2 buy @400]
  expect:
    sets: {hand.2: [3C, 4D, KC]}
    zones: {discard: [8H], stock: [10C, JC, QC]}
    turn: 0
    to_act: [0]
    refuses: [1 buy @400, 2 buy, 2 discard 3C]

- name: "rules 5 and 9: the discard ends the turn and the chance to buy"
  game: onze
  players: 3
  position: *small
  moves: [0 draw stock, 0 discard 5H]
  expect: {turn: 1, zones: {discard: [8H, 4D, 5H]}, legal: [1 draw stock, 1 draw discard], refuses: [2 buy]}

- name: "rules 6 and 7: melds are numbered as written; once down you add at once, but start no more"
  game: onze
  players: 3
  position:
    turn: 1
    zones: {hand.0: [2C], hand.1: [5D, 5S, 5C, 5H, 9H, 10H, JH, QH, 3C, 8D, 8D, 8S, 2S, 3S, 4S], hand.2: [3D], stock: [KC, KD], discard: [4D],
            meld1: [4C, 5C, 6C], meld2: [KS, KH, KH]}
    counters: {round: 2, down.0: 1}
  moves: [1 draw stock, 1 down 9H 10H JH QH / 5D 5S 5C, 1 add 5H meld4, 1 add 3C meld1]
  expect:
    zones: {meld1: [3C, 4C, 5C, 6C], meld3: [9H, 10H, JH, QH], meld4: [5D, 5S, 5C, 5H]}
    counters: {down.0: 1, down.1: 1, down.2: 0}
    accepts: [1 add KD meld2, 0 buy]
    refuses: [1 down 8D 8D 8S / 2S 3S 4S, 1 add KD meld3, 1 add 2S meld1, 1 add 8D meld4, 1 add 8D meld5, 0 add 2C meld1]

- name: "rules 7 and 8: nobody adds or replaces before going down"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5S, 8H], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D], meld1: [5H, 5D, JK], meld2: [8S, 8D, 8C]}
    counters: {down.1: 1}
  moves: [0 draw discard]
  expect: {legal: [0 discard 5S, 0 discard 8H, 0 discard 4D], refuses: [0 add 8H meld2, 0 replace 5S meld1 meld2]}

- name: "rules 3 and 7: a wild goes to a named end, never past an ace, never into a majority"
  game: onze
  players: 3
  position:
    zones: {hand.0: [AD, 2D], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D],
            meld1: [5H, 5D, JK, JK], meld2: [QS, KS, AS], meld3: [8S, 8D, 8C], meld4: [6C, 7C, 8C]}
    counters: {round: 2, down.0: 1, down.1: 1}
  moves: [0 draw discard]
  expect:
    legal: [0 add AD meld2 low, 0 add AD meld3, 0 add AD meld4 low, 0 add AD meld4 high, 0 discard AD, 0 discard 2D, 0 discard 4D]
    refuses: [0 add AD meld1, 0 add AD meld2 high]

- name: "rules 3 and 7: an ace that fits both ends goes low, and thirteen cards fill a run"
  game: onze
  players: 3
  position:
    zones: {hand.0: [AS, AS, JK], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D],
            meld1: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS], meld2: [8H, 8D, 8C]}
    counters: {round: 2, down.0: 1}
  moves: [0 draw discard, 0 add AS meld1]
  expect:
    zones: {meld1: [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS]}
    refuses: [0 add AS meld1, 0 add JK meld1 high]

- name: "rule 8: the natural card takes the wild's place, and the wild goes to another meld"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5S, 5C, 9C, 2D], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D], meld1: [4S, JK, 6S], meld2: [AD, 9H, 9D, AH], meld3: [JH, QH, KH], meld4: [7C, 7D, 7H]}
    counters: {round: 2, down.0: 1, down.1: 1}
  moves: [0 draw discard, 0 replace 5S meld1 meld3 low, 0 replace 9C meld2 meld4]
  expect:
    zones: {meld1: [4S, 5S, 6S], meld2: [9C, 9H, 9D, AH], meld3: [JK, JH, QH, KH], meld4: [7C, 7D, 7H, AD]}
    sets: {hand.0: [5C, 2D, 4D]}

- name: "rule 8: a wild with no other meld to go to cannot be replaced"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5S, 9C], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [5C], meld1: [4S, JK, 6S], meld2: [AD, 9H, 9D, AH]}
    counters: {round: 2, down.0: 1}
  moves: [0 draw discard]
  expect:
    legal: [0 add 9C meld2, 0 replace 9C meld2 meld1 low, 0 replace 9C meld2 meld1 high, 0 discard 5S, 0 discard 9C, 0 discard 5C]
    refuses: [0 replace 5S meld1 meld2, 0 replace 5S meld1 meld1 high, 0 add 5S meld1]

- name: "rule 10: going out without a discard; wilds 30, black aces 20, courts 10, the others their number"
  game: onze
  players: 4
  position:
    zones: {hand.0: [5H, 5D, 5S, 9C, 9D], hand.1: [JK, AH, AD], hand.2: [AS, AC, JH, QD, KS], hand.3: [2C, 7D, 10H], stock: [KC, KD], discard: [9S]}
  moves: [0 draw discard, 0 down 5H 5D 5S / 9C 9D 9S]
  expect: {over: false, scores: [0, 90, 70, 19], turn: 1, counters: {round: 2, score.1: 90, down.0: 0}, sizes: {hand.0: 11, stock: 63, meld1: 0}}

- name: "rule 10: after round 7 the lowest totals win, whoever went out"
  game: onze
  players: 3
  position:
    zones: {hand.0: [8S], hand.1: [2C], hand.2: [KH], stock: [KC, KD], discard: [9S], meld1: [5S, 6S, 7S], meld2: [2H, 3H, 4H], meld3: [7D, 8D, 9D]}
    counters: {round: 7, down.0: 1, score.0: 200, score.1: 148, score.2: 140}
  moves: [0 draw discard, 0 add 8S meld1, 0 add 9S meld1]
  expect: {over: true, scores: [200, 150, 150], winners: [1, 2], turn: null, counters: {round: 7}, legal: []}

- name: "rule 11: the moment the stock is empty, the discards under the top one replace it"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5H], hand.1: [2C], hand.2: [3C], stock: [KD], discard: [6H, 7H, 8H, 4D]}
  moves: [0 draw stock]
  expect: {sets: {stock: [6H, 7H, 8H], hand.0: [5H, KD]}, zones: {discard: [4D]}, to_act: [0, 1, 2]}

- name: "rule 11 and rounds: with no discards under the top one the round ends there"
  game: onze
  players: 3
  options: {rounds: 1}
  position:
    zones: {hand.0: [5H], hand.1: [2C], hand.2: [3C], stock: [KD], discard: [4D]}
  moves: [0 draw stock]
  expect: {over: true, scores: [15, 2, 3], winners: [1], counters: {round: 1}}

- name: "rule 11: the fourth empty stock ends the round"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5H], hand.1: [2C], hand.2: [3C], stock: [KD], discard: [8H, 4D]}
  moves: [0 draw stock, 0 discard KD, 1 draw stock, 1 discard 2C, 2 draw stock, 2 discard 3C, 0 draw stock]
  expect: {scores: [15, 8, 4], counters: {round: 2}, turn: 1}

- name: "each refusal of a meld names its rule"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5S, 6S, 7H, 9C, 9C, 9D, JK, AD], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [4D]}
    counters: {round: 2}
  moves: [0 draw stock]
  expect:
    says:
      0 down 5S 6S JK AD 7H / 9C 9C: at least three cards
      0 down 9C JK AD / 5S 6S 7H: A set needs at least as many natural cards as wilds
      0 down 5S 6S 7H / 9C 9C 9D: of one suit
      0 down 9C 9C 9D: a set and a run

- name: "rule 3: two wilds between two natural cards make a run, and it is found"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5S, 8S, JK, AD, 9C, 9C], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [9D]}
    counters: {round: 2}
  moves: [0 draw discard]
  expect:
    legal: [0 down 9C 9C 9D / 5S AD JK 8S, 0 discard 5S, 0 discard 8S, 0 discard JK, 0 discard AD, 0 discard 9C, 0 discard 9D]

- name: "rules 9 and 11: a buyer's penalty card can empty the stock, and a player who is down may buy"
  game: onze
  players: 3
  position:
    zones: {hand.0: [5H], hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [6H, 7H, 8H, 4D]}
    counters: {down.1: 1}
  moves: [0 draw stock, 1 buy]
  expect: {sets: {hand.1: [2C, 4D, KC], stock: [6H, 7H]}, zones: {discard: [8H]}, turn: 0}

- name: "rule 10: replacing a wild with the last card goes out, after the wild has moved"
  game: onze
  players: 3
  options: {rounds: 1}
  position:
    zones: {hand.1: [2C], hand.2: [3C], stock: [KC, KD], discard: [5S], meld1: [5H, JK, 5D], meld2: [8S, 8D, 8C]}
    counters: {down.0: 1}
  moves: [0 draw discard, 0 replace 5S meld1 meld2]
  expect: {over: true, winners: [0], zones: {meld1: [5H, 5S, 5D], meld2: [8S, 8D, 8C, JK]}}
