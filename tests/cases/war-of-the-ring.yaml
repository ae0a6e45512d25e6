- name: "rule 1: the deal with the built-in set"
  game: war-of-the-ring
  players: 4
  expect:
    sizes: {hand.0: 7, hand.1: 7, hand.2: 7, hand.3: 7, draw.0: 23, draw.1: 23, draw.2: 23, draw.3: 23,
            battlegrounds.free: 7, battlegrounds.shadow: 7, paths: 27, battleground: 0, path: 0}
- name: "rule 1: all cycle two at once, and no more"
  game: war-of-the-ring
  players: 4
  options: {cards: files/ring-plain.yaml}
  moves: [3 cycle pikes, 1 cycle orcs, 3 cycle pikes]
  expect: {turn: null, legal: [0 cycle riders, 1 cycle orcs, 2 cycle archers], sizes: {hand.3: 5, cycle.3: 2, draw.3: 3}}
- name: "rules 1, 2: seat 0 chooses the first battleground, and the path is turned up"
  game: war-of-the-ring
  players: 4
  options: {cards: files/ring-plain.yaml}
  moves: [0 cycle riders, 0 cycle riders, 1 cycle orcs, 1 cycle orcs, 2 cycle archers, 2 cycle archers, 3 cycle pikes, 3 cycle pikes, 0 choose ford]
  expect: {zones: {battleground: [ford], path: [lane]}, counters: {round: 1, corruption: 0, ring.0: 1, ring.3: 1}, turn: 0, scores: [0, 0, 0, 0]}
- name: "rules 1, 2, 4, 6: empty locations go to their defenders, all draw, and the next seat chooses from its side's deck"
  game: war-of-the-ring
  players: 4
  options: &cards {cards: files/ring-cards.yaml}
  position:
    zones: {battleground: [ford], path: [lane], battlegrounds.free: [wood], battlegrounds.shadow: [gate, pit], paths: [inn], reserve.0: [king],
            draw.0: [miners, song, song, riders], draw.1: [orcs, gloom, gloom, gloom, gloom], draw.2: [dawn, dawn, dawn, dawn], draw.3: [pikes]}
  moves: &all-pass [0 pass, 1 pass, 2 pass, 3 pass]
  expect:
    sets: {taken.free: [ford, lane], reserve.0: [king], hand.0: [song, song, riders], draw.1: [orcs], path: []}
    sizes: {hand.1: 4, hand.2: 3, hand.3: 1}
    counters: {round: 2}
    scores: [3, 0, 3, 0]
    legal: [1 choose gate, 1 choose pit]
- name: "rule 2: with an empty deck choose from the other side's; one of the round's three paths follows"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {turn: 1, counters: {round: 2}, zones: {path: [inn], battlegrounds.shadow: [gate, pit], paths: [hill, ferry, marsh]}}
  moves: [1 pass, 2 pass, 3 pass, 0 pass, 2 choose gate]
  expect: {zones: {battleground: [gate], battlegrounds.shadow: [pit]}, sizes: {path: 1, paths: 2}, counters: {round: 3}, turn: 2}
- name: "option battleground: the top of the deck is taken"
  game: war-of-the-ring
  players: 4
  options: {cards: files/ring-cards.yaml, battleground: random}
  position: {zones: {battleground: [ford], path: [lane], battlegrounds.free: [wood], battlegrounds.shadow: [gate, pit], paths: [inn, peak]}}
  moves: *all-pass
  expect: {zones: {battleground: [pit], path: [inn], paths: [peak]}, legal: [1 pass, 1 ring]}
- name: "rule 3: where each kind of card may be played"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [gate], path: [lane], hand.0: [riders, miners, marshal, gardener, horn, song], reserve.0: [king], reserve.2: [ranger]}}
  expect:
    accepts: [0 play riders field, 0 play riders reserve, 0 play miners reserve, 0 play marshal field, 0 play gardener road,
              0 play gardener reserve, 0 play horn king, 0 play song]
    refuses: [0 play riders road, 0 play miners field, 0 play marshal road, 0 play gardener field, 0 play horn ranger,
              0 play horn marshal, 0 play horn reserve, 0 play song reserve, 0 play king field, 0 use king, 1 pass]
