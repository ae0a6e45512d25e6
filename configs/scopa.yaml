name: Scopa
about: Italy's fishing game. Take cards that add up to yours, and sweep the table clean.
players: 2-4
usual_players: 2
minutes: 20
teams: 2 if players == 4 else players
direction: anticlockwise
cover: [7D, KH, AS]

options:
  pack:
    about: Only the pictures and the names change.
    choices: [italian, spanish, french]
    default: italian
  target:
    default: 11
    label: Play to
    about: The game ends after a deal in which one side leads with at least this.
    range: 1-51
    suggest: [11, 16, 21]
  rounds:
    default: 0
    label: Deals
    about: The game also ends after this many deals.
    range: 0-20
    suggest: {0: No limit, 1: One, 2: Two, 4: Four}
  fifteen:
    default: false
    label: Make fifteen
    about: Your card takes cards that add up to fifteen with it, as in Scopa di quindici.
  aces_sweep:
    default: false
    label: Ace takes all
    about: An ace takes the whole table, unless an ace lies there. That is no scopa.
  scopone:
    default: false
    about: With four players, everybody gets nine cards at once.
  re_bello:
    default: false
    label: Re bello
    about: The king of coins scores a point too.
  napola:
    default: false
    about: The ace, 2 and 3 of coins score 3, and each coin that carries the run on scores 1 more.
  head_start:
    label: Head start
    about: Points that a player's side has from the start.
    range: 0-10
    default: 0
    per_seat: true
    head_start: 2

presets:
  quick: {label: One deal, minutes: 5, options: {rounds: 1}}

cards:
  pack: pack
  ranks: [A, 2, 3, 4, 5, 6, 7, J, Q, K]       # so a card's `order` is what it counts
  sort: [card.order]
  values:
    prime: {7: 21, 6: 18, A: 16, 5: 15, 4: 14, 3: 13, 2: 12, else: 10}

table:
  centre: [table]
  sizes: {stock: 80, won: 60}
  askew: [won]
  marked: [table]

zones:
  stock: {seen_by: nobody, about: Three more cards each are dealt from here whenever the hands are empty.}
  table: {look: row, about: "Take a card of the same value as yours, or several that add up to it."}
  hand: {per: seat, seen_by: owner, about: Play one card in each turn.}
  won: {per: seat, seen_by: nobody, label: Taken, about: The cards that this player has taken in this deal.}

counters:
  score: {per: team, start: sum(team.head_start)}
  sweeps: {per: seat, lasts: round}
  last_taker: {holds: seat, start: none, lasts: round}

define:
  wanted(card): 15 - card.order if fifteen else card.order
  twins(card): "[] if fifteen else where(table, it.order == card.order)"
  takes_all(card): aces_sweep and card.rank == A and table and A not in table.rank
  catches(card): >-
    [cards(table)] if card.takes_all
    else subsets(card.twins, 1, 1) if card.twins
    else where(covers(table, order, card.wanted), sum(it, order) == card.wanted)
  cards_left: stock or any(everybody, it.hand)
  pile: cards(team.won)
  coins: where(pile, it.suit == D)
  primes: "[best(where(pile, it.suit == suit), prime) for suit in distinct(pile.suit)]"
  primiera: sum(primes, prime) if primes.size == 4 else 0
  run_of_coins: (find(numbers(1, 10), it not in coins.order) or 11) - 1

deal:
  - set: {turn: seat(round - 1)}
  - shuffle: stock
  - while: count(stock[-4:], it.rank == K) >= 3
    do:
      - shuffle: stock
  - move: {cards: 4, from: stock, to: table}

play:
  - if: hand.empty
    deal: {cards: 9 if scopone and players == 4 else 3, from: stock, to: hand}
  - ask:
      for: [capture, place]
      prompt: "{'Drop a card on what it takes, or lay one on the table' if can(capture) else 'You can take nothing: lay a card on the table'}"
  - if: not cards_left
    then:
      - if: table and last_taker != none
        then:
          - say: {text: "{last_taker} took last, and gets what is left", about: table, hold: 1.2}
          - move: {cards: table, to: last_taker.won}
      - end_round
  - set: {turn: turn + 1}

after_round:
  - show: everybody.won
  - each_team:
      - if: pile.size > max(opponents, it.pile.size)
        score: {points: 1, for: "Most cards ({pile.size})"}
      - if: coins.size > max(opponents, it.coins.size)
        score: {points: 1, for: "Most {suit_name(D)} ({coins.size})", cards: coins}
      - if: "'7D' in pile"
        score: {points: 1, for: Settebello, cards: "'7D'"}
      - if: primiera > max(opponents, primiera)
        score: {points: 1, for: "Primiera ({primiera})", cards: primes}
      - if: re_bello and 'KD' in pile
        score: {points: 1, for: Re bello, cards: "'KD'"}
      - if: napola and run_of_coins >= 3
        score: {points: run_of_coins, for: Napola, cards: "where(coins, it.order <= run_of_coins)"}
      - if: sum(team.sweeps)
        score: {points: sum(team.sweeps), for: "{plural(sum(team.sweeps), 'scopa')}"}
  - end_game: round == rounds or max(everybody.score) >= target and leaders(everybody, score).size == team.size

