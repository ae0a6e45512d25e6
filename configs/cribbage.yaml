name: Cribbage
about: Count fifteens, pairs and runs, and peg your way round the board.
players: 2-4
usual_players: 2
teams: 2 if players == 4 else players
minutes: 25
cover: [5H, JC, 5S]

options:
  target:
    default: 121
    label: Play to
    about: The first to peg this far wins at once.
    range: 31-241
    suggest: {61: "61, once round", 121: "121, twice round"}
  rounds:
    default: 0
    label: Deals
    about: The game also ends after this many deals.
    range: 0-50
    suggest: {0: No limit, 2: Two, 4: Four}
  crib_flush:
    default: false
    label: Short flush in the crib
    about: Four cards of a suit count in the crib too, without the starter.
  skunks:
    default: true
    about: A loser who is over 30 holes short is said to be skunked.
  head_start:
    label: Head start
    about: Holes that a player has pegged from the start. Partners have the first one's.
    range: 0-30
    default: 0
    per_seat: true
    head_start: 10

presets:
  quick: {label: To 31, minutes: 6, options: {target: 31}}
  short: {label: Once round, minutes: 12, options: {target: 61}}

cards:
  values:
    pips: min(card.number, 10)

table:
  sizes: {played: 60}

zones:
  stock: {seen_by: nobody, about: The starter is cut from here.}
  starter: {label: Starter, about: It counts as a fifth card in every hand and in the crib.}
  pile: {look: fan, label: The play, about: The cards of this count. It may not pass 31.}
  crib: {seen_by: nobody, label: Crib, about: An extra hand that the dealer counts last.}
  hand: {per: seat, seen_by: owner}
  played: {per: seat, look: pile, fanned: 4, label: Played, about: These cards are counted again in the show.}

counters:
  score: {per: team, start: head_start}
  gone: {per: seat, start: false, lasts: round}   # has said go in this count
  showing: {start: false, lasts: round}           # the play is over
  last_count: {holds: cards, lasts: round}        # for the bots: it tells what each hand lacks

define:
  dealer: seat(round - 2)
  total: sum(pile.pips)
  fits(card): total + card.pips <= 31
  able(player): any(player.hand, fits)
  alike(cards): "['Pair', 'Three of a kind', 'Four of a kind'][cards.size - 2]"

procedures:
  peg(points, reason, cards):
    - score: {points: points, for: "{reason}", cards: cards, hold: 1}
    - end_game: score >= target
  # A hand is counted in the middle, beside the starter.
  count_up(zone, is_crib):
    - let: {held: zone.cards}
    - let: {five: held + starter, before: score}
    - move: {cards: "sorted(held, order)", to: pile}
    - say: {text: "{me} counts {'the crib' if is_crib else 'the hand'}", about: five, hold: 1, sheet: false}
    - for: cards in sums_in(five, pips, 15)
      do:
        - peg(2, 'Fifteen', cards)
    - for: cards in pairs_in(five)
      do:
        - peg(2, 'Pair', cards)
    - for: cards in runs_in(five)
      do:
        - peg(cards.size, 'Run', cards)
    - if: same(five, suit) or same(held, suit) and (crib_flush or not is_crib)
      then:
        - let: {flush: "where(five, it.suit == held.first.suit)"}
        - peg(flush.size, 'Flush', flush)
    - for: card in where(held, it.rank == J and it.suit == starter.top.suit)
      do:
        - peg(1, 'His nob', [card])
    - say:
        text: "{me} has {score - before} in {'the crib' if is_crib else 'hand'}"
        hold: 1.2
        sheet: false
    - {if: not is_crib, move: {cards: pile, to: zone}}

deal:
  - set: {turn: dealer + 1}
  - shuffle: stock
  - deal: {cards: 6 if players == 2 else 5, from: stock, to: hand}
  - {if: players == 3, move: {from: stock, to: crib}}

play:
  - if: starter.empty
    then:
      - ask:
          for: give
          who: where(everybody, it.hand.size > 4)
          until: false                          # until nobody is left to ask
          prompt: "Pick {plural(hand.size - 4, 'card')} for the crib. {'It is yours' if me == dealer else 'Your partner counts it' if dealer in team else 'It is not yours'}"
      - move: {from: stock, to: starter}
      - if: starter.top.rank == J
        as: dealer
        do:
          - peg(2, 'His heels', starter.cards)
  - if: able(me)
    then:
      - ask: {for: play, prompt: "{'Play a card: the count is ' if pile else 'Lead a card'}{total if pile else ''}"}
    else:
      - if: hand and not gone
        then:
          - set: {gone: true}
          - say: {text: "{me} says go", hold: 0.8}
  - if: not any(everybody, able)
    then:
      - peg(2 if total == 31 else 1, 'Thirty-one' if total == 31 else 'Go' if any(everybody, it.hand) else 'Last card', [pile.top])
      - set: {last_count: pile.cards}
      - each_player:
          - set: {gone: false}
          - move: {cards: "where(pile, it.played_by == me)", to: played}
      - end_round: all(everybody, it.hand.empty)
  - set: {turn: turn + 1}

