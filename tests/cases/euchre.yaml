- name: "five each from 24, and one is turned up"
  game: euchre
  players: 4
  expect: {sizes: {hand.0: 5, hand.3: 5, upcard: 1, kitty: 3}, legal: [0 order, 0 pass]}

- name: "sevens and the joker make 33"
  game: euchre
  players: 4
  options: {lowest: 7, benny: true}
  expect: {sizes: {hand.0: 5, kitty: 12}}

- name: "the dealer discards for the card that is ordered up"
  game: euchre
  players: 4
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 order]
  expect: {to_act: [3], accepts: [3 discard 10C], refuses: [3 discard 9H, 0 play JH]}

- name: "the dealer takes the card, and the maker may go alone"
  game: euchre
  players: 4
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 order, 3 discard 10C]
  expect: {sets: {hand.3: [KD, JS, KC, AH, 9H]}, counters: {trumps: H}, legal: [0 alone, 0 together]}

- name: "the suit that was turned down cannot be named"
  game: euchre
  players: 4
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 pass, 1 pass, 2 pass, 3 pass]
  expect: {legal: [0 call C, 0 call D, 0 call S, 0 pass], says: {0 call H: turned down}}

- name: "after eight passes the next player deals"
  game: euchre
  players: 4
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 pass, 2 pass, 3 pass]
  expect: {scores: [0, 0, 0, 0], counters: {dealer: 0}, legal: [1 order, 1 pass]}

- name: "a stuck dealer must name a suit"
  game: euchre
  players: 4
  options: {stick_the_dealer: true}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 pass, 2 pass]
  expect: {legal: [3 call C, 3 call D, 3 call S], says: {3 pass: must name}}

- name: "a stuck dealer may still turn the card down"
  game: euchre
  players: 4
  options: {stick_the_dealer: true}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 pass, 1 pass, 2 pass]
  expect: {accepts: [3 pass]}

- name: "a lone maker's partner does not lead"
  game: euchre
  players: 4
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 pass, 1 pass, 2 order, 3 discard 10C, 2 alone]
  expect: {to_act: [1], sizes: {hand.0: 0}}

- name: "a Canadian loner is forced on the dealer's partner"
  game: euchre
  players: 4
  options: {canadian: true}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 pass, 1 order, 3 discard 10C]
  expect: {to_act: [0], sizes: {hand.3: 0}}

- name: "a Canadian loner is forced on nobody else"
  game: euchre
  players: 4
  options: {canadian: true}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 order, 3 discard 10C]
  expect: {legal: [0 alone, 0 together]}

- name: "a defender may go alone against a loner"
  game: euchre
  players: 4
  options: {defend_alone: loner}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 order, 3 discard 10C, 0 alone, 1 together]
  expect: {legal: [3 alone, 3 together]}

- name: "but not against a pair"
  game: euchre
  players: 4
  options: {defend_alone: loner}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [9H]
  moves: [0 order, 3 discard 10C, 0 together]
  expect: {to_act: [0], accepts: [0 play JH]}

- name: "the left bower does not follow its printed suit"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AD, 9C], hand.1: [JD, 9D], hand.2: [9S, 10S], hand.3: [QS, KS]}
    counters: {trumps: H, maker: 0}
  moves: [0 play AD]
  expect: {legal: [1 play 9D], says: {1 play JD: are trumps}}

- name: "the left bower must follow trumps"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH, 9C], hand.1: [JD, 9D], hand.2: [9S, 10S], hand.3: [QS, KS]}
    counters: {trumps: H, maker: 0}
  moves: [0 play AH]
  expect: {legal: [1 play JD]}

- name: "the left bower beats the ace, and the right beats it"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH, 9C], hand.1: [JD, 9D], hand.2: [JH, 10S], hand.3: [JS, KS]}
    counters: {trumps: H, maker: 0}
  moves: [0 play AH, 1 play JD, 2 play JH, 3 play JS]
  expect: {turn: 2}

- name: "a jack of the other colour is below the queen"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [JS, 9C], hand.1: [QS, 9D], hand.2: [9S, 10S], hand.3: [JC, KC]}
    counters: {trumps: H, maker: 0}
  moves: [0 play JS, 1 play QS, 2 play 9S, 3 play JC]
  expect: {turn: 1}

- name: "the joker beats the right bower"
  game: euchre
  players: 4
  options: {benny: true}
  position:
    zones: {hand.0: [JH, 9C], hand.1: [JK, 9D], hand.2: [9S, 10S], hand.3: [JC, KC]}
    counters: {trumps: H, maker: 0}
  moves: [0 play JH, 1 play JK, 2 play 9S, 3 play JC]
  expect: {turn: 1}

- name: "a joker that is turned up offers spades"
  game: euchre
  players: 4
  options: {benny: true}
  position:
    zones:
      hand.0: [JH, JD, AS, 10S, 9C]
      hand.1: [AD, 9D, KS, QC, 10H]
      hand.2: [10D, 9S, AC, JC, QH]
      hand.3: [KD, JS, KC, 10C, AH]
      upcard: [JK]
  moves: [0 order]
  expect: {counters: {trumps: S}}

- name: "three tricks score 1"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [10C], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 1, taken.1: 2, taken.2: 1}
  moves: [0 play AH, 1 play 9C, 2 play 10C, 3 play KC]
  expect: {scores: [1, 0, 1, 0]}

- name: "two tricks are a euchre"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [10C], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 1, taken.1: 2, taken.3: 1}
  moves: [0 play AH, 1 play 9C, 2 play 10C, 3 play KC]
  expect: {scores: [0, 2, 0, 2]}

- name: "five tricks score 2"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [10C], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 2, taken.2: 2}
  moves: [0 play AH, 1 play 9C, 2 play 10C, 3 play KC]
  expect: {scores: [2, 0, 2, 0]}

- name: "five alone score 4"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 4, resting.2: true}
  moves: [0 play AH, 1 play 9C, 3 play KC]
  expect: {scores: [4, 0, 4, 0]}

- name: "four alone score 1"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 3, taken.1: 1, resting.2: true}
  moves: [0 play AH, 1 play 9C, 3 play KC]
  expect: {scores: [1, 0, 1, 0]}

- name: "ten points win"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [10C], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 1, taken.1: 2, taken.2: 1, score.0: 9}
  moves: [0 play AH, 1 play 9C, 2 play 10C, 3 play KC]
  expect: {over: true, winners: [0, 2]}

- name: "nine do not"
  game: euchre
  players: 4
  position:
    zones: {hand.0: [AH], hand.1: [9C], hand.2: [10C], hand.3: [KC]}
    counters: {trumps: H, maker: 0, taken.0: 1, taken.1: 2, taken.2: 1, score.0: 8}
  moves: [0 play AH, 1 play 9C, 2 play 10C, 3 play KC]
  expect: {over: false}