actions:
  capture:
    about: Take cards from the table with a card from your hand.
    takes:
      card: {one_of: hand, else: "You do not hold the {card}."}
      taken: {cards: table, listed: card.catches, else: Those cards are not all on the table.}
    needs:
      - that: not card.takes_all or taken.size == table.size
        else: An ace takes the whole table.
      - that: card.takes_all or sum(taken, order) == card.wanted
        else: The {card} takes cards that add up to {card.wanted}, and these make {sum(taken, order)}.
      - that: taken.size == 1 or not card.twins
        else: The {card.twins.first} has the same value as your card, so you may not take several instead.
    log: "{me} takes the {taken} with the {card}"
    do:
      - let:
          swept: taken.size == table.size and not card.takes_all
      - move: {card: card, to: table}
      - if: swept and cards_left
        then:
          - add: {sweeps: 1}
          - say: {text: "Scopa! {me} sweeps the table", about: table, hold: 1.5}
        else:
          - say: {text: "{me} takes {plural(taken.size, 'card')} with the {card}", about: "[card] + taken", hold: 1}
      - move: {cards: "taken + [card]", to: won}
      - set: {last_taker: me}
  place:
    about: Lay a card that takes nothing on the table.
    takes:
      card: {one_of: hand, else: "You do not hold the {card}."}
    to: table
    needs:
      - that: not card.catches
        else: The {card} can take the {card.catches.first}, so it must.
    log: "{me} lays down the {card}"

scoring:
  score: score

display:
  - {text: "{plural(sweeps, 'scopa')}", per: seat, if: sweeps}
  - {text: "{card.order}", on: "where(cards(table, hand), it.order > 7)"}