after_round:
  - set: {showing: true}
  - as: seats_from(dealer + 1)
    do:
      - count_up(played, false)
  - as: dealer
    do:
      - count_up(crib, true)
  - end_game: round == rounds

actions:
  give:
    label: Give to the crib
    about: Lays cards away in the dealer's crib, so that you keep four.
    takes:
      given: {cards: hand, count: 1-2}
    to: crib
    needs:
      - that: given.size == hand.size - 4
        else: Pick {plural(hand.size - 4, 'card')}, so that you keep four.
    log: "{me} gives {plural(given.size, 'card')} to the crib"
  play:
    about: Adds a card to the count.
    takes: {card: hand}
    to: pile
    needs:
      - that: fits(card)
        else: That would make {total + card.pips}, and the count may not pass 31.
    log: "{me} plays the {card}"
    do:
      - let: {matched: closing_set(pile), run: closing_run(pile)}
      - if: total == 15
        then:
          - peg(2, 'Fifteen', pile.cards)
      - if: matched.size > 1
        then:
          - peg(2 * pairs_in(matched).size, alike(matched), matched)
      - if: run
        then:
          - peg(run.size, 'Run', run)

scoring:
  score: score
  winners: highest
  verdict:
    - {if: "skunks and max(everybody.score) >= target and min(everybody.score) < target - 30", say: "A skunk: over 30 holes behind."}

display:
  - {at: stock, per: seat, pegs: target, text: "{min(score, target)}"}
  - {at: pile, if: pile and not showing, text: "Count {total}"}
  - {per: seat, if: me == dealer, text: Dealer}
  - {per: seat, if: gone, text: Go}

