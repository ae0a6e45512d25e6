format: 1
game: scopa
players: 2
position:
  zones:
    hand.0: [7S, 6C, JH]
    hand.1: [KS, 2H, 5S]
    table: [7D, 4H, 2S, KC]
    stock: [AS, 3C, QD, 4D, 6H, KH]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      A card takes one of the same value from the table. The 7 of coins is a point by itself, so drag your 7 onto it.
    2: The picture cards count 8, 9 and 10. Your rival's king takes the king.
    3: A card also takes several that add up to it. Drag your 6 onto the 4, and it takes the 2 as well.
    4: To clear the table is a scopa, which scores a point. Your rival has nothing to take, and must lay a card down.
    5: Your knave counts 8, and takes nothing. Drag it to the table.
  ending: >-
    When the cards run out, each scopa scores a point. So do the most cards, the most coins, the 7 of coins, and the
    best card of each suit, in which sevens count most.
moves:
  - 0 capture 7S 7D
  - 1 capture KS KC
  - 0 capture 6C 4H 2S
  - 1 place 5S
  - 0 place JH
  - 1 place 2H
