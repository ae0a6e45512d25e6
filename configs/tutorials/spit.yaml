format: 1
game: spit
players: 2
options: {layouts: 1}
position:
  zones:
    centre1: [3D, 10C, 4S, JH, 6H]
    centre2: [QC]
    pile1.0: [7S]
    pile2.0: [9D, 2C]
    pile3.0: [AH]
    spit.0: [5C, 8H, 10D]
    pile1.1: [5D, KS]
    pile2.1: [4H, 8C]
    pile3.1: [JS, 5H]
    pile4.1: [5S]
    spit.1: [6C, 9S, 3H]
tutorial:
  format: 1
  seats: [Learner, Rival]
  captions:
    1: >-
      There are no turns, but here your rival waits. Play a card one higher or one lower than a centre pile, in any
      suit: drag your 7 onto the 6.
    2: >-
      Your rival plays on the same two piles.
    3: >-
      An ace lies between the king and the 2. Play yours.
    4: >-
      A top card may move into a gap, to turn up the card beneath. Move your 2.
    5: >-
      Now play the 2 on your ace.
    7: >-
      Your rival's 8 lets you play your last card.
    8: >-
      Your piles are gone. Both of you now race to click the smaller centre pile, because you must keep it.
  ending: >-
    Your rival gets the bigger pile. Whenever nobody can move, a spit card is turned onto each pile. Be rid of all your
    cards to win.
moves:
  - 0 play 7S centre1
  - 1 play KS centre2
  - 0 play AH centre2
  - 0 shift 2C pile1
  - 0 play 2C centre2
  - 1 play 8C centre1
  - 0 play 9D centre1
  - 0 slap centre2
