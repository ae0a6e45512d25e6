format: 1
game: hearts
players: 4
options: {target: 100, rounds: 1}
seed: 29
moves:
  - 3 pass KH
  - 1 pass KS
  - 2 pass AS
  - 0 pass QS
  - 3 pass 9H
  - 2 pass JH
  - 0 pass AH
  - 0 pass QH
  - 3 pass 7H
  - 2 pass KC
  - 1 pass AD
  - 1 pass 10H
  - 0 play 2C
  - 1 play 9C
  - 2 play 10C
  - 3 play KC
  - 3 play 4C
  - 0 play JC
  - 1 play 8C
  - 2 play 6C
  - 0 play 2D
  - 1 play 3D
  - 2 play 5D
  - 3 play JD
  - 3 play 6D
  - 0 play 4D
  - 1 play 7D
  - 2 play AD
  - 2 play 3C
  - 3 play 7C
  - 0 play AC
  - 1 play 5C
  - 0 play 5S
  - 1 play 3S
  - 2 play 2S
  - 3 play AS
  - 3 play 4S
  - 0 play 8S
  - 1 play JS
  - 2 play KS
  - 2 play 10S
  - 3 play 9S
  - 0 play KH
  - 1 play QS
  - 1 play 4H
  - 2 play 3H
  - 3 play JH
  - 0 play 9H
