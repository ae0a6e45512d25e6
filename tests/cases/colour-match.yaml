- name: "108 cards: seven each, and one starts the pile"
  game: colour-match
  players: 4
  expect:
    sizes: {hand.0: 7, hand.3: 7, discard: 1, stock: 79}
    turn: 0

- name: "colour, number or a wild fits, and nothing else"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  expect:
    accepts: [0 play red3, 0 play blue7, 0 play wild, 0 play red_skip, 0 draw]
    refuses: [0 play blue4, 0 play blue_skip, 0 pass, 0 take, 1 play blue1]

- name: "a sign matches the same sign only"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [blue_skip, blue_reverse, blue0], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red_skip], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  expect:
    legal: [0 play blue_skip, 0 draw]

- name: "a skip passes over one player"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_skip]
  expect:
    turn: 2

- name: "a reverse turns play round, and it stays so"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [red1, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_reverse, 2 play red1]
  expect:
    turn: 1

- name: "with two players a reverse is a skip"
  game: colour-match
  players: 2
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_reverse]
  expect:
    turn: 0

- name: "a draw two costs two cards and the turn, even to a player who holds another"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue_draw_two, wild_draw_four, red1, blue2], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_draw_two]
  expect:
    sizes: {hand.1: 6}
    turn: 2

- name: "a wild sets the colour, and the old one no longer fits"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, red7, green7], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play wild, 0 choose blue]
  expect:
    legal: [1 play blue1, 1 draw]

- name: "only the drawn card may be played, and only one is drawn"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [red1, red2]}
  moves: [0 draw]
  expect:
    legal: [0 play red2, 0 pass]
    says: {0 play red3: only the card that you drew}

- name: "a drawn card that does not fit is kept"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [blue4, blue5], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 draw, 0 pass]
  expect:
    sets: {hand.0: [blue4, blue5, yellow2], drawn.0: []}
    turn: 1

- name: "drawing until one fits: no pass before"
  game: colour-match
  players: 3
  options: {drawing: until_fit}
  position:
    zones: {hand.0: [blue4, blue5], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [red1, red2, green1]}
  moves: [0 draw]
  expect:
    refuses: [0 pass, 0 play green1]
    accepts: [0 draw]

- name: "drawing until one fits: no draw after"
  game: colour-match
  players: 3
  options: {drawing: until_fit}
  position:
    zones: {hand.0: [blue4, blue5], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [red1, red2, green1]}
  moves: [0 draw, 0 draw]
  expect:
    legal: [0 play red2, 0 pass]

- name: "the pile but for its top card makes a new stock"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [green1, green2, red7], stock: [red1]}
  moves: [0 draw]
  expect:
    sets: {stock: [green1, green2], discard: [red7]}

- name: "with nothing to draw, a player who can play must"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red1, blue4, blue5], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: []}
  expect:
    legal: [0 play red1]

- name: "with nothing to draw or play, pass"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [blue6, blue4, blue5], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: []}
  expect:
    legal: [0 pass]

- name: "an unchallenged four costs four cards and the turn"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play wild_draw_four, 0 choose blue, 1 take]
  expect:
    sizes: {hand.1: 7}
    turn: 2

- name: "a bluff that is challenged goes back, and the challenger plays"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play wild_draw_four, 0 choose blue, 1 challenge]
  expect:
    sizes: {hand.0: 12, hand.1: 3}
    turn: 1
    accepts: [1 play blue1]

- name: "a matching number is no bluff: the challenger takes six"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [wild_draw_four, blue7, wild], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play wild_draw_four, 0 choose blue, 1 challenge]
  expect:
    sizes: {hand.0: 2, hand.1: 9}
    turn: 2

- name: "a challenge goes by the colour that an earlier wild called"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [wild_draw_four, blue7, blue8], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [wild], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
    counters: {wanted: blue}
  moves: [0 play wild_draw_four, 0 choose red, 1 challenge]
  expect:
    sizes: {hand.0: 6, hand.1: 3}

- name: "cards taken for not calling do not make a four a bluff"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [wild_draw_four, blue7], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [blue4, blue5, blue6, blue8, blue9, blue0, red1, red2]}
  moves: [0 play wild_draw_four, 0 choose blue, 2 catch, 1 challenge]
  expect:
    sizes: {hand.0: 3, hand.1: 9}

- name: "strict fours: refused with the colour in hand"
  game: colour-match
  players: 3
  options: {fours: strict}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  expect:
    says: {0 play wild_draw_four: You hold a red card}

- name: "strict fours: allowed without it, and not challenged"
  game: colour-match
  players: 3
  options: {fours: strict}
  position:
    zones: {hand.0: [wild_draw_four, blue7, wild], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play wild_draw_four, 0 choose blue]
  expect:
    sizes: {hand.1: 7}
    turn: 2

