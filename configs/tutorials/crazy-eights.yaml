format: 1
game: crazy-eights
players: 2
options: {rounds: 1}
position:
  zones:
    hand.0: [KH, 4C, 8D, 5S]
    hand.1: [4H, JC, 9S, QD, 2D, 7H]
    discard: [6H]
    stock: [3D, 10H, AD, 7C, 2C, 9D]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      Be the first to play all your cards. A card must match the pile by suit or by rank: drag your heart onto it.
    3: >-
      You have no heart left, but a four matches a four, and changes the suit to clubs.
    5: >-
      You have no club and no jack. You could draw from the stock, but an eight goes on anything. Play it.
    6: >-
      After an eight you call the suit that must follow. Your last card is a spade, so call spades.
    8: >-
      Your rival had to follow with a spade. Play your last card.
  ending: >-
    You score the cards that your rival still holds. An eight that is caught in a hand is worth 50, so do not keep one
    too long.
moves:
  - 0 play KH
  - 1 play 4H
  - 0 play 4C
  - 1 play JC
  - 0 play 8D
  - 0 call S
  - 1 play 9S
  - 0 play 5S
