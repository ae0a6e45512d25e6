name: Cheat
about: Lay cards face down and say what they are. It need not be true.
players: 3-10
usual_players: 4
minutes: 15
kinds: [children]
cover: [AS, AH, 7C]

options:
  claims:
    label: The rank to claim
    about: Which rank a player may say that their cards are.
    choices: {rising: The next one up, near: "One up, one down or the same"}
    default: rising
  highest:
    label: Ranks
    about: With fewer ranks, hands are smaller and the game is shorter.
    range: 5-13
    suggest: {7: Ace to seven, 10: Ace to ten, 13: All thirteen}
    default: 13
  packs:
    about: With two packs, up to eight cards can be laid at once.
    range: 1-2
    default: 2 if players > 6 else 1
  thinking:
    label: Time to call
    about: Seconds for which play waits, so that people can call "Cheat!".
    range: 0-30
    suggest: {3: Three seconds, 5: Five seconds, 10: Ten seconds, 0: No limit}
    default: 3
  head_start:
    label: Head start
    about: Cards that a player hands to the others before the first turn.
    range: 0-5
    default: 0
    per_seat: true
    head_start: 3

needs:
  - {that: 4 * highest * packs >= 3 * players, else: That leaves too few cards each. Use more ranks or two packs.}

presets:
  quick: {label: Ace to seven, minutes: 5, options: {highest: 7}}
  british: {label: "Up, down or the same", minutes: 12, options: {claims: near}}

cards:
  copies: packs
  only: card.number <= highest
  start: box
  sort: [card.number]

table:
  centre: [laid]
  sizes: {laid: 110, pile: 90}
  askew: [pile]
  marked: [laid]

zones:
  pile: {seen_by: nobody, about: "All that was laid before. It goes to a cheat who is caught, or to whoever calls wrongly."}
  laid: {seen_by: nobody, look: row, label: Just laid, about: "The last cards that were laid. Are they what was claimed?"}
  hand: {per: seat, seen_by: owner}

counters:
  claimed: 0                                          # the last rank, as a number
  claimant: {start: none, holds: seat}

define:
  ladder: "[A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]"
  height(rank): index(ladder, rank) + 1
  noun(n): "['ace', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'jack', 'queen', 'king'][n - 1]"
  nouns(n): "['aces', 'twos', 'threes', 'fours', 'fives', 'sixes', 'sevens', 'eights', 'nines', 'tens', 'jacks', 'queens', 'kings'][n - 1]"
  called(amount, n): noun(n) if amount == 1 else nouns(n)
  up: claimed % highest + 1
  due: "[up] if claims == rising or not claimed else [(claimed - 2) % highest + 1, claimed, up]"
  choice: "[nouns(n) for n in due]"
  most: 4 * packs
  holding(n): where(hand, it.number == n)
  going_out: laid and claimant.hand.empty

deal:
  - shuffle: box
  - deal: {from: box, to: hand}
  - each_player:
      - if: head_start and hand.size > 1
        deal: {in_all: "min(head_start, hand.size - 1)", from: hand, to: hand, among: others}

play:
  - ask: {for: play, prompt: "Lay cards as {'one of ' if due.size > 1 else ''}{choice}"}
  - set: {turn: turn + 1}
  - if: going_out
    ask: {for: believe, until: laid.empty, prompt: "Those were {claimant}'s last cards. Call \"Cheat!\", or let them win"}
  - end_game: claimant.hand.empty

