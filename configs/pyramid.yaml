name: Pyramid
about: Take the pyramid down, in pairs that make thirteen.
players: 1
minutes: 5
kinds: [children]
cover: [6H, 7S, KD]

options:
  passes:
    label: Times through the stock
    about: How often you may go through the stock.
    range: 1-9
    suggest: {1: Once, 2: Twice, 3: Three times}
    default: 3
  goal:
    about: In the strict game the stock and the waste must go too.
    choices: {pyramid: Clear the pyramid, everything: Clear every card}
    default: pyramid
  leaning:
    label: Pair with the card beneath
    about: A free card may pair with one that it alone covers.
    default: false

presets:
  quick: {label: Once through, minutes: 3, options: {passes: 1}}
  strict: {label: Every card, minutes: 5, options: {goal: everything}}

cards:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

patience:
  safe:
    king: true

table:
  marked: [stock]
  askew: [gone]
  places:
    stock: [0, 0]
    waste: [1, 0]
    gone: [6, 0]
    block: [
      [3, 0.00],
      [2.5, 0.42], [3.5, 0.42],
      [2, 0.84], [3, 0.84], [4, 0.84],
      [1.5, 1.26], [2.5, 1.26], [3.5, 1.26], [4.5, 1.26],
      [1, 1.68], [2, 1.68], [3, 1.68], [4, 1.68], [5, 1.68],
      [0.5, 2.10], [1.5, 2.10], [2.5, 2.10], [3.5, 2.10], [4.5, 2.10], [5.5, 2.10],
      [0, 2.52], [1, 2.52], [2, 2.52], [3, 2.52], [4, 2.52], [5, 2.52], [6, 2.52]]

zones:
  stock: {seen_by: nobody, about: Click it to turn a card onto the waste.}
  waste: {about: Its top card can be paired.}
  gone: {label: Paired, placeholder: "13", about: The cards that have been taken away.}
  block: {count: 28, label: Pyramid, about: A card is free when no other lies on it.}

counters:
  lap: 1                                        # which time through the stock this is

define:
  free(card): not covered(card.zone)
  row(place): count([1, 3, 6, 10, 15, 21], it <= index(block, place))
  upon(place): tops(block[index(block, place) + row(place) + 1:][:2])       # the cards that lie on a place
  reached(card, other): card.free or leaning and other.free and upon(card.zone).size == 1 and other in upon(card.zone)
  left: cards(block).size + (stock.size + waste.size if goal == everything else 0)
  may_turn_over: waste and lap < passes

deal:
  - shuffle: stock
  - deal: {cards: 1, from: stock, to: block}

play:
  - end_game: left == 0
  - ask:
      for: [pair, king, turn, turn_over]
      prompt: Drag a card onto one that makes 13 with it, or click the stock
      if_unable:
        - say: {text: No pair is left to make., hold: 1.5}
        - end_game

actions:
  pair:
    about: Takes away two free cards that make 13.
    takes:
      card: {one_of: "tops(block, waste)", else: Pair a card of the pyramid or the top of the waste.}
      other: {one_of: "tops(block, waste)", else: Pair a card of the pyramid or the top of the waste.}
    needs:
      - {that: card.free or leaning, else: "The {card} is still covered."}
      - that: card.number + other.number == 13
        else: "{card.number} and {other.number} make {card.number + other.number}, not 13."
      - that: reached(card, other) and reached(other, card)
        else: The {other if card.free else card} is still covered.
    log: "{me} pairs the {card} and the {other}"
    do:
      - move: {cards: "[other, card]", to: gone}
  king:
    about: A king makes 13 by itself.
    takes:
      card: {one_of: "where(tops(block, waste), it.rank == K)", else: Only a king goes alone.}
    to: gone
    needs:
      - {that: card.free, else: "The {card} is still covered."}
    log: "{me} takes the {card} away"
  turn:
    about: Turns a card onto the waste.
    log: "{me} turns the stock"
    gesture: {from: stock}
    needs:
      - {that: stock or may_turn_over, else: That was your last time through the stock.}
      - {that: stock, else: The stock is empty.}
    do:
      - move: {from: stock, to: waste}
  turn_over:
    label: Turn the waste over
    about: Makes the waste the stock again.
    log: "{me} turns the waste over"
    gesture: {from: stock}
    needs:
      - {that: stock.empty, else: Go through the stock first.}
      - {that: may_turn_over, else: That was your last time through the stock.}
    do:
      - move: {cards: reversed(waste), to: stock}
      - add: {lap: 1}

scoring:
  label: Cards left
  lowest_is_best: true
  parts:
    - {label: In the pyramid, points: cards(block).size, cards: cards(block)}
    - {label: In the stock and the waste, points: stock.size + waste.size, if: goal == everything}
  winners: left == 0

display:
  - {text: "{lap} of {passes}", label: Time through, if: passes > 1}

bots:
  define:
    worth(card): 0 if card.zone == waste else 10 + row(card.zone)
  hints:
    king: 50
    pair: 5 + card.worth + other.worth + (card.number > other.number) / 10
    turn: 2
    turn_over: 1
  search:
    playouts: 100

rules: |
  Take the pyramid down by pairing cards that make 13. An ace is 1, a jack 11 and a queen 12. A king is 13 by itself,
  and goes alone. Suits do not matter.

  # Moves
  - A card of the pyramid is free when no other lies on it. The top card of the waste is free too.
  - Drag a free card onto another that makes 13 with it, and both are taken away.
  - {if leaning} A free card may also pair with a card that it alone covers.
  - Click the stock to turn a card onto the waste.
  - {if passes > 1} Click its empty place to turn the waste over. You may go through the stock {passes} times.

  # The end
  You win when {'every card is gone, from the stock and the waste too' if goal == everything else 'the pyramid is gone'}.
  The game is lost when no move is left. Many deals cannot be won, so see how few cards you can leave.

reference: |
  # Pairs that make 13
  - A king alone
  - Queen and ace
  - Jack and 2
  - 10 and 3
  - 9 and 4
  - 8 and 5
  - 7 and 6
