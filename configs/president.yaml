name: President
about: Climb over the last cards and go out first. The last one out pays for it.
players: 3-8
usual_players: 4
minutes: 20
cover: [2S, 2H, 3C]

options:
  rounds:
    about: The highest total after so many rounds wins.
    range: 1-20
    suggest: [1, 3, 5, 10]
    default: 5
  passing:
    label: After a pass
    about: Whether a player who has passed may still play to the same pile.
    choices: {back_in: May play again, stay_out: Out until it is cleared}
    default: back_in
  equals:
    label: Equal ranks
    about: Whether the same rank may be played on the last cards.
    choices: {barred: Must be higher, allowed: Equal will do, skipping: Equal skips a player}
    default: barred
  twos:
    about: Twos are the highest rank. They can also be a way to clear any pile.
    choices: {high: Just the highest, clearing: One two clears the pile}
    default: high
  jokers:
    about: Two jokers rank above everything, and one of them beats any set.
    default: false
  revolutions:
    about: Four of a kind turns the order of the ranks upside down, until the next four or the next deal.
    default: false
  swapping:
    label: Cards swapped
    about: How many cards the last player and the president swap. With two, the second and the last but one swap one.
    range: 0-2
    suggest: {0: None, 1: One, 2: Two and one}
    default: 2
  head_start:
    label: Head start
    about: Points that a player has from the start.
    range: 0-10
    default: 0
    per_seat: true
    head_start: 2

presets:
  quick: {label: One round, minutes: 4, options: {rounds: 1}}
  lively: {label: Skips and revolutions, minutes: 20, options: {equals: skipping, jokers: true, revolutions: true}}

cards:
  ranks: [3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2]
  jokers: 2 if jokers else 0
  start: box
  values:
    height: 14 if card.rank == JK else card.order
  sort: [card.height]

table:
  centre: [top]
  sizes: {top: 115, pile: 80}
  askew: [pile]
  marked: [top]

zones:
  pile: {label: Beaten, about: Cards that have been beaten. They are cleared when everybody passes.}
  top: {look: row, label: To beat, about: "Play as many cards as lie here, of one higher rank."}
  hand: {per: seat, seen_by: owner}

counters:
  score: {per: seat, start: head_start}
  place: {per: seat, lasts: round}                    # 1 for the first out; 0 while still in
  standing: {per: seat}                               # the place in the last round
  passed: {per: seat, start: false, lasts: round}
  leader: {start: none, holds: seat, lasts: round}    # who played the cards to beat
  upset: {start: false, lasts: round}                 # by a revolution

define:
  power(card): 14 - card.height if upset and card.rank != JK else card.height
  clears(card): card.rank == JK or twos == clearing and card.power == 13
  in_play: where(everybody, it.hand)
  rivals: where(seats_from(turn + 1), it.hand and not it.passed and it != leader)
  title(n): >-
    'President' if n == 1 else 'Dogsbody' if n == players else 'Citizen' if players == 3
    else 'Vice-president' if n == 2 else 'Clerk' if n == players - 1 else 'Citizen'
  due: >-
    (min(swapping, 1) if players == 3 else swapping) if standing == 1
    else 1 if standing == 2 and swapping == 2 and players > 3 else 0
  opposite: find(everybody, it.standing == players + 1 - me.standing)

procedures:
  go_out:
    - set:
        place: max(everybody.place) + 1
    - say: {text: "{me} is {'left with cards' if hand else 'out'}: {title(place)}", hold: 1}
  clear:
    - say: {text: "{leader} clears the pile", about: top, hold: 0.8}
    - move: {cards: "cards(pile, top)", to: box}
    - each_player:
        - set: {passed: false}
    - set:
        turn: find(seats_from(leader), it.hand)

deal:
  - shuffle: box
  - set:
      turn: seat(0) if round == 1 else find(everybody, it.standing == 1)
  - deal: {from: box, to: hand}
  - as: sorted(where(everybody, due), standing)
    do:
      - say: "{opposite} hands {me} their best {'card' if due == 1 else 'two cards'}"
      - move: {cards: "sorted(opposite.hand, height)[-due:]", to: hand}
      - ask: {for: give, prompt: "Give {opposite} any {'card' if due == 1 else 'two cards'} in return"}

play:
  - ask:
      for: [play, pass]
      prompt: >-
        {'Lead one card, or several of one rank' if top.empty
        else 'Beat that card, or pass' if top.size == 1 else 'Beat those cards with as many, or pass'}
  - if: in_play.size == 1
    then:
      - as: in_play
        do:
          - go_out
      - end_round
  - if: not rivals or top.top.clears or top.top.power == 13 and equals == barred and not jokers
    then:
      - clear
    else:
      - set: {turn: rivals.first}

after_round:
  - each_player:
      - set: {standing: place}
      - score: {points: "2 if place == 1 else 1 if place == 2 else 0", for: "{title(place)}"}
  - end_game: round == rounds

