format: 1
game: cheat
players: 3
position:
  zones:
    hand.0: [AS, AH, 3C, 3D, 3H, 9S]
    hand.1: [2C, 5D, 6H, 8S, KD, 7C]
    hand.2: [4C, 6S, 10D, JH, QC, 8D]
tutorial:
  format: 1
  seats: [Learner, Rival 1, Rival 2]
  captions:
    1: >-
      Be the first to get rid of your cards. The first claim is aces, and you have two. Pick both, and lay them face down.
    2: >-
      The next player must claim twos, and the one after that threes, whatever they hold.
    4: >-
      Two threes? You hold three of the four, so that cannot be true. Call cheat!
    5: >-
      The cheat has taken the whole pile. Now you must claim fours, and you have none. Pick the nine, and lay it as a four.
    6: >-
      Nobody doubted you. Had you been caught, the pile would be yours.
    8: >-
      Sevens are next, and you have only threes. Be bold: lay all three.
    9: >-
      Last cards are always worth doubting, but these rivals are trusting.
  ending: >-
    You got away with it! In a real game, save true cards for your last turn. And call with care: if the claim was true,
    the caller takes the pile.
moves:
  - 0 play AS AH A
  - 1 play 2C 2
  - 2 play JH QC 3
  - 0 doubt
  - 0 play 9S 4
  - 1 play 5D 5
  - 2 play 6S 6
  - 0 play 3C 3D 3H 7
  - 1 believe