bots:
  define:
    shows(cards): 2 * sums_in(cards, pips, 15).size + 2 * pairs_in(cards).size + sum(runs_in(cards), it.size)
    # What a starter, or the rest of the crib, is likely to add.
    promise(cards): >-
      1.5 * count(cards, it.pips == 5) + 0.25 * count(cards, it.rank == J)
      + 1.2 * sums_in(cards, pips, 5).size * (1 - (5 in cards.rank))
      + 0.5 * count(subsets(cards, 2, 2), abs(it.first.order - it.last.order) == 1)
    worth(cards): shows(cards) + promise(cards)
    keeping(kept): worth(kept) + 4 * same(kept, suit) + worth(hand - kept) * (0.8 * crib_side)
    gain(cards): >-
      2 * (sum(cards.pips) in [15, 31]) + 2 * pairs_in(closing_set(cards)).size + closing_run(cards).size
    danger(card): >-
      1.2 * (total + card.pips in [5, 21]) + 0.4 * (4 < total + card.pips < 15)
      + (0.7 if pile and 0 < abs(card.order - pile.top.order) < 3 and total + card.pips < 26 else 0)
    crib_side: 1 if dealer in team else -1
    apart(two): abs(two.first.order - two.last.order)
    one_each(cards): "[find(cards, it.rank == rank) for rank in distinct(cards.rank)]"
    next_to(card, cards): any(cards, abs(it.order - card.order) < 2)
    best_gain(cards, held): max(held, gain(cards + it) if sum(cards.pips) + it.pips <= 31 else 0)
    all_miss(odds, many): "[1, odds, odds * odds, odds * odds * odds, odds * odds * odds * odds][many]"
    laid(player): player.played + where(pile, it.played_by == player)
    in_play(player): 0 if player.gone else player.hand.size
    # A hand is thought to lack a card that would have pegged when it pegged nothing, or that fitted at a go.
    passed_up(player, card, run): >-
      any(numbers(1, run.size - 1), run[it] in laid(player) and not gain(run[:it + 1]) and best_gain(run[:it], [card]))
    lacks(player, card): >-
      last_count and sum(last_count.pips) + card.pips <= 31 or passed_up(player, card, last_count) or passed_up(player, card, pile)
    but_ranks(cards, ranks): where(cards, it.rank not in ranks)
    likely_cards(player, hidden): but_ranks(hidden, where(one_each(hidden), lacks(player, it)).rank)
  hints:
    give: 40 + keeping(hand - given)
    play: 5 + gain(pile + card) - danger(card) + 0.3 * (count(hand, it.rank == card.rank) > 1) + card.pips / 40
  reasons:
    give:
      - if: dealer in team
        say: The four that you keep show {shows(hand - given)} before the starter, and the crib counts for you too.
      - if: true
        say: The four that you keep show {shows(hand - given)} before the starter, and these give the crib little.
    play:
      - {if: gain(pile + card), say: "It pegs {gain(pile + card)}."}
      - {if: pile.empty and card.pips < 5, say: Nobody can make fifteen on a lead below five.}
      - {if: not danger(card), say: It leaves the next player no easy fifteen or run.}
  search:
    playouts: 150
    careful: starter and all(opponents, it.hand.empty)
    expert:
      weights: {2: weights/cribbage.yaml, 4: weights/cribbage-4.yaml}   # fitted to these rules: train again if you change them
      if: any(opponents, it.hand)
      actions:
        give:
          kept: hand - given
          unseen: cards(stock, crib, others.hand)
          starters: one_each(unseen)
          shares: "[count(unseen, it.rank == each.rank) / unseen.size for each in starters]"
          places: numbers(0, starters.size - 1)
          totals: "[shows(kept + each) + 4 * same(kept, suit) for each in starters]"
          expected:
            is: sum(places, shares[it] * totals[it]) + 0.25 * count(kept, it.rank == J)
            more: keeps a hand that scores more with the average starter
          out_chance:
            is: sum(places, shares[it] * max(0, min(1, (totals[it] + score - target + 4) / 4)))
            more: is likelier to take you home in this deal
          crib_expected: {is: "crib_side * sum(places, shares[it] * shows(given + starters[it]))", more: &crib is better for you in the crib}
          crib_pair: {is: crib_side * (apart(given) == 0), more: *crib}
          crib_run: {is: crib_side * (apart(given) == 1), more: *crib}
          crib_gap: {is: crib_side * (apart(given) == 2), more: *crib}
          crib_five: {is: crib_side * (sum(given.pips) == 5), more: *crib}
          crib_fives: {is: "crib_side * count(given, it.pips == 5)", more: *crib}
          crib_aces: crib_side * count(given, it.order == 1)
          crib_middle: crib_side * count(given, 5 < it.order < 9)
          crib_high: crib_side * count(given, it.order > 8)
          crib_jacks: crib_side * count(given, it.rank == J)
          crib_kings: crib_side * count(given, it.rank == K)
          crib_suited: crib_side * same(given, suit)
          kept_low: {is: "count(kept, it.pips < 5)", more: keeps more low cards for the play}
          kept_fives: count(kept, it.pips == 5)
          kept_tens: count(kept, it.pips == 10)
          kept_ranks: distinct(kept.rank).size
          kept_pips: sum(kept.pips)
        play:
          kept: hand - card
          after: pile + card
          mine: laid(me)
          theirs: laid(me + 1)
          they_hold: in_play(me + 1)
          partner_holds: sum(partners, in_play(it))
          last_holds: in_play(me + 3) if partners else 0
          follower: me + (1 if they_hold or not partners else 2 if partner_holds else 3)
          unseen: likely_cards(follower, cards(stock, crib, others.hand))
          new_count: sum(after.pips)
          pegs: {is: gain(after), more: pegs more at once}
          wins: {is: score + pegs >= target, more: pegs out}
          # For each rank that could follow: its share of the unseen cards, what it pegs, and the best answer to it.
          replies: where(one_each(unseen), new_count + it.pips <= 31)
          places: numbers(0, replies.size - 1)
          shares: "[count(unseen, it.rank == each.rank) / unseen.size for each in replies]"
          gains: "[gain(after + each) for each in replies]"
          answers: "[best_gain(after + each, kept) for each in replies]"
          pegging: where(places, gains[it])
          losses: "[they_hold * shares[at] * (gains[at] - 0.7 * answers[at]) * (gains[at] > 0) for at in places]"
          reply: {is: "they_hold * sum(pegging, shares[it] * gains[it])", less: &safer leaves the other side less to peg}
          reply_odds: {is: "they_hold * sum(pegging, shares[it])", less: *safer}
          losing_odds: {is: "they_hold * sum(pegging, shares[it] * ((me + 1).score + gains[it] >= target))", less: *safer}
          answer: {is: "they_hold * sum(pegging, shares[it] * answers[it])", more: lets you peg back if the next player pegs}
          chances: {is: "sum(places, 0 if gains[it] else shares[it] * answers[it])", more: gives your next card more chances to peg}
          five_reply: {is: "sum(pegging, losses[it] * (replies[it].pips == 5))", less: *safer}
          ten_reply: {is: "sum(pegging, losses[it] * (replies[it].pips == 10))", less: *safer}
          near_reply: {is: "sum(pegging, losses[it] * next_to(replies[it], theirs))", less: *safer}
          fifteen_reply: sum(pegging, losses[it] * (15 - replies[it].pips in theirs.pips))
          missed_reply: sum(pegging, losses[it] * (replies[it].rank in mine.rank))
          go: {is: "(new_count < 31) * all_miss(1 - sum(shares), they_hold)", more: is likelier to win the go}
          all_go: {is: "go * all_miss(1 - sum(shares), partner_holds) * all_miss(1 - sum(shares), last_holds)", more: is likelier to win the go}
          next_pegs: 0 if they_hold or not partners else sum(pegging, shares[it] * gains[it])
          direct: {is: next_pegs * partner_holds, more: &feeds leaves your partner more to peg}
          direct_last: {is: 0 if partner_holds else next_pegs * last_holds, less: *safer}
          helpers: likely_cards(me + 2, cards(stock, crib, others.hand)) if partner_holds else []
          helper_ranks: one_each(helpers)
          helper_odds: "[partner_holds * count(helpers, it.rank == each.rank) / helpers.size for each in helper_ranks]"
          helps: >-
            [shares[at] * sum(numbers(0, helper_ranks.size - 1), helper_odds[it] * best_gain(after + replies[at], [helper_ranks[it]]))
            for at in places]
          partner_pegs: {is: "sum(places, 0 if gains[it] else helps[it])", more: *feeds}
          partner_answer: {is: "they_hold * sum(pegging, helps[it])", more: lets your partner peg back if the next player pegs}
          goes_on: any(kept, new_count + it.pips <= 31)
          alone: best_gain(after, kept)
          past_fifteen: {is: new_count > 15, more: takes the count past fifteen}
          at_five: new_count == 5
          at_twenty_one: new_count == 21
          card_pips: {is: card.pips, more: keeps your lower cards for the end of a count}
          lead: pile.empty
          second: pile.size == 1
          third: pile.size == 2
          twin_kept: card.rank in kept.rank
          held_cards: kept.size
          held_pips: sum(kept.pips)
          least_pips: min(kept.pips)
          their_tens: count(theirs, it.pips == 10)
          their_low: count(theirs, it.pips < 5)
          short_by: max(-4, min(30, target - score - shows(hand + mine + starter) - 4 * same(hand + mine, suit)))
      signs:
        dealing: dealer in team
        shows_late: dealer in [me, me + 1] and players == 4
        needed: min(50, target - score)
        they_need: min(50, target - (me + 1).score)
        nearly_home: max(0, 8 - needed)
        they_nearly: max(0, 8 - they_need)

