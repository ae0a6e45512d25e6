name: Briscola
about: Italy's trick game, in which nobody has to follow suit.
players: 2-4
minutes: 6
teams: 2 if players == 4 else players
direction: anticlockwise
kinds: [tricks]
cover: [3H, KS, AD]
added: [head_start]

options:
  pack:
    about: Only the pictures and the names change.
    choices: [italian, spanish, french]
    default: italian
  wins:
    label: Deals to win
    about: The game ends when a side has won this many deals.
    range: 1-5
    default: 1
  show_partner:
    label: See your partner's hand
    about: With four players, when partners look at each other's cards.
    choices: {start: At the start, end: After the last draw, never: Never}
    default: start
  head_start:
    label: Head start
    about: Points that count for a player in every deal, before a card is played.
    range: 0-60
    default: 0
    per_seat: true
    head_start: 10

presets:
  quick: {label: One deal, minutes: 6}
  match: {label: First to two, minutes: 15, options: {wins: 2}}
  evening: {label: First to four, minutes: 35, options: {wins: 4}}

cards:
  pack: pack
  ranks: [2, 4, 5, 6, 7, J, Q, K, 3, A]
  only: players != 3 or card != '2C'
  values:
    points: {A: 11, 3: 10, K: 4, Q: 3, J: 2}

table:
  centre: [trick]
  sizes: {stock: 80, trump: 80, won: 60}
  askew: [won]

zones:
  stock:
    seen_by: nobody
    about: After each trick everybody draws from here, the winner first.
  trump:
    about: Its suit is trumps. It is the last card to be drawn.
  trick:
    look: cross
    about: The strongest trump takes it, or else the strongest card of the suit led.
  hand: {per: seat, seen_by: owner}
  won:
    per: seat
    seen_by: nobody
    about: The tricks that this player took.

counters:
  trumps: none
  opener: {holds: seat, start: 0}
  deals: {per: seat}

define:
  strength(card): card.order + (20 if card.suit == trumps else 10 if card.suit == trick.first.suit else 0)
  points_won: sum(team, sum(it.won, points) + it.head_start)
  holders_of(points): where(everybody, it.points_won == points)  # for games that extend this one
  deal_winners: leaders(everybody, points_won)
  next_opener: opener + 1

deal:
  - set: {turn: opener}
  - shuffle: stock
  - deal: {cards: 3, from: stock, to: hand}
  - move: {card: stock.top, to: trump}
  - set: {trumps: trump.top.suit}
  - if: players == 4 and show_partner == 'start'
    each_player:
      - show: {zone: hand, to: partners}

play:
  - if: players == 4 and show_partner == 'end' and not stock and not trump
    each_player:
      - show: {zone: hand, to: partners}
  - each_player:
      - ask: {for: play, prompt: Play a card}
  - let:
      winner: best(trick, strength)
  - set: {turn: winner.played_by}
  - say: {text: "{me} takes the trick", about: winner, hold: 1.1}
  - move: {cards: trick, to: won}
  - each_player:
      - move: {card: stock.top or trump.top, to: hand}
  - end_round: hand.empty

after_round:
  - add: {deal_winners.deals: 1}
  - if: wins > 1
    say: "This deal goes to {deal_winners}."
  - end_game: any(everybody, it.deals >= wins)
  - set: {opener: next_opener}

actions:
  play:
    takes:
      card: {one_of: hand, else: "You do not hold the {card}."}
    to: trick
    do:
      - if: players == 4 and show_partner == 'start'
        hide: everybody.hand

scoring:
  label: Points
  score: points_won
  parts:
    - {label: Head start, points: sum(team.head_start), if: sum(team.head_start)}
    - for: each in reversed(sorted(distinct(cards(team.won).points) - [0]))
      label: "{plural(count(cards(team.won), it.points == each), 'card')} worth {each}"
      points: each * count(cards(team.won), it.points == each)
      cards: where(cards(team.won), it.points == each)
  winners: deals >= wins

display:
  - label: Trumps
    text: "{suit_name(trumps)}"
  - label: Deals
    text: "{deals} of {wins}"
    per: seat
    if: wins > 1

