# This is a whole game. Change a line, save the file, and see what happens. A # starts a comment.
# Indent with spaces, never with tabs.

name: Starter
about: Match the suit or the rank, and be the first to run out of cards.
players: 2-4
minutes: 5

# What can be chosen in the lobby. The rules below use an option by its name.
options:
  hand_size: {label: Cards in a hand, range: 3-8, default: 5}

# The pack is french, italian, spanish, numbers, or pictures of your own.
cards:
  pack: french

# The places where cards lie. They all start in the first.
zones:
  stock: {seen_by: nobody}
  pile: {about: Play here a card of the same suit or rank as the top one.}
  hand: {per: seat, seen_by: owner}    # one for each player, hidden from the others

# Names for ideas that the rules use.
define:
  fits(card): card.suit == pile.top.suit or card.rank == pile.top.rank

# Steps that run once, in order, before play begins.
deal:
  - shuffle: stock
  - deal: {cards: hand_size, from: stock, to: hand}
  - move: {from: stock, to: pile}

# Steps that repeat until the game ends. `hand` is the hand of whoever's turn it is.
play:
  - ask: [play, draw]                  # waits for one of the actions below
  - end_game: hand.empty or stock.empty
  - set: {turn: turn + 1}

# What a player can do. Each of `needs` has the words for a player who breaks it.
actions:
  play:
    takes: {card: hand}
    to: pile
    needs:
      - that: fits(card)
        else: Play a card of the same suit or rank as the {pile.top}.
  draw:
    from: stock
    to: hand
    needs:
      - that: not any(hand, fits)
        else: You have a card that you can play.

scoring:
  label: Cards left
  score: hand.size
  winners: lowest

# How good each move is, for the bots and the Hint button: here, play from your longest suit.
bots:
  hints:
    play: count(hand, it.suit == card.suit)
    draw: 1

# The rules for people, shown at the table.
rules: |
  Take turns to play a card of the same suit or rank as the top of the pile. If you cannot, draw one.

  The game ends when a hand or the stock is empty. Whoever holds the fewest cards wins.