- name: "rule 3: a play costs another card from the hand"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], hand.0: [riders, song, horn], draw.0: [miners], reserve.0: [king]}}
  moves: [0 play riders field]
  expect: {zones: {field: [riders]}, turn: 0, legal: [0 cycle song, 0 cycle horn]}
- name: "rule 3: the last card costs a forsaking"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], hand.0: [riders], draw.0: [miners], reserve.0: [king, horn], field: [marshal]}}
  moves: [0 play riders reserve]
  expect: {legal: [0 forsake king, 0 forsake horn, 0 forsake riders, 0 forsake draw]}
- name: "rule 3: an event is eliminated, and with nothing to forsake a play is free"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], hand.0: [song], draw.0: [miners, riders], hand.1: [gloom]}}
  moves: [0 play song, 0 forsake draw, 1 play gloom]
  expect: {sets: {out.0: [song, riders], draw.0: [miners], out.1: [gloom]}, turn: 2}
- name: "rule 3: a move is free and takes a partner's item along, but not in the round of the play"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], hand.0: [riders, song], hand.2: [cloak, dawn], reserve.0: [gardener, miners]}}
  moves: [0 play riders reserve, 0 cycle song, 1 pass, 2 play cloak gardener, 2 cycle dawn, 3 pass, 0 move gardener road, 1 pass, 2 pass, 3 pass]
  expect: {sets: {road: [gardener, cloak], reserve.0: [miners, riders], cycle.0: [song], cycle.2: [dawn]}, legal: [0 move miners field, 0 ring, 0 pass]}
- name: "rule 3: cycle, winnow and the ring, which is spent once"
  game: war-of-the-ring
  players: 4
  options: *cards
  position:
    zones: {battleground: [ford], path: [lane], hand.0: [song], draw.0: [horn, miners, riders], hand.1: [orcs, gloom], draw.1: [gloom, wraith], hand.2: [dawn]}
  moves: [0 ring, 1 winnow orcs gloom, 2 cycle dawn, 3 pass]
  expect:
    sets: {hand.0: [song, miners, riders], hand.1: [wraith], out.1: [orcs, gloom], cycle.2: [dawn]}
    counters: {ring.0: 0, ring.1: 1}
    refuses: [0 ring, 0 winnow song song, 0 pass]
- name: "rule 3: pass with more than two cards only if each opponent holds more"
  game: war-of-the-ring
  players: 4
  options: *cards
  position:
    zones: {battleground: [ford], path: [lane], hand.0: [song, song, song], hand.1: [gloom, gloom, gloom, gloom], hand.2: [dawn, dawn, dawn],
            hand.3: [smoke, smoke, smoke, smoke]}
  moves: [0 pass, 1 cycle gloom]
  expect: {turn: 2, refuses: [2 pass], accepts: [2 cycle dawn]}
- name: "rule 3: only four passes in a row end the step, and who passed may act again"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], hand.0: [song, song], hand.3: [smoke]}}
  moves: [0 pass, 1 pass, 2 pass, 3 cycle smoke, 0 pass, 1 pass, 2 pass]
  expect: {zones: {battleground: [ford]}, counters: {round: 1}, legal: [3 pass, 3 ring]}
- name: "cards: the cycle pile replaces a draw pile as soon as that runs out"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], draw.0: [horn, king], cycle.0: [song, riders, miners], cycle.1: [orcs, gloom, wraith]}}
  moves: [0 ring, 1 ring]
  expect: {sets: {hand.0: [horn, king], draw.0: [song, riders, miners], cycle.0: []}, sizes: {hand.1: 2, draw.1: 1, cycle.1: 0}}
- name: "rule 4.2: the defenders' lower seat chooses among the cards with a shield, after the location's own"
  game: war-of-the-ring
  players: 4
  options: *cards
  position:
    turn: 1
    counters: {round: 2}
    zones: {battleground: [ford], path: [inn], field: [pikes, riders, miners, king, marshal, pikes]}
  moves: [1 pass, 2 pass, 3 pass, 0 pass, 0 lose riders]
  expect: {turn: 0, legal: [0 lose miners, 0 lose king], zones: {out.0: [riders]}, scores: [0, 0, 0, 0]}