bots:
  define:
    # What a card is worth keeping, and what it would do to this trick.
    worth(card): 4.8 + 0.8 * (card.order + card.points) if card.suit == trumps else 0.1 * card.order + 0.4 * card.points
    taken(card): >
      sum(trick, points) + card.points * (0.9 if card.suit == trumps else 2.2)
      - 1.5 - (1.4 * worth(trump.top) if stock.size == 1 and players == 2 else 0)
    lost(card): -sum(trick, points) - 2.3 * card.points
    safety(top): 1 if trick.size == players - 1 else 0.85 if top.suit == trumps else 0.45
    gain(card, top): >
      safety(card) * taken(card) + (1 - safety(card)) * lost(card) if card.strength > top.strength
      else safety(top) * taken(card) + (1 - safety(top)) * lost(card) if top.played_by in partners
      else lost(card)
    merit(card): >
      (gain(card, best(trick, strength)) if trick else -card.points * (0.5 if card.suit == trumps else 0.9))
      - worth(card) * (1 if stock.size > 5 else 1.3)
    told(player): 0   # the order of a trump that the player claims, in games with signals
    shown(player, known): max(told(player), max(player.hand, it.order * (it in known and it.suit == trumps)))
  hints:
    play: 100 + merit(card)
  search:
    playouts: 400
    careful: stock.size < players   # the last draw, and the tricks after it
    expert:
      weights: {2: weights/briscola.yaml, 4: weights/briscola-4.yaml}   # fitted to these rules: train again if you change them
      if: hand.size > 2 if players == 4 else stock.size >= players   # the last tricks are searched
      actions:
        play:
          kept: hand - card
          unseen: cards(stock, others.hand)
          share: hand.size / unseen.size   # of them that one hand holds
          leading: trick.empty
          second: trick.size == 1
          closing: trick.size == players - 1
          so_far: best(trick, strength) if trick else card
          takes: not leading and card.strength > so_far.strength
          top: card if takes else so_far
          ours: {is: leading or takes or so_far.played_by in partners, more: puts the trick in your side's hands, less: lets this trick go}
          at_stake: sum(trick, points) + card.points
          gained: {is: 0 if leading else at_stake if ours else -at_stake, more: does better out of this trick's points}
          card_points: {is: card.points, less: risks fewer points, more: brings more points home}
          card_order: {is: card.order, less: keeps your stronger card}
          is_trump: {is: card.suit == trumps, less: saves a trump}
          trump_spent: {is: is_trump * worth(card), less: spends less in trumps}
          trumped: top.suit == trumps
          top_order: top.order
          partner_trump: max(partners, shown(it, known))
          rival_trump: "max([shown(me + step, known) for step in where([1, 3], trick.size + it < players)])"
          partner_covers: {is: trick.size < 2 and partner_trump > trumped * top_order, more: leaves the trick to your partner's trump}
          rival_covers: {is: rival_trump > trumped * top_order, less: stands above a trump that an opponent is known to hold}
          higher: where(unseen, not closing and it.suit == top.suit and it.order > top.order)
          overtakers: {is: higher.size * share, less: is less likely to be beaten in its suit}
          overtaking_points: {is: "sum(higher, points) * share", less: gives less chance to bring home a high card of its suit}
          trumps_out: count(unseen, it.suit == trumps) * share
          trump_risk: 0 if trumped or closing else trumps_out
          trump_points_out: sum(unseen, it.points * (it.suit == trumps))
          heavy_out: count(unseen, it.points >= 10 and it.suit != trumps) * share
          suit_points_out: sum(unseen, it.points * (it.suit == card.suit))
          above: count(unseen, it.suit == card.suit and it.order > card.order)
          heavy_above:
            is: count(unseen, it.suit == card.suit and it.order > card.order and it.points >= 10)
            less: is of a suit with fewer aces and threes to come
          plain: where(kept, it.suit != trumps)
          kept_trumps: {is: kept.size - plain.size, more: saves a trump}
          kept_best_trump: {is: "max(kept - plain, order)", more: keeps your best trump}
          kept_trump_points: sum(kept - plain, points)
          trumps_above_kept: count(unseen, it.suit == trumps and it.order > kept_best_trump)
          kept_aces: count(plain, it.rank == A)
          kept_heavy: {is: "count(plain, it.points >= 10)", less: frees your hand of an ace or a three, more: keeps an ace or a three for a safer trick}
          kept_blanks: {is: "count(plain, not it.points)", more: keeps a worthless card to throw away}
          kept_points: sum(plain, points)
          kept_suits: distinct(plain.suit).size
          kept_alike: count(kept, it.suit == card.suit)
          stock_left: stock.size
          last_draws: max(0, 4 - (stock.size + trump.size) // players)
          turned_up: sum(trump, worth)
          held_cards: hand.size
          needed: max(0, 61 - points_won)
          they_need: max(0, 61 - (me + 1).points_won)
          decides: {is: "(0 < needed <= at_stake) if ours else -(0 < they_need <= at_stake)", more: matters for who passes sixty}
  reasons:
    play:
      - if: trick.size == players - 1 and card.strength > max(trick, strength) and sum(trick, points) + card.points > 0
        say: It takes the trick, which is then worth {sum(trick, points) + card.points}.
      - if: card.points == 0 and card.suit != trumps and (trick.empty or card.strength <= max(trick, strength))
        say: It gives away no points, and no trump.

rules: |
  Take the tricks that hold the most points. Four play as two teams, with partners sitting opposite.

  # The cards
  From strong to weak: ace (11 points), 3 (10), king (4), knight or queen (3), knave or jack (2), then 7, 6, 5, 4 and 2, which are worth nothing. That makes 120 points. {'With three players one 2 is left out.' if players == 3 else ''}

  # A trick
  - Everybody holds three cards. The card turned up beside the stock makes its suit trumps.
  - Each plays one card, any card: nobody has to follow suit.
  - The strongest trump takes the trick. Without a trump, the strongest card of the suit led does.
  - The winner draws first, then the others, and the winner leads. The turned-up card is drawn last, and then the hands are played out.

  # {if players == 4} Partners
  {if show_partner == 'start'} Partners see each other's first three cards, until the first card is played.

  {if show_partner == 'end'} Partners see each other's last three cards, once the last card has been drawn.

  {if show_partner == 'never'} Partners never see each other's cards.

  # Winning
  The side with the most points wins the deal, and sides that tie each count it.

  {if wins > 1} The first side to win {wins} deals wins the game. The first lead moves on one seat each deal.

reference: |
  # From strong to weak
  - Ace: 11 points
  - 3: 10 points
  - King: 4 points
  - Knight or queen: 3 points
  - Knave or jack: 2 points
  - 7, 6, 5, 4, 2: nothing

  # A trick
  Play any card. The strongest trump wins, or else the strongest card of the suit led.

  There are 120 points, so 61 win.
