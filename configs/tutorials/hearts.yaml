format: 1
game: hearts
players: 4
position:
  counters: {round: 4}
  zones:
    hand.0: [2C, 3D, 9D, 10D, JD, 4S, 6S, QS, 2H, 5H, 9H, KH, AH]
    hand.1: [5C, 8C, KC, 2D, 5D, KD, 2S, 7S, 9S, 3H, 6H, 10H, JH]
    hand.2: [3C, 6C, 9C, JC, 4D, 6D, QD, 3S, 8S, KS, 4H, 7H, QH]
    hand.3: [4C, 7C, 10C, QC, AC, 7D, 8D, AD, 5S, 10S, JS, AS, 8H]
tutorial:
  format: 1
  seats: [Learner, West, North, East]
  captions:
    1: >-
      Points are bad: each heart that you take counts 1, and the queen of spades 13. Most rounds start by passing three
      cards, but not this one. The two of clubs always leads: drag it to the middle.
    2: >-
      Everybody must follow suit if they can. The highest club takes the trick, and leads the next.
    6: >-
      Clubs again, and you have none, so you may play any card. Be rid of the queen of spades.
    7: >-
      Whoever takes this trick takes 13 points with it.
    12: >-
      You must follow with a diamond. Stay under the highest one, and the trick cannot be yours.
  ending: >-
    No points for you so far. The lowest total wins, but take every heart and the queen, and the others get 26 each.
moves:
  - 0 play 2C
  - 1 play 8C
  - 2 play JC
  - 3 play AC
  - 3 play 4C
  - 0 play QS
  - 1 play KC
  - 2 play 9C
  - 1 play 5D
  - 2 play QD
  - 3 play 8D
  - 0 play JD
