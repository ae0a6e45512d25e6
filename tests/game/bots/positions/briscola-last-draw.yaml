format: 1
game: briscola
players: 2
options: {pack: italian, wins: 1, show_partner: start, head_start: 0}
seed: 5
moves:
  - 0 play JD
  - 1 play 7S
  - 0 play JS
  - 1 play 4C
  - 1 play 7D
  - 0 play AD
  - 0 play 4H
  - 1 play AH
  - 1 play 5S
  - 0 play 3S
  - 0 play 7H
  - 1 play 5H
  - 0 play JC
  - 1 play 5D
  - 0 play 6C
  - 1 play 4D
  - 0 play 3D
  - 1 play 2C
  - 1 play 6H
  - 0 play 3H
  - 0 play 2D
  - 1 play QD
  - 1 play QH
  - 0 play 2H
  - 1 play KH
  - 0 play 2S
  - 1 play 6D
  - 0 play QS
  - 1 play 6S
  - 0 play AS
  - 0 play JH
  - 1 play 5C
  - 1 play KS
