- name: "rules 1, 2: the deal alone"
  game: regicide
  players: 1
  expect: {sizes: {castle: 11, enemy: 1, tavern: 32, hand.0: 8, discard: 0, table: 0}}
- name: "rules 1, 2: the deal for three has one jester"
  game: regicide
  players: 3
  expect: {sizes: {castle: 11, enemy: 1, tavern: 23, hand.0: 6, hand.1: 6, hand.2: 6}}
- name: "rules 1, 2: the deal for four has two jesters"
  game: regicide
  players: 4
  expect: {sizes: {castle: 11, enemy: 1, tavern: 22, hand.0: 5, hand.1: 5, hand.2: 5, hand.3: 5}}
- name: "rule 3: one card, a companion with one card, or one number up to 10"
  game: regicide
  players: 3
  position: {zones: {enemy: [JH], hand.0: [AC, 5D, 5S, 6C, 6H, JK], hand.1: [9C], hand.2: [9D]}}
  expect:
    legal: [0 yield, 0 play AC, 0 play 5D, 0 play 5S, 0 play 6C, 0 play 6H, 0 play JK, 0 play 5D 5S,
            0 play AC 5D, 0 play AC 5S, 0 play AC 6C, 0 play AC 6H]
    accepts: [0 play 5S 5D, 0 play 6h ac]
    refuses: [0 play 6C 6H, 0 play AC JK, 0 play AC 5D 5S, 0 play 5D 5D, 0 play 9C, 1 play 9C, 0 pay 6C 6H, 0 jester, 0 choose 1]
- name: "rule 3: two companions pair up, three do not, and numbers do not mix"
  game: regicide
  players: 1
  position: {zones: {enemy: [JH], hand.0: [AC, AD, AS, 2C, 2D, 2H, 2S, 3C]}}
  expect:
    accepts: [0 play AC AD, 0 play 2C 2D 2H, 0 play 2C 2D 2H 2S]
    refuses: [0 play AC AD AS, 0 play 2C 3C, 0 play AC 2C 2D]
- name: "rules 3, 4: the 8 of diamonds with the companion of clubs draws nine and deals 18"
  game: regicide
  players: 2
  position: {zones: {enemy: [JH], tavern: [10H, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S], hand.0: [8D, AC], hand.1: [2C]}}
  moves: [0 play 8D AC]
  expect:
    zones: {tavern: [10H]}
    sets: {hand.0: [10S, 8S, 6S, 4S, 2S], hand.1: [2C, 9S, 7S, 5S, 3S], table: [8D, AC]}
    counters: {damage: 18, shield: 0}
    to_act: [0]
- name: "rules 3, 4: three 3s draw nine, shield nine and deal 18"
  game: regicide
  players: 2
  position: {zones: {enemy: [JH], tavern: [10S, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H], hand.0: [3D, 3S, 3C, AH], hand.1: [2C]}}
  moves: [0 play 3D 3S 3C, 0 pay AH]
  expect: {zones: {tavern: [10S], discard: [AH]}, sizes: {hand.0: 5, hand.1: 5}, counters: {damage: 18, shield: 9}, turn: 1}
- name: "rule 4: a suit played twice acts once"
  game: regicide
  players: 2
  position: {zones: {enemy: [JH], hand.0: [AC, 4C, 10D], hand.1: [AS, 6S, 3D]}}
  moves: [0 play AC 4C, 0 pay 10D, 1 play AS 6S]
  expect: {counters: {damage: 17, shield: 7}, turn: 1, accepts: [1 pay 3D]}
- name: "rule 4: hearts take that many cards from the discard pile"
  game: regicide
  players: 2
  position: {zones: {enemy: [JS], tavern: [9C], discard: [2C, 3C, 4C, 5C, 6C], hand.0: [3H, 10D], hand.1: [2D]}}
  moves: [0 play 3H]
  expect: {sizes: {tavern: 4, discard: 2}, zones: {table: [3H]}, counters: {damage: 3}}
- name: "rule 4: hearts come before diamonds, and go under the tavern"
  game: regicide
  players: 2
  position: {zones: {enemy: [JS], tavern: [9C], discard: [7C], hand.0: [2D, 2H, 10D], hand.1: [3D]}}
  moves: [0 play 2D 2H]
  expect: {sets: {hand.0: [10D, 9C], hand.1: [3D, 7C], tavern: [], discard: []}}
