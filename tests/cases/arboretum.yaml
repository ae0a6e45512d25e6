- name: "rule 1: the deal for two"
  game: arboretum
  players: 2
  expect: {sizes: {stock: 66, hand.0: 7, hand.1: 7, discard.0: 0, discard.1: 0, garden.0: 0}}
- name: "rule 1: the deal for ten uses two packs"
  game: arboretum
  players: 10
  expect: {sizes: {stock: 90, hand.0: 7, hand.9: 7, discard.9: 0}}
- name: "rule 1: five players still use one pack"
  game: arboretum
  players: 5
  options: {species: scaled}
  expect: {sizes: {stock: 45, hand.4: 7}}
- name: "rule 1: six players use two"
  game: arboretum
  players: 6
  expect: {sizes: {stock: 118, hand.5: 7}}
- name: "option species: six for two players"
  game: arboretum
  players: 2
  options: {species: scaled}
  expect: {sizes: {stock: 34, hand.0: 7, hand.1: 7}}
- name: "option species: eight for three players"
  game: arboretum
  players: 3
  options: {species: scaled}
  expect: {sizes: {stock: 43, hand.2: 7}}
- name: "rule 2.1: draw from the stock or any discard pile that has a card"
  game: arboretum
  players: 3
  position: {zones: {stock: [oak1, oak2, oak3], hand.0: [maple4], discard.0: [cherry1], discard.1: [willow2, willow7]}}
  moves: [0 draw discard.1]
  expect:
    sets: {hand.0: [maple4, willow7]}
    legal: [0 draw stock, 0 draw discard.0, 0 draw discard.1]
    refuses: [0 draw discard.2, 1 draw stock, "0 plant maple4 0,0", 0 discard maple4]
- name: "rule 2.1: a draw with no card to be had is skipped"
  game: arboretum
  players: 2
  position: {zones: {stock: [oak1], hand.0: [maple4]}}
  moves: [0 draw stock]
  expect: {over: false, legal: ["0 plant oak1 0,0", "0 plant maple4 0,0"], refuses: ["0 plant oak1 1,0"]}
- name: "rule 2.2: plant on a free place that shares an edge with your own garden"
  game: arboretum
  players: 2
  position: {zones: {stock: [oak1, oak2, oak3], garden.0: {"0,0": maple4, "1,0": maple5}, garden.1: {"0,0": tulip1, "0,1": tulip2}}}
  moves: [0 draw stock, 0 draw stock]
  expect:
    accepts: ["0 plant oak2 -1,0", "0 plant oak2 2,0", "0 plant oak3 0,-1", "0 plant oak3 1,1"]
    refuses: ["0 plant oak2 0,0", "0 plant oak2 2,1", "0 plant oak2 0,2", "0 plant oak1 2,0", 0 draw stock, 0 discard oak2]
- name: "rule 2.3: the discard goes on your own pile and ends the turn"
  game: arboretum
  players: 2
  position: {turn: 1, zones: {stock: [oak1, oak2, oak3], hand.1: [maple4], discard.1: [cherry1], garden.1: {"0,0": maple1}}}
  moves: [1 draw stock, 1 draw stock, "1 plant maple4 -1,0", 1 discard oak3]
  expect:
    zones: {stock: [oak1], hand.1: [oak2], discard.1: [cherry1, oak3], garden.1: {"0,0": maple1, "-1,0": maple4}}
    turn: 0
    scores: [0, 0]
- name: "rule 3: the turn in which the stock runs out is played to its end"
  game: arboretum
  players: 2
  position: {zones: {stock: [oak5], discard.1: [cherry1], garden.0: {"0,0": oak2}}}
  moves: [0 draw stock, 0 draw discard.1, "0 plant oak5 0,1"]
  expect: {over: false, scores: [0, 0], legal: [0 discard cherry1]}
# From here on seat 0 plays the last turn with two tulips, and the gardens are scored.
- name: "rules 3, 4: the most cards give the right, not the highest"
  game: arboretum
  players: 3
  position: &two-oak-paths
    zones: {stock: [tulip2, tulip3], hand.1: [oak2, oak3], hand.2: [oak8], garden.1: {"0,0": oak4, "1,0": oak5},
            garden.2: {"0,0": oak1, "1,0": maple2, "2,0": oak6}}
  moves: &last-turn [0 draw stock, 0 draw stock, "0 plant tulip2 0,0", 0 discard tulip3]
  expect: {over: true, turn: null, legal: [], scores: [0, 2, 0], winners: [1]}
- name: "option right: the highest sum gives the right"
  game: arboretum
  players: 3
  options: {right: sum}
  position: *two-oak-paths
  moves: *last-turn
  expect: {scores: [0, 0, 4], winners: [2]}
- name: "rule 4: all who tie have the right"
  game: arboretum
  players: 4
  position:
    zones: {stock: [tulip2, tulip3], hand.1: [oak8], hand.2: [oak1], garden.1: {"0,0": oak2, "1,0": oak3},
            garden.2: {"0,0": oak4, "1,0": maple5, "2,0": oak6}, garden.3: {"0,0": oak5, "1,0": oak7}}
  moves: *last-turn
  expect: {scores: [0, 2, 3, 0], winners: [2]}
