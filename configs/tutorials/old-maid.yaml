format: 1
game: old-maid
players: 2
position:
  zones:
    hand.0: [5H, 9C]
    hand.1: [5S, 9D, QS]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      Get rid of your cards by making pairs. Your rival holds three cards out, face down. Take the third.
    2: >-
      Oh no, the queen! She has no partner left, so whoever ends up with her loses. Now you hold your own cards out.
    3: >-
      Lucky: your rival took the queen back. Take the first card this time.
    4: >-
      Two fives are a pair, and are laid down for you. You have one card left, and your rival must take it.
  ending: >-
    With no cards left you are safe. Your rival holds the last queen, and is the old maid.
moves:
  - 0 take offered3
  - 1 take offered3
  - 0 take offered1
  - 1 take offered1
