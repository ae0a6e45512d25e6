format: 1
game: klondike
players: 1
position:
  zones:
    column1: [AS]
    column2: [4D, 9H]
    column3: [2C, 7D, 10S]
    column4: [5C, QC, 3H, JD]
    column5: [6D, 8H, 2D, 7C, KC]
    column6: [3C, 9D, JS, 4H, 6S, 5D]
    column7: [AH, 10C, 8D, KH, 3S, 7H, 7S]
    stock: [AC, AD, 2H, 3D, 4C, 4S, 5H, 5S, 6C, 6H, 8C, 8S, 9C, 9S, 10D, 10H, JC, JH, QD, QH, QS, KD, KS, 2S]
tutorial:
  format: 1
  seats: [Learner]
  captions:
    1: >-
      Bring every suit home, from the ace up to the king. Drag the ace to a foundation.
    2: >-
      Columns go down in alternating colours. The red 9 fits on the black 10, and the card under it turns up.
    3: >-
      A run moves as one. Take hold of the 10, and carry both cards to the red jack.
    4: >-
      Only a king may fill an empty column.
    5: >-
      When you need another card, click the stock.
    6: >-
      The top card of the waste can be played. The 2 follows its ace.
  ending: >-
    Uncover the face-down cards first. When the stock is empty, click its place to go through it again.
moves:
  - 0 build AS home1
  - 0 move 9H column3
  - 0 move 10S column4
  - 0 move KC column1
  - 0 turn
  - 0 build 2S home1
