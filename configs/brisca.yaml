extends: briscola
name: Brisca
about: Spain's trick game, with a trump swap and secret signals.
usual_players: 4
cover: [7S, QH, AD]
added: [head_start, signals]

options:
  pack: {default: spanish}
  show_partner: removed
  catch:
    label: Signals caught
    about: With four players, the chance in percent that an opponent sees a signal.
    range: 0-100
    suggest: [0, 10, 25, 50, 100]
    default: 25
  signals:
    called: signal_code
    about: With their own, partners share a secret meaning for each face, and an opponent sees only the face.
    choices: {usual: The usual ones, own: Each pair's own}
    default: usual

counters:
  swapped: {start: false, lasts: round}

define:
  show_partner: "'never'"
  next_opener: deal_winners.first + 1
  swapper: find(hand, it.suit == trumps and it.rank == (7 if trump.top.points else 2))

actions:
  play:
    do:
      - set: {swapped: false}
  swap:
    open: in_turn
    about: Exchanges your 7 or 2 of trumps for the turned-up card.
    needs:
      - that: trump
        else: The turned-up card has been drawn.
      - that: swapper
        else: The 7 of trumps swaps for a scoring card, and the 2 for a 7, 6, 5 or 4.
      - that: won
        else: You must win a trick yourself before you may swap.
      - that: not swapped
        else: You may swap only once in a turn.
    gesture: {card: swapper, to: trump}
    log: "{me} swaps the {swapper} for the {trump.top}"
    do:
      - let: {taken: trump.top}
      - move: {card: swapper, to: trump}
      - move: {card: taken, to: hand}
      - set: {swapped: true}
  signal:
    talk: true
    about: Makes a face at your partner. An opponent may catch it.
    takes:
      face:
        words:
          ask: what do you hold?
          ace: the ace of trumps
          three: the three of trumps
          king: the king of trumps
          jack: the jack of trumps
          points: play points, not a trump
    faces: [Steady look, Raised eyebrows, Wink, Pout, Tongue out, Yawn]
    secret: signal_code == own
    needs:
      - that: players == 4
        else: Signals need a partner, and so four players.
    heard_by: listener in partners or chance(catch)

whenever:
  - leaves: trick
    do:
      - forget: signal

bots:
  define:
    # They tell of their best trump, and load a trick that their partner has promised to take.
    holds(rank): any(hand, it.suit == trumps and it.rank == rank)
    news: ace if holds(A) else three if holds(3) else king if holds(K) else jack if holds(J) else none
    partner_will_take: >
      trick.size < 2 and any(heard(signal, me + 2), it in [ace, three, points]) and not any(trick, it.suit == trumps and it.rank == A)
    order_of(face): "10 if face == ace else 9 if face in [three, points] else 8 if face == king else 6 if face == jack else 0"
    told(player): max(heard(signal, player), order_of(it))
  hints:
    swap: 200
    play: 100 + merit(card) + (2 * card.points if partner_will_take and card.suit != trumps else 0)
    signal: trick.size == 0 and face == news and not said(signal)
  search:
    careful: stock.size < players
    expert:
      weights: {4: weights/brisca-4.yaml}

rules: |
  Take the tricks that hold the most points. Four play as two teams, who never see each other's cards but may signal.

  # The cards
  From strong to weak: ace (11 points), 3 (10), king (4), horse (3), jack (2), then 7, 6, 5, 4 and 2, which are worth nothing. That makes 120 points. With three players one 2 is left out.

  # A trick
  - Everybody holds three cards. The card turned up beside the stock makes its suit trumps.
  - Each plays one card, any card: nobody has to follow suit.
  - The strongest trump takes the trick. Without a trump, the strongest card of the suit led does.
  - The winner draws first, then the others, and the winner leads. The turned-up card is drawn last.

  # The swap
  Once you have won a trick yourself, you may swap before you play, once in a turn. Drag your card onto the turned-up one.
  - The 7 of trumps takes an ace, 3, king, horse or jack.
  - The 2 of trumps takes a 7, 6, 5 or 4.

  # {if players == 4} Signals
  You may make a face at any time, true or not. Your partner always sees it, and each opponent catches it {catch} times in a hundred.

  {if signal_code == own} You and your partner have a code of your own, which your menu of signals shows. An opponent sees the face, but not what it means.

  # Winning
  The side with the most points wins the deal.

  {if wins > 1} The first side to win {wins} deals wins the game. The winner deals the next, so the seat after the winner leads.

reference: |
  # From strong to weak
  - Ace: 11 points
  - 3: 10 points
  - King 4, horse 3, jack 2
  - 7, 6, 5, 4, 2: nothing

  # A trick
  Play any card. The strongest trump wins, or else the strongest card of the suit led. Of 120 points, 61 win.

  # The swap, once you have won a trick
  - The 7 of trumps takes a turned-up ace, 3, king, horse or jack
  - The 2 of trumps takes a turned-up 7, 6, 5 or 4
