format: 1
game: euchre
players: 4
position:
  turn: 1
  counters: {dealer: 0}
  zones:
    hand.0: [JH, JD, AS, 10S, 9C]
    hand.1: [AD, 9D, KS, QC, 10H]
    hand.2: [10D, 9S, AC, JC, QH]
    hand.3: [KD, JS, KC, 10C, AH]
    upcard: [9H]
    kitty: [QD, QS, KH]
tutorial:
  format: 1
  seats: [Learner, West, Partner, East]
  captions:
    1: A heart is turned up. Each player may make hearts trumps, or pass.
    4: >-
      With hearts as trumps, the two red jacks are the best cards, and you hold both. Order it up. Your side must then
      take three of the five tricks.
    5: As the dealer you get the turned-up card. Make room for it by dragging your club to the kitty.
    6: Only a very strong hand goes alone. Play with your partner.
    7: West leads a diamond, and everybody must follow suit if they can.
    10: Your jack of diamonds counts as a heart, so you have no diamonds. Take the trick with your lowest trump.
    11: Now lead that jack. It is a trump, so the others must follow with hearts, and it beats even the ace.
  ending: >-
    Two tricks, and the best trump is still yours. Three score 1, and all five 2. With fewer, the others score 2.
moves:
  - 1 pass
  - 2 pass
  - 3 pass
  - 0 order
  - 0 discard 9C
  - 0 together
  - 1 play AD
  - 2 play 10D
  - 3 play KD
  - 0 play 9H
  - 0 play JD
  - 1 play 10H
  - 2 play QH
  - 3 play AH
