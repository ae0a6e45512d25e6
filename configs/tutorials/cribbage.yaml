format: 1
game: cribbage
players: 2
options: {rounds: 1}
position:
  zones:
    hand.0: [5H, 5S, JD, 6C, KC, 9D]
    hand.1: [10C, 8S, 7H, 2D, AS, QH]
    stock: [2S, 3S, 4S, 2H, 3H, 4H, 3C, 4C, 4D]
tutorial:
  format: 1
  seats: [Learner, Robin]
  captions:
    1: >-
      Fifteens, pairs and runs score, and a court card counts 10. Keep four cards that go together. The other two go to
      the crib, an extra hand for the dealer: pick the king and the nine, and give them.
    3: >-
      The starter has been turned up, and will count in every hand. First you play in turn, adding up as you go. Lead
      the six.
    5: >-
      The count is 8. Play the jack to make it 18. It may never pass 31.
    7: >-
      The count is 26. A five makes exactly 31, which pegs 2.
    9: >-
      A new count starts with Robin's ten. Make it 15, which also pegs 2. After the last card, each hand is counted with
      the starter.
  ending: >-
    Your hand had four fifteens for 8, a pair for 2, two runs for 6, and the jack of the starter's suit for 1. The first
    to 121 wins a whole game.
moves:
  - 0 give KC 9D
  - 1 give AS QH
  - 0 play 6C
  - 1 play 2D
  - 0 play JD
  - 1 play 8S
  - 0 play 5H
  - 1 play 10C
  - 0 play 5S
  - 1 play 7H
