name: Old Maid
about: Take a card, make pairs, and do not be left with the odd one.
players: 2-8
usual_players: 4
minutes: 6
kinds: [children]
cover: [7H, 7S, QS]

options:
  odd:
    label: The odd card
    about: How the pack comes to have one card that cannot be paired.
    choices: {queen: A queen is taken out, jack: A jack is taken out, joker: A joker is added, secret: A secret card is taken out}
    default: queen
  pairing:
    label: Pairs
    about: What two cards must share to make a pair.
    choices: {by_rank: The rank, by_colour: The rank and the colour}
    default: by_rank
  length:
    label: Pack
    about: A short pack is quicker, and easier for small hands.
    choices: {full: All the ranks, short: Eights to aces}
    default: full
  rounds:
    about: Whoever was the old maid most often loses.
    range: 1-10
    suggest: [1, 3, 5]
    default: 1
  head_start:
    label: Spare lives
    about: Times that a player can be the old maid before it counts.
    range: 0-5
    default: 0
    per_seat: true
    head_start: 1

presets:
  quick: {label: Short pack, minutes: 3, options: {length: short}}

cards:
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]
  jokers: 1 if odd == joker else 0
  counts: {QC: 0 if odd == queen else 1, JC: 0 if odd == jack else 1}
  only: length == full or card.order >= 7 or card.rank == JK
  start: box
  sort: [card.order]

table:
  centre: [offered]
  sizes: {pairs: 70}
  askew: [pairs]

zones:
  offered:
    count: min(14 if pairing == by_rank else 27, (52 if length == full else 28) // players + 2)
    seen_by: nobody
    spares: 0
    across: 9
    label: Held out
    about: A hand that is shuffled and held out face down. The player in turn takes one card.
  hand: {per: seat, seen_by: owner}
  pairs: {per: seat, about: The pairs that this player has laid down.}

counters:
  maids: {per: seat, start: -head_start}
  giver: {start: none, holds: seat, lasts: round}     # whose cards are held out

define:
  holders: where(everybody, it.hand)
  partner(card): find(hand, it != card and it.rank == card.rank and (pairing == by_rank or it.colour == card.colour))

procedures:
  lay_pairs:
    - while: any(hand, partner)
      do:
        - let:
            one: find(hand, partner)
        - move: {cards: "[one, one.partner]", to: pairs}

deal:
  - shuffle: box
  - set: {turn: seat(round - 1)}
  - deal: {in_all: box.size - (1 if odd == secret else 0), from: box, to: hand}
  - each_player:
      - lay_pairs

play:
  - end_round: holders.size <= 1
  - set:
      turn: find(seats_from(turn), it.hand)
  - set:
      giver: find(reversed(others), it.hand)
  - shuffle: giver.hand
  - deal: {from: giver.hand, to: offered}
  - ask: {for: take, prompt: "Take one of {giver}'s cards"}
  - set: {turn: turn + 1}

after_round:
  - show: everybody.hand
  - as: holders
    do:
      - say: {text: "{me} is left with the {hand.top}, and is the old maid", about: hand, hold: 2}
      - score: {points: 1, for: Left with the odd card, cards: hand}
  - end_game: round == rounds

actions:
  take:
    about: Takes one of the cards that are held out.
    takes: {place: offered}
    gesture: {from: place, to: hand}
    needs:
      - {that: place, else: Take one of the cards that are held out.}
    log: "{me} takes a card from {giver}"
    do:
      - let: {card: place.top}
      - move: {card: card, to: hand}
      - move: {cards: cards(offered), to: giver.hand}
      - if: card.partner
        then:
          - let:
              pair: "[card.partner, card]"
          - move: {cards: pair, to: pairs}
          - say: {text: "{me} makes a pair", about: pair, hold: 0.6}
      - for: player in [giver, me]
        do:
          - {if: player.hand.empty, say: "{player} has no cards left, and is safe"}

scoring:
  label: Times the old maid
  score: maids
  winners: maids <= 0 or maids < max(everybody.maids) or same(everybody, maids)
  lowest_is_best: true

display:
  - {text: "{giver}", label: Held out by, if: cards(offered)}
  - {text: "{round} of {rounds}", label: Round, if: rounds > 1}

bots:
  hints:
    take: 1
  search: {playouts: 1}
  reasons:
    take:
      - {if: true, say: "The cards are shuffled, so one is as good as another."}

rules: |
  Get rid of your cards by making pairs. {'A joker is added to the pack' if odd == joker else 'One card is taken out unseen' if odd == secret else 'The queen of clubs is taken out' if odd == queen else 'The jack of clubs is taken out'},
  so one card can never be paired. All the cards are dealt, and everybody lays down the pairs that they hold. A pair is two
  cards of the same rank{' and the same colour' if pairing == by_colour else ''}.

  # Your turn
  - The player before you shuffles their hand and holds it out face down. Take any one card.
  - If it makes a pair, the pair is laid down for you. If not, you keep it.
  - Then you hold your own hand out to the next player.

  # The end
  When your last card is paired or taken, you are safe. Whoever is left with the odd card is the old maid.
  {'Everybody else wins.' if rounds == 1 else 'Whoever was the old maid most often loses.'}

reference: |
  - Take one card from the player before you
  - Two cards of one rank{' and colour' if pairing == by_colour else ''} are a pair, and are laid down
  - With no cards left, you are safe
  - Do not be left with the {'odd card' if odd == secret else 'joker' if odd == joker else 'last queen' if odd == queen else 'last jack'}