bots:
  define:
    worth(card): >-
      1 + (1.5 if card.suit == D else 0) + (3.5 if card.rank == 7 else 1.3 if card.rank == 6 else 0.7 if card.rank == A else 0)
      + (12 if card == '7D' or re_bello and card == 'KD' else 4 if napola and card.suit == D and card.order < 4 else 0)
    # What it may cost to leave cards of this total, which one card could sweep.
    risk(total): >-
      0 if not (4 < total < 15 if fifteen else 0 < total < 11)
      else 1.3 * (4 - count(cards(hand, table, everybody.won), it.wanted == total))
    share_held: min(1, ((me + 1).hand.size or 3) / max(1, cards(stock, others.hand).size))
    one_of_so_many(many): min(1, many * share_held / (1 + 0.6 * (many - 1) * share_held))
    held_odds(number): one_of_so_many(count(cards(stock, others.hand), it.order == number))
    haul(number, cards): >-
      max(cards, it.worth if it.order == number else 0) or max(sums_in(cards, order, number), sum(it, worth))
  hints:
    capture: >-
      40 + card.worth + sum(taken, worth) + (13 if taken.size == table.size else 0)
      - risk(sum(table, order) - sum(taken, order))
    place: 38 - 0.7 * card.worth - risk(sum(table, order) + card.order) + 0.5 * count(hand, it.rank == card.rank)
  reasons:
    capture:
      - {if: taken.size == table.size and not card.takes_all, say: It sweeps the table.}
      - {if: "card == '7D' or '7D' in taken", say: The settebello is a point by itself.}
      - {if: card.rank == 7 or 7 in taken.rank, say: Sevens count most for the primiera.}
      - {if: card.suit == D or D in taken.suit, say: "It brings in {suit_name(D)}."}
    place:
      - {if: "not risk(sum(table, order) + card.order)", say: It leaves a table that no card can sweep.}
  search:
    expert:
      weights: {2: weights/scopa.yaml, 4: weights/scopa-4.yaml}   # fitted to these rules: train again if you change them
      if: not (fifteen or aces_sweep or re_bello or napola or scopone and players == 4)
      actions:
        capture:
          rest: table - taken
          got: taken + card
          cards_won: {is: got.size, more: takes more cards}
          coins_won: {is: "count(got, it.suit == D)", more: takes more of the suit that scores}
          sevens_won: {is: "count(got, it.order == 7)", more: "takes a seven, which counts most for the primiera"}
          sixes_won: {is: "count(got, it.order == 6)", more: "takes a six, which counts for the primiera"}
          aces_won: count(got, it.order == 1)
          settebello_won: {is: "'7D' in got", more: takes the settebello}
          swept: {is: rest.empty, more: sweeps the table}
        place:
          rest: table + card
          twin_kept: {is: card.rank in (hand - card).rank, more: lays a card that you can take back with its twin}
          twin_unseen: {is: held_odds(card.order), less: lays a card whose twin the next player is less likely to hold}
      signs:
        kept: hand - card
        # By what a card counts: the chance that the next hand holds one, and the most that it could take.
        odds: "[held_odds(each) for each in numbers(0, 10)]"
        hauls: "[haul(each, rest) for each in numbers(0, 10)]"
        exposure: {is: "sum(numbers(1, 10), odds[it] * hauls[it])", less: leaves less for the next player to take}
        takers: {is: "sum(numbers(1, 10), odds[it] * (hauls[it] > 0))", less: leaves a table that fewer cards can take from}
        table_total: sum(rest, order)
        sweep_risk: {is: "odds[table_total] if table_total < 11 else 0", less: is less likely to give a scopa away}
        seven_risk: {is: "odds[7] if hauls[7] else 0", less: is less likely to let a seven take}
        next_haul: {is: "max(kept, hauls[it.order] + it.worth if hauls[it.order] else 0)", more: sets up a better catch for your next turn}
        next_takers: {is: "count(kept, hauls[it.order])", more: leaves more of your cards with something to take}
        next_sweep: table_total in kept.order
        bait: where([table_total - each.order for each in kept], 0 < it < 11 and hauls[it])
        trap: {is: "max(bait, odds[it])", more: may leave you a scopa after the next player's catch}
        relays: where(numbers(1, 10), players == 4 and hauls[it] and 0 < table_total - it < 11)
        partner_sweep: {is: "sum(relays, odds[it] * odds[table_total - it])", more: may leave your partner a scopa after the next catch}
        partner_holds: sum(partners, it.hand.size)
        table_worth: {is: "sum(rest, worth)", less: leaves poorer cards on the table}
        table_cards: rest.size
        kept_total: {is: "sum(kept, order)", more: "keeps your higher cards, which can take more"}
        kept_worth: sum(kept, worth)
        kept_cards: kept.size
        they_hold: (me + 1).hand.size
        stock_left: stock.size
        my_coins: coins.size
        their_coins: (me + 1).coins.size
        card_lead: pile.size - (me + 1).pile.size
        seven_lead: count(pile, it.order == 7) - count((me + 1).pile, it.order == 7)
        settebello_left: {is: "'7D' in rest", less: does not leave the settebello on the table}
        settebello_kept: "'7D' in kept"
        settebello_unseen: "'7D' in cards(stock, others.hand)"

rules: |
  Take cards from the table, above all coins and sevens. The ace counts 1, the numbers what they show, and the three
  picture cards 8, 9 and 10.{' Partners sit opposite, and put their cards together.' if players == 4 else ''}

  {if pack == 'french'} The diamonds stand for the coins.

  # The deal
  Four cards lie face up on the table, never with three kings among them.
  {'Everybody gets nine.' if scopone and players == 4 else 'Everybody gets three, and three more whenever the hands are empty.'}
  The first turn moves on one seat each deal.

  # Your turn
  {if not fifteen} Play one card. It takes a card of the same value, or several that add up to it. If a single card matches, it must take that one.

  {if fifteen} Play one card. It takes one or more cards that add up to fifteen with it.

  A card that can take must do so, but you may choose to play another. A card that takes nothing stays on the table.

  {if aces_sweep} An ace takes the whole table, unless an ace lies there. That is no scopa.

  To take every card on the table is a scopa, a sweep, except with the very last card of the deal. At the end, whoever took
  last gets what is left.

  # Scoring
  Each of these scores 1. Where sides tie, nobody has it.

  - Each scopa.
  - The most cards.
  - The most coins.
  - The settebello, which is the 7 of coins.
  - The best primiera. Add up your best card of each of the four suits: a 7 is 21, a 6 is 18, an ace 16, a 5 is 15, a 4 is 14, a 3 is 13, a 2 is 12 and a picture 10. Without all four suits you have none.

  {if re_bello} The king of coins, the re bello, scores 1 too.

  {if napola} The ace, 2 and 3 of coins are a napola. It scores 3, and 1 more for each card that carries the run on.

  The game ends after a deal in which one side leads with {target} or more.

  {if rounds} It also ends after {plural(rounds, 'deal')}.

reference: |
  # What cards count
  - Ace: 1
  - 2 to 7: what they show
  - Knave or jack: 8
  - Knight, horse or queen: 9
  - King: 10

  # A point each
  Each scopa, most cards, most coins, the 7 of coins, and the best primiera.

  {if pack == 'french'} The diamonds stand for the coins.

  # Primiera
  Your best card of each suit: 7 is 21, 6 is 18, ace 16, 5 is 15, 4 is 14, 3 is 13, 2 is 12, a picture 10.
