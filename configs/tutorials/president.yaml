format: 1
game: president
players: 3
options: {rounds: 1}
position:
  zones:
    hand.0: [4C, 4D, 9H, 2S]
    hand.1: [7C, 7H, 8D, QS]
    hand.2: [3D, 5S, JC, KH]
tutorial:
  format: 1
  seats: [Learner, Rival 1, Rival 2]
  captions:
    1: >-
      Get rid of your cards first. Lead one card, or several of one rank. Low cards are hard to lose, so pick both fours and play them.
    2: >-
      A pair can be beaten only by a higher pair.
    4: >-
      You have no pair that beats sevens, so pass. When all the others have passed, whoever played last leads again.
    7: >-
      Your nine is too low, but twos are the highest cards. Play yours: nothing beats it, so you will lead.
    8: >-
      Lead your last card, and you are out.
    9: >-
      The others play on for second place.
  ending: >-
    The first player out is the president, and scores 2. In the next round the last one out must hand the president their
    best cards.
moves:
  - 0 play 4C 4D
  - 1 play 7C 7H
  - 2 pass
  - 0 pass
  - 1 play 8D
  - 2 play JC
  - 0 play 2S
  - 0 play 9H
  - 1 play QS
