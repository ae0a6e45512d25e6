name: Klondike
about: The classic patience. Build down in two colours, and bring every suit home.
players: 1
minutes: 10
cover: [KS, QH, JC]

options:
  draw:
    default: 1
    label: Draw
    about: How many cards are turned from the stock at a time.
    choices: {1: One card, 3: Three cards}
  passes:
    default: 0
    label: Times through the stock
    about: How often you may go through the stock.
    range: 0-9
    suggest: {0: No limit, 1: Once, 3: Three times}

presets:
  quick: {label: Once through, minutes: 4, options: {passes: 1}}
  hard: {label: Draw three, minutes: 10, options: {draw: 3}}

cards:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

patience:
  safe:
    build: >
      (draw == 1 or card.zone != waste)
      and (card.number <= 2 or count(tops(home), it.colour != card.colour and it.number >= card.number - 1) == 2)
  won: draw == 1 and not passes and all(cards(column), face_up)

table:
  marked: [stock]

zones:
  stock: {seen_by: nobody, about: Click it to turn cards onto the waste.}
  waste: {fanned: draw, about: Its top card can be played.}
  home: {count: 4, placeholder: A, about: Build each suit up from its ace.}
  column: {count: 7, seen_by: nobody, look: cascade, placeholder: K, about: Build down in alternating colours.}

counters:
  lap: 1                                        # which time through the stock this is
  stale: 0                                      # times the waste was turned over since a card was played

define:
  showing: where(cards(column), face_up)
  may_turn_over: waste and lap != passes

deal:
  - shuffle: stock
  - for: first in numbers(0, 6)
    do:
      - deal: {cards: 1, from: stock, to: 'column[first:]'}

play:
  - turn_up: tops(column)
  - if: stock.empty and waste.empty and all(cards(column), face_up)      # nothing can go wrong any more
    for: card in sorted(cards(column), number)
    do:
      - move:
          card: card
          to: find(home, card.follows(it.top) if it else card.rank == A)
  - end_game: cards(home).size == 52
  - ask:
      for: [turn, turn_over, build, move, give_up]
      prompt: Move a card, or click the stock

actions:
  turn:
    log: "{me} turns the stock"
    gesture: {from: stock}
    needs:
      - {that: stock, else: The stock is empty.}
    do:
      - move: {cards: draw, from: stock, to: waste}
  turn_over:
    label: Turn the waste over
    log: "{me} turns the waste over"
    gesture: {from: stock}
    needs:
      - {that: stock.empty, else: Go through the stock first.}
      - {that: waste, else: There is no waste to turn over.}
      - {that: may_turn_over, else: That was your last time through the stock.}
    do:
      - move: {cards: reversed(waste), to: stock}
      - add: {lap: 1, stale: 1}
  build:
    takes:
      card:
        one_of: tops(waste, column)
        else: Only the top card of the waste or of a column can go home.
      to: home
    needs:
      - {that: to or card.rank == A, else: Only an ace starts a foundation.}
      - that: to.empty or card.follows(to.top)
        else: The {card} does not follow the {to.top}.
    do:
      - set: {stale: 0}
  move:
    takes:
      card:
        one_of: tops(waste, home) + showing
        else: Move a face-up card of a column, or the top card of the waste or of a foundation.
      to: column
    carries: true
    needs:
      - {that: to or card.rank == K, else: Only a king may fill an empty column.}
      - that: to.empty or card.number == to.top.number - 1 and card.colour != to.top.colour
        else: The {to.top} takes a card one lower, of the other colour.
    do:
      - turn_up: card
      - set: {stale: 0}
  give_up:
    label: Give up
    confirm: Yes, give up
    log: "{me} gives up"
    needs:
      - {that: stock.empty or lap > 1, else: Go through the stock once before you give up.}
    do:
      - end_game

scoring:
  score: cards(home).size
  parts:
    - {for: "pile in home", if: pile, label: "Up to the {pile.top}", points: pile.size, cards: pile}
  label: Cards home
  winners: cards(home).size == 52

display:
  - {text: "{lap} of {passes}", label: Time through, if: passes > 1}

bots:
  define:
    ready(card): card and (card.rank == A or any(home, card.follows(it.top)))
    uncovers(card): card.zone in column and card.below and not card.below.last.face_up
    clears(card): card.zone in column and not card.below
  hints:
    turn: 2
    turn_over: 2 if stale < 1 else -1
    give_up: 1 if stock.empty and waste and lap > 1 else 0          # only a weak player is tempted too soon
    build: 60 if card.uncovers or card.number <= min(home, size) + 2 else 4
    move: >-
      -5 if card.ready and not card.above
      else 40 + card.below.size if card.uncovers
      else 35 if card.clears and to
      else 10 if card.zone == waste
      else 3 if card.zone in column and card.below.last.ready
      else -5
  search:
    playouts: 100
    apart: lap if passes else 0
  reasons:
    build:
      - {if: card.uncovers, say: It uncovers a face-down card.}
      - if: card.number <= min(home, size) + 2
        say: The foundations are level enough that no column will miss it.
    move:
      - {if: card.uncovers, say: It uncovers a face-down card.}
      - {if: card.clears and to, say: It empties a column for a king.}
      - {if: card.zone == waste, say: It brings a card of the waste into play.}
      - {if: card.zone in column and card.below.last.ready, say: "It frees the {card.below.last} to go home."}

rules: |
  Build each suit on a foundation, from the ace up to the king. Seven columns hold one to seven cards, with the top
  card of each face up. The rest are the stock.

  # Moves
  - Put the top card of the waste or of a column on its foundation.
  - Put a card on a column whose top card is one higher and of the other colour. It may come from the waste, from a
    foundation, or from among the face-up cards of a column, and then the run that lies on it moves too.
  - Only a king, or a run from a king, fills an empty column. An uncovered card turns face up.
  - Click the stock to turn {'one card' if draw == 1 else 'three cards'} onto the waste.
  - {if passes != 1} Click its empty place to turn the waste over.
  - {if passes} You may go through the stock {'only once' if passes == 1 else plural(passes, 'time')}.

  # The end
  A card that no column can need any more goes home by itself, and so do all the rest once nothing can go wrong.
  Not every deal comes out: once you have been through the stock, you may give up.

reference: |
  - Foundations: up in suit, from the ace
  - Columns: down, red on black and black on red
  - An empty column: a king
