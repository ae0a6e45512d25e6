format: 1
game: onze
players: 3
position:
  zones:
    hand.0: [4H, 4C, 4S, 9S, 9H, 2D, 6C, 7D, JS, KH, 10D]
    hand.1: [JH, JC, JD, 6S, 6H, 6D, 3S, 8C, QD, 5H, 10C]
    hand.2: [5C, 2S, KC, 10S, QC, QS, KD, 3D, 7H, 8D, 8S]
    discard: [3C]
    stock: [2C, 3H, 5D, 7C, 8H, 10H, QH, 2H, 5S, 7S, KS, JK]
tutorial:
  format: 1
  seats: [Learner, Rival 1, Rival 2]
  captions:
    1: >-
      Get rid of your cards by laying melds. Each round has a contract, and this one is two sets: three or more
      of a rank. Begin your turn by clicking the stock.
    2: >-
      A joker! Jokers and red aces are wild, so you have 4s and 9s. The whole contract goes down at once: press
      Fill to put it in the trays, then Go down.
    3: >-
      Cards left in your hand will count against you. End your turn by dragging the king to the discard pile.
    4: >-
      Your first rival draws, goes down too, and discards.
    7: >-
      When a player draws from the stock, anybody else may buy the discard, and takes a penalty card with it.
      You have no use for this queen.
    9: >-
      Your turn again. Draw from the stock.
    10: >-
      Once you are down, you may add to anybody's melds. Drag your jack to the other jacks.
    11: >-
      And your 6 to the 6s.
    12: >-
      Discard your dearest card, the 10.
  ending: >-
    The round ends when a hand is empty. Later contracts need runs too: three or more of one suit, in order. The
    lowest total wins.
moves:
  - 0 draw stock
  - 0 down 4H 4C 4S / 9S 9H JK
  - 0 discard KH
  - 1 draw stock
  - 1 down JH JC JD / 6S 6H 6D
  - 1 discard QD
  - 2 draw stock
  - 2 discard KD
  - 0 draw stock
  - 0 add JS meld3
  - 0 add 6C meld4
  - 0 discard 10D