# From here on round 9 is the last, so that nobody draws after the combat; each side has two unspent rings.
- name: "rules 4.3, 4.4: attackers are eliminated, the other defenders are cycled, and the defenders score"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {counters: {round: 9}, zones: {battleground: [ford], field: [pikes, riders, miners]}}
  moves: [0 pass, 1 pass, 2 pass, 3 pass, 0 lose miners]
  expect: {zones: {out.0: [miners], cycle.0: [riders], out.3: [pikes], field: [], taken.free: [ford]}, scores: [4, 2, 4, 2], winners: [0, 2]}
- name: "rules 4.2, 4.4: with too few shields there is no choice, and the attackers score"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {counters: {round: 9}, zones: {battleground: [ford], field: [pikes, pikes, miners, king, horn]}}
  moves: *all-pass
  expect: {sets: {out.0: [miners], cycle.0: [king, horn], out.3: [pikes, pikes], taken.shadow: [ford]}, scores: [2, 4, 2, 4], winners: [1, 3]}
- name: "cards: one army has one leader, the best, and an item adds its icons"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {counters: {round: 9}, zones: {battleground: [gate], field: [marshal, horn, king, riders, orcs, orcs, orcs]}}
  moves: *all-pass
  expect: {sets: {out.0: [marshal, horn, king, riders], out.1: [orcs, orcs, orcs], taken.shadow: [gate]}, over: true}
- name: "rule 4.5: each skull left is a corruption token, and the path scores for nobody"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {counters: {round: 9, corruption: 1}, zones: {path: [peak], road: [wraith, gardener, cloak, spider]}}
  moves: *all-pass
  expect:
    zones: {out.0: [gardener], out.1: [wraith], out.2: [cloak], out.3: [spider], path: [], taken.free: [], taken.shadow: []}
    counters: {corruption: 3}
    scores: [2, 5, 2, 5]
- name: "rule 7: unspent rings count after the last round, and the Shadow wins a tie"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {counters: {round: 9, ring.0: 0, ring.2: 0}, zones: {path: [peak], road: [wraith, gardener], draw.0: [song]}}
  moves: *all-pass
  expect: {zones: {taken.free: [peak], out.0: [gardener], hand.0: []}, over: true, turn: null, scores: [2, 2, 2, 2], winners: [1, 3], counters: {round: 9}}
- name: "option rounds: a game of three"
  game: war-of-the-ring
  players: 4
  options: {cards: files/ring-cards.yaml, rounds: 3}
  position: {turn: 2, counters: {round: 3, ring.1: 0}, zones: {battleground: [pit], path: [hill]}}
  moves: [2 pass, 3 pass, 0 pass, 1 pass]
  expect: {over: true, scores: [4, 2, 4, 2], winners: [0, 2]}
- name: "rule 4: the battleground is settled before the path, where seat 0 may lose its partner's card"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [wood], path: [lane], field: [orcs], road: [ranger, gardener, cloak, wraith]}}
  moves: *all-pass
  expect: {zones: {taken.shadow: [wood], out.1: [orcs]}, scores: [0, 1, 0, 1], legal: [0 lose ranger, 0 lose gardener], refuses: [2 lose ranger, 0 lose cloak]}
- name: "rule 5: a lead of 10 wins at once, with no points for rings"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {zones: {battleground: [ford], path: [lane], taken.free: [city], draw.0: [song]}}
  moves: *all-pass
  expect: {over: true, scores: [10, 0, 10, 0], winners: [0, 2], zones: {hand.0: []}, counters: {round: 1}}
- name: "rule 5: a lead of 9 does not, and a round goes without the locations that are not to be had"
  game: war-of-the-ring
  players: 4
  options: *cards
  position: {counters: {corruption: 7}, zones: {battleground: [gate], path: [lane], paths: [peak]}}
  moves: *all-pass
  expect: {over: false, scores: [1, 10, 1, 10], zones: {battleground: [], path: []}, counters: {round: 2}, legal: [1 pass, 1 ring]}