- name: "rule 5: a path rises at every step, and turns corners but never cuts them"
  game: arboretum
  players: 4
  position:
    zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak2, "1,0": maple4, "2,0": cherry4, "3,0": oak6},
            garden.2: {"0,0": willow3, "1,0": maple1, "1,1": willow5}, garden.3: {"0,0": spruce7, "-1,0": cassia5, "-1,-1": spruce2}}
  moves: *last-turn
  expect: {scores: [0, 0, 0, 3]}
- name: "rule 5: one card is no path, and a path ends in the species that it starts with"
  game: arboretum
  players: 2
  position: {zones: {stock: [tulip2, tulip3], hand.1: [oak2], garden.1: {"0,0": oak1, "1,0": maple2, "2,0": cherry8}}}
  moves: *last-turn
  expect: {scores: [0, 0]}
- name: "rule 5: a card serves in several paths"
  game: arboretum
  players: 2
  position: {zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak2, "1,0": maple3, "2,0": oak4, "3,0": maple5}}}
  moves: *last-turn
  expect: {scores: [0, 6]}
- name: "rule 6: four of one species count double, but not three, nor four with a stranger"
  game: arboretum
  players: 4
  position:
    zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak2, "1,0": oak3, "2,0": oak5, "3,0": oak7},
            garden.2: {"0,0": maple2, "1,0": maple3, "2,0": maple4},
            garden.3: {"0,0": willow2, "1,0": willow3, "2,0": cherry4, "3,0": willow5, "4,0": willow6}}
  moves: *last-turn
  expect: {scores: [0, 8, 3, 5]}
- name: "rule 6: 1 more for starting with a 1, 2 more for ending with an 8"
  game: arboretum
  players: 4
  position:
    zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak1, "1,0": oak3}, garden.2: {"0,0": maple2, "1,0": maple8},
            garden.3: {"0,0": willow1, "1,0": willow3, "2,0": willow4, "3,0": willow8}}
  moves: *last-turn
  expect: {scores: [0, 3, 4, 11]}
- name: "rule 6: only the best path of a species scores, and it need not be the longest"
  game: arboretum
  players: 2
  position:
    zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak2, "1,0": oak3, "2,0": oak4, "3,0": oak5, "4,0": maple6, "5,0": oak7}}
  moves: *last-turn
  expect: {scores: [0, 8]}
- name: "rule 7: another player's 1 takes your 8 out of its path; your own 1 does not"
  game: arboretum
  players: 3
  position: &eights-planted
    zones: {stock: [tulip2, tulip3], hand.0: [oak1], hand.1: [oak2, oak3], hand.2: [maple1],
            garden.1: {"0,0": oak4, "1,0": oak5, "2,0": oak6, "3,0": oak8}, garden.2: {"0,0": maple2, "1,0": maple8}}
  moves: *last-turn
  expect: {scores: [0, 3, 4], winners: [2]}
- name: "option eights: gardens are untouched"
  game: arboretum
  players: 3
  options: {eights: hand}
  position: *eights-planted
  moves: *last-turn
  expect: {scores: [0, 10, 4], winners: [1]}
- name: "option eights: a 1 cancels an 8 in hand"
  game: arboretum
  players: 3
  options: {eights: hand, right: sum}
  position: &eight-held
    zones: {stock: [tulip2, tulip3], hand.1: [oak8], hand.2: [oak1], garden.1: {"0,0": oak2, "1,0": oak3, "2,0": oak4},
            garden.2: {"0,0": oak5, "1,0": oak6}}
  moves: *last-turn
  expect: {scores: [0, 0, 2], winners: [2]}
- name: "rule 7: an 8 in hand is not touched"
  game: arboretum
  players: 3
  options: {right: sum}
  position: *eight-held
  moves: *last-turn
  expect: {scores: [0, 3, 0], winners: [1]}
- name: "rule 8: a tie goes to the most species, and is otherwise shared"
  game: arboretum
  players: 4
  position:
    zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak2, "1,0": oak3, "2,0": cherry1},
            garden.2: {"0,0": maple2, "1,0": maple4, "2,0": maple3}, garden.3: {"0,0": willow2, "1,0": willow3, "2,0": cherry2}}
  moves: *last-turn
  expect: {scores: [0, 2, 2, 2], winners: [1, 3]}
- name: "preset published: sums give the right, and a 1 cancels an 8 in hand"
  game: arboretum
  players: 4
  preset: published
  position: *eight-held
  moves: *last-turn
  expect: {scores: [0, 0, 2, 0]}
- name: "rule 5: with two packs, equal numbers do not rise"
  game: arboretum
  players: 6
  position: {zones: {stock: [tulip2, tulip3], garden.1: {"0,0": oak2, "1,0": oak2}, garden.2: {"0,0": maple2, "0,1": maple3}}}
  moves: *last-turn
  expect: {scores: [0, 0, 2, 0, 0, 0]}
- name: "rule 2.2: a refusal says where to plant"
  game: arboretum
  players: 2
  position: {zones: {stock: [oak1, oak2, oak3], garden.0: {"0,0": maple4}}}
  moves: [0 draw stock, 0 draw stock]
  expect: {says: {"0 plant oak2 1,1": shares an edge}}
