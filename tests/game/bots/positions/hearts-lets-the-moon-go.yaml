game: hearts
players: 4
position:
  turn: 0
  zones: {hand.0: [5H, AC], hand.1: [3H, 4C], hand.2: [6D, 7D], hand.3: [2H, 9H]}
  counters: {taken.0: 22, broken: true}
moves:
  - 0 play 5H
  - 1 play 3H
  - 2 play 6D
