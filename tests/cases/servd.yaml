- name: "rules 1 and 2: each player has 26 cards"
  game: servd
  players: 2
  expect:
    sizes: {hand.0: 26, hand.1: 26, owed.0: 0, owed.1: 0, story: 0, removed: 0}

- name: "edition: friends is dealt the same way, and nothing need be removed"
  game: servd
  players: 2
  options: {edition: friends}
  moves: [1 ready, 0 ready]
  expect: {over: false, turn: null, to_act: [0, 1], sizes: {hand.0: 26, hand.1: 26, removed: 0}}

- name: "edition: in family the parent has the odd requests, and each has one of each counter"
  game: servd
  players: 2
  options: {edition: family}
  expect:
    sets:
      hand.0: [c1, c3, c5, c7, c9, c11, c13, c15, c17, c19, c21, c23, c25, c27, c29, c31, c33, c35, c37, c39, c41, c43, c45, c47, satan, bigno]
      hand.1: [c2, c4, c6, c8, c10, c12, c14, c16, c18, c20, c22, c24, c26, c28, c30, c32, c34, c36, c38, c40, c42, c44, c46, c48, satan, bigno]

- name: "rule 3: each removes only requests of their own, and nothing is served yet"
  game: servd
  players: 2
  options: {edition: family}
  moves: [0 remove c7, 1 remove c48]
  expect:
    sets: {removed: [c7, c48]}
    to_act: [0, 1]
    accepts: [0 remove c9, 1 ready]
    refuses: [0 remove c2, 0 remove c7, 0 remove satan, 1 remove bigno, 0 serve c1]

- name: "rule 3: after your ready you wait for the other's"
  game: servd
  players: 2
  options: {edition: family}
  moves: [0 ready]
  expect: {to_act: [1], accepts: [1 remove c2], refuses: [0 remove c1, 0 ready, 0 serve c1, 1 serve c2]}

- name: "rule 3: the larger hand is cut down to the smaller"
  game: servd
  players: 2
  options: {edition: family}
  moves: [0 remove c1, 0 remove c3, 0 remove c5, 0 ready, 1 remove c2, 1 ready]
  expect:
    sizes: {hand.0: 23, hand.1: 23, removed: 6}
    accepts: [0 serve c7]
    refuses: [0 serve c1, 0 remove c7, 1 ready]

- name: "rule 3: the span begins at the second ready"
  game: servd
  players: 2
  options: {edition: family, days: 1}
  moves: [0 ready @5000, 1 ready @100000000]
  expect: {over: false, accepts: [0 serve c1 @186399999], refuses: [0 serve c1 @186400000]}

- name: "rule 4: there are no turns, several can be owed, and none cancels another"
  game: servd
  players: 2
  position: &hands
    zones: {hand.0: [c1, c40, c41, satan, bigno], hand.1: [c2, c7, c48, satan, bigno]}
  moves: [1 serve c2, 1 serve c7, 0 serve c1]
  expect:
    sets: {owed.0: [c2, c7], owed.1: [c1], hand.1: [c48, satan, bigno], story: []}
    turn: null
    legal: [0 serve c40, 0 serve c41, 0 done c1, 0 counter satan c2, 0 counter satan c7, 0 counter bigno c2, 0 counter bigno c7,
            1 serve c48, 1 done c2, 1 done c7, 1 counter satan c1, 1 counter bigno c1]
    refuses: [0 serve c48, 0 serve c2, 1 serve c2, 0 counter c40 c2, 0 remove c40]

- name: "rule 5: the server ticks a request off, and the other scores it"
  game: servd
  players: 2
  position: *hands
  moves: [0 serve c1, 0 serve c40, 0 done c40]
  expect:
    zones: {story: [c40], owed.1: [c1]}
    counters: {done.0: 0, done.1: 1}
    scores: [0, 1]
    refuses: [1 done c1, 0 done c40, 0 done c41, 1 counter bigno c40]

- name: "rule 5: a counter spends both cards and scores nothing"
  game: servd
  players: 2
  position: *hands
  moves: [0 serve c1, 0 serve c40, 1 counter satan c1]
  expect:
    zones: {story: [c1, satan], owed.1: [c40]}
    sets: {hand.1: [c2, c7, c48, bigno], hand.0: [c41, satan, bigno]}
    scores: [0, 0]
    accepts: [1 counter bigno c40]
    refuses: [1 counter satan c40, 0 done c1]

- name: "rule 5: only Big Fat No stops a firm request"
  game: servd
  players: 2
  options: {edition: bros}
  position: *hands
  moves: [0 serve c40, 0 serve c41, 1 serve c48]
  expect:
    accepts: [1 counter satan c40, 1 counter bigno c41, 0 counter bigno c48]
    refuses: [1 counter satan c41, 0 counter satan c48]

- name: "rule 5: a counter is neither served nor countered, and only the one who owes may counter"
  game: servd
  players: 2
  position: *hands
  moves: [0 serve c1, 0 serve c40, 1 counter satan c1]
  expect:
    refuses: [0 serve satan, 1 serve bigno, 0 counter bigno satan, 0 counter bigno c40, 1 counter bigno c41]

- name: "rule 6: the story is in the order of finishing"
  game: servd
  players: 2
  position: *hands
  moves: [0 serve c1 @1000, 1 serve c48 @2000, 1 serve c2 @3000, 1 done c2 @86400000, 0 counter bigno c48 @172800000, 0 done c1 @259200000]
  expect: {zones: {story: [c2, c48, bigno, c1]}, scores: [1, 1], over: false, winners: []}

- name: "rule 7: thirty days last to their last millisecond"
  game: servd
  players: 2
  position: *hands
  moves: [0 serve c1, wait @2591999999]
  expect: {over: false, accepts: [0 done c1 @2591999999], refuses: [0 done c1 @2592000000]}

- name: "rule 7 and days: when the span is over nobody loses, whatever is owed"
  game: servd
  players: 2
  options: {days: 7}
  position: *hands
  moves: [0 serve c1, 0 done c1, 0 serve c40, wait @604800000]
  expect: {over: true, scores: [0, 1], winners: [0, 1], zones: {owed.1: [c40]}, to_act: [], legal: [], refuses: [0 done c40, 1 serve c2]}

- name: "rule 7 and days: the longest span ends to the millisecond"
  game: servd
  players: 2
  options: {days: 366}
  position: *hands
  moves: [0 serve c1, 1 serve c2 @31622399999, wait @31622400000]
  expect: {over: true, scores: [0, 0], winners: [0, 1]}

- name: "rule 7: with no request left the game ends, unspent counters or not, and both win"
  game: servd
  players: 2
  position:
    zones: {hand.0: [c1, satan], hand.1: [bigno], owed.0: [c2]}
    counters: {done.0: 4, done.1: 9}
  moves: [1 done c2, 0 serve c1, 0 done c1]
  expect: {over: true, scores: [5, 10], winners: [0, 1]}
