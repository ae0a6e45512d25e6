format: 1
game: go-fish
players: 2
position:
  zones:
    hand.0: [7H, 7S, 7D, KC, KH, 4S]
    hand.1: [7C, 9D, 9S, 2H, 5C, JD]
    pond: [AS, 3D, 9H, QC, 9C]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: Collect books, which are all four cards of a rank. You hold three sevens, so ask your rival for sevens.
    2: Your rival had to hand it over, and that makes a book. You go again. Ask for kings.
    3: No kings, so go fish. Click the pond to draw a card.
    4: It is no king, so your turn is over. Listen well, since players may ask only for a rank that they hold.
    6: Your rival asked for jacks, and so holds one. You have none, so try your new card. Ask for nines.
  ending: Three nines, and it is still your turn. When every book has been made, whoever has the most wins.
moves:
  - 0 ask 1 7
  - 0 ask 1 K
  - 0 fish
  - 1 ask 0 J
  - 1 fish
  - 0 ask 1 9
