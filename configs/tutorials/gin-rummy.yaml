format: 1
game: gin-rummy
players: 2
options: {rounds: 1}
position:
  zones:
    hand.0: [7H, 8H, 4S, 4D, 4C, 9S, 10S, KD, QC, 2C]
    hand.1: [5C, 6C, 7C, KH, KS, KC, 10H, 3D, 6D, QD]
    discard: [9H]
    stock: [AS, 2S, 3S, 5S, 6S, AH, 2H, 3H, 5H, 6H, AD, 2D, 5D, 7D, AC, 3C, JS, 8D]
tutorial:
  format: 1
  seats: [Learner, Robin]
  captions:
    1: >-
      A meld is three or more of a rank, like your fours, or a run in one suit. The nine of hearts makes a run with your
      seven and eight: take it.
    2: >-
      Cards in no meld are deadwood, and count against you. End your turn by discarding the king, which counts 10.
    5: >-
      That queen melds with nothing of yours, so draw from the stock.
    6: >-
      The jack makes a third meld. Without the queen your deadwood is only 2, and with 10 or less you may end the hand.
      Drag the queen to Knock.
  ending: >-
    Robin laid the ten of hearts off on your run, and was left with 17. You score the difference, 15. With no more
    deadwood than you, Robin would have scored instead.
moves:
  - 0 draw discard
  - 0 discard KD
  - 1 draw stock
  - 1 discard QD
  - 0 draw stock
  - 0 knock QC
