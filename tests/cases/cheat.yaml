- name: "all the cards are dealt"
  game: cheat
  players: 3
  expect:
    sizes: {hand.0: 18, hand.1: 17, hand.2: 17}

- name: "seven players get two packs"
  game: cheat
  players: 7
  expect:
    sizes: {hand.0: 15, hand.6: 14}

- name: "the first claim is aces, with any one to four cards"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  expect:
    accepts: [0 play AS A, 0 play 7C 9S A, 0 play AS AH 7C 7D A]
    refuses: [0 play 7C 7, 0 play AS AH 7C 7D 9S A, 0 play 2C A, 1 play 2C A, 1 doubt]

- name: "the next claim is one rank up"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS A]
  expect:
    accepts: [1 play 5D 2]
    refuses: [1 play 2C A, 1 play 2C 3, 1 play 2C K]

- name: "aces follow kings"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
    counters: {claimed: 13}
  expect:
    accepts: [0 play AS A]
    refuses: [0 play KS K]

- name: "aces follow the top of a short pack"
  game: cheat
  players: 3
  options: {highest: 7}
  position:
    zones: {hand.0: [AS, 2S], hand.1: [2C], hand.2: [3C]}
    counters: {claimed: 7}
  expect:
    accepts: [0 play AS A]
    refuses: [0 play AS 8]

- name: "near claims: up, down round the corner or the same, and no further"
  game: cheat
  players: 3
  options: {claims: near}
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS A]
  expect:
    accepts: [1 play 2C 2, 1 play 2C A, 1 play 2C K]
    refuses: [1 play 2C 3, 1 play 2C Q]

- name: "anybody but the claimant may doubt"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS A]
  expect:
    accepts: [1 doubt, 2 doubt]
    refuses: [0 doubt]

- name: "a true claim gives the caller the pile, and play goes on in order"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play 9S A, 1 play 2C 2D 2, 0 doubt]
  expect:
    sets: {hand.0: [AS, AH, 7C, 7D, KS, 9S, 2C, 2D], pile: [], laid: []}
    turn: 2
    accepts: [2 play 3C 3]
    refuses: [2 doubt]

- name: "one false card among true ones is a cheat"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH, 7C, 7D, 9S, KS], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS AH 7C A, 2 doubt]
  expect:
    sizes: {hand.0: 6, hand.2: 3}
    turn: 1

- name: "last cards do not win until they are believed"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, 7C], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS 7C A]
  expect:
    over: false
    legal: [1 believe, 1 doubt, 2 doubt]

- name: "last cards that are believed win, even if false"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, 7C], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS 7C A, 1 believe]
  expect:
    over: true
    winners: [0]
    scores: [0, 3, 3]

- name: "false last cards that are doubted come back"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, 7C], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS 7C A, 2 doubt]
  expect:
    over: false
    sizes: {hand.0: 2}
    turn: 1
    accepts: [1 play 2C 2]
    refuses: [1 believe]

- name: "true last cards win although they are doubted"
  game: cheat
  players: 3
  position:
    zones: {hand.0: [AS, AH], hand.1: [2C, 2D, 5D], hand.2: [3C, AD, 8D]}
  moves: [0 play AS AH A, 2 doubt]
  expect:
    over: true
    winners: [0]
    scores: [0, 3, 5]