- name: "rule 4: diamonds start with the player, skip full hands and stop when all are full"
  game: regicide
  players: 3
  position:
    turn: 1
    zones: {enemy: [JS], tavern: [2H, 3H, 4H, 5H, 6H, 7H], hand.0: [2C, 3C, 4C, 5C, 6C], hand.1: [9D, 7C, 8C, 9C], hand.2: [2S, 3S, 4S, 5S, 6S, 7S]}
  moves: [1 play 9D]
  expect: {zones: {tavern: [2H, 3H]}, sets: {hand.0: [2C, 3C, 4C, 5C, 6C, 6H], hand.1: [7C, 8C, 9C, 7H, 5H, 4H]}, sizes: {hand.2: 6}}
- name: "rule 4: the 3 of hearts harms the king of hearts but heals nothing"
  game: regicide
  players: 2
  position: {zones: {enemy: [KH], discard: [2C, 3C], hand.0: [3H, QS, 5D], hand.1: [2D]}}
  moves: [0 play 3H]
  expect: {sizes: {tavern: 0, discard: 2}, counters: {damage: 3}, accepts: [0 pay QS 5D], refuses: [0 pay QS]}
- name: "rules 4, 6: spades add up and last, and with no attack left there is nothing to pay"
  game: regicide
  players: 2
  position: {zones: {enemy: [JD], tavern: [9H], hand.0: [6S, 4C, 2D, 9C], hand.1: [5S, 8C]}}
  moves: [0 play 6S, 0 pay 4C, 1 play 5S, 0 play 2D]
  expect: {counters: {damage: 13, shield: 11}, zones: {tavern: [9H], discard: [4C]}, legal: [1 play 8C, 1 yield]}
- name: "rule 5: too much damage discards the enemy, and the same player goes on"
  game: regicide
  players: 2
  position: {zones: {castle: [KS, QD], enemy: [JH], table: [7S], tavern: [2C], hand.0: [8C, 4D], hand.1: [2D]}, counters: {damage: 7, shield: 7}}
  moves: [0 play 8C]
  expect:
    zones: {castle: [KS], enemy: [QD], table: [], tavern: [2C]}
    sets: {discard: [JH, 7S, 8C]}
    counters: {damage: 0, shield: 0}
    scores: [10, 10]
    legal: [0 play 4D, 0 yield]
- name: "rules 1, 5: exact damage puts the enemy on the tavern, and a jack in hand is worth 10"
  game: regicide
  players: 2
  position: {zones: {castle: [QC], enemy: [JS], tavern: [2C], hand.0: [10C, AD, 5H], hand.1: [2D]}}
  moves: [0 play 10C, 0 play AD, 0 pay JS 5H]
  expect: {zones: {tavern: [2C], enemy: [QC]}, sets: {discard: [10C, JS, 5H]}, counters: {damage: 1}, turn: 1}
- name: "rule 6: pay enough, and stop when you have"
  game: regicide
  players: 2
  position: {zones: {enemy: [JH], hand.0: [2C, AS, 3D, 7H, 9S, 10D], hand.1: [2D]}}
  moves: [0 play 2C]
  expect:
    accepts: [0 pay 10D, 0 pay 7H 3D, 0 pay AS 9S, 0 pay 9S 10D, 0 pay 10D AS, 0 pay AS 3D 7H]
    refuses: [0 pay 9S, 0 pay AS 7H, 0 pay 3D 7H 9S, 0 pay AS 9S 10D, 0 play 3D, 0 yield, 1 play 2D]
- name: "rule 7: a yield is paid for, and the third of three may not yield"
  game: regicide
  players: 3
  position: {zones: {enemy: [JH], hand.0: [10C, 2C], hand.1: [10D, 2D], hand.2: [10S, 2S]}}
  moves: [0 yield, 0 pay 10C, 1 yield, 1 pay 10D]
  expect: {counters: {damage: 0, yielded.0: 1, yielded.1: 1, yielded.2: 0}, legal: [2 play 10S, 2 play 2S], refuses: [2 yield]}
- name: "rule 7: the other's yield still counts after an enemy falls"
  game: regicide
  players: 2
  position: {zones: {castle: [JS], enemy: [JH], hand.0: [10D, 2C], hand.1: [10C, 2D]}}
  moves: [0 yield, 0 pay 10D, 1 play 10C]
  expect: {zones: {enemy: [JS]}, legal: [1 play 2D]}
