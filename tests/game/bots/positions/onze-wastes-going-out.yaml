game: onze
players: 3
position:
  zones:
    hand.0: [10S, 9S]
    hand.1: [2D]
    hand.2: [3D]
    meld1: [JS, QS, KS]
    meld2: [10D, 10C, 10H]
    stock: [4D, 5D, 6D, 2C]
    discard: [7C]
  counters: {down.0: 1}
moves:
  - 0 draw stock