actions:
  play:
    label: Lay
    about: Lays the picked cards face down, and claims that they are all of one rank.
    takes:
      chosen:
        cards: hand
        count: 1-8
        listed: >-
          [[card] for card in hand] + ([hand.cards] if hand.size <= most else [])
          + [holding(n) for n in due if holding(n).size > 1]
          + [holding(n) + [card] for n in due if 0 < holding(n).size < most for card in hand if card.number != n]
      rank:
        words: {A: Aces, 2: Twos, 3: Threes, 4: Fours, 5: Fives, 6: Sixes, 7: Sevens, 8: Eights, 9: Nines, 10: Tens, J: Jacks, Q: Queens, K: Kings}
    gesture: {to: laid}
    needs:
      - {that: chosen.size <= most, else: "Lay at most {most} cards."}
      - that: height(rank) in due
        else: You must claim {'one of ' if due.size > 1 else ''}{choice}.
    preview: "{plural(chosen.size, 'card')}, face down"
    log: "{me} claims {chosen.size} {called(chosen.size, height(rank))}"
    do:
      - move: {cards: laid, to: pile}
      - move: {cards: chosen, to: laid}
      - set: {claimed: height(rank), claimant: me}
  doubt:
    label: Call cheat
    about: Whoever is wrong takes the whole pile.
    open: always
    window: thinking or 3600
    needs:
      - {that: laid, else: There is no claim to doubt.}
      - {that: me != claimant, else: Those are your own cards.}
    log: "{me} calls \"Cheat!\" on {claimant}"
    do:
      - show: laid
      - let:
          honest: all(laid, it.number == claimed)
      - let:
          loser: me if honest else claimant
      - say:
          text: "{claimant} {'told the truth' if honest else 'cheated'}. {loser} takes {plural(laid.size + pile.size, 'card')}"
          about: laid
          hold: 2
      - move: {cards: "cards(pile, laid)", to: loser.hand}
      - hide: laid
  believe:
    label: Let them win
    about: Accepts the last claim, which ends the game.
    log: "{me} believes {claimant}"
    do:
      - move: {cards: laid, to: pile}

scoring:
  label: Cards
  parts:
    - {label: Left in hand, points: hand.size}
  winners: lowest

display:
  - {text: "{claimant} says {laid.size} {called(laid.size, claimed)}", at: laid, if: laid}
  - {text: "{choice}", label: Next}

bots:
  define:
    # In how many of its own turns a card could be laid honestly.
    wait(card): find(numbers(1, highest), (up - 1 + it * players) % highest + 1 == card.number) or highest + 1
    spare(card): card.wait if claims == rising else 8 - holding(card.number).size
    false_ones(chosen, n): where(chosen, it.number != n)
    whim: (7 * pile.size + 3 * hand.size + 5 * claimant.hand.size + claimed) % 12
    room: most - holding(claimed).size - laid.size    # cards of that rank that could lie elsewhere
    worth(chosen, lies): >-
      40 + 10 * chosen.size if not lies
      else (20 if chosen.size == 1 else 55 if chosen.size == 2 and hand.size > 2 and pile.size + laid.size < 6 else 5) + sum(lies, spare) / 4
  hints:
    play: worth(chosen, false_ones(chosen, height(rank)))
    doubt: 200 if room < 0 or going_out or whim < (5 if room == 0 else 2 if room == 1 else 1) - pile.size // 8 else -1
    believe: 1
  search: {playouts: 60, moves: 40}
  reasons:
    play:
      - {if: "not false_ones(chosen, height(rank))", say: "It is true, so whoever doubts you takes the pile."}
      - {if: chosen.size == 1, say: A lie of one card is the hardest to catch.}
      - {if: true, say: "The pile is small, so an extra card risks little."}
    doubt:
      - {if: room < 0, say: "You hold {holding(claimed).size} of the {most} {nouns(claimed)}, so the claim is false."}
      - {if: going_out, say: "If nobody calls, {claimant} wins."}
      - {if: true, say: It is a guess. Players who are never doubted can lay what they like.}

rules: |
  Be the first to get rid of your cards. All of them are dealt{'' if highest == 13 else ', from a pack with fewer ranks'}.

  # Your turn
  Lay from one to {4 * packs} cards face down, and claim that they are all of one rank. The first player claims aces.
  {'The next claims twos, the next threes, and so on round to aces again.' if claims == rising else 'After that, claim the same rank as the last player, or the one above or below it. Aces follow the highest rank.'}
  You cannot pass, so with none of that rank you have to lie. You may lie even when you need not.

  # Calling "Cheat!"
  Until the next cards are laid, any other player may call "Cheat!". The cards are turned up.
  - If even one of them is not what was claimed, the cheat takes them and the whole pile.
  - If the claim was true, the caller does.
  Play then goes on with the next player.

  # Winning
  You win when you have laid your last cards, unless you are caught cheating with them.

reference: |
  - Lay 1 to {4 * packs} cards, and claim {'the next rank up' if claims == rising else 'the same rank, or one up or down'}
  - Anybody may call "Cheat!" until the next cards are laid
  - A false claim: the cheat takes the pile
  - A true claim: the caller takes the pile
  - There are {4 * packs} cards of each rank, so count your own
