name: Crazy Eights
about: Match the suit or the rank, and save an eight for when you cannot.
players: 2-7
usual_players: 4
minutes: 20
kinds: [children]
cover: [8S, 8H, 8C]
added: [head_start]

options:
  drawing:
    default: freely
    label: Drawing
    about: How many cards you may draw in a turn.
    choices: {freely: Until you play, once: One card a turn}
  target:
    default: 50 * players
    label: Play to
    about: The game ends when somebody has this many points.
    range: 1-1000
  rounds:
    default: 0
    label: Rounds
    about: The game also ends after this many rounds.
    range: 0-50
    suggest: {0: No limit, 1: One, 3: Three, 5: Five}
  head_start:
    label: Head start
    about: Points that a player has from the start.
    range: 0-100
    default: 0
    per_seat: true
    head_start: 20

presets:
  quick: {label: One round, minutes: 4, options: {rounds: 1}}

cards:
  copies: 2 if players > 5 else 1
  values:
    points: 50 if card.rank == 8 else min(card.number, 10)

table:
  centre: [discard]
  sizes: {discard: 115, stock: 90}
  askew: [discard]

zones:
  stock: {seen_by: nobody, about: Draw from here.}
  discard: {top_only: true, label: Pile, about: Match its top card by suit or by rank.}
  hand: {per: seat, seen_by: owner}

counters:
  score: {per: seat, start: head_start}
  wanted: {start: none, holds: word, lasts: round}    # the suit that an eight has called
  drawn: {start: false, lasts: round}                 # in this turn
  passes: {lasts: round}                              # in a row, with the stock gone

define:
  suit_to_play: wanted or discard.top.suit
  fits(card): card.rank == 8 or card.suit == suit_to_play or card.rank == discard.top.rank
  may_draw: stock and not (drawing == once and drawn)
  held: sum(hand.points)

deal:
  - shuffle: stock
  - deal: {cards: 7 if players == 2 else 5, from: stock, to: hand}
  - while: stock.top.rank == 8
    do:
      - shuffle: stock
  - move: {card: stock.top, to: discard}
  - set: {turn: seat(round - 1)}

play:
  - set: {drawn: false}
  - ask:
      for: [play, pass]
      may: draw
      prompt: "{'Match the suit or the rank' if can(play) else 'Draw a card' if may_draw else 'Pass'}"
  - end_round: hand.empty or passes == players
  - set: {turn: turn + 1}

after_round:
  - show: everybody.hand
  - let:
      least: min(everybody.held)
  - as: where(everybody, it.held == least)
    do:
      - let:
          gain: sum(everybody, it.held - least)
      - say: "{me} scores {gain}"
      - add: {score: gain}
      - aside:
          - for: loser in where(others, it.held > least)
            do:
              - score: {points: loser.held - least, for: "{loser}'s cards{', less their own' if least else ''}", cards: loser.hand}
  - end_game: max(everybody.score) >= target or round == rounds

actions:
  play:
    takes: {card: hand}
    to: discard
    needs:
      - that: card.fits
        else: Play {suit_name(suit_to_play)}, the same rank, or an eight.
    do:
      - set: {wanted: none, passes: 0}
      - if: card.rank == 8 and hand
        ask: {for: call, prompt: Call the suit that must follow}
  call:
    takes:
      suit: {words: {C: Clubs, D: Diamonds, H: Hearts, S: Spades}}
    log: "{me} calls {suit_name(suit)}"
    do:
      - set: {wanted: suit}
  draw:
    from: stock
    to: hand
    needs:
      - {that: stock, else: The stock is used up.}
      - {that: may_draw, else: You have drawn your card for this turn.}
    do:
      - set: {drawn: true}
  pass:
    needs:
      - {that: not may_draw, else: Draw a card if you cannot play.}
      - that: drawing == once and drawn or not any(hand, fits)
        else: With the stock used up, you must play if you can.
    do:
      - {if: not drawn, add: {passes: 1}}

scoring:
  score: score

display:
  - {text: "{suit_name(wanted)}", label: Called, at: discard, if: wanted}

bots:
  define:
    # A suit is good to leave on top if you hold much of it, and the others can hold little.
    comfort(suit): 4 * count(hand, it.suit == suit and it.rank != 8) + count(discard, it.suit == suit)
    unseen: cards(stock, others.hand)
  hints:
    play: 3 if card.rank == 8 else 10 + comfort(card.suit) + count(discard, it.rank == card.rank) + card.points / 5
    call: 1 + comfort(suit)
    draw: 1
    pass: 1
  search:
    telling: draw
    expert:
      weights: weights/crazy-eights.yaml   # fitted to these rules: train it again if you change them
      if: players == 2 and drawing == freely
      actions:
        play:
          kept: hand - card
          eight: {is: card.rank == 8, less: saves an eight for when nothing else fits}
          alike: where(kept, not eight and it.suit == card.suit and it.rank != 8)
          shed: {is: 0 if eight else card.points, more: gets rid of more points}
          twins: {is: "count(kept, not eight and it.rank == card.rank)", less: keeps more cards that can change the suit}
          twins_out: {is: "count(unseen, not eight and it.rank == card.rank)", less: is less likely to be matched by its rank}
          suit_held: {is: alike.size, more: &long leads to a suit of which you hold more}
          suit_points: sum(alike.points)
          suit_out:
            is: count(unseen, not eight and it.suit == card.suit and it.rank != 8)
            less: &short leads to a suit of which the other player can hold less
          stays: not eight and card.suit == suit_to_play
          their_call: stays and wanted != none
        call:
          kept: cards(hand)
          alike: where(hand, it.suit == suit and it.rank != 8)
          suit_held: {is: alike.size, more: *long}
          suit_points: sum(alike.points)
          suit_out: {is: "count(unseen, it.suit == suit and it.rank != 8)", less: *short}
        draw:
          kept: cards(hand)
          hoarding: {is: "any(hand, it.fits and it.rank != 8)", less: does not draw while a plain card fits}
        pass:
          kept: cards(hand)
      signs:
        plain: where(kept, it.rank != 8)
        suits_kept: {is: distinct(plain.suit).size, more: keeps a card of more suits}
        ranks_kept: {is: distinct(plain.rank).size, more: keeps a card of more ranks}
        eights_kept: {is: kept.size - plain.size, more: saves an eight for when nothing else fits}
        eights_out: count(unseen, it.rank == 8)
        my_cards: min(12, hand.size)
        their_cards: min(12, (me + 1).hand.size)
        my_haste: 1 / max(1, hand.size)
        their_haste: 1 / max(1, (me + 1).hand.size)
        stock_left: stock.size
        stock_gone: stock.empty
        final: round == rounds

rules: |
  Be the first to play all your cards. Everybody gets {'seven' if players == 2 else 'five'}{', from two packs' if players > 5 else ''}.

  # Your turn
  - Play a card of the same suit or the same rank as the top of the pile.
  - An eight goes on anything, and you call the suit that must follow it.
  - You may draw from the stock, and must if you cannot play. {'Draw once, and then play or pass' if drawing == once else 'Keep drawing until you play'}.
  - When the stock is used up, play if you can and pass if you cannot.

  # Scoring
  Whoever goes out scores the cards left in the other hands. If nobody can play, the lowest hand scores the difference
  from each of the others. The highest total wins once somebody reaches {target}{', or after ' if rounds else ''}{plural(rounds, 'round') if rounds else ''}.

reference: |
  # Cards left in a hand
  - An eight: 50
  - A king, queen or jack: 10
  - An ace: 1
  - Any other card: its number