- name: "rule 8: a jester's player pays nothing and chooses anybody, and the others may talk"
  game: regicide
  players: 3
  position: {zones: {enemy: [JH], hand.0: [JK, 2C], hand.1: [2D], hand.2: [2S]}}
  moves: [0 play JK, 1 offer eager, 2 offer reluctant]
  expect: {zones: {table: [JK]}, to_act: [0], legal: [0 choose 0, 0 choose 1, 0 choose 2], refuses: [0 choose 3, 1 choose 1, 0 play 2C]}
- name: "rule 8: spades played before a jester count after it"
  game: regicide
  players: 3
  position: {zones: {enemy: [JS], hand.0: [7S, 10D, 3C], hand.1: [JK], hand.2: [2S]}}
  moves: [0 play 7S, 0 pay 10D, 1 play JK, 1 choose 0, 0 yield]
  expect: {over: false, counters: {damage: 7, shield: 7}, legal: [0 pay 3C]}
- name: "rule 8: only clubs played after a jester are doubled"
  game: regicide
  players: 3
  position: {zones: {enemy: [JC], hand.0: [5C, 10D], hand.1: [JK, 4C, 10H], hand.2: [2S]}}
  moves: [0 play 5C, 0 pay 10D, 1 play JK, 1 choose 1, 1 play 4C]
  expect: {counters: {damage: 13}, legal: [1 pay 10H]}
- name: "rule 9: all win when the last king falls"
  game: regicide
  players: 2
  position: {zones: {enemy: [KD], hand.0: [KC, AS], hand.1: [2D]}}
  moves: [0 play KC AS]
  expect: {over: true, winners: [0, 1], scores: [12, 12], turn: null, legal: []}
- name: "rule 9: all lose when a player cannot pay"
  game: regicide
  players: 2
  position: {zones: {castle: [KS], enemy: [QH], hand.0: [2C, 10D, 4S], hand.1: [KD]}}
  moves: [0 play 2C]
  expect: {over: true, winners: [], scores: [10, 10], to_act: [], sets: {hand.0: [10D, 4S]}}
- name: "rules 7, 9, 10: alone there is no yield, and an empty hand with no jester loses"
  game: regicide
  players: 1
  position: {zones: {enemy: [JH], tavern: [2C], hand.0: [10S]}, counters: {jesters: 0}}
  moves: [0 play 10S]
  expect: {over: true, winners: [], scores: [11], refuses: [0 yield, 0 jester]}
- name: "rule 10: a jester saves a hand that cannot pay, even against diamonds, and immunity stays"
  game: regicide
  players: 1
  position: {zones: {enemy: [JD], tavern: [2H, 3D, 4C, 5C, 6C, 7C, 8C, 9C, 10C], hand.0: [2C, 3S]}}
  moves: [0 play 2C, 0 jester, 0 pay 10C, 0 play 3D]
  expect:
    zones: {tavern: [2H]}
    sets: {hand.0: [4C, 5C, 6C, 7C, 8C, 9C], discard: [3S, 10C], table: [2C, 3D]}
    counters: {jesters: 1, damage: 7}
    accepts: [0 jester, 0 pay 4C 6C]
- name: "each refused play names its rule"
  game: regicide
  players: 3
  position: {zones: {enemy: [JH], hand.0: [AC, 5D, 5S, 6C, 6H, JK], hand.1: [9C], hand.2: [9D]}}
  expect:
    says: {0 play JK 5D: played alone, 0 play AC 5D 5S: only one other, 0 play 6C 6H: not 12, 0 play 5D 6C: one number}
    refuses: [1 offer eager]
- name: "rule 8: two jesters are not a pair, and the chooser does not talk"
  game: regicide
  players: 4
  position: {zones: {enemy: [JH], hand.0: [JK, JK], hand.1: [9C]}}
  moves: [0 play JK]
  expect: {accepts: [3 offer eager], refuses: [0 offer eager]}
- name: "rules 4, 6: spades give no shield against a spade, but are counted"
  game: regicide
  players: 2
  position: {zones: {enemy: [JS], hand.0: [9S, 10D, 2C], hand.1: [2D]}}
  moves: [0 play 9S]
  expect: {counters: {shield: 9, damage: 9}, says: {0 pay 2C: strikes for 10}, accepts: [0 pay 10D]}
- name: "rule 10: an empty hand has not lost while there is a jester, which draws what the tavern has"
  game: regicide
  players: 1
  position: {zones: {enemy: [JH], tavern: [2C, 3C]}}
  moves: [0 jester]
  expect: {over: false, sets: {hand.0: [2C, 3C]}, counters: {jesters: 1}}
