name: Arboretum
about: Plant paths of trees, and keep the right to score them.
players: 2-10
minutes: 25
cover: [oak1, cherry4, jacaranda8]
added: [head_start]

options:
  right:
    label: The right to score
    about: Who may score a species. The boxed game goes by the highest sum.
    choices: {count: Most cards in hand, sum: Highest sum in hand (boxed)}
    default: count
  eights:
    label: A 1 in hand spoils
    about: Which 8 another player's 1 of that species spoils. In the boxed game it is the one in hand.
    choices: {garden: The 8 in a garden, hand: The 8 in a hand (boxed)}
    default: garden
  species:
    about: The boxed game has six species for two players, and eight for three.
    choices: {all: All ten, scaled: Fewer for few players (boxed)}
    default: all
  head_start:
    label: Head start
    about: Points that a player has from the start.
    range: 0-30
    default: 0
    per_seat: true
    head_start: 5

presets:
  quick: {label: Fewer species, minutes: 12, options: {species: scaled}}
  house: {label: House rules, minutes: 25}
  published: {label: As in the box, minutes: 15, options: {right: sum, eights: hand, species: scaled}}

cards:
  pack: pictures
  ranks: 1-8
  suits:
    oak: {picture: trees/oak.svg, colour: "#7a5230"}
    cherry: {picture: trees/cherry.svg, colour: "#d9578f"}
    dogwood: {picture: trees/dogwood.svg, colour: "#66727f"}
    maple: {picture: trees/maple.svg, colour: "#d9641a"}
    willow: {picture: trees/willow.svg, colour: "#1d7f63"}
    spruce: {picture: trees/spruce.svg, colour: "#2a6db5"}
    cassia: {picture: trees/cassia.svg, colour: "#b8900a"}
    jacaranda: {picture: trees/jacaranda.svg, colour: "#7447b8"}
    poinciana: {picture: trees/poinciana.svg, colour: "#c42727"}
    tulip: {picture: trees/tulip.svg, colour: "#5f961f"}
  copies: 2 if players >= 6 else 1
  only: card.suit in trees

table:
  askew: [discard]

zones:
  stock:
    seen_by: nobody
    about: The game ends with the turn in which it runs out.
  garden:
    per: seat
    look: grid
    about: Each card shares an edge with another. Paths rise, and start and end with one species.
  hand: {per: seat, seen_by: owner, line: 2}
  discard:
    per: seat
    about: Anybody may draw its top card.

counters:
  score: {per: seat, start: head_start}

define:
  trees: >
    [oak, cherry, dogwood, maple, willow, spruce, cassia, jacaranda, poinciana, tulip][
    :2 + 2 * players if species == scaled and players <= 3 else 10]
  spoiled(card): card.number == 8 and any(cards(others.hand), it.number == 1 and it.suit == card.suit)
  counting(tree): where(hand, it.suit == tree and not (eights == 'hand' and spoiled(it)))
  claim(tree): counting(tree).size if right == count else sum(counting(tree), number)
  worth(path): >
    path.size * (2 if path.size >= 4 and same(path, suit) else 1)
    + (1 if path.first.number == 1 else 0) + (2 if path.last.number == 8 else 0)
  standing: where(garden, not (eights == 'garden' and spoiled(it)))
  best_path(tree): best(where(paths(standing, number), it.first.suit == tree and it.last.suit == tree), worth)
  standing_rank: score * 100 + distinct(garden.suit).size

deal:
  - shuffle: stock
  - deal: {cards: 7, from: stock, to: hand}

play:
  - ask: {for: draw, prompt: Draw the first of two cards, if_unable: []}
  - ask: {for: draw, prompt: Draw your second card, if_unable: []}
  - ask: {for: plant, prompt: Plant a card in your garden, if_unable: []}
  - ask: {for: discard, prompt: Discard a card, if_unable: []}
  - end_round: stock.empty
  - set: {turn: turn + 1}

after_round:
  - for: tree in trees
    do:
      - let:
          shown: where(cards(everybody.hand), it.suit == tree)
          top: max(everybody, it.claim(tree))
          entitled: where(everybody, it.claim(tree) == top)
      - turn_up: shown
      - aside:
          - each_player:
              - let: {eight: "find(hand if eights == 'hand' else garden, it.suit == tree and spoiled(it))"}
              - if: eight
                then:
                  - let: {one: "find(cards(others.hand), it.number == 1 and it.suit == tree)"}
                  - say: {text: "{one.zone.owner}'s {one} cancels {me}'s {eight}", about: "[one, eight]", hold: 1.6, sheet: false}
                  - score: {points: 0, for: "{one.zone.owner}'s 1 cancelled this 8", cards: "[one, eight]"}
      - if: top
        then:
          - say:
              text: "{entitled} may score {tree}, with {'a sum of' if right == sum else 'the most cards,'} {top}"
              about: shown
              hold: 1.6
              sheet: false
        else:
          - say: {text: "Nobody holds any {tree} that counts, so all may score it", hold: 1.2, sheet: false}
      - as: entitled
        do:
          - let: {path: best_path(tree)}
          - if: path
            then:
              - add: {score: worth(path)}
              - aside:
                  - score: {points: path.size, for: "A path of {tree}, with the right to score it", cards: path}
                  - {if: "path.size >= 4 and same(path, suit)", score: {points: path.size, for: "Four or more, all {tree}"}}
                  - {if: path.first.number == 1, score: {points: 1, for: It starts with a 1}}
                  - {if: path.last.number == 8, score: {points: 2, for: It ends with an 8}}
              - say: {text: "{me}: {worth(path)} for {tree}", about: path, hold: 1.8}
      - aside:
          - as: everybody - entitled
            do:
              - if: best_path(tree)
                score: {points: 0, for: "The right to score {tree} went to {entitled}", cards: best_path(tree)}
  - end_game

