name: FreeCell
about: A patience with every card in sight, and four cells to think with.
players: 1
minutes: 10
cover: [KH, QS, AD]

options:
  number:
    label: Deal number
    about: The same number deals the same cards as in the well-known program for Windows.
    range: 0-1000000
    suggest: {0: Any, 1: "1", 617: "617", 1941: "1941", 11982: "11982 (impossible)"}
    default: 0
  cells:
    called: cell_count
    label: Free cells
    about: Fewer are harder, and more are easier.
    range: 1-6
    default: 4
  building:
    about: Building in suit is Baker's Game, from which FreeCell came.
    choices: {colours: In alternate colours, suit: In suit}
    default: colours

presets:
  quick: {label: Six cells, minutes: 6, options: {cells: 6}}
  hard: {label: Two cells, minutes: 15, options: {cells: 2}}

cards:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
  start: box

patience:
  safe:
    build: card.harmless

table:
  marked: [cell]

zones:
  cell: {count: cell_count, label: Free cell, about: It holds any one card.}
  home: {count: 4, placeholder: A, about: Build each suit up from its ace.}
  column: {count: 8, look: cascade, about: Build down. An empty column takes any card.}
  pack: {look: none}

counters:
  dealt: 0                                      # the deal's number
  idle: 0                                       # moves since a card last went home

define:
  lies_on(card, other): >
    card.number == other.number - 1 and (card.suit == other.suit if building == suit else card.colour != other.colour)
  heads_a_run(card): all(card.above, it.lies_on(it.below.last))
  room(to): (1 + count(cell, it.empty)) * [1, 2, 4, 8, 16, 32, 64, 128][count(column, it.empty and it != to)]
  harmless(card): >
    building == suit or card.number <= 2
    or count(tops(home), it.colour != card.colour and it.number >= card.number - 1) == 2

deal:
  - set:
      dealt: number or 1000 * random(numbers(0, 31)) + random(numbers(1, 1000))
  - move:
      cards: sorted(box, 4 * it.number + index([C, D, H, S], it.suit))
      to: pack
  - let: {state: dealt}
  - for: at in numbers(0, 51)                   # a card is drawn by that program's generator, and the last fills its gap
    do:
      - set:
          state: (state * 214013 + 2531011) % 2147483648
      - let:
          gap: state // 65536 % pack.size
      - move: {card: "pack[gap]", to: "column[at % 8]"}
      - move: {card: pack.top, to: pack, position: gap}

play:
  - end_game: cards(home).size == 52
  - ask:
      for: [build, move, park, give_up]
      prompt: Move a card

actions:
  build:
    about: Puts a card on its foundation.
    takes:
      card:
        one_of: tops(cell, column)
        else: Only the last card of a column, or one in a cell, can go home.
      to: home
    needs:
      - {that: to or card.rank == A, else: Only an ace starts a foundation.}
      - that: to.empty or card.follows(to.top)
        else: The {card} does not follow the {to.top}.
    log: "{me} sends the {card} home"
    do:
      - set: {idle: 0}
  move:
    about: Puts a card, or a run, on a column.
    takes:
      card:
        one_of: tops(cell) + cards(column)
        else: A card that has gone home stays there.
      to: column
    carries: true
    needs:
      - that: card.heads_a_run
        else: The cards on the {card} are no run, so it cannot move yet.
      - {that: to != card.zone, else: It lies there already.}
      - that: to.empty or card.lies_on(to.top)
        else: The {to.top} takes a card one lower, of {'its suit' if building == suit else 'the other colour'}.
      - that: card.above.size < room(to)
        else: That is {card.above.size + 1} cards, and your free cells and empty columns let you move {room(to)}.
    log: "{me} moves the {card}"
    do:
      - add: {idle: 1}
  park:
    about: Puts a card in a free cell.
    takes:
      card:
        one_of: tops(column)
        else: Only the last card of a column can go to a cell.
      to: cell
    needs:
      - {that: to.empty, else: A cell holds only one card.}
    log: "{me} parks the {card}"
    do:
      - add: {idle: 1}
  give_up:
    label: Give up
    about: Ends the game as it stands.
    confirm: Yes, give up
    log: "{me} gives up"
    needs:
      - {that: idle >= 3 or not can(park), else: Try a few moves before you give up.}
    do:
      - end_game

scoring:
  label: Cards home
  parts:
    - {for: "pile in home", if: pile, label: "Up to the {pile.top}", points: pile.size, cards: pile}
  winners: cards(home).size == 52

display:
  - {label: Deal, text: "{dealt}", if: dealt}

bots:
  define:
    ready(card): card.rank == A or any(home, card.follows(it.top))
    in_order(pile): all(pile[1:], it.number <= it.below.last.number)
    urgency(cards): max(cards, 12 - 2 * it.above.size - 2 * (it.number - min(home, size)) if it.ready else 0)
    well_placed(card): card.below and card.lies_on(card.below.last)
  hints:
    build: 90 if card.harmless or card.zone in cell else 40 if card.number <= min(home, size) + 3 else 6
    move: >
      (30 if to else card.number - 9) if card.zone in cell
      else (8 if card.below.last.ready else -5) if card.well_placed
      else 20 + urgency(card.below) + 8 * (not card.below) - urgency(to) / 2 if to
      else 3 + card.above.size + urgency(card.below) / 2 + card.number / 4 if card.below
      else -5
    park: >
      -5 if any(column, it and card.lies_on(it.top)) or not card.below and count(cell, it.empty) < 2
      else 2 + urgency(card.below) + 3 * (card.below.size < 2) - 1.5 * in_order(card.zone) - index(cell, to) / 10
    give_up: 100 if idle > 60 else 0.1
  search:
    apart: 0
    playouts: 60
    moves: 120

rules: |
  Build each suit on a foundation, from the ace up to the king. All the cards are dealt face up into eight columns, so
  luck plays no part, and nearly every deal can be won.

  # Moves
  - Put the last card of a column, or a card from a cell, on its foundation. It stays there.
  - Put it on a column whose last card is one higher and of {'the same suit' if building == suit else 'the other colour'}.
    An empty column takes any card.
  - Put it in a free cell. There {'is one' if cell_count == 1 else 'are '}{cell_count if cell_count > 1 else ''}, and each holds one card.

  # Runs
  You may move a run in one go if you could have moved it card by card: one card, and one more for each free cell,
  doubled for each other empty column.

  # The end
  A card that no column can need any more goes home by itself. You win when all are home.

reference: |
  - Foundations: up in suit, from the ace
  - Columns: down, {'in suit' if building == suit else 'red on black and black on red'}
  - An empty column: any card or run
  - A free cell: any one card
  - The longest run that you can move: the free cells plus one, doubled for each other empty column