actions:
  play:
    about: Plays the picked cards, which are all of one rank.
    takes:
      chosen:
        cards: hand
        count: 1-4
        listed: "[some for rank in distinct(hand.rank) for some in subsets(where(hand, it.rank == rank), 1, 4)]"
    gesture: {to: top}
    needs:
      - {that: "same(chosen, rank)", else: Cards that are played together must be of one rank.}
      - that: top.empty or chosen.size == top.size or chosen.size == 1 and chosen.first.clears
        else: Play exactly {plural(top.size, 'card')}, or pass.
      - that: top.empty or chosen.first.power > top.top.power or equals != barred and chosen.first.rank == top.top.rank
        else: Play {'a lower' if upset else 'a higher'} rank than the {top.top}{'' if equals == barred else ', or the same'}.
    preview: "{chosen}"
    log: "{me} plays the {chosen}"
    do:
      - let:
          level: top.size > 0 and chosen.first.rank == top.top.rank
      - move: {cards: top, to: pile}
      - move: {cards: chosen, to: top}
      - set: {leader: me}
      - if: passing == back_in
        each_player:
          - set: {passed: false}
      - if: revolutions and chosen.size == 4
        then:
          - set: {upset: not upset}
          - say: {text: "Revolution! {'Low' if upset else 'High'} cards win", hold: 1.2}
      - if: hand.empty
        go_out:
      - if: equals == skipping and level and rivals
        then:
          - say: "{rivals.first} is skipped"
          - as: rivals.first
            do:
              - set: {passed: true}
  pass:
    about: Plays nothing this time.
    needs:
      - {that: top, else: "It is your lead, so you must play."}
    log: "{me} passes"
    do:
      - set: {passed: true}
  give:
    about: Hands over the picked cards, face down.
    takes:
      chosen: {cards: hand, count: 1-2}
    to: opposite.hand
    needs:
      - {that: chosen.size == due, else: "Give exactly {plural(due, 'card')}."}
    log: "{me} gives {opposite} {plural(chosen.size, 'card')}"

scoring:
  score: score

display:
  - {text: "{title(place or standing)}", per: seat, if: place or standing and not passed}
  - {text: Passed, per: seat, if: passed and not place}
  - {text: Low cards win, label: Revolution, if: upset}
  - {text: "{round} of {rounds}", label: Round, if: rounds > 1}

bots:
  define:
    alike(card): count(hand, it.rank == card.rank)
    groups: distinct(hand.rank).size
  hints:
    play: >-
      100 if chosen.size == hand.size
      else 60 if groups == 2 and chosen.first.power >= 12 and chosen.size == chosen.first.alike
      else 30 - chosen.first.power - (0 if chosen.size == chosen.first.alike else 14 if top.empty else 9 if chosen.first.power < 11 else 1)
    pass: 13 if min(others, it.hand.size or 99) > 3 else 1
    give: 60 - sum(chosen, it.height + 4 * it.alike)
  reasons:
    play:
      - {if: chosen.size == hand.size, say: It takes you out.}
      - {if: groups == 2 and chosen.first.power >= 12, say: "It should win the pile, and then you can lead the rest."}
      - {if: top.empty, say: "Weak cards are hard to lose, so lead them while you can."}
      - {if: true, say: "It is enough, and spoils your hand least."}
    pass:
      - {if: can(play), say: Beating that would break up a set or spend a card that you will need.}
      - {if: true, say: You cannot beat that.}
    give:
      - {if: true, say: Low cards without partners are the hardest to get rid of.}

rules: |
  Get rid of your cards before the others do. All the cards are dealt. Threes are lowest, then up to kings and aces, and
  twos are highest. Suits do not matter.

  # Playing
  - The leader plays one card, or several of one rank.
  - In turn, play as many cards of one higher rank{'' if equals == barred else ' or of the same rank'}, or pass. You may pass even when you could play.
  - {'A pass does not stop you from playing when your turn comes again' if passing == back_in else 'Once you have passed, you are out until the pile is cleared'}.
  - When all the others have passed, or nothing could beat the last cards, the pile is cleared and whoever played last leads. If they are out, the next player does.
  - {if equals == skipping} Playing the same rank makes the next player pass.
  - {if twos == clearing} A single two beats any lower set, and clears the pile.{' In a revolution a three does.' if revolutions else ''}
  - {if jokers} A single joker beats anything, and clears the pile.
  - {if revolutions} Four of a kind is a revolution: the order from three to two is upside down until the next one, or the next deal.

  # Ranks
  The first player out is the president and scores 2. The second scores 1. The last is the dogsbody. The president
  leads the next round, and the highest total after {plural(rounds, 'round')} wins.

  # {if swapping} The swap
  After each new deal, the dogsbody hands the president their best {'two cards, or one if three are playing' if swapping == 2 else 'card'}, and gets back whatever
  the president chooses. {'With four or more players, the vice-president and the clerk, who was last but one, swap one card in the same way.' if swapping == 2 else ''}

reference: |
  # Low to high
  3 4 5 6 7 8 9 10 J Q K A 2{' Joker' if jokers else ''}

  # Your turn
  - Play as many cards as the last player, of one higher rank{'' if equals == barred else ' or the same'}
  - Or pass

  # Points
  - First out: 2
  - Second out: 1