rules: |
  Be the first to peg {target} on the board. The game ends the moment that somebody does. Aces are low and count 1, and
  court cards count 10. Four play as two teams, with partners sitting opposite.

  # The crib
  Two players get six cards each and lay two away. Three or four get five and lay one away, and with three the crib gets
  one from the stock. The crib is an extra hand for the dealer, and the deal goes round. Then the starter is turned up.
  If it is a jack, the dealer pegs 2 for his heels.

  # The play
  Starting after the dealer, play a card each in turn and add it to the count, which may not pass 31.

  - Making the count 15 pegs 2.
  - Matching the last card's rank pegs 2. A third in a row pegs 6, and a fourth 12.
  - If the last three or more cards make a run, in any order, peg 1 for each.
  - If no card of yours fits, you say go, and the others play on. When nobody can, the last to play pegs 1, or 2 for
    exactly 31. The next player starts a new count.

  # The show
  Each hand is then counted with the starter, the dealer's last, and after that the crib. The table counts for you.

  - Every choice of cards that adds up to 15 pegs 2, and so does every pair.
  - Every run of three or more pegs 1 for each card.
  - Four cards of one suit in hand peg 4, or 5 with the starter.{'' if crib_flush else ' The crib needs all five.'}
  - The jack of the starter's suit pegs 1, for his nob.

  {if rounds} The game also ends after {plural(rounds, 'deal')}, and whoever is furthest wins.

reference: |
  # In the play
  - Fifteen: 2
  - Pair: 2. Three of a kind: 6. Four: 12
  - Run, in any order: 1 a card
  - Go, or last card: 1. Thirty-one: 2

  # In the show
  - Each fifteen: 2
  - Each pair: 2
  - Each run: 1 a card
  - Flush: 4, or 5 with the starter
  - Jack of the starter's suit: 1

  # The cut
  - A jack as starter: 2 for the dealer