- name: "stacking alike: only a two answers a two"
  game: colour-match
  players: 3
  options: {stacking: alike}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue_draw_two, wild_draw_four, red1, blue2], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_draw_two]
  expect:
    legal: [1 play blue_draw_two, 1 take]

- name: "stacking adds up"
  game: colour-match
  players: 3
  options: {stacking: alike}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue_draw_two, wild_draw_four, red1, blue2], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_draw_two, 1 play blue_draw_two, 2 take]
  expect:
    sizes: {hand.1: 3, hand.2: 7}
    turn: 0

- name: "mixed stacking: a four on a two, but no two on that, and no challenge"
  game: colour-match
  players: 3
  options: {stacking: mixed}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue_draw_two, wild_draw_four, red1, blue2], hand.2: [green_draw_two, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_draw_two, 1 play wild_draw_four, 1 choose green]
  expect:
    legal: [2 take]
    counters: {owed: 6}

- name: "no jumping in without the option"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [red3, blue3, red4], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3]
  expect:
    refuses: [2 jump red3]

- name: "only the twin jumps in"
  game: colour-match
  players: 3
  options: {jump_in: true}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [red3, blue3, red4], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3]
  expect:
    accepts: [2 jump red3]
    refuses: [2 jump blue3, 2 jump red4]

- name: "play goes on from whoever jumped in"
  game: colour-match
  players: 3
  options: {jump_in: true}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [red3, blue3, red4], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3, 2 jump red3]
  expect:
    turn: 0
    to_act: [0]

- name: "it is too late to jump in once the next player has drawn"
  game: colour-match
  players: 3
  options: {jump_in: true}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [red3, blue3, red4], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3, 1 draw]
  expect:
    refuses: [2 jump red3]

- name: "a wild cannot jump in"
  game: colour-match
  players: 3
  options: {jump_in: true}
  position:
    zones: {hand.0: [red3, blue7, blue4, wild, red_skip, blue_skip, red_reverse, red_draw_two, wild_draw_four], hand.1: [blue1, blue2, blue3], hand.2: [wild, blue3, red4], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play wild, 0 choose red]
  expect:
    refuses: [2 jump wild]

- name: "jumping in with the last card ends the round"
  game: colour-match
  players: 3
  options: {jump_in: true, rounds: 1}
  position:
    zones: {hand.0: [red3, red4, red5], hand.1: [blue1, blue2, blue3], hand.2: [red3], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3, 2 jump red3]
  expect:
    over: true
    scores: [0, 0, 15]

- name: "whoever does not call can be caught, once"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, red4], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3, 2 catch]
  expect:
    sizes: {hand.0: 3}
    turn: 1
    refuses: [1 catch, 0 last]

- name: "a call beforehand is safe"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, red4], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 last, 0 play red3]
  expect:
    refuses: [1 catch, 2 catch]

- name: "so is a late call that comes first"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, red4], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3, 0 last]
  expect:
    refuses: [1 catch, 2 catch]
    turn: 1

- name: "nobody is caught once the next player has moved"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, red4], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3, 1 draw]
  expect:
    refuses: [1 catch, 2 catch]

- name: "no call with three cards, or out of turn with two"
  game: colour-match
  players: 3
  position:
    zones: {hand.0: [red3, red4, red5], hand.1: [blue1, blue2], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  expect:
    refuses: [0 last, 1 last]

- name: "no catching where nobody needs to call"
  game: colour-match
  players: 3
  options: {forgetting: 0}
  position:
    zones: {hand.0: [red3, red4], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3]
  expect:
    refuses: [1 catch, 0 last]

- name: "numbers score their value, signs 20 and wilds 50"
  game: colour-match
  players: 3
  options: {rounds: 1}
  position:
    zones: {hand.0: [red3], hand.1: [blue9, blue0, red_skip], hand.2: [wild, wild_draw_four, red_reverse], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3]
  expect:
    scores: [149, 0, 0]
    winners: [0]

- name: "a last draw two is still drawn, and counts"
  game: colour-match
  players: 3
  options: {rounds: 1, stacking: alike}
  position:
    zones: {hand.0: [red_draw_two], hand.1: [blue_draw_two], hand.2: [yellow4], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red_draw_two]
  expect:
    scores: [27, 0, 0]
    over: true

- name: "the target ends the game"
  game: colour-match
  players: 3
  options: {target: 24}
  position:
    zones: {hand.0: [red3], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3]
  expect:
    over: true

- name: "one short of the target, the next seat leads a new round"
  game: colour-match
  players: 3
  options: {target: 25}
  position:
    zones: {hand.0: [red3], hand.1: [blue1, blue2, blue3], hand.2: [yellow4, yellow6, yellow8], discard: [red7], stock: [green1, green2, green3, green4, green6, green8, green9, yellow1, yellow2]}
  moves: [0 play red3]
  expect:
    over: false
    turn: 1
    scores: [24, 0, 0]
