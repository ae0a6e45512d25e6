format: 1
game: pyramid
players: 1
position:
  zones:
    block1: [4C]
    block2: [QD]
    block3: [2S]
    block4: [6H]
    block5: [KS]
    block6: [7C]
    stock: [9D, JH, AC]
tutorial:
  format: 1
  seats: [Learner]
  captions:
    1: >-
      Take the pyramid down in pairs that make 13. Only a card that nothing lies on is free. Drag the 6 onto the 7.
    2: A king is 13 by itself. Drag it to the pile of paired cards.
    3: A queen is 12 and needs an ace, but none is free. Click the stock to turn a card.
    4: An ace! The top of the waste is always free, so drag it onto the queen.
    5: The 2 needs a jack, which is 11. Turn another card.
    6: Pair them.
  ending: >-
    A real pyramid has seven rows, and you may go through the stock three times. Kings then go by themselves.
moves:
  - 0 pair 6H 7C
  - 0 king KS
  - 0 turn
  - 0 pair AC QD
  - 0 turn
  - 0 pair JH 2S