actions:
  draw:
    takes:
      pile: {one_of: "[stock] + everybody.discard", else: Draw from the stock or from a discard pile.}
    names_seats: true
    from: pile
    to: hand
    needs:
      - that: pile
        else: That pile is empty.
    log: "{me} draws {'from the stock' if pile == stock else 'a discard'}"
  plant:
    takes:
      card: {one_of: hand, else: "You do not hold the {card}."}
      place: {one_of: free_cells(garden), else: "Plant on a free place that shares an edge with one of your trees; the first at 0,0."}
    to: garden
  discard:
    takes:
      card: {one_of: hand, else: "You do not hold the {card}."}
    to: discard

scoring:
  score: score
  winners: standing_rank == max(everybody, standing_rank)

bots:
  define:
    planted(card): count(garden, it.suit == card.suit)
    held(card): count(hand, it.suit == card.suit)
    planted_by_rivals(card): count(cards(others.garden), it.suit == card.suit)
    lies_beyond(card, kin): kin and (card.number > max(kin, number) or card.number < min(kin, number))
    liking(card): >
      min(planted(card), 4) + 0.9 * held(card) + 0.65 * planted_by_rivals(card)
      + 0.4 * lies_beyond(card, where(garden, it.suit == card.suit)) + 1.4 * (card.number == 1) + 2.2 * (card.number == 8)
    needed(card): planted(card) >= 2 and held(card) <= 2
    grows_end(card, other): >
      card.suit == other.suit and not any(garden, it.suit == card.suit and (it.number - other.number) * (card.number - other.number) > 0)
    link(card, other): >
      -3.5 if card.number == other.number
      else (6.9 + 8.8 * grows_end(card, other) if card.suit == other.suit else 2.75) - abs(card.number - other.number) / 2
    in_line(card, other): >
      any(beside(garden, other.cell), it.suit == card.suit and (it.number - other.number) * (other.number - card.number) > 0)
    path_worth(tree, found): max(where(found, it.first.suit == tree and it.last.suit == tree), worth)
    promise(tree, found, kept): >
      (path_worth(tree, found) + 0.4 * count(garden, it.suit == tree) + min(stock.size / 12, 1) * 0.5 * kept)
      * (min(1, 0.2 + 0.22 * kept) + (claim(tree) >= max(others, it.claim(tree)))) / 2
    prospects(found): sum([promise(tree, found, count(hand, it.suit == tree)) for tree in distinct(garden.suit)])
    # In the last turns the right to score counts most. Finding the paths for every move would be too slow.
    late: stock.size <= 3 * players
    likely_worth(kin): 0 if kin.size < 2 else 1.7 * kin.size + (1 in kin.number) + 2 * (8 in kin.number)
    grown(tree): likely_worth(where(garden, it.suit == tree))
    margin(tree): claim(tree) - max(others, it.claim(tree))
    rights(tree, lead): (grown(tree) if lead >= 0 else 0) - (max(others, it.grown(tree)) if lead <= 0 else 0)
    change(tree, lead, more): rights(tree, lead + more) - rights(tree, lead) if lead * (lead + more) <= 0 else 0
    swing(card, way): change(card.suit, margin(card.suit), way * (1 if right == count else card.number)) if late else 0
    parting(card): 3 * swing(card, -1) + swing(card, -2 if stock else -1)   # a rival may still get one more
  hints:
    draw: 7.6 if pile == stock else 1 + liking(pile.top) + 2 * swing(pile.top, 1)
    plant: >
      80 + 4 * held(card) - 1.4 * planted(card) - 1.1 * planted_by_rivals(card) + 2.9 * (card.number in [1, 8])
      - needed(card) * (12.2 if stock.size < 10 else 9.6) - 4.8 * (held(card) == 1 and planted(card) > 0)
      + sum(beside(garden, place), link(card, it) + 2.2 * in_line(card, it)) + 0.7 * parting(card)
    discard: 80 - liking(card) - 4 * needed(card) - 2.2 * planted_by_rivals(card) + parting(card)
  search:
    playouts: 120
    until: turn != me and stock.size > 6   # the last turns are played out
    outlook: prospects(paths(garden, number))

rules: |
  Plant paths of trees. Only those who keep the most of a species in hand may score it.

  # Your turn
  - Draw two cards, one at a time, each from the stock or from the top of anybody's discard pile.
  - Plant one card in your garden, sharing an edge with another.
  - Discard one card to your own pile.

  The game ends with the turn in which the stock runs out.

  # The right to score
  For each species, whoever holds {'the highest sum' if right == sum else 'the most cards'} of it has the right to score it. All who tie have it, so everybody does when nobody holds any.

  # Paths
  A path is two or more cards, each beside the one before and higher than it. Its first and last cards are of the species being scored; those between may be of any. Your best path of each such species scores:
  - 1 a card, or 2 a card if it has at least four and all are of that species;
  - 1 more if it starts with a 1, and 2 more if it ends with an 8.

  # Ones beat eights
  An 8 in your {'hand counts for nothing' if eights == 'hand' else 'garden is part of no path'} if another player holds a 1 of its species.

  The highest total wins. A tie goes to the most species in the garden.

reference: |
  # A turn
  Draw two, plant one, discard one.

  # The right to score
  Hold {'the highest sum' if right == sum else 'the most cards'} of a species at the end. Ties share it.

  # A path
  Neighbouring cards that rise, the first and last of the species being scored.
  - 1 a card; 2 a card if it has four or more, all of that species
  - 1 more for starting with a 1, and 2 more for ending with an 8
  - A rival's 1 in hand spoils the 8 of that species in your {eights}
